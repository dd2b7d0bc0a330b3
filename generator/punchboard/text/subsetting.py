"""Cutting a font down to the glyphs in use, always as static TrueType."""

from __future__ import annotations

import io
from typing import Any

import uharfbuzz as hb

from punchboard.drawing.glyphs import Font

# Text is shaped before it is written, so the tables that shape it can go.
_UNNEEDED_TABLES = ("GSUB", "GPOS", "GDEF", "BASE", "STAT", "MATH", "COLR", "CPAL", "SVG ", "sbix")
_EM = 2048
_CURVE_ERROR = 0.5


def subset(face: Any, axes: dict[str, float], glyphs: list[int]) -> tuple[bytes, list[int]] | None:
    """None for a font that has no TrueType outlines to keep."""
    if "glyf" not in face.table_tags:
        return None
    request = hb.SubsetInput()
    request.glyph_set.update(glyphs)
    request.drop_table_tag_set.update(int.from_bytes(tag.encode()) for tag in _UNNEEDED_TABLES)
    request.flags = hb.SubsetFlags.NO_HINTING | hb.SubsetFlags.NO_LAYOUT_CLOSURE
    if face.has_var_data:
        request.pin_all_axes_to_default(face)
        for tag, setting in axes.items():
            request.pin_axis_location(face, tag, setting)
    try:
        plan = hb.SubsetPlan(face, request)
        numbers = plan.old_to_new_glyph_mapping
        return plan.execute().blob.data, [numbers[glyph] for glyph in glyphs]
    except (RuntimeError, MemoryError, KeyError):
        return None


def redrawn(font: Font, glyphs: list[int]) -> tuple[bytes, list[int]]:
    """A new font made from the outlines: slower than `subset`, but it works for any font."""
    from fontTools.fontBuilder import FontBuilder

    names = {glyph: f"g{glyph}" for glyph in sorted({0, *glyphs})}
    outlines = {name: _truetype_glyph(font, glyph) for glyph, name in names.items()}
    builder = FontBuilder(_EM, isTTF=True)
    builder.font.recalcTimestamp = False
    builder.updateHead(created=0, modified=0)
    builder.setupGlyphOrder(list(outlines))
    builder.setupCharacterMap({})
    builder.setupGlyf(outlines)
    builder.setupHorizontalMetrics(
        {
            name: (max(0, round(font.advance(glyph) * _EM)), getattr(outlines[name], "xMin", 0))
            for glyph, name in names.items()
        }
    )
    builder.setupHorizontalHeader(
        ascent=round(font.ascent * _EM), descent=-round(font.descent * _EM)
    )
    builder.setupNameTable({"familyName": font.name, "styleName": "Regular"}, mac=False)
    builder.setupPost(keepGlyphNames=False)
    file = io.BytesIO()
    builder.save(file)
    numbers = {glyph: number for number, glyph in enumerate(names)}
    return file.getvalue(), [numbers[glyph] for glyph in glyphs]


def _truetype_glyph(font: Font, glyph: int) -> Any:
    from fontTools.pens.cu2quPen import Cu2QuPen
    from fontTools.pens.ttGlyphPen import TTGlyphPen

    result = TTGlyphPen(None)
    pen = Cu2QuPen(result, _CURVE_ERROR)
    outline = font.outline(glyph)
    points = iter([(x * _EM, -y * _EM) for x, y in outline.points])
    calls = {
        "M": (pen.moveTo, 1),
        "L": (pen.lineTo, 1),
        "C": (pen.curveTo, 3),
        "Z": (pen.closePath, 0),
    }
    for step in outline.steps:
        call, count = calls[step]
        call(*[next(points) for _ in range(count)])
    return result.glyph()
