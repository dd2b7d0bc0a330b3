"""Pairs of points astride a piece's cut, all the way round it."""

from __future__ import annotations

import math
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from punchboard.drawing.paths import Path, between
from punchboard.lint.regions import Region
from punchboard.model.geometry import Point

INSIDE_MM = 0.3
OUTSIDE_MM = 0.6
STEP_MM = 2.0


class Probe(NamedTuple):
    inside: Point
    outside: Point
    edge: str  # which way it faces, in a message's words


def probes_along(outline: Path) -> Iterator[Probe]:
    region = Region(outline)
    for line in outline.polylines:
        due = STEP_MM / 2
        for start, end in pairwise(line):
            length = math.dist(start, end)
            while due < length:
                x, y = between(start, end, due / length)
                dx, dy = (end[1] - start[1]) / length, (start[0] - end[0]) / length
                if region.contains(x + dx * INSIDE_MM, y + dy * INSIDE_MM):
                    dx, dy = -dx, -dy
                inside = x - dx * INSIDE_MM, y - dy * INSIDE_MM
                yield Probe(inside, (x + dx * OUTSIDE_MM, y + dy * OUTSIDE_MM), _edge(dx, dy))
                due += STEP_MM
            due -= length


def _edge(dx: float, dy: float) -> str:
    if abs(dx) > abs(dy):
        return "on the right" if dx > 0 else "on the left"
    return "at the bottom" if dy > 0 else "at the top"
