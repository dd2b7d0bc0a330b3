"""What goes round the pieces: crop marks, and room for the label. Neither ever touches art."""

from __future__ import annotations

from collections.abc import Iterable

from punchboard.impose.sheets import Band, Segment
from punchboard.model.geometry import EPSILON, Box, Matrix
from punchboard.model.sizes import Size

_MARK_CLEARANCE = 0.7
_MARK_LENGTH = 3.0
_BAND_CLEARANCE = 4.2
_BAND_HEIGHT = 3.2
_BAND_END = 10.0
# The margin that a band needs, if a printer is not to lose it.
BAND_MARGIN = 11.0


def printable_areas(paper: Size, margin: float) -> list[Box]:
    """Inside the margins, with room for a band above and below, or else at the sides."""
    wide = max(margin, BAND_MARGIN)
    sides = ((margin, wide), (wide, margin))
    return [Box(x, y, paper.width - 2 * x, paper.height - 2 * y) for x, y in sides]


def crop_marks(xs: Iterable[float], ys: Iterable[float], art: Box, paper: Size) -> list[Segment]:
    """A pair for each cut, outside `art`, which must hold all the pieces and their bleed."""
    near, far = art.grown(_MARK_CLEARANCE), art.grown(_MARK_CLEARANCE + _MARK_LENGTH)
    above, below = (max(far.y, 0), near.y), (near.bottom, min(far.bottom, paper.height))
    left, right = (max(far.x, 0), near.x), (near.right, min(far.right, paper.width))
    return [
        *(((x, a), (x, b)) for x in _distinct(xs) for a, b in (above, below) if a < b),
        *(((a, y), (b, y)) for y in _distinct(ys) for a, b in (left, right) if a < b),
    ]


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
