"""Upright boxes as bare tuples, since the checks compare a great many of them."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence

from punchboard.drawing.paths import Path
from punchboard.model.geometry import IDENTITY, Box, Matrix, Point

Extent = tuple[float, float, float, float]  # left, top, right, bottom

NOWHERE: Extent = (math.inf, math.inf, -math.inf, -math.inf)


def around(points: Sequence[Point]) -> Extent:
    if not points:
        return NOWHERE
    xs, ys = zip(*points, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def extent_of(area: Path | Box) -> Extent:
    x, y, width, height = area.bounds if isinstance(area, Path) else area
    return x, y, x + width, y + height


def union(extents: Iterable[Extent]) -> Extent:
    lefts, tops, rights, bottoms = zip(NOWHERE, *extents, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def common(one: Extent, other: Extent) -> Extent:
    left, top = max(one[0], other[0]), max(one[1], other[1])
    right, bottom = min(one[2], other[2]), min(one[3], other[3])
    return (left, top, right, bottom) if left <= right and top <= bottom else NOWHERE


def meet(one: Extent, other: Extent) -> bool:
    return one[0] <= other[2] and other[0] <= one[2] and one[1] <= other[3] and other[1] <= one[3]


def has(extent: Extent, x: float, y: float) -> bool:
    return extent[0] <= x <= extent[2] and extent[1] <= y <= extent[3]


def holds(outer: Extent, inner: Extent) -> bool:
    return (
        outer[0] <= inner[0]
        and outer[1] <= inner[1]
        and inner[2] <= outer[2]
        and inner[3] <= outer[3]
    )


def grown(extent: Extent, by: float) -> Extent:
    return extent[0] - by, extent[1] - by, extent[2] + by, extent[3] + by


def mapped(extent: Extent, matrix: Matrix) -> Extent:
    left, top, right, bottom = extent
    if matrix is IDENTITY or left > right:
        return extent
    a, b, c, d, e, f = matrix
    x, y = (left + right) / 2, (top + bottom) / 2
    across, down = right - x, bottom - y
    x, y = a * x + c * y + e, b * x + d * y + f
    across, down = abs(a) * across + abs(c) * down, abs(b) * across + abs(d) * down
    return x - across, y - down, x + across, y + down


def inverse(matrix: Matrix) -> Matrix:
    """A matrix that flattens everything has none, and is answered with itself."""
    a, b, c, d, e, f = matrix
    det = a * d - b * c
    if matrix is IDENTITY or not det:
        return matrix
    return Matrix(
        d / det, -b / det, -c / det, a / det, (c * f - d * e) / det, (b * e - a * f) / det
    )
