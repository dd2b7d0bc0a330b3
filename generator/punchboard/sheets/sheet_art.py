"""An imposed page as a drawing: its pieces, crop marks, label and ruler."""

from __future__ import annotations

from functools import cache

from punchboard.drawing.extents import inverse
from punchboard.drawing.nodes import Drawing, Group, Guides, Item, Shape
from punchboard.drawing.outlines import FOLD, grown, guide_marks
from punchboard.drawing.paint import Stroke
from punchboard.drawing.paths import Path, polyline, rectangle
from punchboard.impose.edges import SMALL_PIECE
from punchboard.impose.sheets import Band, Page, Placement, Segment
from punchboard.layout.typesetter import Typesetter, TypeStyle
from punchboard.model.colours import BLACK, WHITE, Colour
from punchboard.model.geometry import Box, Matrix
from punchboard.model.lengths import INCH, POINT
from punchboard.model.sizes import Size
from punchboard.sheets.grounds import Grounds
from punchboard.sheets.sections import PrintSection
from punchboard.sheets.stamp import Stamp
from punchboard.sheets.tile_art import overlap_marks, tile_map

MARK = Stroke(BLACK, 0.12)
LABEL = TypeStyle(size=7 * POINT, colour=Colour(70, 70, 70), min_size=4.5 * POINT)

_TICK = Stroke(Colour(125, 125, 125), 0.1)
_TICK_EDGE = Stroke(WHITE, 0.25)  # It keeps a tick in sight on dark art.
_ON_ANY_GROUND = Stroke(Colour(150, 150, 150), 0.1)
_ON_A_PALE_GROUND = Stroke(BLACK._replace(alpha=0.3), 0.1)  # It vanishes on a dark border.
_NARROWEST_LETTER_MM = 0.9
_RULER_MM = 50
RULER_ROOM = 76.0


class SheetArt:
    def __init__(self, typesetter: Typesetter, paper: Size, stamp: str = "") -> None:
        self._typesetter = typesetter
        self._paper = paper
        self._stamp = Stamp(stamp, typesetter) if stamp else None
        self._ruler = Group(tuple(ruler(typesetter)))
        # Most sheets are laid out alike. What they share is made once, and so is written once.
        self._outlines = cache(_outlines)
        self._frame = cache(_frame)
        self._lines = cache(_lines)
        self._faint_lines = cache(_faint_lines)
        self._grounds = Grounds()

    def blank(self, size: Size | None = None) -> Drawing:
        return Drawing(size or self._paper, Group(()))

    def page(self, page: Page, section: PrintSection, label: str) -> Drawing:
        # Crop marks lie under any bleed that reaches them.
        items: list[Item] = [*self._lines(tuple(page.marks), MARK)]
        items += [self._piece(placement, page, section) for placement in page.placements]
        if page.marks or page.ticks:
            items += self._faint_lines(*self._hard_to_see(page, section))
            items += self._lines(tuple(page.ticks), _TICK_EDGE, _TICK)
        if page.fold:
            items.append(Shape(polyline(page.fold), None, FOLD))
        if page.band:
            items.append(self._band(page, page.band, label))
        return Drawing(page.size or self._paper, Group(tuple(items)))

    def _piece(self, placement: Placement, page: Page, section: PrintSection) -> Item:
        cutout, component = section.cutouts[placement.key], section.owners[placement.key]
        face = cutout.back if placement.is_back and cutout.back else cutout.front
        items: list[Item] = [face.art]
        art = placement.art or placement.box
        if face.guides:
            bleed = page.bleed if page.tile else round((art.width - placement.box.width) / 2, 6)
            with_bleed, marks = self._outlines(face.guides, bleed)
            # Rounded corners keep their art, or a back that had drifted would show white there.
            items = items if cutout.shape == "rect" else [Group((face.art,), clip=with_bleed)]
            # Lines are for the side that is cut from. On a back they would only show any drift.
            is_marked = not placement.is_back and not (page.size and cutout.shape == "rect")
            items += [marks] * is_marked
            if component.kind == "box" and cutout.name not in ("", "base") and face.guides.tabs:
                items += self._name_on_tab(cutout.name, face.guides.tabs[0].bounds)
            if not page.tile and art == placement.box:
                art = art.grown(MARK.width)  # A line on the very edge keeps its whole width.
        elif component.kind == "spinner" and not (placement.is_back or page.marks or page.size):
            # It lies in a row with its arrow, and so has no crop marks.
            items += guide_marks(Guides(rectangle(face.trim)))
        # On a back, a stamp would tell the new cards from the old in an opponent's hand.
        if self._stamp and not placement.is_back:
            items += self._stamp.on(face.trim, face.guides)
        if page.tile:
            items += overlap_marks(page.tile, placement.window, self._typesetter)
        return Group(tuple(items), *self._frame(*placement[2:5], art))

    def _name_on_tab(self, name: str, tab: Box) -> list[Item]:
        """The parts of a big box look much alike, and the tab is glued out of sight."""
        tag = Box.centred((0, 0), 18, 4)
        items = Shape(rectangle(tag), WHITE), *self._typesetter.caption(name, LABEL, tag, "center")
        matrix = Matrix.turn(90 * (tab.height > tab.width)).then(Matrix.move(*tab.centre))
        return [Group(items, matrix)] * (max(tab[2:]) > 2 * tag.width)

    def _hard_to_see(self, page: Page, section: PrintSection) -> tuple[tuple[Box, ...], ...]:
        """The plain rectangles that are small, and the others that are pale."""
        small, pale = [], []
        for key, is_back, _, box, *_ in () if page.tile else page.placements:
            face = section.cutouts[key].front
            if is_back or face.guides or section.owners[key].kind == "booklet":
                continue
            if max(face.size) <= SMALL_PIECE:
                small.append(box)
            elif self._grounds.is_pale(face):
                pale.append(box)
        return tuple(small), tuple(pale)

    def _band(self, page: Page, band: Band, label: str) -> Item:
        width, height = band.size
        items: list[Item] = []
        left = 0.0
        if page.tile:
            items, left = tile_map(page.tile, height)
        # What is on the sheet matters more than one more ruler.
        if width - left - RULER_ROOM > max(25, len(label) * _NARROWEST_LETTER_MM):
            width -= RULER_ROOM + 3
            items.append(Group((self._ruler,), Matrix.move(width + 3, 0)))
        items += self._typesetter.caption(label, LABEL, Box(left, 0, width - left, height))
        return Group(tuple(items), band.matrix)


def _outlines(guides: Guides, bleed: float) -> tuple[Path, Group]:
    """The edge of a shaped piece's bleed, and its lines."""
    with_bleed = grown(guides.outline.polylines, bleed) if bleed else guides.outline
    return with_bleed, Group(tuple(guide_marks(guides)))


def _frame(window: Box, box: Box, turn: int, art: Box) -> tuple[Matrix, Path]:
    matrix = Placement(0, False, window, box, turn).matrix
    return matrix, rectangle(inverse(matrix).box(art))


def _lines(segments: tuple[Segment, ...], *strokes: Stroke) -> list[Item]:
    path = Path.joined(map(polyline, segments))
    return [Shape(path, None, stroke) for stroke in strokes if segments]


def _faint_lines(small: tuple[Box, ...], pale: tuple[Box, ...]) -> list[Item]:
    return [
        Shape(Path.joined(map(rectangle, boxes)), None, stroke)
        for boxes, stroke in ((small, _ON_ANY_GROUND), (pale, _ON_A_PALE_GROUND))
        if boxes
    ]


def ruler(typesetter: Typesetter) -> list[Item]:
    """50 mm above the line and 2 inches below it, to show that the page was not scaled."""
    x, y = RULER_ROOM - 2 * INCH, 1.8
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
