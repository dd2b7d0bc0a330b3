"""A game's files as they were at a git revision."""

from __future__ import annotations

import os
import posixpath
from collections.abc import Iterator
from pathlib import Path

from punchboard.changes.git import Repository, TreeEntry
from punchboard.changes.snapshots import FOLDER
from punchboard.changes.sources import is_sound, may_be_a_source, require_room
from punchboard.model import limits
from punchboard.model.game import Folders

_LONGEST_LINK = 4096
_MOST_LINKS_IN_A_CHAIN = 4
_FILES_AT_ONCE = 64


def files_at(folders: Folders, revision: str) -> Iterator[tuple[str, bytes]]:
    """By their names from the game's folder. A bundled game's templates come as `templates/`."""
    game = folders.game.resolve()
    repository = Repository(game, folders.allowed)
    commit = repository.commit(revision)

    places = {folder.resolve(): "" for folder in (game, *folders.allowed)}
    if folders.templates.parent != folders.game:
        places[folders.templates.resolve()] = "templates"
    names = {
        folder.relative_to(repository.top).as_posix(): name or _relative(folder, game)
        for folder, name in places.items()
        if folder.is_relative_to(repository.top)
    }
    entries = _with_links_followed(repository.entries(commit, names), repository)
    wanted = {
        posixpath.normpath(f"{name}/{inner}"): entry
        for folder, name in names.items()
        for inner, entry in _within(folder, entries)
        if may_be_a_source(inner) and entry.size <= limits.FILE_BYTES
        if FOLDER not in inner.split("/")
    }
    files = [(name, entry) for name, entry in wanted.items() if is_sound(name)]
    require_room(entry.size for _, entry in files)
    for at in range(0, len(files), _FILES_AT_ONCE):
        some = dict(files[at : at + _FILES_AT_ONCE])
        for name, content in zip(some, repository.contents(list(some.values())), strict=True):
            large = repository.large_file(content)
            if large is None:
                yield name, content
            elif large.stat().st_size <= limits.FILE_BYTES:
                yield name, large.read_bytes()


def _with_links_followed(
    entries: dict[str, TreeEntry], repository: Repository
) -> dict[str, TreeEntry]:
    """A link becomes a copy of what it names among these entries. Any other link is left out."""
    require_room(0 for _ in entries)
    links = {name: e for name, e in entries.items() if e.is_link and e.size <= _LONGEST_LINK}
    files = {name: entry for name, entry in entries.items() if not entry.is_link}
    targets = {
        name: posixpath.normpath(posixpath.join(posixpath.dirname(name), os.fsdecode(target)))
        for name, target in zip(links, repository.contents(list(links.values())), strict=True)
    }
    for _ in range(_MOST_LINKS_IN_A_CHAIN):
        for name, target in targets.items():
            if target in files:
                files[name] = files[target]
            elif target != "." and not name.startswith(f"{target}/"):
                files |= {f"{name}/{inner}": entry for inner, entry in _within(target, files)}
                require_room(0 for _ in files)
    return files


def _within(folder: str, entries: dict[str, TreeEntry]) -> Iterator[tuple[str, TreeEntry]]:
    start = "" if folder == "." else f"{folder}/"
    for name, entry in entries.items():
        if name.startswith(start) and ".." not in name.split("/"):
            yield name.removeprefix(start), entry


def _relative(path: Path, start: Path) -> str:
    return Path(os.path.relpath(path, start)).as_posix()
