"""A picture or a piece of vector art, ready to be placed in any box."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple, Protocol

from punchboard.drawing.bitmaps import Bitmap
from punchboard.drawing.nodes import Group, Picture
from punchboard.model.geometry import Box, Matrix


class ArtFiles(Protocol):
    """The game's files, for art that links to others."""

    font_files: list[Path]

    def find(self, name: str, folder: str | None = None, /) -> Path: ...

    def read(self, path: Path) -> bytes: ...

    def name_of(self, path: Path) -> str: ...


class Artwork(NamedTuple):
    art: Group
    view: Box  # the part of the art's own coordinates that is the picture

    @classmethod
    def of(cls, bitmap: Bitmap, view: Box | None = None) -> Artwork:
        view = view or Box(0, 0, bitmap.width, bitmap.height)
        return cls(Group((Picture(bitmap, view),)), view)

    def placed(self, box: Box) -> Group:
        return Group((self.art,), Matrix.between(self.view, box))
