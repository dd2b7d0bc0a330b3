"""Means and shares with their 95% intervals, and differences between runs on the same seeds."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import NormalDist
from typing import NamedTuple

_Z = NormalDist().inv_cdf(0.975)


class Estimate(NamedTuple):
    value: float
    low: float
    high: float


@dataclass
class Series:
    """A total over all games, divided by its number of chances.

    Both are kept game by game, since only games are independent: two seats in one game are not.
    """

    totals: dict[int, float]  # by the game's position; 0 where absent
    chances: Sequence[int]
    is_share: bool

    @cached_property
    def size(self) -> int:
        return sum(self.chances)

    @cached_property
    def total(self) -> float:
        return math.fsum(self.totals.values())

    @property
    def games(self) -> int:
        return len(self.chances) - self.chances.count(0)

    @property
    def value(self) -> float:
        return self.total / self.size

    def pulls(self) -> list[float]:
        """How far each game pulls the value from where it is. Their squares give its variance."""
        value, size, total = self.value, self.size, self.totals.get
        return [(total(game, 0) - value * n) / size for game, n in enumerate(self.chances)]

    @cached_property
    def estimate(self) -> Estimate:
        value, games = self.value, self.games
        variance = math.fsum(pull * pull for pull in self.pulls())
        if not self.is_share:
            mean = _around(value, variance, games)
            is_signed = any(total < 0 for total in self.totals.values())
            return mean if is_signed else mean._replace(low=max(0, mean.low))
        # Wilson's interval, for as many independent trials as would vary this much.
        trials = value * (1 - value) / variance if variance > 1e-18 else games
        weight = _Z * _Z / trials
        centre = (value + weight / 2) / (1 + weight)
        reach = _Z * math.sqrt((value * (1 - value) + weight / 4) / trials) / (1 + weight)
        return Estimate(
            value, max(0, min(value, centre - reach)), min(1, max(value, centre + reach))
        )


class Difference(NamedTuple):
    estimate: Estimate
    p: float  # how often noise alone would give one as large


def difference(old: Series, new: Series) -> Difference:
    """Game is set against game, so luck that the two runs share cancels out."""
    change = new.value - old.value
    pairs = zip(old.pulls(), new.pulls(), strict=True)
    variance = math.fsum((after - before) ** 2 for before, after in pairs)
    games = min(old.games, new.games)
    if abs(change) < 1e-12 or games < 2:
        p = 1.0
    elif variance < 1e-24:
        p = 2 * 0.5**games  # that every game went the same way
    else:
        z = math.sqrt((games - 1.5) * math.log1p(change**2 / (variance * games)))
        p = 2 * NormalDist().cdf(-z)
    return Difference(_around(change, variance, games), p)


def _around(value: float, variance: float, games: int) -> Estimate:
    """Student's interval. Here and above, t is turned to z by z² = (df - ½) ln(1 + t² / df)."""
    reach = math.sqrt(variance * games * math.expm1(_Z * _Z / (games - 1.5))) if games > 1 else 0
    return Estimate(value, value - reach, value + reach)


def beyond_noise(chances: Sequence[float]) -> list[bool]:
    """Holm's method: one time in twenty, at most, is any of these called real when it is not."""
    verdicts = [False] * len(chances)
    for rank, index in enumerate(sorted(range(len(chances)), key=chances.__getitem__)):
        if chances[index] > 0.05 / (len(chances) - rank):
            break
        verdicts[index] = True
    return verdicts
