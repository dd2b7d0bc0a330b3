"""What fills and strokes a path."""

from __future__ import annotations

from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

from punchboard.model.colours import Colour
from punchboard.model.geometry import Matrix


class Stop(NamedTuple):
    offset: float
    colour: Colour


class Gradient(NamedTuple):
    """Runs from x = 0 to x = 1, or out to the unit circle, in a space that `matrix` places.

    Offsets rise from exactly 0 to exactly 1, and the end colours carry on beyond them.
    """

    radial: bool
    stops: tuple[Stop, ...]
    matrix: Matrix

    def at(self, offset: float) -> Colour:
        for start, end in pairwise(self.stops):
            if offset < end.offset:
                share = (offset - start.offset) / (end.offset - start.offset)
                return start.colour.mixed(end.colour, share)
        return self.stops[-1].colour


Paint = Colour | Gradient


class Stroke(NamedTuple):
    colour: Colour
    width: float
    cap: str = "butt"  # or round, square
    join: str = "miter"  # or round, bevel
    dash: tuple[float, ...] = ()


# SVG's default, which the PDF writer sets too.
MITER_LIMIT = 4


def colours_of(fill: Paint | None, stroke: Stroke | None = None) -> list[Colour]:
    if isinstance(fill, Gradient):
        return [stop.colour for stop in fill.stops] + colours_of(None, stroke)
    return [colour for colour in (fill, stroke and stroke.colour) if colour]


def recoloured(paint: Paint, change: Callable[[Colour], Colour]) -> Paint:
    if isinstance(paint, Gradient):
        return paint._replace(stops=tuple(Stop(at, change(colour)) for at, colour in paint.stops))
    return change(paint)


def spanning(stops: list[Stop]) -> tuple[Stop, ...]:
    """The stops as a Gradient wants them: never falling, from 0 to 1."""
    ordered: list[Stop] = []
    for offset, colour in stops:
        ordered.append(Stop(min(1.0, max(offset, ordered[-1].offset if ordered else 0.0)), colour))
    if ordered[0].offset > 0:
        ordered.insert(0, Stop(0.0, ordered[0].colour))
    if ordered[-1].offset < 1:
        ordered.append(Stop(1.0, ordered[-1].colour))
    return tuple(ordered)
