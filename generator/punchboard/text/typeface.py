"""One font at one weight: its shaping, its outlines and its subsets."""

from __future__ import annotations

from functools import cache, cached_property
from hashlib import sha256
from typing import Any

import uharfbuzz as hb

from punchboard.drawing.glyphs import Glyph, Word
from punchboard.drawing.nodes import Item
from punchboard.drawing.paths import Path, Pen
from punchboard.model.colours import Colour
from punchboard.text.colour_glyphs import paint_glyph
from punchboard.text.font_files import FontFile
from punchboard.text.subsetting import redrawn, subset

_LIGHTEST_BOLD = 600
_FAKE_BOLD = 0.018
_FAKE_SLANT = 0.2


class Typeface:
    """A `drawing.glyphs.Font`. A bold or italic that the family lacks is made from its regular."""

    def __init__(self, file: FontFile, weight: int, italic: bool) -> None:
        self._file = file
        self.address = file.file, file.family, weight, italic  # for `FontLibrary.at`
        self._font = hb.Font(file.face)
        self._em: int = file.face.upem
        lightest, heaviest = file.weights
        self._weight = max(lightest, min(weight, heaviest))
        self._axes: dict[str, float] = {"wght": self._weight} if lightest < heaviest else {}
        self._axes |= {"wdth": file.width} if file.is_stretched else {}
        self._font.set_variations(self._axes)
        self.has_colours = has_colours(file.face)
        # Display faces come in one heavy weight that calls itself regular, so this is kept slight.
        self._fake_bold = weight >= _LIGHTEST_BOLD > self._weight and not self.has_colours
        self._fake_italic = italic and not (file.italic or self.has_colours)
        if self._fake_bold:
            self._font.synthetic_bold = (_FAKE_BOLD, _FAKE_BOLD, False)
        if self._fake_italic:
            self._font.synthetic_slant = _FAKE_SLANT
        extents = self._font.get_font_extents("ltr")
        capitals = self._font.get_metric_position_with_fallback(hb.OTMetricsTag.CAP_HEIGHT)
        self.name = (
            f"{file.family}-{weight if self._fake_bold else self._weight}" + "Italic" * italic
        )
        self.ascent: float = extents.ascender / self._em
        self.descent: float = -extents.descender / self._em
        self.cap_height: float = min(max(capitals / self._em, 0.55), 0.85)
        self.is_used = False
        self.has = cache(self._has)
        self._outlines: dict[int, Path] = {}
        self._painted: dict[tuple[int, Colour], Item] = {}

    @cached_property
    def digest(self) -> str:
        digest = sha256(self._file.face.blob.data)
        digest.update(f"{self.name} {self._file.face.index} {self._file.width}".encode())
        return digest.hexdigest()

    def _has(self, char: str) -> bool:
        return bool(self._font.get_nominal_glyph(ord(char)))

    def advance(self, glyph: int) -> float:
        return float(self._font.get_glyph_h_advance(glyph) / self._em)

    def shape(
        self, text: str, features: dict[str, bool], tracking: float, language: str, rtl: bool
    ) -> Word:
        self.is_used = True
        buffer = hb.Buffer()
        buffer.add_codepoints([ord(char) for char in text])
        # Left to itself, HarfBuzz would take the language from the machine's locale.
        buffer.language = language
        buffer.direction = "rtl" if rtl else "ltr"
        buffer.guess_segment_properties()
        hb.shape(self._font, buffer, features)
        infos, em = buffer.glyph_infos, self._em
        starts = sorted({info.cluster for info in infos})
        sources = {a: text[a:b] for a, b in zip(starts, [*starts[1:], len(text)], strict=False)}
        glyphs = tuple(
            Glyph(
                info.codepoint,
                position.x_advance / em + (tracking if position.x_advance else 0),
                position.x_offset / em,
                -position.y_offset / em,
                sources.pop(info.cluster, ""),
            )
            for info, position in zip(infos, buffer.glyph_positions, strict=True)
        )
        return Word(self, glyphs, sum(glyph.advance for glyph in glyphs))

    def space(self, width: float) -> Word:
        glyph = self._font.get_nominal_glyph(ord(" "))
        return Word(self, (Glyph(glyph, width, 0, 0, " "),), width)

    def outline(self, glyph: int) -> Path:
        if glyph not in self._outlines:
            pen = _EmPen(self._em)
            self._font.draw_glyph_with_pen(glyph, pen)
            self._outlines[glyph] = pen.pen.path()
        return self._outlines[glyph]

    def painted(self, glyph: int, foreground: Colour) -> Item:
        """A colour font's glyph, in ems."""
        key = glyph, foreground
        if key not in self._painted:
            self._painted[key] = paint_glyph(self._font, glyph, foreground, self.outline)
        return self._painted[key]

    def subset(self, glyphs: list[int]) -> tuple[bytes, list[int]]:
        is_faked = self._fake_bold or self._fake_italic
        cut = None if is_faked else subset(self._file.face, self._axes, glyphs)
        return cut or redrawn(self, glyphs)


def has_colours(face: Any) -> bool:
    return bool(face.has_color_layers or face.has_color_paint)


class _EmPen:
    """Takes the calls of a fontTools pen, in font units with y upwards."""

    def __init__(self, em: int) -> None:
        self.pen = Pen()
        self._em = em

    def _points(self, points: Any) -> list[tuple[float, float]]:
        return [(x / self._em, -y / self._em) for x, y in points]

    def moveTo(self, *points: Any) -> None:
        self.pen.move(*self._points(points))

    def lineTo(self, *points: Any) -> None:
        self.pen.line(*self._points(points))

    def qCurveTo(self, *points: Any) -> None:
        self.pen.quadratic(*self._points(points))

    def curveTo(self, *points: Any) -> None:
        self.pen.curve(*self._points(points))

    def closePath(self) -> None:
        self.pen.close()
