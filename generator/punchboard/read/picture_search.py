"""Finds the pictures that a table names, wherever they have been moved to since."""

from __future__ import annotations

import os
import re
import unicodedata
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice, takewhile
from pathlib import Path, PureWindowsPath
from urllib.parse import unquote

from punchboard.model.game import Row
from punchboard.model.problems import Place
from punchboard.model.values import shown
from punchboard.model.wording import counted, listed, quoted
from punchboard.read.cell_kinds import is_picture_file, is_sentence, is_web_link
from punchboard.read.headings import PICTURE_FILE, hinted_role, plain
from punchboard.read.tables.reading import Reading

MOST_ENTRIES = 20_000

_NEVER_SEARCHED = ("output", "node_modules", "__pycache__", "site-packages")
_SAMPLE = 200
_MOST_NAMED = 3


def find_pictures(rows: list[Row], columns: list[str], given: str | None, reading: Reading) -> None:
    """Each cell that means one picture is given its path from the table's folder.

    `given` is the column that the user chose for pictures.
    """
    for column in columns:
        cells = list(islice(filter(None, (shown(row.fields[column]) for row in rows)), _SAMPLE))
        is_files = 2 * sum(map(is_picture_file, cells)) > len(cells)
        # German decks have an `Art` too, which is their type.
        is_headed = hinted_role(column) == "picture" and not any(map(is_sentence, cells))
        is_type = plain(column) == "art" and 3 * len(set(cells)) <= 2 * len(cells)
        if column != "name" and (is_files or column == given or (is_headed and not is_type)):
            _find_column(rows, column, reading)


def _find_column(rows: list[Row], column: str, reading: Reading) -> None:
    found: dict[str, str] = {}
    cells = {row: shown(row.fields[column]) for row in rows}
    for row, typed in cells.items():
        if typed and typed not in found:
            matches = [_name_of(path, reading) for path in _matches(typed, reading)]
            found[typed] = matches[0] if len(matches) == 1 else typed
            if len(matches) > 1:
                reading.problems.note(
                    row.place_of(column),
                    f"{quoted(typed)} may be {listed(map(quoted, matches[:_MOST_NAMED]), 'or')}; "
                    "give its folder too",
                )
    # If `blue/1.png` is missing, it is not the `red/1.png` that another row names.
    claimed = {path for typed, path in found.items() if _folder(typed) == _folder(path) != ""}
    moved: dict[str, Row] = {}
    for row, typed in cells.items():
        path = found.get(typed, typed)
        if path != typed and not (path in claimed and _folder(typed) not in ("", _folder(path))):
            row.fields[column] = path
            moved.setdefault(typed, row)
    for typed, row in islice(moved.items(), 1):
        others = f", and {counted(len(moved) - 1, 'more picture')} likewise" * (len(moved) > 1)
        message = f"{quoted(typed)} was found as {quoted(found[typed])}{others}"
        reading.problems.note(row.place_of(column), message)


def without_layer(name: str) -> str:
    """The file in `icons.svg#sword`."""
    return re.sub(r"(?i)(?<=\.svg)#.*", "", name)


def _matches(typed: str, reading: Reading) -> list[Path]:
    """The best, which should be one. There are none for a name that is right as it stands."""
    if reading.files.has(without_layer(typed)):
        return []
    name = unquote(typed.partition("?")[0]) if is_web_link(typed) or "%20" in typed else typed
    *folders, last = re.split(r"[\\/]+", name)
    if reading.pictures is None:
        reading.pictures = _pictures_nearby(reading)
    game = reading.files.folders.game

    def likeness(path: Path) -> tuple[int, bool, bool, bool]:
        pairs = zip(reversed(folders), reversed(path.parent.parts), strict=False)
        shared = takewhile(lambda pair: _folded(pair[0]) == _folded(pair[1]), pairs)
        is_same_file = path.name.casefold() == last.casefold()
        return len(list(shared)), path.is_relative_to(game), is_same_file, path.name == last

    candidates = reading.pictures.get(_stem(last), [])
    best = max(map(likeness, candidates), default=None)
    matches = [path for path in candidates if likeness(path) == best]
    if len(matches) == 1 and not matches[0].is_relative_to(game):
        reading.files.admit(matches[0])
    return matches


def _pictures_nearby(reading: Reading) -> dict[str, list[Path]]:
    """A game looks only in its own folder. A bare table also looks where the command is run."""
    game = reading.files.folders.game
    roots = dict.fromkeys([game, Path.cwd()] if reading.is_bare else [game])
    pictures: dict[str, list[Path]] = {}
    for root in roots:
        entries = _entries(root, apart_from=game)
        for entry in islice(entries, MOST_ENTRIES):
            if PICTURE_FILE.search(entry.name) and entry.is_file(follow_symlinks=False):
                same = pictures.setdefault(_stem(entry.name), [])
                same += [] if Path(entry) in same else [Path(entry)]
        if next(entries, None):
            reading.problems.note(
                Place(reading.files.name_of(root)),
                f"only the nearest {MOST_ENTRIES:,} files here were searched for pictures; if "
                "one is missing, move it beside the table",
            )
    return {stem: sorted(paths) for stem, paths in pictures.items()}


def _entries(root: Path, apart_from: Path) -> Iterator[os.DirEntry[str]]:
    """The nearest first. Links are not followed, so nothing outside `root` is ever met."""
    folders = deque([root])
    while folders:
        with suppress(OSError), os.scandir(folders.popleft()) as listing:
            for entry in sorted(islice(listing, MOST_ENTRIES + 1), key=lambda entry: entry.name):
                if entry.name.startswith(".") or entry.name in _NEVER_SEARCHED:
                    continue
                if entry.is_dir(follow_symlinks=False) and Path(entry) != apart_from:
                    folders.append(Path(entry))
                yield entry


def _name_of(path: Path, reading: Reading) -> str:
    with suppress(ValueError):  # On another drive, it has no name from here.
        path = Path(os.path.relpath(path, reading.files.folders.game))
    return path.as_posix()


def _folder(name: str) -> str:
    return _folded(PureWindowsPath(name).parent.name)


def _stem(name: str) -> str:
    return _folded(PICTURE_FILE.sub("", name))


def _folded(name: str) -> str:
    return re.sub(r"[\s_-]+", " ", unicodedata.normalize("NFC", name).casefold()).strip()
