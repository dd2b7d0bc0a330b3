"""Problems, and the places in a game's files where they are."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

Level = Literal["error", "warning", "note"]

_QUOTED = r"(?<!\w)'.*?'(?!\w)"
# What a message says of one row. Its subject stays, unless that is the row's own name.
_PARTICULARS = re.compile(rf"\(see .*\)$|^'[^']*'(?![:\w])|({_QUOTED}|\d+(?:[.,]\d+)*)")
_MOST_TOLD_SINGLY = 3
_MOST_NAMED = 5


class Place(NamedTuple):
    """A position counted from 1. In a table, the row and column that a spreadsheet shows."""

    file: str
    line: int = 1
    column: int = 1

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}"


@dataclass(frozen=True)
class Problem:
    """An error stops a build, a warning does not, and a note says what was guessed."""

    level: Level
    message: str
    file: str
    line: int
    column: int
    accepted: bool = False  # a warning that the game knows of, so that `--strict` lets it pass

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}: {self.level}: {self.message}"


def without_repeats(problems: Sequence[Problem]) -> list[Problem]:
    """For people to read. A message that many lines share is given once, with the first few."""
    alike: dict[tuple[object, ...], list[Problem]] = {}
    for problem in problems:
        form = _PARTICULARS.sub(lambda found: "" if found[1] else found[0], problem.message)
        alike.setdefault((problem.level, problem.file, form), []).append(problem)
    repeats = {each: same for same in alike.values() for each in same}
    return [
        problem if len(same) <= _MOST_TOLD_SINGLY else _summed_up(same)
        for problem in problems
        if len(same := repeats[problem]) <= _MOST_TOLD_SINGLY or problem is same[0]
    ]


def _summed_up(same: list[Problem]) -> Problem:
    first, *others = same
    usual = set(re.findall(_QUOTED, first.message))
    named = []
    for other in others[:_MOST_NAMED]:
        own = [words for words in re.findall(_QUOTED, other.message) if words not in usual]
        named.append(" ".join([f"{other.line}:{other.column}", *own[:2]]))
    rest = ", ... (`check --json` gives all)" * (len(others) > _MOST_NAMED)
    more = f"; and {len(others):,} more like it, at {', '.join(named)}{rest}"
    return replace(first, message=first.message + more)


class Fault(Exception):
    """Something wrong with the input. Where `place` is unknown, a caller that knows adds it."""

    def __init__(self, message: str, place: Place | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.place = place


class UsageError(ValueError):
    """A request that makes no sense, whatever the game's files say."""


class GameError(Exception):
    """The game has errors. `problems` holds all of them, and the warnings too."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class Problems:
    """Gathers the problems of one run, in order, each once."""

    def __init__(self, earlier: Iterable[Problem] = ()) -> None:
        self._found = dict.fromkeys(earlier)
        self.reported = 0  # counts repeats too

    def __iter__(self) -> Iterator[Problem]:
        return iter(self._found)

    def add(self, level: Level, place: Place, message: str) -> None:
        self.reported += 1
        self.include(Problem(level, message, *place))

    def include(self, problem: Problem) -> None:
        """Without counting it as reported."""
        self._found[problem] = None

    def error(self, place: Place, message: str) -> None:
        self.add("error", place, message)

    def warning(self, place: Place, message: str) -> None:
        self.add("warning", place, message)

    def accepted_warning(self, place: Place, message: str, reason: str) -> None:
        self.include(Problem("warning", f"{message} (accepted: {reason})", *place, True))

    def note(self, place: Place, message: str) -> None:
        self.add("note", place, message)

    def count(self, level: Level) -> int:
        return sum(problem.level == level for problem in self._found)

    @contextmanager
    def catching(self, place: Place) -> Iterator[None]:
        """Record a Fault as an error and carry on, so that one run finds every problem."""
        try:
            yield
        except Fault as fault:
            self.error(fault.place or place, fault.message)
        except RecursionError:
            # Each kind of nesting has its limit, but one kind inside another multiplies them.
            self.error(place, "this is nested too deeply")


@contextmanager
def located(place: Place) -> Iterator[None]:
    """Give `place` to a passing Fault that has none."""
    try:
        yield
    except Fault as fault:
        fault.place = fault.place or place
        raise
