"""Areas that a plain fill or clip cannot say, worked out as fine polygons."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress

import pyclipper

from punchboard.art.svg.values import NeedsPixels
from punchboard.drawing.extents import inverse
from punchboard.drawing.paint import Stroke
from punchboard.drawing.paths import Path, polygon
from punchboard.model.geometry import Box, Matrix, Point

_SMOOTH_SIDE = 2000  # Curves drawn at this size are cut into enough lines.
_GRID = 1000
# Lines that cross can take the square of this many steps.
_MOST_POINTS = 1000
_JOINS = {"miter": pyclipper.JT_MITER, "round": pyclipper.JT_ROUND, "bevel": pyclipper.JT_SQUARE}
_ENDS = {
    "butt": pyclipper.ET_OPENBUTT,
    "round": pyclipper.ET_OPENROUND,
    "square": pyclipper.ET_OPENSQUARE,
}

_Ring = list[tuple[int, int]]


def smooth_lines(path: Path) -> list[list[Point]]:
    """As `Path.polylines`, and as fine whatever the path's units."""
    larger = _enlarging(path.bounds)
    back = inverse(larger)
    return [[back.point(*point) for point in line] for line in path.transformed(larger).polylines]


def union(shapes: Sequence[tuple[Path, bool]]) -> Path:
    """Of paths, each with whether it is filled by the even-odd rule, as one path that is not."""
    whole = Path.joined(path for path, _ in shapes)
    larger, total = _enlarging(whole.bounds), pyclipper.Pyclipper()
    _require_few(whole)
    for path, even_odd in shapes:
        rule = pyclipper.PFT_EVENODD if even_odd else pyclipper.PFT_NONZERO
        with suppress(pyclipper.ClipperException):  # It has no area.
            total.AddPaths(
                pyclipper.SimplifyPolygons(_rings(path, larger), rule), pyclipper.PT_SUBJECT
            )
    try:
        return _path(total.Execute(pyclipper.CT_UNION, *[pyclipper.PFT_NONZERO] * 2), larger)
    except pyclipper.ClipperException:
        return Path("", ())


def stroked(path: Path, stroke: Stroke, miter_limit: float) -> Path:
    """The area that a solid stroke covers."""
    _require_few(path)
    larger = _enlarging(path.bounds.grown(stroke.width))
    offset = pyclipper.PyclipperOffset(miter_limit, arc_tolerance=_GRID / 20)
    for ring in _rings(path, larger):
        is_closed = len(ring) > 2 and ring[0] == ring[-1]
        end = pyclipper.ET_CLOSEDLINE if is_closed else _ENDS[stroke.cap]
        offset.AddPath(ring, _JOINS[stroke.join], end)
    return _path(offset.Execute(stroke.width / 2 * larger.a * _GRID), larger)


def _require_few(path: Path) -> None:
    if len(path.steps) > _MOST_POINTS:
        raise NeedsPixels("an intricate clip or stroke")


def _enlarging(bounds: Box) -> Matrix:
    scale = _SMOOTH_SIDE / max(*bounds[2:], 1e-6)
    return Matrix.move(-bounds.x, -bounds.y).then(Matrix.scale(scale, scale))


def _rings(path: Path, larger: Matrix) -> list[_Ring]:
    lines = path.transformed(larger).polylines
    return [[(round(x * _GRID), round(y * _GRID)) for x, y in line] for line in lines]


def _path(rings: list[_Ring], larger: Matrix) -> Path:
    path = Path.joined(polygon([(x / _GRID, y / _GRID) for x, y in ring]) for ring in rings)
    return path.transformed(inverse(larger))
