"""The search for aims that need no play: every setting if there are few, or else a climb."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Sequence
from random import Random

from punchboard.builder.options import Progress
from punchboard.tuning.dials import UNCHANGED, Setting
from punchboard.tuning.screening import Candidate, Screen

MOST_SETTINGS = 3000

_SAMPLE = 300
_STARTS = 5


def search_exactly(
    screen: Screen, random: Random, progress: Progress, enough: int = 0
) -> list[Candidate]:
    """Best first. The least changed are tried first, so it may stop once `enough` meet the aims."""
    grid = screen.grid
    is_listed = grid.size <= MOST_SETTINGS
    found = 0
    for setting in grid.sample(MOST_SETTINGS if is_listed else _SAMPLE, random):
        progress("Working out the aims", len(screen.candidates), min(grid.size, MOST_SETTINGS))
        candidate = screen.candidate(setting)
        if enough and candidate.miss == 0 and screen.passes_check(candidate):
            found += 1
            if found == enough:
                break
    screen.require_workable_aims()
    if not is_listed:
        for start in allowed(_ranked(screen), _STARTS, screen.keeps_rules):
            _climb(screen, start, progress)
    return _ranked(screen)


def rank(candidate: Candidate) -> tuple[float, tuple[int, float], Setting]:
    return candidate.miss, candidate.upheaval, candidate.setting


def allowed(
    ranking: Iterable[Candidate], wanted: int, passes: Callable[[Candidate], bool]
) -> list[Candidate]:
    """The first few that pass."""
    chosen: list[Candidate] = []
    for candidate in ranking:
        if len(chosen) == wanted:
            break
        if passes(candidate):
            chosen.append(candidate)
    return chosen


def _ranked(screen: Screen) -> list[Candidate]:
    sound = (one for one in screen.candidates.values() if not one.error and one.miss < math.inf)
    return sorted((one for one in sound if UNCHANGED not in one.setting), key=rank)


def _climb(screen: Screen, best: Candidate, progress: Progress) -> None:
    """Moves to the best allowed setting nearby, until there is none better."""
    grid = screen.grid

    def better_among(settings: Sequence[Setting]) -> list[Candidate]:
        progress("Working out the aims", len(screen.candidates), MOST_SETTINGS)
        nearby = map(screen.candidate, settings[: max(0, MOST_SETTINGS - len(screen.candidates))])
        better = sorted((one for one in nearby if rank(one) < rank(best)), key=rank)
        return allowed(better, 1, screen.keeps_rules)

    while found := (
        better_among(list(grid.lines_through(best.setting)))
        or better_among(grid.neighbours(best.setting))
    ):
        best = found[0]
