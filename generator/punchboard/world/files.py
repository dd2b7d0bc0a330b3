"""The part of the world that is the game's files and fonts."""

from __future__ import annotations

from collections.abc import Hashable
from hashlib import sha256
from pathlib import Path

from punchboard.model.cache import Caches
from punchboard.model.game import Game
from punchboard.model.problems import Level, Place, Problem, Problems
from punchboard.read.files import Files
from punchboard.text.font_files import FONT_SUFFIXES, FontFile, font_from
from punchboard.text.library import FontLibrary
from punchboard.world.memo import Memo, tracked


class FileWorld(Memo):
    def __init__(
        self, game: Game, files: Files, problems: Problems, caches: Caches, context: Hashable
    ) -> None:
        self._files = files
        # Every face depends on every font, since a letter that one lacks may come from any other.
        own_fonts = _own_fonts(game, files, problems)
        fonts = [(str(path), files.digest_of(path)) for path in own_fonts]
        self.font_files = list(own_fonts)
        self.fonts = caches.opened.of(
            ("fonts", game.draft, *fonts),
            lambda: FontLibrary({f.file: f for f in own_fonts.values()}, may_borrow=game.draft),
        )
        self.is_draft = game.draft
        everything = ascii((context, game.folders, game.draft, fonts))
        super().__init__(problems, caches.drawn, sha256(everything.encode()).digest())

    @tracked()
    def remark(self, problem: Problem) -> None:
        """For one that follows from the inputs alone, and not from where a row stands."""
        self._problems.include(problem)

    def report(self, level: Level, place: Place, message: str) -> None:
        """For any other. Nothing that is being drawn at the time will be reused."""
        self._problems.add(level, place, message)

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


def _own_fonts(game: Game, files: Files, problems: Problems) -> dict[Path, FontFile]:
    fonts = {}
    with problems.catching(game.place):
        for path in files.listing(game.folders.game / "fonts", *FONT_SUFFIXES):
            name = files.name_of(path)
            with problems.catching(Place(name)):
                fonts[path] = font_from(files.read(path), name)
    return fonts
