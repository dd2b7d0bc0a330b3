"""One piece drawn at once, without waiting for the rest of the game or for its checks."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from punchboard.builder.proof import PNG_BLEED
from punchboard.drawing.cutout import Cutout
from punchboard.drawing.nodes import Drawing
from punchboard.editor.folder import TEXT_SUFFIXES, digest
from punchboard.model.cache import Caches
from punchboard.model.game import Component, Game, Reference
from punchboard.model.kinds import AUTOMATIC_CARD, KINDS
from punchboard.model.problems import Problems
from punchboard.model.values import as_text
from punchboard.pieces.automatic.card import automatic_card
from punchboard.pieces.faces import FaceRenderer
from punchboard.pieces.renderer import PieceRenderer
from punchboard.read.files import Files
from punchboard.template.compiler import TemplateSource
from punchboard.world.world import RenderSettings

# The keys of a component that name a template.
SLOTS = ("template", "back", "arrow")

_DRAWINGS_TO_KEEP = 40


class Side(NamedTuple):
    """A face of a piece, or a panel of its net."""

    name: str
    slot: str
    drawing: Drawing


class Easel:
    """It has caches of its own, so that it never shares an object with the session's thread."""

    def __init__(self, read: Callable[..., Game]) -> None:
        self._read = read
        self._caches, self._drawings = Caches(), 0
        self._game: Game | None = None
        self._digests: dict[Path, str] = {}

    def forget(self) -> None:
        """For a change that no digest shows, such as one in a linked sheet."""
        self._game = None

    def game(self) -> Game:
        """As its files are now. An edit to a template does not make it be read again."""
        # A file may be saved while it is read, so a digest counts only if it was taken before.
        while (now := _digests(self._digests)) != self._digests or self._game is None:
            self._game, self._digests = None, now
            game = self._read(parsed=self._caches.parsed)
            if game.sources == now.keys():
                self._game = game
            else:
                self._digests = dict.fromkeys(game.sources, "")
        return self._game

    @property
    def seen(self) -> dict[str, str]:
        """The digest of each file that `game` last gave a game from."""
        assert self._game
        files = Files(self._game.folders)
        edited = (path for path in self._digests if path.suffix.lower() in TEXT_SUFFIXES)
        return {files.name_of(path): self._digests[path] for path in edited}

    def renderer(self, game: Game) -> PieceRenderer:
        self._drawings += 1
        if self._drawings % _DRAWINGS_TO_KEEP == 0:
            self._caches = self._caches.handed_on()
        return PieceRenderer(game, RenderSettings(PNG_BLEED), Problems(), self._caches)


def sides_of(component: Component, cutouts: list[Cutout]) -> Iterator[Side]:
    for cutout in cutouts:
        is_lid = len(cutouts) > 1 and not cutout.name
        for name, panel in cutout.panels.items():
            is_back = name == ("bottom" if cutout.name else "back") and not is_lid
            slot = "back" if is_back and component.back else "template"
            yield Side(f"{cutout.name} {name}".strip(), slot, panel)
        if not cutout.panels:
            yield Side(cutout.name or "front", cutout.name or "template", cutout.front)
        if cutout.back:
            yield Side("back", "back", cutout.back)


def reference_of(component: Component, slot: str) -> Reference | None:
    """The template that a slot names, or the built-in one that stands in for it."""
    if slot == "back":
        return component.back
    if slot == "arrow":
        given = component.options.get("arrow")
        name = given.parsed(as_text) if given else "builtin:arrow"
        return Reference(name, component.place) if component.kind == "spinner" else None
    default = Reference(f"builtin:{KINDS[component.kind].template}", component.place)
    return None if component.kind == "part" else component.template or default


def is_automatic(component: Component, reference: Reference) -> bool:
    return component.kind == "card" and reference.name == AUTOMATIC_CARD


def source_of(faces: FaceRenderer, component: Component, reference: Reference) -> TemplateSource:
    if is_automatic(component, reference):
        return automatic_card(faces, component).source
    return faces.template_files.source(reference)


def _digests(paths: Iterable[Path]) -> dict[Path, str]:
    """A table may name a thousand pictures, so for what is never edited a date will do."""
    found = dict.fromkeys(paths, "missing")
    for path in found:
        with suppress(OSError):
            is_edited = path.suffix.lower() in TEXT_SUFFIXES
            found[path] = digest(path.read_bytes()) if is_edited else str(path.stat().st_mtime_ns)
    return found
