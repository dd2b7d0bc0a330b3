"""A template, a size and a row to a face."""

from __future__ import annotations

from collections.abc import Hashable
from functools import cache, partial

from punchboard.art.icons import IconLibrary
from punchboard.drawing.nodes import Drawing, Group, Item
from punchboard.expressions.language import Language
from punchboard.expressions.scope import Scope
from punchboard.layout.element import Frame
from punchboard.layout.painter import FacePainter, TooMuch
from punchboard.layout.typesetter import Typesetter
from punchboard.model.cache import Cache, Caches
from punchboard.model.game import Component, Game, Reference, Row
from punchboard.model.geometry import Box
from punchboard.model.kinds import KINDS
from punchboard.model.problems import Fault, Problems
from punchboard.model.sizes import Size
from punchboard.model.values import Value
from punchboard.pieces.low_ink import Lightener
from punchboard.pieces.rehearsals import DeckRows, Rehearsals
from punchboard.read.files import Files
from punchboard.template.compiler import Shared, Template, TemplateCompiler, TemplateSource
from punchboard.template.files import TemplateFiles
from punchboard.template.text_needs import text_needs
from punchboard.world.memo import Results
from punchboard.world.world import OtherFaces, RenderSettings, World


class FaceRenderer:
    """`files` and `icons` are for the work before and after drawing, which sees only `world`."""

    def __init__(
        self,
        game: Game,
        settings: RenderSettings,
        others: OtherFaces,
        problems: Problems,
        caches: Caches,
    ) -> None:
        self.game = game
        self.settings = settings
        self.problems = problems
        self.files = Files(game.folders, caches.parsed)
        self.icons = IconLibrary(self.files, problems, caches.opened)
        self.world = World(game, settings, self.files, self.icons, others, problems, caches)
        self.typesetter = Typesetter(self.world)
        # A translator belongs to one version of a game, and so does whatever it has compiled.
        translator = self.world.translator
        self._compiled = Cache() if translator else caches.opened
        self.language = (
            translator.language if translator else self._compiled.of(("language",), Language)
        )
        self.language.forget_refusals()
        self.lightener = Lightener()
        self._rows = DeckRows(game)
        self._rehearsals = Rehearsals(self.world, self._rows)
        self.template_files = TemplateFiles(self.files, settings.low_ink, problems, self.world)
        self._shared = Shared(self.language, translator, problems, text_needs(game, self.world))
        self._templates: dict[str, Template | None] = {}
        self._digest_of = cache(
            lambda template: self.world.fingerprints.digest(
                template.source.made_from, list(template.kit.styles)
            )
        )
        self._faces: dict[Hashable, Drawing] = {}
        # Reaching a limit takes seconds, which every other face of the deck would spend again.
        self._past_a_limit: set[Template] = set()

    def template(self, reference: Reference) -> Template | None:
        """None if it cannot be read at all. Its problems are reported either way."""
        key = reference.name
        if key not in self._templates:
            self._templates[key] = None
            with self.problems.catching(reference.place):
                self._templates[key] = self.compile(self.template_files.source(reference))
        return self._templates[key]

    def compile(self, source: TemplateSource) -> Template:
        key = "template", self.settings.low_ink, self._shared.needs, *source.made_from
        template: Template = (
            self._compiled.find(key) or TemplateCompiler(source, self._shared).template()
        )
        if not self.problems.count("error"):  # A fault must be met again, to be reported again.
            self._compiled.store(key, template)
            self._elements_of(template)  # Keeps them, though no face may need drawing this time.
        return template

    def template_of(self, component: Component) -> Template | None:
        """The component's own, or the built-in one for its kind."""
        default = Reference(f"builtin:{KINDS[component.kind].template}", component.place)
        return self.template(component.template or default)

    def scope_for(self, row: Row | None, size: Size, **about: Value) -> Scope:
        """`about` is more for `piece` to tell a template, such as its side."""
        piece = {"width": size.width, "height": size.height, "bleed": self.settings.bleed, **about}
        return self.world.scope.for_row(row, piece=piece, **self._rows.numbering(row))

    def painter(self, template: Template) -> FacePainter:
        return FacePainter(self.world, self.typesetter, self._elements_of(template))

    def _elements_of(self, template: Template) -> Results:
        """Those that have been drawn, for as long as the template stays as it is."""
        return self._compiled.of(("elements", template, self.world.context), dict)

    def face(
        self, template: Template | None, size: Size, scope: Scope, *, background_only: bool = False
    ) -> Drawing:
        if template is None:
            return self._face_of([], size)
        draw = partial(self._face, template, size, background_only)
        return draw(self._rehearsals.prepared(template, size, scope, draw))

    def key_of_kit(self, template: Template, scope: Scope) -> Hashable:
        """All that the styles and parts in a booklet's text depend on."""
        if not (template.kit.styles or self._shared.needs.parts):
            return None
        values = self.world.fingerprints.of_each(scope.varying(template.names))
        return self._digest_of(template), values, self.world.meaning_of(template.names)

    def _face(self, template: Template, size: Size, background_only: bool, scope: Scope) -> Drawing:
        if template in self._past_a_limit:
            return self._face_of([], size)
        # The key holds only what the template reads, so most backs have one key.
        values = self.world.fingerprints.of_each(scope.varying(template.names))
        key = "face", self._digest_of(template), size, background_only, values
        return self.world.cached(key, partial(self._draw, template, size, scope, background_only))

    def _draw(self, template: Template, size: Size, scope: Scope, background_only: bool) -> Drawing:
        items: list[Item] = []
        self.world.depend_on_names(template.names)
        painter = self.painter(template)
        frame = Frame(size, Box(0.0, 0.0, *size), self.settings.bleed)
        elements = template.background + ([] if background_only else template.elements)
        try:
            items = painter.paint(elements, painter.bind(template.lets, scope), frame)
        except TooMuch as error:
            self._past_a_limit.add(template)
            self.problems.error(error.place, error.message)
        except Fault as fault:
            self.world.report("error", fault.place or template.source.place, fault.message)
        if self.settings.low_ink and not template.source.designs_low_ink:
            items = self.lightener.face(items, frame.trim)
        return self._face_of(items, size)

    def _face_of(self, items: list[Item], size: Size) -> Drawing:
        """Faces made of the very same items, as backs usually are, become one face."""
        key = size, tuple(items)
        if key not in self._faces:
            self._faces[key] = Drawing(size, Group(key[1], is_face=True), self.settings.bleed)
        return self._faces[key]
