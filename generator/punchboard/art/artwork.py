"""A picture or a piece of vector art, ready to be placed in any box."""

from __future__ import annotations

from typing import NamedTuple

from punchboard.drawing.nodes import Group
from punchboard.model.geometry import Box, Matrix


class Artwork(NamedTuple):
    art: Group
    view: Box  # the part of the art's own coordinates that is the picture

    def placed(self, box: Box) -> Group:
        return Group((self.art,), Matrix.between(self.view, box))
