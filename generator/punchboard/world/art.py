"""The part of the world that is pictures and icons."""

from __future__ import annotations

from collections.abc import Hashable
from functools import partial
from pathlib import Path

from punchboard.art.artwork import Artwork
from punchboard.art.icons import BUILT_IN, IconLibrary
from punchboard.drawing.bitmaps import Bitmap
from punchboard.drawing.paths import Path as Outline
from punchboard.model.cache import Caches, Key
from punchboard.model.colours import BLACK, Colour
from punchboard.model.game import Game
from punchboard.model.problems import Fault, Problems
from punchboard.read.files import Files
from punchboard.world.files import FileWorld
from punchboard.world.memo import tracked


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

    def picture(self, name: str, size: float, colour: Colour = BLACK) -> Artwork:
        """`size` is the longer side on paper, for SVG art that has to become pixels."""
        return self._artwork(self.find(name), size, colour, b"")

    def _artwork(self, path: Path, size: float, colour: Colour, svg: bytes) -> Artwork:
        """`svg` is the art itself, where the file holds many."""
        is_svg = svg or path.suffix.lower() == ".svg"
        key = ("svg", str(path), svg, colour) if is_svg else ("bitmap", str(path))
        if fault := self._art_faults.get(key):  # Finding it again for every row could take minutes.
            raise Fault(fault.message, fault.place)
        try:
            if is_svg:
                return self._svg(key, path, svg, colour, round(size, 1))
            return self.cached(key, partial(self._bitmap, path))
        except Fault as fault:
            self._art_faults[key] = Fault(fault.message, fault.place)
            raise

    def _bitmap(self, path: Path) -> Artwork:
        return Artwork.of(Bitmap.of(self.read(path), self.name_of(path), path.absolute()))

    def _svg(self, key: Key, path: Path, svg: bytes, colour: Colour, size: float) -> Artwork:
        # Only a game with SVG art waits for the XML and CSS libraries.
        from punchboard.art.svg_file import svg_as_pixels, svg_as_vectors

        art = self.cached(key, lambda: svg_as_vectors(svg or self.read(path), path, self, colour))
        if isinstance(art, Artwork):
            return art
        self.remark(art)
        return self.cached(
            (*key, size), lambda: svg_as_pixels(svg or self.read(path), path, self, colour, size)
        )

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
