"""Outlines made of lines and cubic curves."""

from __future__ import annotations

import math
from array import array
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import chain, pairwise

from punchboard.model.geometry import Box, Matrix, Point, polar

_POINTS_IN_STEP = {"M": 1, "L": 1, "C": 3, "Z": 0}


class Path:
    """`steps` has a letter for each move (M), line (L), curve (C) and closing (Z)."""

    def __init__(self, steps: str, points: Sequence[Point]) -> None:
        self.steps = steps
        self.points = tuple(points)

    @classmethod
    def joined(cls, paths: Iterable[Path]) -> Path:
        parts = list(paths)
        return cls("".join(p.steps for p in parts), [xy for p in parts for xy in p.points])

    @classmethod
    def unpacked(cls, steps: str, packed: bytes) -> Path:
        numbers = iter(array("d", packed))
        return cls(steps, tuple(zip(numbers, numbers, strict=True)))

    def packed(self) -> bytes:
        """Its points, to store or to hash."""
        return array("d", chain.from_iterable(self.points)).tobytes()

    def transformed(self, matrix: Matrix) -> Path:
        a, b, c, d, e, f = matrix
        return Path(self.steps, [(a * x + c * y + e, b * x + d * y + f) for x, y in self.points])

    @property
    def key(self) -> tuple[str, tuple[Point, ...]]:
        """Equal for paths that are the same."""
        return self.steps, self.points

    @cached_property
    def formatted(self) -> dict[object, str]:
        """Where writers keep this as text, since one piece of art goes into many files."""
        return {}

    @cached_property
    def bounds(self) -> Box:
        """Holds the control points too, so it may be a little large."""
        return Box.around(self.points)

    @cached_property
    def polylines(self) -> list[list[Point]]:
        """Each subpath as straight lines. A closed one ends where it starts."""
        lines: list[list[Point]] = []
        at = 0
        for step in self.steps:
            points = self.points[at : at + _POINTS_IN_STEP[step]]
            at += len(points)
            if step == "M":
                lines.append([points[0]])
            elif step == "C":
                lines[-1] += _flattened(lines[-1][-1], *points)
            else:
                lines[-1].append(points[0] if step == "L" else lines[-1][0])
        return lines


class Pen:
    """Builds a Path a step at a time."""

    def __init__(self) -> None:
        self._steps: list[str] = []
        self._points: list[Point] = []

    def move(self, to: Point) -> None:
        self._steps.append("M")
        self._points.append(to)

    def line(self, to: Point) -> None:
        self._steps.append("L" if self._steps else "M")
        self._points.append(to)

    def curve(self, first: Point, second: Point, to: Point) -> None:
        self._steps.append("C")
        self._points += (first, second, to)

    def quadratic(self, control: Point, to: Point) -> None:
        start = self._points[-1]
        self.curve(between(start, control, 2 / 3), between(to, control, 2 / 3), to)

    def arc(self, centre: Point, radius: float, start: float, end: float) -> None:
        """A line to the arc, then along it. Angles are clockwise from twelve o'clock."""
        pieces = max(1, math.ceil(abs(end - start) / 90))
        sweep = (end - start) / pieces
        handle = radius * 4 / 3 * math.tan(math.radians(sweep) / 4)
        self.line(polar(centre, radius, start))
        for first, last in pairwise(start + sweep * n for n in range(pieces + 1)):
            to = polar(centre, radius, last)
            self.curve(
                polar(self._points[-1], handle, first + 90), polar(to, handle, last - 90), to
            )

    def close(self) -> None:
        if self._steps:
            self._steps.append("Z")

    def path(self) -> Path:
        return Path("".join(self._steps), self._points)


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def polyline(points: Sequence[Point]) -> Path:
    return Path("M" + "L" * (len(points) - 1), points)


def polygon(points: Sequence[Point]) -> Path:
    return Path("M" + "L" * (len(points) - 1) + "Z", points)


def rectangle(box: Box, radii: Sequence[float] = ()) -> Path:
    """`radii` round the corners, clockwise from the top left."""
    if not any(radii):
        return polygon(box.corners)
    pen = Pen()
    inward = ((1, 1), (-1, 1), (-1, -1), (1, -1))
    for index, ((x, y), (dx, dy)) in enumerate(zip(box.corners, inward, strict=True)):
        radius = min(radii[index % len(radii)], box.width / 2, box.height / 2)
        if radius > 0:
            pen.arc((x + dx * radius, y + dy * radius), radius, 90 * index - 90, 90 * index)
        else:
            pen.line((x, y))
    pen.close()
    return pen.path()


def ellipse(box: Box) -> Path:
    pen = Pen()
    pen.arc((0, 0), 1, 0, 360)
    pen.close()
    return pen.path().transformed(Matrix.between(Box(-1, -1, 2, 2), box))


def hexagon(box: Box) -> Path:
    """Fills the box: flat on top if the box is wider than it is high, else pointed."""
    shares = [(0.25, 0.0), (0.75, 0.0), (1.0, 0.5), (0.75, 1.0), (0.25, 1.0), (0.0, 0.5)]
    if box.width <= box.height:
        shares = [(v, u) for u, v in reversed(shares)]
    return polygon([(box.x + u * box.width, box.y + v * box.height) for u, v in shares])


def smooth(points: Sequence[Point], *, closed: bool = False) -> Path:
    """A Catmull-Rom curve through the points."""
    if closed:
        around = [points[-1], *points, points[0], points[1]]
    else:
        around = [points[0], *points, points[-1]]
    pen = Pen()
    pen.move(points[0])
    for before, start, end, after in zip(around, around[1:], around[2:], around[3:], strict=False):
        first = start[0] + (end[0] - before[0]) / 6, start[1] + (end[1] - before[1]) / 6
        second = end[0] - (after[0] - start[0]) / 6, end[1] - (after[1] - start[1]) / 6
        pen.curve(first, second, end)
    if closed:
        pen.close()
    return pen.path()


def _flattened(start: Point, first: Point, second: Point, end: Point) -> list[Point]:
    reach = math.dist(start, first) + math.dist(first, second) + math.dist(second, end)
    count = min(48, 3 + int(3 * math.sqrt(reach)))
    points = []
    for step in range(1, count + 1):
        t = step / count
        a, b, c, d = (1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3
        points.append(
            (
                a * start[0] + b * first[0] + c * second[0] + d * end[0],
                a * start[1] + b * first[1] + c * second[1] + d * end[1],
            )
        )
    return points
