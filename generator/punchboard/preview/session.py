"""The game drawn again after each save: what is looked at first, and the rest behind it."""

from __future__ import annotations

import gc
import os
import threading
import time
import traceback
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from punchboard.builder.options import Options
from punchboard.builder.print_files import PrintFiles
from punchboard.builder.proof import Proof, make_proof
from punchboard.drawing.digest import Digests
from punchboard.lint.vision import DEFICIENCIES
from punchboard.model.cache import Caches
from punchboard.model.game import Game
from punchboard.model.problems import GameError, Problem, UsageError
from punchboard.preview.bulletin import Bulletin
from punchboard.preview.concerns import key_of
from punchboard.preview.figures import figures_of
from punchboard.preview.gallery import Gallery
from punchboard.preview.pictures import Pictures
from punchboard.preview.sheets import sheets_of
from punchboard.preview.since_printed import SincePrinted

_MOST_EARLY_PIECES = 12
# Python runs one thread at a time, so the browser is left a moment to fetch what is new.
_TURN_SECONDS = 0.08
_IDLE_SECONDS = 2.0


class _Superseded(BaseException):
    """There has been another save, so the work in hand is of no use."""


class Session:
    def __init__(self, read: Callable[..., Game], options: Options, main_file: str) -> None:
        self.bulletin = Bulletin()
        self.pictures = Pictures()
        self.game: Game | None = None  # whose pieces are on show
        self.looking_at = ""
        self.saves = 0  # how many have been heard of
        self.settled = threading.Event()  # while no save is waiting or being drawn
        self._read, self._options, self._main_file = read, options, main_file
        self._caches = Caches()
        self._gallery = Gallery(self.pictures)
        self._since_printed = SincePrinted(self._gallery)
        self._proof: Proof | None = None  # of the files as they are, if its pictures are true
        self._due = threading.Condition()
        self._not_before = 0.0
        self._is_saved = self._is_recorded = self._is_stopped = False
        self.bulletin.post(visions=[(kind.name, kind.matrix) for kind in DEFICIENCIES], busy=True)

    def saved(self) -> None:
        self.saves += 1
        self._redraw_soon()
        self.bulletin.post(saves=self.saves)

    def postpone(self, seconds: float) -> None:
        """Drops the work in hand and starts again later, so that another thread has the time."""
        self._not_before = time.monotonic() + seconds
        self._redraw_soon()

    def _redraw_soon(self) -> None:
        with self._due:
            self._is_saved = True
            self.settled.clear()
            self._due.notify()

    def recorded(self) -> None:
        with self._due:
            self._is_recorded = True
            self._due.notify()

    def stop(self) -> None:
        self._is_stopped = True
        self.saved()
        self.settled.set()
        self.bulletin.close()

    def fail(self, message: str) -> None:
        problem = Problem("error", message, self._main_file, 1, 1)
        self.bulletin.post(**self._gallery.broken([problem]), printable=False, outdated=True)

    def pdf(self) -> tuple[str, bytes] | None:
        """A name, and the bytes that `build` would write. None where it would write nothing."""
        proof = self._proof
        if proof is None or not proof.passes:
            return None
        _, data = next(PrintFiles(replace(proof, options=self._options)).files())
        return f"{proof.options.folder_name(proof.game.name)}.pdf", data

    def run(self) -> None:
        """Until `stop`."""
        while True:
            is_saved = self._next_task()
            if self._is_stopped:
                return
            try:
                self._redraw() if is_saved else self._compare(self._digests())
            except _Superseded:
                continue
            except Exception as error:  # The next save may well avoid it, so the page lives on.
                if os.environ.get("PUNCHBOARD_DEBUG"):
                    traceback.print_exc()
                self._proof = None
                self.fail(
                    f"a fault in Punchboard, {type(error).__name__}: {error}; please report it"
                )
            with self._due:
                if not self._is_saved:
                    self.settled.set()
                    self.bulletin.post(busy=False)

    def _next_task(self) -> bool:
        """Waits. True for a save, and false for a new record of what is printed."""
        if not self._wait(_IDLE_SECONDS, or_record=True):
            gc.collect()  # Old proofs are full of cycles, and now nobody is kept waiting.
            self._wait(None, or_record=True)
        with self._due:
            is_saved, self._is_saved, self._is_recorded = self._is_saved, False, False
        return is_saved

    def _wait(self, seconds: float | None, *, or_record: bool = False) -> bool:
        with self._due:
            return self._due.wait_for(
                lambda: self._is_saved or (or_record and self._is_recorded), seconds
            )

    def _give_way(self, *_: object, seconds: float = 0) -> None:
        if self._is_saved or (seconds and self._wait(seconds)):
            raise _Superseded

    def _redraw(self) -> None:
        self._proof, digests = None, self._digests()
        self.bulletin.post(busy=True)
        self._give_way(seconds=max(0, self._not_before - time.monotonic()))
        try:
            game = self._read(parsed=self._caches.parsed)
            is_shown = self._draw_early(game, digests)
            proof = make_proof(game, self._asking(progress=self._give_way))
        except (GameError, UsageError) as error:
            self._give_way(seconds=_TURN_SECONDS)  # It may be a save that is only half done.
            if isinstance(error, GameError):
                self.bulletin.post(
                    **self._gallery.broken(error.problems), printable=False, outdated=True
                )
            else:
                self.fail(str(error))
            return

        self._give_way(seconds=0 if proof.passes else _TURN_SECONDS)
        topics = self._gallery.whole(proof, digests)
        if not self._gallery.is_true:
            topics = {**topics, "outdated": True}
        self.bulletin.post(**topics, printable=proof.passes)
        if topics["held"]:
            return
        self.game = proof.game
        self._give_way(seconds=0 if is_shown else _TURN_SECONDS)
        self.bulletin.post(figures=figures_of(game))
        if self._gallery.is_true:
            self.bulletin.post(sheets=sheets_of(proof, self.pictures, digests))
            self._proof = proof
            self._compare(digests)
            self._caches = proof.reusable_caches.handed_on()

    def _asking(self, **options: Any) -> Options:
        return replace(self._options, caches=self._caches, **options)

    def _digests(self) -> Digests:
        return Digests(cache=self._caches.drawn)

    def _draw_early(self, game: Game, digests: Digests) -> bool:
        """Shows the rows that were edited, or else the piece that is being looked at, if it can."""
        edited = self._gallery.edited(game)
        wanted = edited if 0 < len(edited) <= _MOST_EARLY_PIECES else [self.looking_at]
        only = tuple(
            key
            for component in game.components.values()
            for row in component.rows
            if row.count and component.kind != "part" and (key := key_of(component, row)) in wanted
        )
        if not only or self.bulletin.topics.get("held", True):
            return False
        options = self._asking(only=only, home_sheets=False)
        try:
            proof = make_proof(replace(game, rules=[], figures={}), options)
        except UsageError:  # A colon in an id can make its key mean something else.
            return False
        if proof.passes:
            self.bulletin.post(**self._gallery.early(proof, digests))
            self._give_way(seconds=_TURN_SECONDS)
        return proof.passes

    def _compare(self, digests: Digests) -> None:
        if self._proof:
            self._give_way()
            changes = self._since_printed.changes(self._proof, digests)
            self.bulletin.post(changes=changes, shapes=self._gallery.shapes, outdated=False)
