"""Die lines: a page of spot-colour strokes to lay over a page of art."""

from __future__ import annotations

from dataclasses import replace

from punchboard.drawing.nodes import Drawing, Group, Shape
from punchboard.drawing.paint import Stroke
from punchboard.drawing.paths import Path, polyline
from punchboard.exporters.cutting.paths import cuts_of, drawn_once
from punchboard.exporters.measures import guides_of
from punchboard.model.colours import parse_colour
from punchboard.model.lengths import POINT
from punchboard.write.pdf.palettes import SpotPalette

_CUT = Stroke(parse_colour("cmyk(0, 100, 0, 0)"), POINT / 2, join="round")
_CREASE = Stroke(parse_colour("cmyk(100, 0, 0, 0)"), POINT / 2)


def die_page(face: Drawing) -> Drawing:
    guides = guides_of(face)
    cut = (
        Path.joined(map(polyline, drawn_once(cuts_of(guides)))) if guides.slits else guides.outline
    )
    lines = Shape(cut, None, _CUT), Shape(Path.joined(guides.folds), None, _CREASE)
    return replace(face, art=Group(lines))


def die_palette(cut: str, crease: str) -> SpotPalette:
    return SpotPalette({_CUT.colour: cut, _CREASE.colour: crease})
