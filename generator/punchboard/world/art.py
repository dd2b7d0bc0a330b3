"""The part of the world that is pictures and icons."""

from __future__ import annotations

import re
from collections.abc import Callable, Hashable
from functools import partial
from pathlib import Path

from punchboard.art.artwork import Artwork, Siblings, Sketch
from punchboard.art.icons import BUILT_IN, IconLibrary
from punchboard.drawing.bitmaps import Bitmap
from punchboard.drawing.paths import Path as Outline
from punchboard.model.cache import Caches, Key
from punchboard.model.colours import BLACK, Colour
from punchboard.model.game import Game
from punchboard.model.problems import Fault, Problems
from punchboard.read.files import Files
from punchboard.world.files import FileWorld
from punchboard.world.memo import Results, tracked

_PART_OF_AN_SVG = re.compile(r"(.*?\.svg)#(.*)", re.IGNORECASE)


class ArtWorld(FileWorld):
    def __init__(
        self,
        game: Game,
        files: Files,
        icons: IconLibrary,
        problems: Problems,
        caches: Caches,
        context: Hashable,
    ) -> None:
        super().__init__(game, files, problems, caches, context)
        self._icons = icons
        self._art_faults: dict[Key, Fault] = {}
        self._documents: Results = {}

    def picture(self, name: str, size: float, colour: Colour = BLACK) -> Artwork:
        """`size` is the longer side on paper, for SVG art that has to become pixels.

        `art.svg#sword` is one layer or object of the file.
        """
        named = _PART_OF_AN_SVG.fullmatch(name)
        file, part = named.groups() if named else (name, "")
        return self._artwork(self.find(file), size, colour, b"", part)

    def template_art(self, file: str, stretch: Siblings, size: float) -> Artwork:
        """Some objects of an SVG template, in their places on its page."""
        return self._artwork(self.find(file), size, BLACK, b"", stretch)

    def _artwork(
        self, path: Path, size: float, colour: Colour, svg: bytes, part: str | Siblings = ""
    ) -> Artwork:
        """`svg` is the art itself, where the file holds many."""
        is_svg = svg or path.suffix.lower() == ".svg"
        key = ("svg", str(path), svg, colour, part) if is_svg else ("bitmap", str(path))
        if fault := self._art_faults.get(key):  # Finding it again for every row could take minutes.
            raise Fault(fault.message, fault.place)
        try:
            if not is_svg:
                return self.cached(key, partial(self._bitmap, path))
            sketched = partial(self.cached, key, partial(self._sketch, path, svg, colour, part))
            for problem in (sketch := sketched()).problems:
                self.remark(problem)
            if not sketch.gaps:
                return sketch.artwork
            size = round(size, 1)
            return self.cached((*key, size), partial(self._finished, sketched, size, path))
        except Fault as fault:
            self._art_faults[key] = Fault(fault.message, fault.place)
            raise

    def _bitmap(self, path: Path) -> Artwork:
        on_disk = path.absolute() if path.is_file() else None  # A workbook or a PDF may hold it.
        return Artwork.of(Bitmap.of(self.read(path), self.name_of(path), on_disk))

    def _sketch(self, path: Path, svg: bytes, colour: Colour, part: str | Siblings) -> Sketch:
        # Only a game with SVG art waits for the XML and CSS libraries.
        from punchboard.art.svg.document import Document
        from punchboard.art.svg.parts import sketch_of

        def parse() -> Document:
            return Document(svg or self.read(path), path, self.name_of(path))

        # A sheet of icons, or a template, is drawn from many times.
        document = self.memoize((str(path),), parse, self._documents) if part else parse()
        return sketch_of(document, part, self, colour)

    def _finished(self, sketched: Callable[[], Sketch], size: float, path: Path) -> Artwork:
        """It asks for the sketch itself, and so depends on all that the sketch read."""
        from punchboard.art.svg.patches import finished

        return finished(sketched(), size, self.name_of(path))

    def built_in_icon(self, name: str) -> Outline:
        """For one that stands in for a character."""
        return self._icons.outline(name)

    def has_icon(self, name: str) -> bool:
        return bool(self._icon_source(name))

    def icon(self, name: str, size: float, colour: Colour) -> Artwork | Outline:
        """One of the game's own, or the outline of a built-in one. It must be there."""
        if self._icon_source(name) == BUILT_IN:
            return self._icons.outline(name)
        self._credit(name)
        return self._icons.own(name).load(self._artwork, size, colour)

    def unknown_icon(self, name: str) -> str:
        """The message for a name that is no icon."""
        return self._icons.unknown(name)

    @tracked()
    def _icon_source(self, name: str) -> str:
        return self._icons.source(name)

    @tracked()
    def _credit(self, name: str) -> None:
        self._icons.credit(name)
