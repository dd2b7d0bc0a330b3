"""What runs in a worker process. A model's code runs nowhere else."""

from __future__ import annotations

import gc
import os
import random
import signal
import sys
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path
from typing import NamedTuple

from punchboard.playtest.kit.content import Content, PlainGame
from punchboard.playtest.kit.record import Record
from punchboard.playtest.running.faults import ModelError, model_error
from punchboard.playtest.running.loading import load_model
from punchboard.playtest.running.playing import PlaySetting, play
from punchboard.playtest.running.watchdog import Watchdog


class About(NamedTuple):
    """What a model declares."""

    strategies: tuple[str, ...]
    modes: tuple[str, ...]
    max_turns: int


class Batch(NamedTuple):
    setting: PlaySetting
    seeds: range
    logging: bool = False


class Played(NamedTuple):
    records: list[Record]
    log: list[str]
    error: ModelError | None  # it stopped the batch


def serve(pipe: Connection, folder: Path, patience: float) -> None:
    """Send what the model declares. Then take content, and batches to play with it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the command ends its workers itself
    os.dup2(2, 1)  # what a model prints must not spoil the JSON
    sys.stdout = sys.stderr
    gc.set_threshold(50_000, 20, 100)
    watchdog = Watchdog(patience)
    try:
        model = load_model(folder)
    except BaseException as error:
        pipe.send(model_error(error, folder))
        return
    content = Content(PlainGame({}, {}))

    def played(batch: Batch) -> Played:
        records = []
        for seed in batch.seeds:
            match = batch.setting.match(content, seed, logging=batch.logging)
            watchdog.record = match._record
            random.seed(f"{seed} module")  # for a model that says `random.choice` out of habit
            try:
                records.append(play(model, match, batch.setting))
            except BaseException as error:
                return Played(records, match._lines, model_error(error, folder, seed))
        return Played(records, match._lines, None)

    with suppress(EOFError, OSError):  # the command has gone
        pipe.send(About(tuple(model.strategies), tuple(model.modes), model.max_turns))
        while True:
            message = pipe.recv()
            if isinstance(message, PlainGame):
                content = Content(message)
            else:
                pipe.send(played(message))
