"""Parts a face into a lower and an upper layer that, one over the other, look just the same."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import NamedTuple

from PIL import Image, ImageChops

from punchboard.drawing.ink_boxes import InkBoxes
from punchboard.drawing.nodes import NO_EFFECTS, Drawing, Group, Item, Text
from punchboard.drawing.traversal import with_items
from punchboard.model.geometry import IDENTITY, Box, Matrix
from punchboard.model.lengths import INCH
from punchboard.model.sizes import Size
from punchboard.write.pdf.rendering import rendered
from punchboard.write.pictures.quality import Quality

_CELLS_A_SIDE = 400
# Whether art really touches a text is judged at this many pixels to the millimetre.
_PIXELS_A_MM = 8
_MOST_PIXELS_A_SIDE = 1000
_FAINT = 8


class Layers(NamedTuple):
    lower: Group
    upper: Group
    area: Box | None  # holds all that shows of the lower layer


class _Sunk(NamedTuple):
    item: Item
    groups: tuple[Group, ...]  # round it, outermost first
    box: Box


def in_layers(drawing: Drawing, sinks: Callable[[Item], bool], ink_boxes: InkBoxes) -> Layers:
    """Whatever `sinks` goes below, and takes with it all that it covers. The rest stays above.

    The drawing must have been baked.
    """
    page = drawing.trim.grown(drawing.bleed)
    parting = _Parting(page, sinks, ink_boxes)
    lower, upper = parting.of_group(drawing.art, IDENTITY, page, ())
    area = Box.enclosing(sunk.box for sunk in parting.sunk) if parting.sunk else None
    return Layers(lower or Group(()), upper or Group(()), area)


class _Parting:
    """Goes from the top item down, keeping a coarse map of what has sunk so far."""

    def __init__(self, page: Box, sinks: Callable[[Item], bool], ink_boxes: InkBoxes) -> None:
        self._page = page
        self._sinks = sinks
        self._ink_boxes = ink_boxes
        self._cell = max(page[2:]) / _CELLS_A_SIDE
        self._rows = [0] * (_CELLS_A_SIDE + 2)  # a bit for each cell
        self.sunk: list[_Sunk] = []

    def of_group(
        self, group: Group, matrix: Matrix, window: Box, outer: tuple[Group, ...]
    ) -> tuple[Group | None, Group | None]:
        matrix, groups = group.matrix.then(matrix), (*outer, group)
        seen = window.overlap(matrix.box(group.clip.bounds)) if group.clip else window
        if seen is None:
            return None, None
        lower: list[Item] = []
        upper: list[Item] = []
        for item in reversed(group.items):
            if isinstance(item, Group) and item.effects == NO_EFFECTS:
                below, above = self.of_group(item, matrix, seen, groups)
                lower += [below] if below else []
                upper += [above] if above else []
            elif (ink := self._ink_boxes.visit(item)) and (
                box := seen.overlap(matrix.box(ink).grown(0.01))
            ):
                (lower if self._goes_below(_Sunk(item, groups, box)) else upper).append(item)
        return (
            with_items(group, lower[::-1]) if lower else None,
            with_items(group, upper[::-1]) if upper else None,
        )

    def _goes_below(self, leaf: _Sunk) -> bool:
        on_page = leaf.box.moved(-self._page.x, -self._page.y)
        x, y, width, height = (n / self._cell for n in on_page)
        rows = range(max(0, int(y)), int(y + height) + 1)
        cells = (2 << int(x + width)) - (1 << max(0, int(x)))  # the bits from left to right
        if not self._sinks(leaf.item):
            if not any(self._rows[row] & cells for row in rows):
                return False
            if isinstance(leaf.item, Text) and not self._is_touched(leaf):
                return False
        for row in rows:
            self._rows[row] |= cells
        self.sunk.append(leaf)
        return True

    def _is_touched(self, text: _Sunk) -> bool:
        """A frame's box holds all of a card's text, though the frame touches none of it."""
        box = text.box
        over = [_in_place(sunk) for sunk in self.sunk if sunk.box.overlap(box)]
        if not over:
            return False
        size, shift = Size(*box[2:]), Matrix.move(-box.x, -box.y)
        windows = [Drawing(size, Group(tuple(items), shift)) for items in (over, [_in_place(text)])]
        width, height = (min(math.ceil(n * _PIXELS_A_MM), _MOST_PIXELS_A_SIDE) for n in size)
        # One small copy of a frame then serves for every text of the deck.
        coarse = Quality(_PIXELS_A_MM * INCH)
        drawn = rendered(windows, [(width, height)] * 2, coarse, clear=True, on_grid=False)
        art, ink = (Image.frombytes("RGBA", (width, height), p).getchannel("A") for p in drawn)
        return any(ImageChops.darker(art, ink).histogram()[_FAINT:])


def _in_place(sunk: _Sunk) -> Item:
    item = sunk.item
    for group in reversed(sunk.groups):
        item = Group((item,), group.matrix, group.clip)
    return item
