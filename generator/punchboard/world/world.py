"""The one object through which drawing reads whatever is not in its template or its row."""

from __future__ import annotations

from collections.abc import Hashable
from functools import partial
from pathlib import Path
from typing import NamedTuple, Protocol

from punchboard.art.artwork import Artwork
from punchboard.art.icons import BUILT_IN, IconLibrary
from punchboard.drawing.bitmaps import Bitmap
from punchboard.drawing.nodes import Drawing
from punchboard.drawing.paths import Path as Outline
from punchboard.model.cache import Caches, Key
from punchboard.model.colours import BLACK, Colour
from punchboard.model.game import Game, Reference
from punchboard.model.problems import Fault, Level, Place, Problem, Problems
from punchboard.model.sizes import Size
from punchboard.read.files import Files
from punchboard.text.font_files import FONT_SUFFIXES, FontFile, font_from
from punchboard.text.library import FontLibrary
from punchboard.world.fingerprints import Fingerprints
from punchboard.world.memo import Memo, tracked
from punchboard.world.translator import Translation, Translator


class RenderSettings(NamedTuple):
    bleed: float
    low_ink: bool = False
    translation: Translation | None = None


class OtherFaces(Protocol):
    """A face may show other faces, which are drawn by a later stage than this one."""

    def side(self, component: str, row: str, side: str, /) -> Drawing: ...

    def diagram(self, template: Reference, size: Size) -> Drawing: ...


def _likeness(drawing: Drawing) -> Hashable:
    """All that a picture of it depends on."""
    outline = drawing.guides.outline if drawing.guides else None
    return drawing.art, drawing.size, outline and outline.key


class World(Memo):
    """Each thing that it offers is either `tracked`, or is part of the context of every result.

    So a new kind of input is a new tracked method here, and rebuilds follow it with no more ado.
    """

    def __init__(
        self,
        game: Game,
        settings: RenderSettings,
        files: Files,
        icons: IconLibrary,
        others: OtherFaces,
        problems: Problems,
        caches: Caches,
    ) -> None:
        self._files = files
        self._icons = icons
        self._others = others
        self._art_faults: dict[Key, Fault] = {}
        self.settings = settings
        self.is_draft = game.draft
        self.fingerprints = Fingerprints(game)
        self.translator = settings.translation and Translator(
            game, settings.translation, self._translate
        )
        # Every face depends on every font, since a letter that one lacks may come from any other.
        own_fonts = _own_fonts(game, files, problems)
        fonts = [(str(path), files.digest_of(path).hex()) for path in own_fonts]
        self.font_files = list(own_fonts)
        self.fonts = caches.opened.of(
            ("fonts", game.draft, *fonts),
            lambda: FontLibrary({f.file: f for f in own_fonts.values()}, may_borrow=game.draft),
        )
        context = self.fingerprints.digest(ascii((game.folders, game.draft, settings)), fonts)
        super().__init__(problems, caches.drawn, context)

    # Problems

    @tracked()
    def remark(self, problem: Problem) -> None:
        """For one that follows from the inputs alone, and not from where a row stands."""
        self._problems.include(problem)

    def report(self, level: Level, place: Place, message: str) -> None:
        """For any other. Nothing that is being drawn at the time will be reused."""
        self._problems.add(level, place, message)

    # Files

    @tracked(by=str)
    def find(self, name: str, folder: str | None = None, /) -> Path:
        return self._files.find(name, Path(folder) if folder else None)

    def read(self, path: Path) -> bytes:
        data = self._files.read(path)
        self._digest_of(str(path))
        return data

    def name_of(self, path: Path) -> str:
        return self._files.name_of(path)

    @tracked()
    def _digest_of(self, path: str) -> bytes:
        return self._files.digest_of(Path(path))

    # Pictures

    def artwork(self, path: Path, size: float, colour: Colour = BLACK, svg: bytes = b"") -> Artwork:
        """`size` is the longer side on paper, for SVG art that has to become pixels.

        `svg` is the art itself, where the file holds many.
        """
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

    # Icons

    def has_icon(self, name: str) -> bool:
        return bool(self._icon_source(name))

    def icon(self, name: str, size: float, colour: Colour) -> Artwork | Outline:
        """One of the game's own, or the outline of a built-in one. It must be there."""
        if self._icon_source(name) == BUILT_IN:
            return self._icons.outline(name)
        self._credit(name)
        return self._icons.own(name).load(self.artwork, size, colour)

    def unknown_icon(self, name: str) -> str:
        """The message for a name that is no icon."""
        return self._icons.unknown(name)

    @tracked()
    def _icon_source(self, name: str) -> str:
        return self._icons.source(name)

    @tracked()
    def _credit(self, name: str) -> None:
        self._icons.credit(name)

    # Other faces, and other languages

    @tracked(by=_likeness)
    def side(self, component: str, row: str, side: str, /) -> Drawing:
        """A finished side of another piece."""
        return self._others.side(component, row, side)

    @tracked(by=_likeness)
    def diagram(self, template: Reference, size: Size, /) -> Drawing:
        return self._others.diagram(template, size)

    @tracked()
    def _translate(self, text: str, place: Place) -> str:
        assert self.translator
        return self.translator.look_up(text, place)


def _own_fonts(game: Game, files: Files, problems: Problems) -> dict[Path, FontFile]:
    fonts = {}
    with problems.catching(game.place):
        for path in files.listing(game.folders.game / "fonts", *FONT_SUFFIXES):
            name = files.name_of(path)
            with problems.catching(Place(name)):
                fonts[path] = font_from(files.read(path), name)
    return fonts
