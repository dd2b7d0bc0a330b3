"""Stops a model that loops for ever inside one turn, where no cap on turns can reach it."""

from __future__ import annotations

import _thread
import multiprocessing
import os
import signal
import threading
import time
from typing import NoReturn

from punchboard.playtest.kit.record import Record


class Stuck(BaseException):
    """Raised wherever the model happens to be, so that the error has its line."""


class Watchdog:
    """Counts the processor's time, so a busy or sleeping machine raises no false alarm."""

    def __init__(self, seconds: float) -> None:
        self.record: Record | None = None  # of the game in play
        self._seconds = seconds
        signal.signal(signal.SIGABRT, self._bite)
        threading.Thread(target=self._watch, daemon=True).start()

    def _watch(self) -> None:
        parent = multiprocessing.parent_process()
        seen, since = None, time.process_time()
        while parent and parent.is_alive():
            time.sleep(min(0.5, self._seconds / 4))
            record = self.record
            now = (record.seed, record.turns) if record else None
            if now != seen:
                seen, since = now, time.process_time()
            elif time.process_time() - since > self._seconds:
                since = time.process_time()
                _thread.interrupt_main(signal.SIGABRT)
        os._exit(1)

    def _bite(self, *_: object) -> NoReturn:
        raise Stuck(
            f"one turn, or the set-up, has run for {self._seconds:g} seconds; "
            "look for a loop near here that never ends"
        )
