"""The one object through which drawing reads whatever is not in its template or its row."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import NamedTuple, Protocol

from punchboard.art.icons import IconLibrary
from punchboard.drawing.nodes import Drawing
from punchboard.expressions.scope import Scope, UnknownName
from punchboard.model.cache import Caches
from punchboard.model.game import Game, Reference
from punchboard.model.problems import Level, Place, Problems
from punchboard.model.sizes import Size
from punchboard.model.values import Value
from punchboard.read.files import Files
from punchboard.world.art import ArtWorld
from punchboard.world.fingerprints import Fingerprints
from punchboard.world.memo import tracked
from punchboard.world.translator import Translation, Translator
from punchboard.world.vocabulary import Symbol, Vocabulary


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


class World(ArtWorld):
    """Each thing that it offers is either `tracked`, or is part of the context of every result.

    A new kind of input is a new tracked method, and rebuilds then follow it. Files are in
    `FileWorld`, pictures and icons in `ArtWorld`, and other faces and the game's words here.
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
        self.translator = settings.translation and Translator(
            game, settings.translation, self._translate
        )
        # Any text may hold any symbol or keyword. What each one stands for is tracked.
        self.vocabulary = words = Vocabulary(game, self.translator, problems)
        context = settings, words.language, words.symbols.tokens, tuple(game.keywords)
        super().__init__(game, files, icons, problems, caches, context)
        self._others = others
        self.fingerprints = Fingerprints(game)
        # What every face's names start from. Whoever evaluates in it depends on those names.
        self.scope = Scope.of(game, words.glossary).with_built_in(
            low_ink=settings.low_ink, parts=_parts_list(game)
        )
        self.meaning_of = cache(self._meaning_of)
        self._is_rehearsing = False

    @tracked(by=lambda symbol: symbol._replace(place=None))
    def declared_symbol(self, token: str, /) -> Symbol:
        return self.vocabulary.declared[token]

    @tracked()
    def symbol_text(self, token: str, number: str, /) -> str:
        return self.vocabulary.text_of(token, number)

    @tracked()
    def reminder(self, keyword: str, arguments: tuple[str, ...], /) -> str:
        return self.vocabulary.reminder(keyword, arguments)

    @tracked()
    def observe(self, fact: Hashable, /) -> None:
        """For `rehearse`, which hears of it even from a result that is reused."""

    def rehearse(self, draw: Callable[[], object]) -> list[Hashable]:
        """What is observed while something is drawn on trial. Its faults are not reported."""
        with self._rehearsing(True):
            dependencies = self._record(draw).dependencies
        return [each.arguments[0] for each in dependencies if each.method is World.observe]

    def report(self, level: Level, place: Place, message: str) -> None:
        if self._is_rehearsing:
            self._problems.reported += 1  # so that the result is not reused
        else:
            super().report(level, place, message)

    @contextmanager
    def _rehearsing(self, is_so: bool) -> Iterator[None]:
        before, self._is_rehearsing = self._is_rehearsing, is_so
        try:
            yield
        finally:
            self._is_rehearsing = before

    @tracked()
    def depend_on_names(self, names: tuple[str, ...], /) -> bytes:
        return self.meaning_of(names)

    def _meaning_of(self, names: tuple[str, ...]) -> bytes:
        """A digest of what the names mean all through the game: its values, its tables and such."""
        meanings = []
        for name in names:
            try:
                meanings.append(self.scope.find(name))
            except UnknownName as ambiguity:
                meanings.append(("ambiguous", ambiguity.message))
        return self.fingerprints.digest(meanings)

    @tracked(by=_likeness)
    def side(self, component: str, row: str, side: str, /) -> Drawing:
        """A finished side of another piece."""
        with self._rehearsing(False):  # A piece is drawn only once.
            return self._others.side(component, row, side)

    @tracked(by=_likeness)
    def diagram(self, template: Reference, size: Size, /) -> Drawing:
        return self._others.diagram(template, size)

    @tracked()
    def _translate(self, text: str, place: Place) -> str:
        assert self.translator
        return self.translator.look_up(text, place)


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
