"""The outlines of SVG's shapes, and their corners."""

from __future__ import annotations

import cmath
from collections.abc import Iterator
from typing import NamedTuple

from punchboard.art.svg import values
from punchboard.art.svg.tree import StyledElement
from punchboard.art.svg.values import NeedsPixels
from punchboard.drawing.path_data import parse_path
from punchboard.drawing.paths import Path, ellipse, polygon, polyline, rectangle
from punchboard.model.geometry import Box, Matrix
from punchboard.model.problems import Fault

_POINTS_A_STEP = 50  # as a measure of work


class Corner(NamedTuple):
    """The ways in and out are angles in radians. An open end lacks one of them."""

    at: complex
    coming: float | None
    going: float | None


def path_of(node: StyledElement) -> Path | None:
    path = _path(node)
    node.reading.spend(len(path.points) // _POINTS_A_STEP if path else 0)
    return path if path and path.points else None


def _path(node: StyledElement) -> Path | None:
    tag, length = node.tag, node.length
    if tag == "path":
        return _from_data(node.style.get("d", "none").removeprefix("path(").strip("'\")"))
    if tag == "line":
        return polyline([(length("x1"), length("y1")), (length("x2"), length("y2"))])
    if tag in ("polygon", "polyline"):
        found = values.numbers(node.style.get("points", ""))
        points = list(zip(found[::2], found[1::2], strict=False))
        return (polygon if tag == "polygon" else polyline)(points) if len(points) > 1 else None
    rx, ry = length("rx", length("ry")), length("ry", length("rx"))
    if tag == "rect" and min((box := node.box())[2:]) > 0:
        rx, ry = min(rx, box.width / 2), min(ry, box.height / 2)
        if min(rx, ry) <= 0:
            return rectangle(box)
        squash = ry / rx
        round_box = Box(box.x, box.y / squash, box.width, box.height / squash)
        return _from_the_top(rectangle(round_box, [rx])).transformed(Matrix.scale(1, squash))
    if tag == "circle":
        rx = ry = length("r")
    if tag in ("circle", "ellipse") and min(rx, ry) > 0:
        # SVG's start on the right, where ours start at the top. Dashes and text on them show it.
        return ellipse(Box(-1, -1, 2, 2)).transformed(
            Matrix(0, ry, -rx, 0, length("cx"), length("cy"))
        )
    return None


def _from_the_top(rounded: Path) -> Path:
    """SVG starts a rounded rectangle after its first corner, and not before it."""
    points = rounded.points
    return Path(f"M{rounded.steps[2:-1]}LCZ", (*points[3:], *points[:4]))


def _from_data(data: str) -> Path | None:
    try:
        return None if data == "none" else parse_path(data)
    except Fault:
        raise NeedsPixels("a path with a slip in it") from None


def tight_bounds(path: Path) -> Box:
    return Box.around(point for line in path.polylines for point in line)


def corners(path: Path) -> Iterator[Corner]:
    """Each point where a step starts or ends. A closed subpath's first is also its last."""
    for segments, is_closed in _subpaths(path):
        ways = [_ways(segment) for segment in segments]
        yield Corner(segments[0][0], ways[-1][1] if is_closed else None, ways[0][0])
        onward = [*(way[0] for way in ways[1:]), ways[0][0] if is_closed else None]
        for segment, way, going in zip(segments, ways, onward, strict=True):
            yield Corner(segment[-1], way[1], going)


def _subpaths(path: Path) -> list[tuple[list[list[complex]], bool]]:
    """The points of each of its segments that has any length, and whether it is closed."""
    points = (complex(*point) for point in path.points)
    subpaths: list[tuple[list[list[complex]], bool]] = []
    start = at = 0j
    for step in path.steps:
        if step == "M":
            start = at = next(points)
            subpaths.append(([], False))
            continue
        segment = [at, *(next(points) for _ in range({"L": 1, "C": 3, "Z": 0}[step]))]
        if step == "Z":
            segment.append(start)
            subpaths[-1] = subpaths[-1][0], True
        if any(abs(point - at) > 1e-9 for point in segment):
            subpaths[-1][0].append(segment)
        at = segment[-1]
    return [subpath for subpath in subpaths if subpath[0]]


def _ways(segment: list[complex]) -> tuple[float, float]:
    first, last = segment[0], segment[-1]
    leaving = next(point for point in segment if point != first) - first
    arriving = last - next(point for point in reversed(segment) if point != last)
    return cmath.phase(leaving), cmath.phase(arriving)
