"""Pictures with too few pixels for the size that they print at."""

from __future__ import annotations

import math
from collections.abc import Iterator

from punchboard.drawing.nodes import Group, Item, Picture
from punchboard.lint.faces import Face
from punchboard.lint.findings import Flaw
from punchboard.lint.marks import Placing
from punchboard.model.lengths import INCH

_LEAST_DPI = 200
_GOOD_DPI = 300


class Resolution:
    def __init__(self) -> None:
        self._has_picture: dict[Group, bool] = {}

    def __call__(self, face: Face) -> Iterator[Flaw]:
        for layer in face.scene.layers.marks:
            if self._holds_picture(layer.item):
                yield from self._flaws(layer.item, layer.placing)

    def _holds_picture(self, item: Item) -> bool:
        if not isinstance(item, Group):
            return isinstance(item, Picture)
        if item not in self._has_picture:
            self._has_picture[item] = any(map(self._holds_picture, item.items))
        return self._has_picture[item]

    def _flaws(self, item: Item, placing: Placing) -> Iterator[Flaw]:
        if isinstance(item, Group):
            placing = placing.inside(item)
            # A small picture of another piece is sharper than the piece, which has its own check.
            if not (item.is_face and placing.matrix.magnification < 1):
                for inner in filter(self._holds_picture, item.items):
                    yield from self._flaws(inner, placing)
        elif isinstance(item, Picture):
            bitmap, (a, b, c, d, _, _) = item.bitmap, placing.matrix
            across = item.box.width * math.hypot(a, b) / INCH
            down = item.box.height * math.hypot(c, d) / INCH
            dpi = round(min(bitmap.width / across, bitmap.height / down)) if across * down else None
            if dpi is not None and dpi < _LEAST_DPI:
                wanted = f"{round(across * _GOOD_DPI)} x {round(down * _GOOD_DPI)} px"
                yield Flaw(
                    placing.origin or item.origin,
                    f"{bitmap.name} prints at {dpi} dpi, and under {_LEAST_DPI} looks blurred",
                    f"use a picture of {wanted} ({_GOOD_DPI} dpi), or draw it smaller",
                    _LEAST_DPI - dpi,
                )
