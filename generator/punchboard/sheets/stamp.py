"""The version stamp. It goes on the sheet, over a front, so a face is the same with or without."""

from __future__ import annotations

from collections.abc import Iterator

from punchboard.drawing.nodes import Group, Guides, Item, Shape
from punchboard.drawing.paths import rectangle
from punchboard.layout.typesetter import Typesetter, TypeStyle
from punchboard.lint.regions import Region
from punchboard.model.colours import WHITE, Colour
from punchboard.model.geometry import Box, Matrix
from punchboard.model.lengths import POINT
from punchboard.text.shaping import Lettering

_STYLE = TypeStyle(Lettering(weight=600), 4.5 * POINT, Colour(40, 40, 40), markup=False)
_HEIGHT = 1.9
_PADDING = 0.6
# Clear of a careless cut, yet outside the 3 mm margin within which a template keeps its text.
_FROM_THE_EDGE = 1.1
_FROM_THE_CORNER = 4.0
_PLACES_TO_TRY = 60


class Stamp:
    def __init__(self, text: str, typesetter: Typesetter) -> None:
        shaped = typesetter.shape(text, _STYLE, lambda _: None)
        block = typesetter.fit(shaped, _STYLE, Box(0, 0, 0, _HEIGHT), wrap=False)
        self._box = Box(0, 0, block.width + 2 * _PADDING, _HEIGHT)
        words = typesetter.items(block, _STYLE, self._box, "center", "middle")
        self._items = Shape(rectangle(self._box, [_HEIGHT / 2]), WHITE), *words
        self._placed: dict[tuple[Box, Guides | None], list[Item]] = {}

    def on(self, area: Box, guides: Guides | None) -> list[Item]:
        """As low as it fits, in the piece's coordinates. A piece too small for it has none."""
        if (area, guides) not in self._placed:
            box = next((b for b in self._places(area) if _has_room(b, area, guides)), None)
            self._placed[area, guides] = [Group(self._items, Matrix.move(*box[:2]))] if box else []
        return self._placed[area, guides]

    def _places(self, area: Box) -> Iterator[Box]:
        width = self._box.width
        right = area.right - _FROM_THE_CORNER - width
        xs = right, area.centre[0] - width / 2, area.x + _FROM_THE_CORNER
        for step in range(_PLACES_TO_TRY):
            y = area.bottom - _FROM_THE_EDGE - _HEIGHT - step * area.height / _PLACES_TO_TRY
            yield from (self._box.moved(x, y) for x in xs)


def _has_room(box: Box, area: Box, guides: Guides | None) -> bool:
    """On the piece, and on no tab that is glued out of sight."""
    room = box.grown(_FROM_THE_EDGE - 0.1)
    if not area.contains(room):
        return False
    return guides is None or all(
        Region(guides.outline).contains(*corner, even_odd=True)
        and not any(Region(tab).contains(*corner) for tab in guides.tabs)
        for corner in room.corners
    )
