"""An imposed page as a drawing: its pieces, crop marks, label and ruler."""

from __future__ import annotations

from functools import cache

from punchboard.drawing.nodes import Drawing, Group, Guides, Item, Shape
from punchboard.drawing.outlines import FOLD, grown, guide_marks
from punchboard.drawing.paint import Stroke
from punchboard.drawing.paths import Path, polyline, rectangle
from punchboard.impose.sheets import Band, Page, Placement, Segment
from punchboard.layout.typesetter import Typesetter, TypeStyle
from punchboard.model.colours import BLACK, Colour
from punchboard.model.geometry import Box, Matrix
from punchboard.model.lengths import INCH, POINT
from punchboard.model.sizes import Size
from punchboard.sheets.sections import PrintSection
from punchboard.sheets.stamp import Stamp
from punchboard.sheets.tile_art import overlap_marks, tile_map

MARK = Stroke(BLACK, 0.12)
LABEL = TypeStyle(size=7 * POINT, colour=Colour(70, 70, 70), min_size=4.5 * POINT)

_RULER_MM = 50
_RULER_ROOM = 76.0


class SheetArt:
    def __init__(self, typesetter: Typesetter, paper: Size, stamp: str = "") -> None:
        self._typesetter = typesetter
        self._paper = paper
        self._stamp = Stamp(stamp, typesetter) if stamp else None
        self._ruler = Group(tuple(ruler(typesetter)))
        # Most sheets are laid out alike. What they share is made once, and so is written once.
        self._outlines = cache(_outlines)
        self._frame = cache(_frame)
        self._crop_marks = cache(_crop_marks)

    def blank(self) -> Drawing:
        return Drawing(self._paper, Group(()))

    def page(self, page: Page, section: PrintSection, label: str) -> Drawing:
        items: list[Item] = [self._piece(placement, page, section) for placement in page.placements]
        if page.marks:
            items.append(self._crop_marks(tuple(page.marks)))
        if page.fold:
            items.append(Shape(polyline(page.fold), None, FOLD))
        if page.band:
            items.append(self._band(page, page.band, label))
        return Drawing(self._paper, Group(tuple(items)))

    def _piece(self, placement: Placement, page: Page, section: PrintSection) -> Item:
        cutout = section.cutouts[placement.key]
        face = cutout.back if placement.is_back and cutout.back else cutout.front
        items: list[Item] = [face.art]
        if face.guides:
            with_bleed, marks = self._outlines(face.guides, page.bleed)
            # Lines are for the side that is cut from. On a back they would only show any drift.
            items = [Group((face.art,), clip=with_bleed), *[marks] * (not placement.is_back)]
        elif not placement.is_back and not page.marks and section.component.kind == "spinner":
            # Its arrow shares the sheet, which so has no crop marks.
            items += guide_marks(Guides(rectangle(face.trim)))
        # On a back, a stamp would tell the new cards from the old in an opponent's hand.
        if self._stamp and not placement.is_back:
            items += self._stamp.on(face.trim, face.guides)
        if page.tile:
            items += overlap_marks(page.tile, placement.window, self._typesetter)
        # A cut line on the very edge of its window keeps its whole width.
        reach = max(page.bleed, MARK.width if face.guides and not page.tile else 0)
        return Group(tuple(items), *self._frame(*placement[2:], reach))

    def _band(self, page: Page, band: Band, label: str) -> Item:
        width, height = band.size
        items: list[Item] = []
        left = 0.0
        if page.tile:
            items, left = tile_map(page.tile, height)
        if width - left > _RULER_ROOM + 25:
            width -= _RULER_ROOM + 3
            items.append(Group((self._ruler,), Matrix.move(width + 3, 0)))
        items += self._typesetter.caption(label, LABEL, Box(left, 0, width - left, height))
        return Group(tuple(items), band.matrix)


def _outlines(guides: Guides, bleed: float) -> tuple[Path, Group]:
    """The edge of a shaped piece's bleed, and its lines."""
    with_bleed = grown(guides.outline.polylines, bleed) if bleed else guides.outline
    return with_bleed, Group(tuple(guide_marks(guides)))


def _frame(window: Box, box: Box, turn: int, reach: float) -> tuple[Matrix, Path]:
    return Placement(0, False, window, box, turn).matrix, rectangle(window.grown(reach))


def _crop_marks(marks: tuple[Segment, ...]) -> Shape:
    return Shape(Path.joined(map(polyline, marks)), None, MARK)


def ruler(typesetter: Typesetter) -> list[Item]:
    """50 mm above the line and 2 inches below it, to show that the page was not scaled."""
    x, y = _RULER_ROOM - 2 * INCH, 1.8
    lines = [polyline([(x, y), (x + _RULER_MM, y)])]
    for mm in range(_RULER_MM + 1):
        lines.append(
            polyline(
                [(x + mm, y), (x + mm, y - (1.8 if mm % 10 == 0 else 1.1 if mm % 5 == 0 else 0.6))]
            )
        )
    for quarter in range(9):
        at = x + quarter * INCH / 4
        lines.append(polyline([(at, y), (at, y + (1.4 if quarter % 4 == 0 else 0.6))]))
    caption = typesetter.caption("50 mm / 2 in", LABEL, Box(0, 0, x - 1.5, 3.2), "right")
    return [Shape(Path.joined(lines), None, MARK), *caption]
