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
        self._loaded: dict[tuple[Path, bytes, Colour, float], Artwork | Fault] = {}

    def load(self, path: Path, size: float, colour: Colour = BLACK, svg: bytes = b"") -> Artwork:
        """`size` is the longer side on paper, for SVG art that has to become pixels.

        `svg` is the art itself, where the file holds many.
        """
        is_svg = svg or path.suffix.lower() == ".svg"
        exact = (path, svg, colour, round(size, 1)) if is_svg else (path, svg, BLACK, 0)
        any_size = (*exact[:3], 0)
        result = self._loaded.get(any_size) or self._loaded.get(exact)
        if result is None:
            try:
                result = (
                    self._read_svg(path, svg, size, colour) if is_svg else self._read_bitmap(path)
                )
            except Fault as fault:
                result = fault
            self._loaded[
                exact if isinstance(result, Artwork) and result.is_rendered else any_size
            ] = result
        if isinstance(result, Fault):
            raise Fault(result.message, result.place)
        return result

    # These import late, so that a game without pictures never loads their libraries.

    def _read_svg(self, path: Path, svg: bytes, size: float, colour: Colour) -> Artwork:
        from punchboard.layout.art.svg_file import read_svg

        return read_svg(
            svg or self._files.read(path), path, self._files, size, colour, self._problems
        )

    def _read_bitmap(self, path: Path) -> Artwork:
        from punchboard.layout.art.bitmaps import decode_bitmap

        bitmap = decode_bitmap(self._files.read(path), self._files.name_of(path))
        view = Box(0, 0, bitmap.width, bitmap.height)
        return Artwork(Group((Picture(bitmap, view),)), view)
