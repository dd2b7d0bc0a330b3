"""Where a passage's glyphs really are."""

from __future__ import annotations

from typing import NamedTuple

from punchboard.drawing.extents import NOWHERE, Extent, around, mapped, meet, union
from punchboard.drawing.glyphs import Font, Word
from punchboard.drawing.paths import Path
from punchboard.lint.marks import Passage
from punchboard.model.geometry import IDENTITY, Matrix, Point

_LOWEST_LETTER = 0.33  # ems


class Letter(NamedTuple):
    outline: Path  # in ems
    own_extent: Extent  # likewise
    matrix: Matrix  # from ems to the face

    @property
    def extent(self) -> Extent:
        return mapped(self.own_extent, self.matrix)

    @property
    def is_punctuation(self) -> bool:
        return self.own_extent[3] - self.own_extent[1] < _LOWEST_LETTER

    def spot(self, across: float = 0.5, down: float = 0.5) -> Point:
        """The point at these shares of its own box."""
        left, top, right, bottom = self.own_extent
        return self.matrix.point(left + across * (right - left), top + down * (bottom - top))

    def rings(self) -> list[list[Point]]:
        a, b, c, d, e, f = self.matrix
        return [
            [(a * x + c * y + e, b * x + d * y + f) for x, y in line]
            for line in self.outline.polylines
        ]


class PlacedWord(NamedTuple):
    word: Word
    extent: Extent  # of its ink, on the face
    matrix: Matrix


class Ink:
    def __init__(self) -> None:
        self._glyphs: dict[tuple[Font, int], Extent] = {}
        self._words: dict[Word, Extent] = {}

    def words(self, passage: Passage, near: Extent | None = None) -> list[PlacedWord]:
        """Those that have ink, in the order of their lines; with `near`, only in that box."""
        found = []
        for text, matrix in passage.parts:
            for x, y, size, _, words in text.runs:
                if near and matrix is IDENTITY and not near[1] - size < y < near[3] + 1.5 * size:
                    continue
                for word in words:
                    own = self._words.get(word) or self._measure(word)
                    if own[0] < own[2]:
                        left, top, right, bottom = own
                        extent = (
                            x + left * size,
                            y + top * size,
                            x + right * size,
                            y + bottom * size,
                        )
                        extent = mapped(extent, matrix)
                        if near is None or meet(extent, near):
                            place = Matrix(size, 0.0, 0.0, size, x, y)
                            place = place if matrix is IDENTITY else place.then(matrix)
                            found.append(PlacedWord(word, extent, place))
                    x += word.width * size
        return found

    def letters(self, placed: PlacedWord) -> list[Letter]:
        font = placed.word.font
        a, b, c, d, e, f = placed.matrix
        found, pen = [], 0.0
        for glyph in placed.word.glyphs:
            own = self._glyph(font, glyph.id)
            if own is not NOWHERE:
                x, y = pen + glyph.dx, glyph.dy
                matrix = Matrix(a, b, c, d, a * x + c * y + e, b * x + d * y + f)
                found.append(Letter(font.outline(glyph.id), own, matrix))
            pen += glyph.advance
        return found

    def _measure(self, word: Word) -> Extent:
        extents, pen = [], 0.0
        for glyph in word.glyphs:
            left, top, right, bottom = self._glyph(word.font, glyph.id)
            x, y = pen + glyph.dx, glyph.dy
            extents.append((left + x, top + y, right + x, bottom + y))
            pen += glyph.advance
        self._words[word] = union(extents)
        return self._words[word]

    def _glyph(self, font: Font, glyph: int) -> Extent:
        if (font, glyph) not in self._glyphs:
            self._glyphs[font, glyph] = around(font.outline(glyph).points)
        return self._glyphs[font, glyph]
