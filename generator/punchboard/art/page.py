"""The page of a drawing that is a piece's layout, and how it lies on the piece."""

from __future__ import annotations

import math
from typing import NamedTuple

from punchboard.model.geometry import Box, fitted
from punchboard.model.lengths import INCH
from punchboard.model.sizes import PIECE_SIZES, Size

# Editors that measure in pixels, at the resolutions that people choose. The last is millimetres.
_PIXELS_AN_INCH = (300, 96, 72, 600, 150, INCH)
_USUAL_BLEEDS = (0.0, INCH / 8, 3.0)
_SLACK_MM = 0.15
_SAME_PROPORTIONS = 0.004
_WIDEST_BLEED_SHARE = 0.2
_SMALL_PIECES_BLEED_MM = 4.0


def widest_bleed(piece: Size) -> float:
    """A page with more round the piece than this is more likely meant for another piece."""
    return max(_SMALL_PIECES_BLEED_MM, _WIDEST_BLEED_SHARE * min(piece))


class SvgPage(NamedTuple):
    pixels: Size  # as the file states it, at 96 to the inch
    is_measured: bool  # whether it is stated in units of paper, such as millimetres

    @property
    def on_paper(self) -> list[Size]:
        """The sizes that its author may have meant."""
        resolutions = (96,) if self.is_measured else _PIXELS_AN_INCH
        return [Size(*(side / dpi * INCH for side in self.pixels)) for dpi in resolutions]

    def box_on(self, piece: Size) -> Box | None:
        """The piece, or the piece and an even bleed. None if its proportions are of neither."""
        trim, (across, down) = Box(0, 0, *piece), self.pixels
        bleed = self._stated_bleed(piece)
        if (
            bleed is None
            and abs(across / down * piece.height / piece.width - 1) < _SAME_PROPORTIONS
        ):
            bleed = 0.0
        elif bleed is None and across != down:
            bleed = (across * (piece.width - piece.height) / (across - down) - piece.width) / 2
        if bleed is None or not 0 <= bleed <= widest_bleed(piece):
            return None
        return fitted(across, down, trim.grown(bleed), cover=True)

    def likely_piece(self, cut: Size | None) -> str | Size:
        """A preset's name if it is the size of one, or else has the proportions of one.

        `cut` is the size that the drawing's own guides mark, if it has any.
        """
        upright = {name: size for name, size in PIECE_SIZES.items() if size.width < size.height}
        named = PIECE_SIZES | {f"{name}-landscape": size.turned() for name, size in upright.items()}
        if cut:
            return next((n for n, size in named.items() if math.dist(size, cut) < _SLACK_MM), cut)
        for name, size in named.items():
            if self._usual_bleed(size) is not None:
                return name
        for name, size in named.items() if not self.is_measured else ():
            box = self.box_on(size)
            if box and any(abs(box.x + bleed) < _SLACK_MM for bleed in _USUAL_BLEEDS):
                return name
        return Size(*(round(side, 2) for side in self.on_paper[0]))

    def _stated_bleed(self, piece: Size) -> float | None:
        """Proportions say nothing of a square's bleed, but the page's size may."""
        if not self.is_measured:
            return self._usual_bleed(piece)
        bleed = _even_margin(self.on_paper[0], piece)
        return bleed if bleed is not None and bleed <= widest_bleed(piece) else None

    def _usual_bleed(self, piece: Size) -> float | None:
        for bleed in (_even_margin(size, piece) for size in self.on_paper):
            if bleed is not None and any(abs(bleed - usual) < _SLACK_MM for usual in _USUAL_BLEEDS):
                return bleed
        return None


def _even_margin(page: Size, piece: Size) -> float | None:
    across, down = (page.width - piece.width) / 2, (page.height - piece.height) / 2
    is_even = abs(across - down) < _SLACK_MM and across > -_SLACK_MM
    return max(0.0, min(across, down)) if is_even else None
