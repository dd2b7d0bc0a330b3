"""The game's picture files, each read once."""

from __future__ import annotations

from functools import partial
from pathlib import Path

from punchboard.art.artwork import Artwork
from punchboard.drawing.nodes import Group, Picture
from punchboard.model.cache import Key
from punchboard.model.colours import BLACK, Colour
from punchboard.model.geometry import Box
from punchboard.model.problems import Fault, Problem
from punchboard.read.files import Files
from punchboard.world.recall import Recall


class ArtShelf:
    def __init__(self, files: Files, recall: Recall) -> None:
        self._files = files
        self._recall = recall
        self._faults: dict[Key, Fault] = {}

    def load(self, path: Path, size: float, colour: Colour = BLACK, svg: bytes = b"") -> Artwork:
        """`size` is the longer side on paper, for SVG art that has to become pixels.

        `svg` is the art itself, where the file holds many.
        """
        is_svg = svg or path.suffix.lower() == ".svg"
        key = ("svg", str(path), svg, colour) if is_svg else ("bitmap", str(path))
        if fault := self._faults.get(key):
            raise Fault(fault.message, fault.place)
        try:
            if not is_svg:
                return self._recall.part(key, partial(self._bitmap, path))
            art = self._recall.part(key, partial(self._vectors, path, svg, colour))
            if isinstance(art, Artwork):
                return art
            self._recall.report(art)
            size = round(size, 1)
            return self._recall.part((*key, size), partial(self._pixels, path, svg, colour, size))
        except Fault as fault:
            self._faults[key] = Fault(fault.message, fault.place)
            raise

    # These import late, so that their libraries load only if there is a new picture to read.

    def _vectors(self, path: Path, svg: bytes, colour: Colour) -> Artwork | Problem:
        from punchboard.art.svg_file import svg_as_vectors

        return svg_as_vectors(svg or self._files.read(path), path, self._files, colour)

    def _pixels(self, path: Path, svg: bytes, colour: Colour, size: float) -> Artwork:
        from punchboard.art.svg_file import svg_as_pixels

        return svg_as_pixels(svg or self._files.read(path), path, self._files, colour, size)

    def _bitmap(self, path: Path) -> Artwork:
        from punchboard.art.bitmaps import decode_bitmap

        bitmap = decode_bitmap(self._files.read(path), self._files.name_of(path))
        view = Box(0, 0, bitmap.width, bitmap.height)
        return Artwork(Group((Picture(bitmap, view),)), view)
