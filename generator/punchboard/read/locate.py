"""What a GAME argument means."""

from __future__ import annotations

import os
from collections.abc import Iterable
from pathlib import Path

from punchboard.model.game import Folders
from punchboard.model.problems import UsageError
from punchboard.model.wording import quoted, suggestion
from punchboard.read.bundled import bundled_games, bundled_templates
from punchboard.read.tables.face_files import pictures_in
from punchboard.read.tables.links import is_link

GAME_FILES = ("game.yaml", "game.yml")
EVERY_PICTURE = "*"  # stands in for the main file of a folder of finished faces


def locate(
    game: str | os.PathLike[str], allow: Iterable[str | os.PathLike[str]] = ()
) -> tuple[Folders, Path]:
    """The game's folders and its main file. A path that exists wins over a bundled name."""
    bundled = bundled_games()
    name = os.fspath(game)
    if is_link(name):
        here = _absolute(".")
        return Folders(
            here, here / "templates", tuple(map(_absolute, allow))
        ), here / "google-sheet"
    path = Path(name)
    if not os.path.exists(path):  # noqa: PTH110 (never raises, whatever the name)
        if name not in bundled:
            raise UsageError(
                f"{quoted(name)} is no folder, file or bundled game{suggestion(name, bundled)}"
            )
        path = bundled[name]
    path = _absolute(path)
    if path.is_dir():
        main = next((path / file for file in GAME_FILES if (path / file).is_file()), None)
        if main is None:
            where = "this folder" if name == "." else quoted(name)
            if (path / "game.yaml.txt").exists():
                raise UsageError(f"rename game.yaml.txt in {where} to game.yaml")
            if not pictures_in(path):
                raise UsageError(
                    f"there is no game.yaml in {where}; name a game, or start one with "
                    "`punchboard new DIR`"
                )
            main = path / EVERY_PICTURE
        path = main
    elif path.is_symlink() and path.name not in GAME_FILES:
        allow = [*allow, path]  # The user named this table, wherever it really is.
    if any("\ud800" <= char <= "\udfff" for char in path.parent.name + path.name):
        raise UsageError(f"{quoted(name)} has a garbled character in its name; rename it")
    folder = path.parent
    is_bundled = folder.resolve() in bundled.values()
    templates = bundled_templates(folder.resolve().name) if is_bundled else folder / "templates"
    return Folders(folder, templates, tuple(map(_absolute, allow))), path


def _absolute(path: str | os.PathLike[str]) -> Path:
    # Links are not followed, so that a game keeps the name that its user knows it by.
    return Path(os.path.abspath(path))  # noqa: PTH100
