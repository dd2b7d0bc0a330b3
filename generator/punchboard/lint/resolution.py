"""Pictures with too few pixels for the size that they print at."""

from __future__ import annotations

import math
from collections.abc import Iterator

from punchboard.drawing.nodes import Group, Picture
from punchboard.drawing.traversal import Holds, Placing, find
from punchboard.lint.faces import Face
from punchboard.lint.findings import Flaw
from punchboard.model.geometry import Matrix
from punchboard.model.lengths import INCH

_LEAST_DPI = 200
_GOOD_DPI = 300


class Resolution:
    def __init__(self) -> None:
        self._holds_picture = Holds(Picture)

    def __call__(self, face: Face) -> Iterator[Flaw]:
        for layer in face.scene.layers.marks:
            if self._holds_picture(layer.item):
                for picture, placing in find(Picture, layer.item, layer.placing, self._enters):
                    yield from _flaws(picture, placing)

    def _enters(self, group: Group, placing: Placing) -> bool:
        # A small picture of another piece is sharper than the piece, which has its own check.
        is_miniature = group.is_face and placing.matrix.magnification < 1
        return self._holds_picture(group) and not is_miniature


def printed_resolution(picture: Picture, matrix: Matrix) -> tuple[float, float, float]:
    """Its dots to the inch, and its width and height in inches."""
    across = picture.box.width * math.hypot(matrix.a, matrix.b) / INCH
    down = picture.box.height * math.hypot(matrix.c, matrix.d) / INCH
    width, height = picture.pixel_size
    return round(min(width / across, height / down)) if across * down else math.inf, across, down


def _flaws(picture: Picture, placing: Placing) -> Iterator[Flaw]:
    dpi, across, down = printed_resolution(picture, placing.matrix)
    if dpi < _LEAST_DPI:
        wanted = f"{round(across * _GOOD_DPI)} x {round(down * _GOOD_DPI)} px"
        yield Flaw(
            placing.origin,
            f"{picture.bitmap.name} prints at {dpi} dpi, and under {_LEAST_DPI} looks blurred",
            f"use a picture of {wanted} ({_GOOD_DPI} dpi), or draw it smaller",
            _LEAST_DPI - dpi,
        )
