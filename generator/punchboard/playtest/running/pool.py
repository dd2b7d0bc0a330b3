"""Shares games among worker processes. A game depends only on its seed, never on its worker."""

from __future__ import annotations

import multiprocessing
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import product
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess
from pathlib import Path
from typing import Any

from punchboard.model.problems import Place
from punchboard.playtest.kit.content import PlainGame
from punchboard.playtest.kit.record import Record
from punchboard.playtest.running.faults import ModelError
from punchboard.playtest.running.loading import model_file
from punchboard.playtest.running.playing import PlaySetting
from punchboard.playtest.running.worker import About, Batch, Played, serve
from punchboard.system.workers import MOST_WORKERS, deaf_to_ctrl_c

BATCH_GAMES = 20
_SECONDS_FOR_A_TURN = 10


class Pool:
    about: About

    def __init__(self, folder: Path, workers: int, patience: float = _SECONDS_FOR_A_TURN) -> None:
        self._patience = patience
        self._folder = folder.resolve()
        self._size = min(workers, MOST_WORKERS)
        self._workers: dict[Any, BaseProcess] = {}  # by their pipes

    def __enter__(self) -> Pool:
        try:
            self._start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        for process in self._workers.values():
            process.kill()
        for pipe, process in self._workers.items():
            process.join()
            pipe.close()

    def play(
        self, game: PlainGame, setting: PlaySetting, seeds: range, progress: Callable[[int], None]
    ) -> list[Record]:
        """In order of seed. Raises the ModelError of the first seed that has one."""
        (played,) = self.play_each([game], setting, seeds, progress)
        if played.error:
            raise played.error
        return played.records

    def play_each(
        self,
        games: Sequence[PlainGame],
        setting: PlaySetting,
        seeds: range,
        progress: Callable[[int], None],
    ) -> list[Played]:
        """Each version on the same seeds. The list ends early with the first that has an error."""
        starts = range(0, len(seeds), BATCH_GAMES)
        batches: Iterator[tuple[int, int]] = product(range(len(games)), starts)
        loaded: dict[Any, int] = {}  # the version that each worker holds
        busy: dict[Any, tuple[int, int]] = {}
        answers: dict[tuple[int, int], Played] = {}

        def employ(pipe: Any) -> None:
            if batch := next(batches, None):
                version, start = busy[pipe] = batch
                if loaded.get(pipe) != version:
                    pipe.send(games[version])
                    loaded[pipe] = version
                pipe.send(Batch(setting, seeds[start : start + BATCH_GAMES]))

        for pipe in self._workers:
            employ(pipe)
        done = 0
        while busy:
            for pipe in wait(list(busy)):
                answer = answers[busy.pop(pipe)] = self._answer(pipe)
                if answer.error:
                    batches = iter(())
                employ(pipe)
                done += len(answer.records)
                progress(done)
        results = [Played([], [], None) for _ in games]
        for (version, _), answer in sorted(answers.items()):
            if answer.error:
                return [*results[:version], answer]
            results[version].records.extend(answer.records)
        return results

    def replay(self, game: PlainGame, setting: PlaySetting, seed: int) -> Played:
        pipe = next(iter(self._workers))
        pipe.send(game)
        pipe.send(Batch(setting, range(seed, seed + 1), logging=True))
        played: Played = self._answer(pipe)
        return played

    def _start(self) -> None:
        context = multiprocessing.get_context("spawn")
        with _fixed_hashes(), deaf_to_ctrl_c():
            for _ in range(self._size):
                ours, theirs = context.Pipe()
                process = context.Process(
                    target=serve, args=(theirs, self._folder, self._patience), daemon=True
                )
                process.start()
                theirs.close()
                self._workers[ours] = process
        for pipe in self._workers:
            self.about = self._answer(pipe)

    def _answer(self, pipe: Any) -> Any:
        try:
            answer = pipe.recv()
        except (EOFError, OSError):
            message = "the process that ran the model died; it may have run out of memory"
            raise ModelError(message, Place(model_file(self._folder))) from None
        if isinstance(answer, ModelError):
            raise answer
        return answer


@contextmanager
def _fixed_hashes() -> Iterator[None]:
    """Otherwise a model's sets of text would have another order in each worker."""
    before = os.environ.get("PYTHONHASHSEED")
    os.environ["PYTHONHASHSEED"] = "0"
    try:
        yield
    finally:
        if before is None:
            del os.environ["PYTHONHASHSEED"]
        else:
            os.environ["PYTHONHASHSEED"] = before
