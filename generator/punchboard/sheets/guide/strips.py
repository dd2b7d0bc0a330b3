"""The kinds of strip that the guide is made of."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import pairwise

from punchboard.drawing.nodes import Group, Item, Shape
from punchboard.drawing.paint import Stroke
from punchboard.drawing.paths import ellipse, polyline
from punchboard.layout.typesetter import Typesetter, TypeStyle
from punchboard.model.colours import WHITE
from punchboard.model.geometry import Box, Matrix
from punchboard.sheets.guide.flow import Strip
from punchboard.sheets.guide.styles import BODY, HEADING, INK, NAME, RULE, SMALL, STEP, TITLE

# Where the columns start, as shares of the width.
_STOCK_COLUMNS = (0.0, 0.09, 0.5, 0.67, 1.0)
_PIECE_COLUMNS = (0.0, 0.085, 0.33, 0.47, 1.0)
_PICTURES_SHARE = 0.5
_ROW_MM = 10.5
_DIAGRAM_MM = 25.0
_TALLEST_TEXT_MM = 40.0


class Strips:
    def __init__(self, typesetter: Typesetter, width: float) -> None:
        self._typesetter = typesetter
        self._width = width

    def title(self, text: str) -> Strip:
        return Strip(self._text(text, TITLE, Box(0, 0, self._width, 11))[0], 11.5)

    def paragraph(self, text: str, style: TypeStyle = BODY) -> Strip:
        items, height = self._text(text, style, Box(0, 0, self._width, _TALLEST_TEXT_MM), "top")
        return Strip(items, height + 1.3)

    def heading(self, number: int, text: str) -> Strip:
        disc, digit = Box(0, 3.4, 5.2, 5.2), NAME._replace(colour=WHITE)
        items = [
            Shape(ellipse(disc), INK),
            *self._typesetter.caption(str(number), digit, disc, "center"),
            *self._typesetter.caption(text, HEADING, Box(7, disc.y, self._width - 7, disc.height)),
        ]
        return Strip(items, 10, is_heading=True)

    def subheading(self, text: str) -> Strip:
        items = self._typesetter.caption(text, NAME, Box(0, 2.6, self._width, 4.6))
        return Strip([*items, self._rule(7.6, Stroke(INK, 0.3))], 7.6, is_heading=True)

    def stock(self, name: str, *others: str) -> Strip:
        cells = self._cells(_STOCK_COLUMNS, 5.6)
        texts = zip((name, *others), (NAME, STEP, STEP, STEP), cells, strict=True)
        items = [item for text in texts for item in self._text(*text)[0]]
        return Strip([*items, self._rule(0)], 5.6)

    def piece(
        self,
        picture: Callable[[Box], list[Item]],
        name: tuple[str, str],
        where: tuple[str, str],
        how: str,
    ) -> Strip:
        """Each pair is a line, and a smaller one under it."""
        wide = self._cells(_PIECE_COLUMNS, _TALLEST_TEXT_MM)[-1]
        words, depth = self._text(how, STEP, wide._replace(y=0), "top")
        height = max(_ROW_MM, depth + 2)
        cells = self._cells(_PIECE_COLUMNS, height)
        items = [
            *picture(cells[0].grown(-0.4)),
            Group(tuple(words), Matrix.move(0, (height - depth) / 2)),
        ]
        for (x, _, width, _), (first, second), style in zip(
            cells[1:], (name, where), (NAME, BODY), strict=False
        ):
            items += self._text(first, style, Box(x, height / 2 - 4.4, width, 4.6), "bottom")[0]
            items += self._text(second, SMALL, Box(x, height / 2, width, 4))[0]
        return Strip([*items, self._rule(0)], height)

    def assembly(
        self, name: str, pictures: Callable[[Box], list[Item]], steps: Sequence[str], note: str
    ) -> Strip:
        x = self._width * _PICTURES_SHARE + 6
        items, y = self._text(name, NAME, Box(x, 2, self._width - x, 4.6))[0], 7.0
        for number, step in enumerate(steps, 1):
            figure = STEP._replace(lettering=NAME.lettering)
            items += self._text(str(number), figure, Box(x, y, 4, 5), "top")[0]
            words, depth = self._text(
                step, STEP, Box(x + 4, y, self._width - x - 4, _TALLEST_TEXT_MM), "top"
            )
            items += words
            y += depth + 0.5
        if note:
            words, depth = self._text(
                note, STEP, Box(x, y + 0.5, self._width - x, _TALLEST_TEXT_MM), "top"
            )
            items += words
            y += depth + 1
        height = max(_DIAGRAM_MM + 4, y + 1.5)
        items += pictures(Box(0, 2, x - 6, height - 4))
        return Strip([*items, self._rule(0)], height)

    def _cells(self, columns: Sequence[float], height: float) -> list[Box]:
        edges = [share * self._width for share in columns]
        return [Box(left, 0.5, right - left - 2, height - 1) for left, right in pairwise(edges)]

    def _rule(self, y: float, stroke: Stroke = RULE) -> Shape:
        return Shape(polyline([(0, y), (self._width, y)]), None, stroke)

    def _text(
        self, text: str, style: TypeStyle, box: Box, valign: str = "middle"
    ) -> tuple[list[Item], float]:
        """With its height. What cannot be made to fit is cut short, on one line."""
        typesetter = self._typesetter
        block = typesetter.fit(typesetter.shape(text, style, lambda _: None), style, box)
        if not block.fits(box.width, box.height):
            return typesetter.caption(text, style, box), box.height
        return typesetter.items(block, style, box, None, valign), block.height
