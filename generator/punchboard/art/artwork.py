"""A picture or a piece of vector art, ready to be placed in any box."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple, Protocol

from punchboard.drawing.bitmaps import Bitmap
from punchboard.drawing.nodes import Group, Item, Picture
from punchboard.drawing.paths import Path as Outline
from punchboard.model.geometry import Box, Matrix
from punchboard.model.problems import Problem
from punchboard.text.library import FontLibrary


class ArtFiles(Protocol):
    """The game's files, for art that links to others, and its fonts."""

    fonts: FontLibrary
    is_draft: bool

    def find(self, name: str, folder: str | None = None, /) -> Path: ...

    def read(self, path: Path) -> bytes: ...

    def name_of(self, path: Path) -> str: ...

    def built_in_icon(self, name: str) -> Outline: ...


class Siblings(NamedTuple):
    """Objects of an SVG that have one parent, by their numbers among all the file's elements."""

    way: tuple[int, ...]  # from below the root down to that parent
    first: int
    last: int
    is_unfilled: bool = False  # only the outline of a shape that a picture fills


class Artwork(NamedTuple):
    art: Group
    view: Box  # the part of the art's own coordinates that is the picture

    @classmethod
    def of(cls, bitmap: Bitmap, view: Box | None = None) -> Artwork:
        view = view or Box(0, 0, bitmap.width, bitmap.height)
        return cls(Group((Picture(bitmap, view),)), view)

    def placed(self, box: Box) -> Group:
        return Group((self.art,), Matrix.between(self.view, box))


class Patch(NamedTuple):
    """An object of an SVG that has to become pixels, as plain SVG of its own."""

    markup: str
    region: Box  # in the page's coordinates


class Sketch(NamedTuple):
    """All of an SVG's artwork that is the same at any size."""

    artwork: Artwork
    gaps: tuple[tuple[Item, Patch], ...]  # each with what is to fill it
    problems: tuple[Problem, ...]
