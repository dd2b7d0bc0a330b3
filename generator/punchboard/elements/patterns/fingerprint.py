"""A fingerprint: evenly spaced ridges that flow round its cores and deltas."""

from __future__ import annotations

import cmath
import math
from collections import defaultdict
from collections.abc import Iterator

from punchboard.drawing.nodes import Item, Shape
from punchboard.drawing.paint import Stroke
from punchboard.drawing.paths import Path, polyline
from punchboard.elements.patterns.seeded import SEED, Chance
from punchboard.layout.element import ElementType, Job
from punchboard.layout.properties import Property, integer, number
from punchboard.model.colours import BLACK, parse_colour
from punchboard.model.geometry import Box, Matrix
from punchboard.model.source import one_of

_KINDS = ("loop", "whorl", "arch", "double-loop")
# Ridges are traced on a pad this much higher than it is wide, and then fitted to the box.
_HEIGHT = 1.35
_LONGEST_RIDGE = 2000


class _Pad:
    """Points are complex numbers. The direction of flow is Sherlock and Monro's zero-pole model."""

    def __init__(self, kind: str, ridges: int, chance: Chance) -> None:
        self._chance = chance
        self.spacing = 2 / ridges
        self._taken: dict[tuple[int, int], list[complex]] = defaultdict(list)
        hand = chance.pick((-1, 1))

        def near(x: float, y: float) -> complex:
            return complex(hand * chance.near(x, 0.07), chance.near(y, 0.08))

        self._cores, self._deltas = {
            "loop": ([near(-0.08, -0.2)], [near(0.55, 0.65)]),
            "arch": ([near(0, -0.05)], [near(0, 0.55)]),
            "whorl": ([near(0, -0.22), near(0, 0.06)], [near(-0.7, 0.75), near(0.7, 0.7)]),
            "double-loop": (
                [near(-0.22, -0.28), near(0.24, 0.2)],
                [near(-0.75, 0.6), near(0.8, 0.75)],
            ),
        }[kind]

    def ridges(self) -> Iterator[list[complex]]:
        """Each ridge seeds its neighbours, one spacing to either side."""
        seeds = [self._cores[0] - 0.5j * self.spacing, -0.9j, 1j]
        for seed in seeds:
            if not self._is_free(seed, 0.92):
                continue
            ridge = self._traced(seed)
            if len(ridge) > 2:
                for point in ridge:
                    self._taken[self._cell(point)].append(point)
                    aside = self._flow(point) * 1j * self.spacing
                    seeds += (point + aside, point - aside)
                yield ridge

    def _traced(self, seed: complex) -> list[complex]:
        ridge = [seed]
        for sense in (1, -1):
            ridge.reverse()
            point, heading = seed, self._flow(seed) * sense
            for _ in range(_LONGEST_RIDGE):
                stride = self.spacing / 2
                turned = self._flow(point + self._flow(point, heading) * stride / 2, heading)
                point += turned * stride
                meets_itself = any(abs(point - old) < 0.7 * self.spacing for old in ridge[:-5])
                if (turned / heading).real < 0.3 or meets_itself or not self._is_free(point, 0.66):
                    break
                ridge.append(point)
                heading = turned
        return ridge

    def _flow(self, point: complex, like: complex = 1) -> complex:
        angle = sum(cmath.phase(point - core) for core in self._cores)
        angle -= sum(cmath.phase(point - delta) for delta in self._deltas)
        direction = cmath.rect(1, angle / 2)
        return direction if (direction / like).real >= 0 else -direction

    def _is_free(self, point: complex, share: float) -> bool:
        edge = abs(point.real) ** 2.3 + abs(point.imag / _HEIGHT) ** 2.3
        if edge > self._chance.between(0.82, 0.96):
            return False
        column, row = self._cell(point)
        return not any(
            abs(point - other) < share * self.spacing
            for x in (column - 1, column, column + 1)
            for y in (row - 1, row, row + 1)
            for other in self._taken.get((x, y), ())
        )

    def _cell(self, point: complex) -> tuple[int, int]:
        return math.floor(point.real / self.spacing), math.floor(point.imag / self.spacing)


def _draw(job: Job) -> list[Item]:
    chance = Chance(job)
    kind = chance.pick(_KINDS)
    pad = _Pad(job["kind"] or kind, job["ridges"], chance)
    job.painter.count(2 * job["ridges"] ** 2, job.element)  # about as many points are traced
    strokes = []
    for ridge in pad.ridges():
        # Real ridges break here and there.
        start = 0
        for index in range(len(ridge) + 1):
            if index == len(ridge) or (index - start > 4 and chance.happens(0.025)):
                if index - start > 1:
                    strokes.append(polyline([(p.real, p.imag) for p in ridge[start:index]]))
                start = index + 1
    matrix = Matrix.between(Box(-1, -_HEIGHT, 2, 2 * _HEIGHT), job.box)
    stroke = Stroke(job["color"], pad.spacing * matrix.magnification * job["ink"], "round", "round")
    return [Shape(Path.joined(strokes).transformed(matrix), None, stroke)]


FINGERPRINT = ElementType(
    {
        **SEED,
        "kind": Property(one_of(*_KINDS)),
        "color": Property(parse_colour, BLACK),
        "ridges": Property(integer(6, 60), 24),
        "ink": Property(number(0.05, 0.9), 0.46),
    },
    _draw,
)
