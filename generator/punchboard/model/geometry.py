"""Boxes and transformations, in millimetres, with y growing downwards."""

from __future__ import annotations

import math
from collections.abc import Iterable
from typing import NamedTuple

Point = tuple[float, float]

# Lengths that differ by less than this are the same length, rounded twice.
EPSILON = 1e-6


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, points: Iterable[Point]) -> Box:
        xs, ys = zip(*(list(points) or [(0.0, 0.0)]), strict=True)
        return cls(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))

    @classmethod
    def enclosing(cls, boxes: Iterable[Box]) -> Box:
        return cls.around(corner for box in boxes for corner in box.corners[::2])

    @classmethod
    def centred(cls, centre: Point, width: float, height: float) -> Box:
        return cls(centre[0] - width / 2, centre[1] - height / 2, width, height)

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def corners(self) -> tuple[Point, Point, Point, Point]:
        """Clockwise from the top left."""
        right, bottom = self.right, self.bottom
        return (self.x, self.y), (right, self.y), (right, bottom), (self.x, bottom)

    def grown(self, by: float) -> Box:
        return Box(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)

    def moved(self, dx: float, dy: float) -> Box:
        return Box(self.x + dx, self.y + dy, self.width, self.height)

    def contains(self, other: Box, slack: float = EPSILON) -> bool:
        return (
            self.x - slack <= other.x
            and self.y - slack <= other.y
            and other.right <= self.right + slack
            and other.bottom <= self.bottom + slack
        )

    def overlap(self, other: Box) -> Box | None:
        """The area in both boxes. Boxes that only touch have none."""
        x, y = max(self.x, other.x), max(self.y, other.y)
        width, height = min(self.right, other.right) - x, min(self.bottom, other.bottom) - y
        return Box(x, y, width, height) if width > EPSILON and height > EPSILON else None


class Matrix(NamedTuple):
    """An affine map, with the entries in the order that PDF and SVG use."""

    a: float = 1.0
    b: float = 0.0
    c: float = 0.0
    d: float = 1.0
    e: float = 0.0
    f: float = 0.0

    @classmethod
    def move(cls, dx: float, dy: float) -> Matrix:
        return cls(1.0, 0.0, 0.0, 1.0, dx, dy)

    @classmethod
    def scale(cls, sx: float, sy: float, about: Point = (0.0, 0.0)) -> Matrix:
        return cls(sx, 0.0, 0.0, sy, about[0] * (1 - sx), about[1] * (1 - sy))

    @classmethod
    def turn(cls, degrees: float, about: Point = (0.0, 0.0)) -> Matrix:
        """Clockwise, as the page is viewed."""
        angle = math.radians(degrees)
        cos, sin = round(math.cos(angle), 12), round(math.sin(angle), 12)
        x, y = about
        return cls(cos, sin, -sin, cos, x - cos * x + sin * y, y - sin * x - cos * y)

    @classmethod
    def between(cls, source: Box, target: Box) -> Matrix:
        """Stretches `source` onto `target`."""
        sx, sy = target.width / source.width, target.height / source.height
        return cls(sx, 0.0, 0.0, sy, target.x - source.x * sx, target.y - source.y * sy)

    @property
    def magnification(self) -> float:
        return math.sqrt(abs(self.a * self.d - self.b * self.c))

    def then(self, outer: Matrix) -> Matrix:
        a, b, c, d, e, f = self
        return Matrix(
            a * outer.a + b * outer.c,
            a * outer.b + b * outer.d,
            c * outer.a + d * outer.c,
            c * outer.b + d * outer.d,
            *outer.point(e, f),
        )

    def point(self, x: float, y: float) -> Point:
        return self.a * x + self.c * y + self.e, self.b * x + self.d * y + self.f

    def box(self, box: Box) -> Box:
        """The upright box that holds `box` once it is mapped."""
        return Box.around(self.point(*corner) for corner in box.corners)


IDENTITY = Matrix()


def fitted(width: float, height: float, box: Box, *, cover: bool = False) -> Box:
    """The largest box of these proportions inside `box`, or the smallest that covers it."""
    scale = (max if cover else min)(box.width / width, box.height / height)
    return Box.centred(box.centre, width * scale, height * scale)


def polar(centre: Point, radius: float, degrees: float) -> Point:
    """The point at an angle measured clockwise from twelve o'clock."""
    angle = math.radians(degrees)
    return centre[0] + radius * math.sin(angle), centre[1] - radius * math.cos(angle)
