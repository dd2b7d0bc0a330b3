"""What goes round the pieces: crop marks, and room for the label. Neither touches a piece."""

from __future__ import annotations

import math
from collections.abc import Iterable

from punchboard.impose.sheets import Band, Segment
from punchboard.model.geometry import EPSILON, Box, Matrix
from punchboard.model.settings import PrintSettings
from punchboard.model.sizes import Size

_MARK_CLEARANCE = 0.7
_MARK_LENGTH = 3.0
_BAND_CLEARANCE = 4.2
_BAND_HEIGHT = 3.2
_BAND_END = 10.0
# The margin that a band needs, if a printer is not to lose it.
BAND_MARGIN = 11.0


def printable_areas(settings: PrintSettings) -> list[Box]:
    """Inside the margins, with room for a band above and below, or else at the sides."""
    paper, margin = settings.paper.size, settings.margin
    wide = max(margin, BAND_MARGIN, settings.clear_corners)
    sides = ((margin, wide), (wide, margin))
    return [Box(x, y, paper.width - 2 * x, paper.height - 2 * y) for x, y in sides]


def widest_areas(settings: PrintSettings) -> list[Box]:
    """For a piece that fits only if it goes without the band."""
    if settings.clear_corners:
        return printable_areas(settings)
    return [Box(0, 0, *settings.paper.size).grown(-settings.margin)]


def crop_marks(xs: Iterable[float], ys: Iterable[float], art: Box, page: Box) -> list[Segment]:
    """A pair for each cut, outside `art` and within `page`."""
    near, far = art.grown(_MARK_CLEARANCE), art.grown(_MARK_CLEARANCE + _MARK_LENGTH)
    above, below = (max(far.y, page.y), near.y), (near.bottom, min(far.bottom, page.bottom))
    left, right = (max(far.x, page.x), near.x), (near.right, min(far.right, page.right))
    return [
        *(((x, a), (x, b)) for x in _distinct(xs) for a, b in (above, below) if a < b),
        *(((a, y), (b, y)) for y in _distinct(ys) for a, b in (left, right) if a < b),
    ]


def stopping_short(marks: Iterable[Segment], art: Box, others: Iterable[Box]) -> list[Segment]:
    """The marks of one block, each ended before it reaches any other block."""
    fences = [other.grown(_MARK_CLEARANCE) for other in others]
    kept = []
    for mark in marks:
        start, end = sorted(mark, key=lambda point: math.dist(point, art.centre))
        for fence in fences:
            if fence.overlap(Box.around((start, end)).grown(EPSILON * 10)):
                # A mark runs straight across or down, so it first meets the fence's nearest point.
                end = (
                    min(max(start[0], fence.x), fence.right),
                    min(max(start[1], fence.y), fence.bottom),
                )
        if math.dist(start, end) > _MARK_CLEARANCE:
            kept.append((start, end))
    return kept


def band_beside(art: Box, paper: Size) -> Band | None:
    """Below the art, or along its left side if there is more room there."""
    below, beside = paper.height - art.bottom, art.x
    is_below = below >= min(beside, BAND_MARGIN + 2) - EPSILON
    if (below if is_below else beside) < _BAND_CLEARANCE + _BAND_HEIGHT:
        return None
    if is_below:
        size = Size(paper.width - 2 * _BAND_END, _BAND_HEIGHT)
        return Band(size, Matrix.move(_BAND_END, art.bottom + _BAND_CLEARANCE))
    start = Matrix.move(art.x - _BAND_CLEARANCE, _BAND_END)
    return Band(Size(paper.height - 2 * _BAND_END, _BAND_HEIGHT), Matrix.turn(90).then(start))


def _distinct(positions: Iterable[float]) -> list[float]:
    return sorted({round(position, 4) for position in positions})
