"""Draws a thing only if no drawing from the same inputs is at hand, from this build or the last.

Some inputs are known beforehand, and make the thing's key. Others come to light only while it is
drawn: which picture a row names, or whether there is such an icon. Each of those is a watched
function, whose calls leave clues. An earlier drawing is good if the same calls, in the same order,
give the same answers today. Making them also brings back their effects, such as an icon's credit.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable
from typing import Any, TypeVar

from punchboard.model.cache import Cache, Key
from punchboard.model.problems import Fault, Problem, Problems

T = TypeVar("T")

# A watched function's name, its arguments, and its answer.
Clue = tuple[str, tuple[Hashable, ...], Hashable]


class Recall:
    def __init__(self, problems: Problems) -> None:
        self.cache = Cache()
        # Whoever else remembers a drawing must take its clues from here, and add them at each use.
        self.trail: list[Clue] = []
        self._problems = problems
        self._watched: dict[str, Callable[..., Hashable]] = {}
        self._verdicts: dict[Clue, bool] = {}
        self._good: dict[Key, tuple[Any, tuple[Clue, ...]]] = {}
        self._keep = self.watched("keep", self.cache.keep)
        # For a problem that follows from the inputs alone, and not from where a row stands.
        self.report: Callable[[Problem], None] = self.watched("problem", problems.include)

    def watched(
        self, name: str, function: Callable[..., T], answer: Callable[[T], Any] = lambda it: it
    ) -> Callable[..., T]:
        """`answer` takes from the function's result all that a drawing may depend on."""

        def call(*arguments: Hashable) -> T:
            start = len(self.trail)
            result = function(*arguments)
            self.trail[start:] = [(name, arguments, answer(result))]
            return result

        self._watched[name] = lambda *arguments: answer(function(*arguments))
        return call

    def since(self, start: int) -> tuple[Clue, ...]:
        """The clues from this point of the trail on, each once."""
        if len(self.trail) == start:
            return ()
        self.trail[start:] = clues = tuple(dict.fromkeys(self.trail[start:]))
        return clues

    def of(self, key: Key, draw: Callable[[], T]) -> T:
        start, reported = len(self.trail), self._problems.reported
        known = self._good.get(key) or self._still_good(key)
        del self.trail[start:]
        if known is None:
            known = draw(), self.since(start)
            # A fault must be met again, to be reported where its row stands by then.
            if self._problems.reported != reported:
                return known[0]
        self._good[key] = self.cache.kept[key] = known
        self.trail[start:] = known[1]
        return known[0]

    def part(self, key: Key, draw: Callable[[], T]) -> T:
        """As `of`, for what other drawings are made from. It is kept for as long as they are."""
        result = self.of(key, draw)
        self._keep(key)
        return result

    def _still_good(self, key: Key) -> tuple[Any, tuple[Clue, ...]] | None:
        earlier = self.cache.earlier.get(key)
        return earlier if earlier and all(map(self._holds, earlier[1])) else None

    def _holds(self, clue: Clue) -> bool:
        if clue not in self._verdicts:
            name, arguments, answer = clue
            try:
                self._verdicts[clue] = self._watched[name](*arguments) == answer
            except Fault:
                self._verdicts[clue] = False
        return self._verdicts[clue]
