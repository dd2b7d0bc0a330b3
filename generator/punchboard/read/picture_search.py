"""Finds the pictures that a table names, wherever they have been moved to since."""

from __future__ import annotations

import filecmp
import os
import re
from contextlib import suppress
from itertools import islice, takewhile
from pathlib import Path, PureWindowsPath
from urllib.parse import unquote

from punchboard.model.game import Row
from punchboard.model.problems import Place
from punchboard.model.values import shown
from punchboard.model.wording import counted, listed, quoted
from punchboard.read.cell_kinds import is_picture_file, is_sentence, is_web_link
from punchboard.read.headings import hinted_role, plain
from punchboard.read.locate import GAME_FILES
from punchboard.read.nearby import MOST_ENTRIES, entries_under, folded, pictures_among, stem_of
from punchboard.read.tables.reading import Reading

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
                    f"{quoted(typed)} may be {listed(map(quoted, matches), 'or')}; "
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
        shared = takewhile(lambda pair: folded(pair[0]) == folded(pair[1]), pairs)
        is_same_file = path.name.casefold() == last.casefold()
        return len(list(shared)), path.is_relative_to(game), is_same_file, path.name == last

    candidates = reading.pictures.get(stem_of(last), [])
    best = max(map(likeness, candidates), default=None)
    matches = [path for path in candidates if likeness(path) == best]
    if len(matches) > 1:
        is_exact = matches[0].name == last and likeness(matches[0])[0] == len(folders)
        matches = _without_copies(matches, reading)
        if is_exact:
            nearest = _steps_to(matches[0], reading)
            matches = [path for path in matches if _steps_to(path, reading) == nearest]
    if len(matches) == 1 and not matches[0].is_relative_to(game):
        reading.files.admit(matches[0])
    return matches


def _without_copies(paths: list[Path], reading: Reading) -> list[Path]:
    """The nearest first. Another game's pictures count as copies, since `new --from` makes them."""
    game = reading.files.folders.game

    def is_in_another_game(path: Path) -> bool:
        folders = takewhile(lambda folder: not game.is_relative_to(folder), path.parents)
        return any((folder / name).is_file() for folder in folders for name in GAME_FILES)

    originals = [path for path in paths if not is_in_another_game(path)] or paths
    different: list[Path] = []
    for path in sorted(originals, key=lambda path: _steps_to(path, reading)):
        if len(different) < _MOST_NAMED and not any(_is_same(path, o) for o in different):
            different.append(path)
    return different


def _is_same(path: Path, other: Path) -> bool:
    with suppress(OSError):
        return filecmp.cmp(path, other, shallow=False)
    return False


def _steps_to(path: Path, reading: Reading) -> int:
    return _name_of(path, reading).count("/")


def _pictures_nearby(reading: Reading) -> dict[str, list[Path]]:
    """A game looks only in its own folder. A bare table also looks where the command is run."""
    game = reading.files.folders.game
    roots = dict.fromkeys([game, Path.cwd()] if reading.is_bare else [game])
    pictures: dict[str, list[Path]] = {}
    for root in roots:
        entries = entries_under(root, apart_from=game)
        for path in pictures_among(islice(entries, MOST_ENTRIES)):
            same = pictures.setdefault(stem_of(path.name), [])
            same += [] if path in same else [path]
        if next(entries, None):
            reading.problems.note(
                Place(reading.files.name_of(root)),
                f"only the nearest {MOST_ENTRIES:,} files here were searched for pictures; if "
                "one is missing, move it beside the table",
            )
    return {stem: sorted(paths) for stem, paths in pictures.items()}


def _name_of(path: Path, reading: Reading) -> str:
    with suppress(ValueError):  # On another drive, it has no name from here.
        path = Path(os.path.relpath(path, reading.files.folders.game))
    return path.as_posix()


def _folder(name: str) -> str:
    return folded(PureWindowsPath(name).parent.name)
