"""`punchboard new`: a folder of the user's own to start from."""

from __future__ import annotations

import shutil
import tempfile
from pathlib import Path
from typing import NamedTuple

from punchboard.authoring.layout_game import files_for_layout
from punchboard.authoring.schemas import with_schemas
from punchboard.authoring.table_game import files_for_table
from punchboard.model.game import Folders
from punchboard.model.problems import GameError, Place, Problem, Problems, UsageError
from punchboard.model.values import Value
from punchboard.read.bare_table import TableOptions, is_bare_table, option_of
from punchboard.read.bundled import starter_game
from punchboard.read.files import Files
from punchboard.read.game_file import read_game
from punchboard.read.locate import locate
from punchboard.read.tables.reading import Reading

_LEFT_BEHIND = ("output", "__pycache__")


class NewGame(NamedTuple):
    files: list[Path]
    problems: list[
        Problem
    ]  # what was guessed about a bare table or a layout, or found wanting in it


def new_game(target: Path, source: str | None = None, **table_options: Value) -> NewGame:
    """A copy of the starter or of another game, or a new game round a bare table or a layout."""
    if target.exists() and (
        not target.is_dir() or any(not p.name.startswith(".") for p in target.iterdir())
    ):
        raise UsageError(f"{target} is not an empty folder; choose a new name")
    folders, main = locate(source or starter_game())
    options = TableOptions(**table_options)
    problems = Problems()
    with problems.catching(Place(str(target))):
        if main.suffix.lower() == ".svg":
            if others := options.given.keys() - {"size"}:
                raise UsageError(f"{option_of(min(others))} needs --from with a table")
            files, found = files_for_layout(main, target.absolute().name, options.size)
        elif source and is_bare_table(main, Reading(Files(folders), problems)):
            files, found = files_for_table(read_game(source, **table_options), options)
        elif options.given:
            raise UsageError(f"{option_of(next(iter(options.given)))} needs --from with a table")
        else:
            files, found = _files_of(folders), []
        try:
            return NewGame(_write(with_schemas(files), target), found)
        except OSError as error:
            problems.error(Place(str(target)), f"cannot write here: {error.strerror}")
    raise GameError(problems)


def _files_of(folders: Folders) -> dict[Path, bytes]:
    files = Files(folders)
    found = {}
    for folder, prefix in ((folders.game, ""), (folders.templates, "templates")):
        for path in sorted(folder.rglob("*")):
            name = path.relative_to(folder)
            if path.is_file() and not any(
                p.startswith(".") or p in _LEFT_BEHIND for p in name.parts
            ):
                found[prefix / name] = files.read(path)
    return found


def _write(files: dict[Path, bytes], target: Path) -> list[Path]:
    """All of it is written aside first, so a full disk leaves no half a game."""
    target.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".new-", dir=target) as aside:
        for name, data in files.items():
            (aside / name).parent.mkdir(parents=True, exist_ok=True)
            (aside / name).write_bytes(data)
        for entry in sorted(Path(aside).iterdir()):
            shutil.move(entry, target / entry.name)
    return [target / name for name in files if not name.parts[0].startswith(".")]
