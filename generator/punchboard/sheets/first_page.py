"""The page that opens a game of several components: what to print, on what, and how to make it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import pairwise

from punchboard.drawing.nodes import Drawing, Group, Item, Shape
from punchboard.drawing.outlines import CUT, FOLD, GLUE
from punchboard.drawing.paint import Stroke
from punchboard.drawing.paths import Path, polyline
from punchboard.layout.icons import draw_icon
from punchboard.layout.miniature import miniature
from punchboard.layout.typesetter import Typesetter, TypeStyle
from punchboard.model.colours import Colour
from punchboard.model.game import Component, Game
from punchboard.model.geometry import EPSILON, Box, Matrix, fitted
from punchboard.model.kinds import STOCKS
from punchboard.model.lengths import POINT
from punchboard.model.settings import PrintSettings
from punchboard.model.wording import counted
from punchboard.sheets.advice import how_to_make, how_to_print
from punchboard.sheets.sections import PrintSection
from punchboard.sheets.sheet_art import ruler
from punchboard.sheets.tile_art import assembly_map
from punchboard.text.shaping import Lettering

_INK = Colour(35, 35, 35)
_GREY = Colour(95, 95, 95)
_TITLE = TypeStyle(Lettering(weight=800), 26 * POINT, _INK, min_size=10 * POINT, markup=False)
_NAME = TypeStyle(Lettering(weight=700), 10.5 * POINT, _INK, 1.1, 5 * POINT, markup=False)
_BODY = TypeStyle(size=9 * POINT, colour=_INK, line_height=1.15, min_size=4 * POINT, markup=False)
_SMALL = _BODY._replace(size=8 * POINT, colour=_GREY)
_HEADING = TypeStyle(Lettering(weight=700, tracking=0.08), 7.5 * POINT, _GREY, case="upper")
_RULE = Stroke(Colour(200, 200, 200), 0.15)

_HEAD_MM = 40.0
_FOOT_MM = 12.0
_ROW_MM = 12.0
_MAP_ROW_MM = 29.0
_TIGHTEST = 0.82
# Where the columns start, as shares of the width: picture, name, pages, stock, making.
_COLUMNS = (0.0, 0.15, 0.38, 0.51, 0.61, 1.0)
_ICONS = {
    "card": "cards-outline", "tile": "view-grid-outline", "token": "circle-multiple-outline",
    "money": "cash-multiple", "board": "checkerboard", "spinner": "compass-outline",
    "standee": "chess-pawn", "die": "dice-5-outline", "box": "package-variant-closed",
    "booklet": "book-open-page-variant-outline", "part": "cart-outline",
}  # fmt: skip


class FirstPages:
    def __init__(
        self,
        game: Game,
        sections: Sequence[PrintSection],
        settings: PrintSettings,
        typesetter: Typesetter,
    ) -> None:
        self._game = game
        self._settings = settings
        self._typesetter = typesetter
        self._sections = {section.component: section for section in sections}
        self._area = Box(0, 0, *settings.paper.size).grown(-min(max(settings.margin, 13), 20))
        self._pages = self._paged(
            {
                component: _MAP_ROW_MM if section and section.is_tiled else _ROW_MM
                for component in game.components.values()
                if (section := self._sections.get(component))
                or (component.kind == "part" and component.total)
            }
        )

    def _paged(self, heights: Mapping[Component, float]) -> list[list[tuple[Component, Box]]]:
        y = top = self._area.y + _HEAD_MM
        bottom = self._area.bottom - _FOOT_MM
        # Rows close up a little rather than take another sheet.
        share = (bottom - top - EPSILON) / (sum(heights.values()) or 1)
        share = share if _TIGHTEST <= share < 1 else 1
        pages: list[list[tuple[Component, Box]]] = [[]]
        for component, height in heights.items():
            if y + height * share > bottom and y > top:
                pages.append([])
                y = top
            pages[-1].append((component, Box(self._area.x, y, self._area.width, height * share)))
            y += height * share
        return pages

    def __len__(self) -> int:
        return len(self._pages)

    def drawings(self, page_ranges: Mapping[PrintSection, range]) -> list[Drawing]:
        drawings = []
        for rows in self._pages:
            items = self._head() + self._foot()
            for component, box in rows:
                items += self._row(component, box, page_ranges)
            drawings.append(Drawing(self._settings.paper.size, Group(tuple(items))))
        return drawings

    def _text(self, text: str, style: TypeStyle, box: Box, valign: str = "middle") -> list[Item]:
        block = self._typesetter.fit(
            self._typesetter.shape(text, style, lambda _: None), style, box
        )
        if not block.fits(box.width, box.height):
            return self._typesetter.caption(text, style, box)
        return self._typesetter.items(block, style, box, None, valign)

    def _head(self) -> list[Item]:
        sections, (x, y, width, _) = list(self._sections.values()), self._area
        stocks = dict.fromkeys(section.component.stock for section in sections)
        advice = how_to_print(sections, self._settings)
        if len(stocks) > 1:
            advice += (
                " To load one stock at a time, print the files in the by-stock folder instead."
            )
        kinds = " ".join(
            f"{stock.capitalize()}: {STOCKS[stock]}." for stock in stocks if stock in STOCKS
        )
        items = self._text(self._game.title, _TITLE, Box(x, y, width, 12))
        items += self._text(
            advice, _BODY._replace(size=10 * POINT), Box(x, y + 14, width, 10), "top"
        )
        items += self._text(kinds, _SMALL, Box(x, y + 24.5, width, 7), "top")
        heads = self._cells(Box(x, y + _HEAD_MM - 5.5, width, 5))[1:]
        for name, cell in zip(("What", "Pages", "Stock", "How to make it"), heads, strict=True):
            items += self._typesetter.caption(name, _HEADING, cell)
        return [
            *items,
            Shape(
                polyline([(x, y + _HEAD_MM), (x + width, y + _HEAD_MM)]), None, Stroke(_INK, 0.4)
            ),
        ]

    def _foot(self) -> list[Item]:
        x, y = self._area.x, self._area.bottom - 4
        hatch = Path.joined(polyline([(step, 3), (step + 2, 0.4)]) for step in range(7))
        line = polyline([(0, 1.7), (8, 1.7)])
        items: list[Item] = []
        for index, (word, path, stroke) in enumerate(
            (("cut", line, CUT), ("fold", line, FOLD), ("glue", hatch, GLUE))
        ):
            key = [
                Shape(path, None, stroke),
                *self._typesetter.caption(word, _SMALL, Box(9.5, 0, 10, 3.4)),
            ]
            items.append(Group(tuple(key), Matrix.move(x + 21 * index, y)))
        if self._area.width > 140:
            items.append(
                Group(tuple(ruler(self._typesetter)), Matrix.move(self._area.right - 76, y))
            )
        return items

    def _cells(self, row: Box) -> list[Box]:
        edges = [row.x + share * row.width for share in _COLUMNS]
        return [Box(a, row.y + 0.8, b - a - 2, row.height - 1.6) for a, b in pairwise(edges)]

    def _row(
        self, component: Component, box: Box, page_ranges: Mapping[PrintSection, range]
    ) -> list[Item]:
        picture, name, pages, stock, making = self._cells(box)
        section = self._sections.get(component)
        upper, lower = (Box(0, box.centre[1] + offset, 0, 4.4) for offset in (-4.4, 0))

        def two_lines(cell: Box, first: str, style: TypeStyle, second: str) -> list[Item]:
            above, below = (half._replace(x=cell.x, width=cell.width) for half in (upper, lower))
            return self._text(first, style, above, "bottom") + self._text(second, _SMALL, below)

        amount = component.amount
        items = two_lines(
            name,
            component.title,
            _NAME,
            f"{amount}, {component.size}" if component.size else amount,
        )
        items += self._picture(component, section, picture)
        if section:
            first, last = page_ranges[section][0], page_ranges[section][-1]
            numbers = f"{first}–{last}" if last > first else str(first)
            items += two_lines(pages, numbers, _BODY, counted(len(section.sheets), "sheet"))
            items += self._text(component.stock.capitalize(), _BODY, stock)
        steps = how_to_make(section) if section else "Not printed: bring your own."
        items += self._text(f"{steps} {component.note}", _BODY._replace(size=8 * POINT), making)
        return [*items, Shape(polyline(box.corners[2:]), None, _RULE)]

    def _picture(self, component: Component, section: PrintSection | None, cell: Box) -> list[Item]:
        for sheet in section.sheets if section else ():
            if section and (tile := sheet.front.tile):
                face = section.cutouts[sheet.front.placements[0].key].front
                box = fitted(*face.size, cell)
                return miniature(face, box, _GREY) + assembly_map(tile, box, self._typesetter)
        return [
            draw_icon(
                self._typesetter.world,
                _ICONS[component.kind],
                Box.centred(cell.centre, 8, 8),
                _GREY,
            )
        ]
