"""What a game's faces share while they are drawn: fonts, art, templates and past work."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from functools import partial
from pathlib import Path

from punchboard.art.icon_sets import own_icons
from punchboard.art.icons import Icons
from punchboard.art.shelf import ArtShelf
from punchboard.drawing.nodes import Drawing, Group, Item
from punchboard.expressions.language import Language
from punchboard.expressions.scope import Scope
from punchboard.layout.element import Frame
from punchboard.layout.miniature import likeness
from punchboard.layout.painter import Painter, TooMuch
from punchboard.layout.typesetter import Typesetter
from punchboard.model.cache import Cache
from punchboard.model.game import Component, Folders, Game, Reference, Row
from punchboard.model.geometry import Box
from punchboard.model.kinds import KINDS
from punchboard.model.problems import Fault, Place, Problems
from punchboard.model.sizes import Size
from punchboard.model.values import Value
from punchboard.pieces.low_ink import Lightener
from punchboard.read.bundled import built_in_templates
from punchboard.read.files import Files
from punchboard.template.compiler import Shared, Template, TemplateCompiler
from punchboard.template.files import TemplateFiles
from punchboard.text.font_files import FONT_SUFFIXES, FontFile, font_from
from punchboard.text.library import FontLibrary
from punchboard.text.shaping import Shaper
from punchboard.world.face_keys import FaceKeys
from punchboard.world.recall import Clue, Recall
from punchboard.world.translator import Translator


class Studio:
    def __init__(
        self,
        game: Game,
        problems: Problems,
        *,
        bleed: float,
        low_ink: bool = False,
        translator: Translator | None = None,
        parsed: Cache | None = None,
    ) -> None:
        self.game = game
        self.problems = problems
        self.bleed = bleed
        self.low_ink = low_ink
        self.recall = Recall(problems)
        self.files = Files(game.folders, parsed)
        self.files.on_read = self.recall.watched("file", self.files.digest_of)
        self.translator = translator
        if translator:
            translator.report_to(self.recall)
        self.language = translator.language if translator else Language()
        self.scope = Scope.of(game).with_built_in(low_ink=low_ink, parts=_parts_list(game))
        self.art = ArtShelf(self.files, self.recall)
        self.icons = Icons(lambda: own_icons(self.files, self.art, problems), self.recall)
        self.fonts = FontLibrary(self._own_fonts, may_borrow=game.draft)
        shaper = Shaper(self.fonts, translator.code if translator else "en")
        self.typesetter = Typesetter(shaper, self.icons, self.recall)
        self.lightener = Lightener()
        # An element's result, how many elements it stands for and its clues, by what it reads.
        self.drawn: dict[Hashable, tuple[Item | None, int, tuple[Clue, ...]]] = {}
        # A finished side of another piece, by component, row and side. Set by the workshop.
        self.side_of: Callable[[str, str, str], Drawing]
        self.diagram = self.recall.watched("diagram", self._diagram, likeness)
        self._keys = FaceKeys(game, self.scope)
        self._template_files = TemplateFiles(self.files, low_ink, problems)
        self._shared = Shared(self.language, translator, problems)
        self._templates: dict[str, Template | None] = {}
        self._faces: dict[Hashable, Drawing] = {}
        # Reaching a limit takes seconds, which every other face of the deck would spend again.
        self._past_a_limit: set[Template] = set()

    @classmethod
    def bare(cls) -> Studio:
        """For a sheet that belongs to no game, and needs only the built-in fonts and icons."""
        folders = Folders(built_in_templates(), built_in_templates())
        return cls(Game(name="", title="", place=Place(""), folders=folders), Problems(), bleed=0)

    def template(self, reference: Reference) -> Template | None:
        """None if it cannot be read at all. Its problems are reported either way."""
        key = reference.name
        if key not in self._templates:
            self._templates[key] = None
            with self.problems.catching(reference.place):
                source = self._template_files.source(reference)
                compiler = TemplateCompiler(source, self._shared)
                self._templates[key] = compiler.template()
        return self._templates[key]

    def template_of(self, component: Component) -> Template | None:
        """The component's own, or the built-in one for its kind."""
        default = Reference(f"builtin:{KINDS[component.kind].template}", component.place)
        return self.template(component.template or default)

    def face_scope(self, row: Row | None, size: Size, **about: Value) -> Scope:
        """`about` is more for `piece` to tell a template, such as its side."""
        piece = {"width": size.width, "height": size.height, "bleed": self.bleed, **about}
        return self.scope.for_row(row, piece=piece)

    def face(
        self, template: Template | None, size: Size, scope: Scope, *, background_only: bool = False
    ) -> Drawing:
        draw = partial(self._draw, template, size, scope, background_only)
        key = self._keys.of(template, size, scope) if template else None
        return self.recall.of(("face", background_only, *key), draw) if key else draw()

    def _diagram(self, reference: Reference, size: Size) -> Drawing:
        return self.face(self.template(reference), size, self.face_scope(None, size, side="figure"))

    def _draw(
        self, template: Template | None, size: Size, scope: Scope, background_only: bool
    ) -> Drawing:
        items: list[Item] = []
        if template and template not in self._past_a_limit:
            painter = Painter(self)
            frame = Frame(size, Box(0.0, 0.0, *size), self.bleed)
            elements = template.background + ([] if background_only else template.elements)
            try:
                items = painter.paint(elements, painter.bind(template.lets, scope), frame)
            except TooMuch as error:
                self._past_a_limit.add(template)
                self.problems.error(error.place, error.message)
            except Fault as fault:
                self.problems.error(fault.place or template.source.place, fault.message)
            if self.low_ink and not template.source.designs_low_ink:
                items = self.lightener.items(items, frame.trim)
        # Faces made of the very same items, as backs usually are, become one face.
        key = size, tuple(items)
        if key not in self._faces:
            self._faces[key] = Drawing(size, Group(key[1], is_face=True), self.bleed)
        return self._faces[key]

    def font_files(self) -> list[Path]:
        return self.files.listing(self.game.folders.game / "fonts", *FONT_SUFFIXES)

    def _own_fonts(self) -> dict[str, FontFile]:
        fonts = {}
        with self.problems.catching(self.game.place):
            for path in self.font_files():
                name = self.files.name_of(path)
                with self.problems.catching(Place(name)):
                    fonts[name] = font_from(self.files.read(path), name)
        return fonts


def _parts_list(game: Game) -> list[dict[str, Value]]:
    return [
        {
            "id": component.id,
            "title": component.title,
            "kind": component.kind,
            "count": component.total,
            "stock": component.stock,
            "note": component.note,
            "bought": component.kind == "part",
        }
        for component in game.components.values()
    ]
