"""The game's picture files, each read once."""

from __future__ import annotations

from pathlib import Path

from punchboard.drawing.nodes import Group, Picture
from punchboard.layout.art.artwork import Artwork
from punchboard.model.colours import BLACK, Colour
from punchboard.model.geometry import Box
from punchboard.model.problems import Fault, Problems
from punchboard.read.files import Files


class ArtShelf:
    def __init__(self, files: Files, problems: Problems) -> None:
        self._files = files
        self._problems = problems
        self._loaded: dict[tuple[Path, Colour, float], Artwork | Fault] = {}

    def load(self, path: Path, size: float, colour: Colour = BLACK) -> Artwork:
        """`size` is the longer side on paper, for SVG art that has to become pixels."""
        key = (path, colour, round(size, 1)) if path.suffix.lower() == ".svg" else (path, BLACK, 0)
        if key not in self._loaded:
            try:
                self._loaded[key] = self._read(path, size, colour)
            except Fault as fault:
                self._loaded[key] = fault
        result = self._loaded[key]
        if isinstance(result, Fault):
            raise Fault(result.message, result.place)
        return result

    def _read(self, path: Path, size: float, colour: Colour) -> Artwork:
        # Imported here, so that a game without pictures never loads their libraries.
        if path.suffix.lower() == ".svg":
            from punchboard.layout.art.svg_file import read_svg

            return read_svg(path, self._files, size, colour, self._problems)

        from punchboard.layout.art.bitmaps import decode_bitmap

        bitmap = decode_bitmap(self._files.read(path), self._files.name_of(path))
        view = Box(0, 0, bitmap.width, bitmap.height)
        return Artwork(Group((Picture(bitmap, view),)), view)
