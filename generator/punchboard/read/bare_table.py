"""A table with no game.yaml stands for a draft game of cards."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from pathlib import Path, PurePath
from typing import NamedTuple

from punchboard.model.game import Folders
from punchboard.model.ids import slug
from punchboard.model.problems import Place, Problems, located
from punchboard.model.source import Node
from punchboard.model.values import Value, shown
from punchboard.read.encoding import decode, parse_encoding
from punchboard.read.locate import GAME_FILES
from punchboard.read.tables.face_files import THIS_FOLDER, pictures_in
from punchboard.read.tables.links import is_link
from punchboard.read.tables.reading import Reading
from punchboard.read.tables.source import WORKBOOK_SUFFIXES, YAML_SUFFIXES, is_blank, open_table

EVERY_SHEET = "all"

_OTHER_PICTURES = (".heic", ".heif", ".jfif", ".jxl", ".tga")
_KEY_OF_A_GAME = re.compile(r"""^\{?["']?(format|components)["']?\s*:""", re.MULTILINE)


class TableOptions(NamedTuple):
    """What game.yaml would say of the table, given on the command line."""

    sheet: str | None = None
    header: int | str | None = None
    columns: Mapping[str, str | Sequence[str]] | None = None
    size: Value = None
    encoding: str | None = None
    tidy: bool | str | None = None

    @property
    def given(self) -> dict[str, Value]:
        return {key: value for key, value in self._asdict().items() if value not in (None, {})}


def is_bare_table(main: Path, reading: Reading) -> bool:
    if main.name in GAME_FILES:
        return False
    if main.suffix.lower() not in YAML_SUFFIXES:
        return True
    # The keys are ASCII, so a wrong guess at the encoding does no harm, and needs no note yet.
    text = decode(reading.files.read(main), reading.files.name_of(main), Problems())
    return not _KEY_OF_A_GAME.search(text)


def name_of_table(table: str, folders: Folders) -> str:
    name = folders.game.name if table == THIS_FOLDER else PurePath(table).stem
    return "sheet" if is_link(table) else name.strip(". ") or "cards"


def game_of_table(table: str, options: TableOptions, reading: Reading) -> Node:
    """The game.yaml that the table would have. Each option's place is the option's own name."""
    place = Place("google-sheet" if is_link(table) else table)
    keys = {key: _node(value, Place(option_of(key))) for key, value in options.given.items()}
    keys["rows"] = Node(table, place)
    decks = {"cards": keys}
    if table == THIS_FOLDER:
        _note_files_passed_over(reading)
    if options.sheet == EVERY_SHEET:
        encoding = keys["encoding"].parsed(parse_encoding) if options.encoding else None
        with located(place):
            _, sheets = open_table(table, encoding, reading, by_name=True)
        del keys["sheet"]
        names = [name for name, read in sheets.items() if name and not is_blank(read())]
        decks = {} if names else decks
        for number, name in enumerate(names, 1):
            id_ = slug(name) or "cards"
            own = {"sheet": Node(name, place), "title": Node(name, place)}
            decks[f"{id_}-{number}" if id_ in decks else id_] = keys | own
    name = "cards" if is_link(table) else name_of_table(table, reading.files.folders)
    words = " ".join(re.split(r"[-_ ]+", name))
    root = {
        "format": Node("1", place),
        "title": Node((words.title() if words.islower() else words).strip() or "Cards", place),
        "components": Node({id_: Node(deck, place) for id_, deck in decks.items()}, place),
    }
    return Node(root, place)


def _note_files_passed_over(reading: Reading) -> None:
    """Whatever else in a folder of finished faces may hold cards."""
    for path in sorted(reading.files.folders.game.glob("[!.]*")):
        suffix, place = path.suffix.lower(), Place(path.name)
        if suffix in (".csv", ".tsv", ".pdf", *WORKBOOK_SUFFIXES):
            what = "PDF" if suffix == ".pdf" else "table"
            message = f"the folder's pictures were read, and not this {what}; to build it, name it"
            reading.problems.note(place, message)
        elif suffix in _OTHER_PICTURES:
            reading.problems.note(place, "this kind of picture does not print; save it as a PNG")
        elif pictures_in(path):
            message = "the pictures in this inner folder do not print; to build them, name it"
            reading.problems.note(place, message)


def option_of(key: str) -> str:
    return "--column" if key == "columns" else f"--{key}"


def _node(value: Value, place: Place) -> Node:
    if isinstance(value, Mapping):
        return Node({key: _node(item, place) for key, item in value.items()}, place)
    if isinstance(value, list | tuple):
        return Node([_node(item, place) for item in value], place)
    return Node(shown(value), place)
