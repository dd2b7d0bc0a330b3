"""Outlines that are not rectangles: their bleed, and the lines that show where to cut and fold."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

import pyclipper

from punchboard.drawing.nodes import Drawing, Group, Guides, Item, Shape
from punchboard.drawing.paint import Stroke
from punchboard.drawing.paths import Path, polygon, polyline
from punchboard.model.colours import Colour
from punchboard.model.geometry import Point

_UNITS_A_MM = 1000
_ARC_ERROR = 5
_INK = Colour(70, 70, 70)
_PALE = Colour(225, 225, 225)
_HATCH_MM = 2.5

CUT = Stroke(_INK, 0.15, join="round")
FOLD = Stroke(_INK, 0.15, dash=(1.6, 1.2))
GLUE = Stroke(Colour(170, 170, 170), 0.12)


def grown(shapes: Iterable[Sequence[Point]], by: float) -> Path:
    """The outline of all the shapes together, moved outwards."""
    offset = pyclipper.PyclipperOffset(arc_tolerance=_ARC_ERROR)
    rings = [[(round(x * _UNITS_A_MM), round(y * _UNITS_A_MM)) for x, y in s] for s in shapes]
    offset.AddPaths(rings, pyclipper.JT_ROUND, pyclipper.ET_CLOSEDPOLYGON)
    return Path.joined(
        polygon([(x / _UNITS_A_MM, y / _UNITS_A_MM) for x, y in ring])
        for ring in offset.Execute(by * _UNITS_A_MM)
    )


def guide_marks(guides: Guides) -> list[Item]:
    """Solid to cut, dashed to fold, hatched to glue."""
    marks: list[Item] = [Group((_hatching(tab),), clip=tab) for tab in guides.tabs]
    for paths, stroke in ((guides.folds, FOLD), ((guides.outline, *guides.slits), CUT)):
        # A pale edge keeps a dark line in sight on dark art.
        edge = stroke._replace(colour=_PALE, width=2.4 * stroke.width)
        marks += [Shape(Path.joined(paths), None, pen) for pen in (edge, stroke) if paths]
    return marks


def cut_out(drawing: Drawing) -> list[Item]:
    """The piece with no bleed. A net keeps its guides, since it is no use without them."""
    if drawing.guides is None:
        return list(drawing.art.items)
    art = Group(drawing.art.items, clip=drawing.guides.outline)
    return [art, *guide_marks(drawing.guides)] if drawing.guides.folds else [art]


def _hatching(tab: Path) -> Shape:
    x, y, width, height = tab.bounds
    starts = (
        x - height + step * _HATCH_MM for step in range(int((width + height) / _HATCH_MM) + 1)
    )
    return Shape(
        Path.joined(polyline([(s, y + height), (s + height, y)]) for s in starts), None, GLUE
    )
