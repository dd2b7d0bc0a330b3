"""Least squares by Gram-Schmidt, and the two tests that a fit is put to."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from operator import mul
from statistics import NormalDist, fmean

Vector = Sequence[float]

_NOTHING_NEW = 1e-7  # the share of a feature's length that others do not already give


class Fit:
    """A target as a constant plus a weighted sum of features.

    A feature that the earlier ones already determine is left out, and has no weight.
    """

    def __init__(self, features: Mapping[str, Vector], target: Vector) -> None:
        self.size = len(target)
        self._means = {name: fmean(values) for name, values in features.items()}
        self._mean = fmean(target)
        # Orthonormal directions, each also written as a sum of the centred features.
        self._directions: list[tuple[list[float], dict[str, float]]] = []
        self.residuals = [value - self._mean for value in target]
        self.total = _dot(self.residuals, self.residuals)
        self.weights: dict[str, float] = {}
        for name, values in features.items():
            self._include(name, [value - self._means[name] for value in values])
        self.unexplained = _dot(self.residuals, self.residuals)
        self.freedom = self.size - len(self.weights) - 1

    @property
    def base(self) -> float:
        return self._mean - sum(weight * self._means[name] for name, weight in self.weights.items())

    @property
    def deviation(self) -> float:
        return math.sqrt(self.unexplained / self.freedom)

    @property
    def explained(self) -> float:
        """Adjusted R²: the share of the variance that is explained, less what chance would give."""
        if not self.total:
            return 0
        return max(0, 1 - (self.unexplained / self.freedom) / (self.total / (self.size - 1)))

    def leverages(self) -> list[float]:
        """How much each observation decides its own fitted value, from 0 to 1."""
        across = zip([self.size**-0.5] * self.size, *(d for d, _ in self._directions), strict=True)
        return [_dot(own, own) for own in across]

    def predicted(self, features: Mapping[str, float]) -> float:
        return self.base + sum(weight * features[name] for name, weight in self.weights.items())

    def interval(self, name: str) -> tuple[float, float]:
        """Of a weight, at 95%."""
        error = self.deviation * math.hypot(*(mix.get(name, 0) for _, mix in self._directions))
        reach = error * students_t(0.05, self.freedom)
        return self.weights[name] - reach, self.weights[name] + reach

    def chance_of_as_good(self) -> float:
        """The F test, by Paulson's approximation: how often noise alone would fit this well."""
        if not self.weights or not self.total:
            return 1
        gained = max(0, self.total - self.unexplained) / len(self.weights)
        root = math.cbrt(gained / max(self.deviation**2, self.total * 1e-18))
        above, below = 2 / (9 * len(self.weights)), 2 / (9 * self.freedom)
        z = ((1 - below) * root - (1 - above)) / math.sqrt(above + below * root**2)
        return NormalDist().cdf(-z)

    def _include(self, name: str, values: list[float]) -> None:
        whole, mix = math.hypot(*values), {name: 1.0}
        for direction, its_mix in self._directions:
            shared = _dot(values, direction)
            values = _less(values, shared, direction)
            for other, amount in its_mix.items():
                mix[other] = mix.get(other, 0) - shared * amount
        length = math.hypot(*values)
        if length > _NOTHING_NEW * max(whole, 1):
            direction = [value / length for value in values]
            mix = {other: amount / length for other, amount in mix.items()}
            self._directions.append((direction, mix))
            along = _dot(self.residuals, direction)
            self.residuals = _less(self.residuals, along, direction)
            self.weights = {
                other: self.weights.get(other, 0) + along * mix[other]
                for other in (*self.weights, name)
            }


def most_telling(features: Mapping[str, Vector], target: Vector, room: int) -> list[str]:
    """Forward selection: each time, the feature that explains most of what is left."""
    left = {name: _centred(values) for name, values in features.items()}
    residuals = _centred(target)
    chosen: list[str] = []
    while len(chosen) < room:
        squares = {name: _dot(values, values) for name, values in left.items()}
        left = {name: values for name, values in left.items() if squares[name] > _NOTHING_NEW}
        if not left:
            break
        best = max(left, key=lambda name: _dot(left[name], residuals) ** 2 / squares[name])
        chosen.append(best)
        taken = left.pop(best)
        left = {n: _less(v, _dot(v, taken) / squares[best], taken) for n, v in left.items()}
    return chosen


def students_t(chance: float, freedom: float) -> float:
    """The t that is passed, on either side, with this chance: z² = (df - ½) ln(1 + t² / df)."""
    z = NormalDist().inv_cdf(chance / 2)
    return math.sqrt(freedom * math.expm1(z * z / (freedom - 0.5)))


def _dot(one: Vector, other: Vector) -> float:
    total: float = sum(map(mul, one, other))
    return total


def _less(values: Vector, amount: float, direction: Vector) -> list[float]:
    return [value - amount * along for value, along in zip(values, direction, strict=True)]


def _centred(values: Vector) -> list[float]:
    mean = fmean(values)
    return [value - mean for value in values]
