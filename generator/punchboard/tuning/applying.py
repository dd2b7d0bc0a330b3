"""`--apply`: a setting written into the game's own files, and nothing else changed."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from punchboard.edit.csv_document import CsvDocument
from punchboard.edit.splice import Edit
from punchboard.edit.text_file import TextFile
from punchboard.edit.yaml_document import YamlDocument
from punchboard.model.game import Game, Row, Table
from punchboard.model.problems import Fault, GameError, Place, Problems, located
from punchboard.model.source import Node
from punchboard.model.values import Value, interpret, is_number, shown
from punchboard.playtest.running.plain import plain_game
from punchboard.playtest.sweep import Sweep
from punchboard.read.encoding import parse_encoding
from punchboard.read.files import Files
from punchboard.read.tables.links import is_link
from punchboard.read.tables.source import YAML_SUFFIXES
from punchboard.read.yaml_file import read_yaml
from punchboard.tuning.dials import Dial, dial_of
from punchboard.tuning.rereading import Rereader

_CSV_SUFFIXES = (".csv", ".tsv", ".txt")
_UNSIGNED = re.compile(r"[0-9]+(?:[.,][0-9]+)?")
_DECORATED = re.compile(rf"([+$€£¥]? ?){_UNSIGNED.pattern}(\s?[$€£¥]?)")
_DECIMAL_COMMA = re.compile(r",[0-9]{1,2}\b")
Steps = tuple[str | int, ...]


def edits_for(game: Game, dials: Sequence[Dial], changes: Mapping[str, str]) -> dict[Path, Edit]:
    """One for each file. Raises GameError if any of the changes cannot be written."""
    editor, problems = _Editor(game), Problems()
    for dial in dials:
        if dial.name in changes:
            with problems.catching(game.place):
                try:
                    editor.set(dial, interpret(_spelt_as_before(changes[dial.name], dial)))
                except Fault as fault:
                    raise Fault(f"cannot write {dial.name}: {fault.message}", fault.place) from None
    if problems.count("error"):
        raise GameError(problems)
    return editor.edits()


def apply_setting(
    reader: Rereader, game: Game, dials: Sequence[Dial], changes: Mapping[str, str]
) -> list[str]:
    """The names of the files that changed. Either all of them do, or none."""
    problems, saved = Problems(), {}
    is_kept = False
    try:
        with problems.catching(game.place):
            # A comment added since then changes no value, but moves the rows.
            fresh = reader.read({})
            if plain_game(fresh) != plain_game(game):
                raise Fault("the game was edited during the search, so nothing was written")
            intended = plain_game(reader.read(changes))
            moved = [dial_of(fresh, Sweep(dial.name, dial.values)) for dial in dials]
            for path, edit in edits_for(fresh, moved, changes).items():
                edit.save(path)
                saved[path] = edit
            if plain_game(reader.read({})) != intended:
                message = "the files would not read as the setting that was tried"
                raise Fault(f"{message}, so nothing was changed; make the changes by hand")
            is_kept = True
    finally:
        for path, edit in () if is_kept else saved.items():
            with problems.catching(game.place):
                edit.inverse.save(path)
    if not is_kept:
        raise GameError(problems)
    return [edit.file for edit in saved.values()]


class _Editor:
    def __init__(self, game: Game) -> None:
        self._game, self._files = game, Files(game.folders)
        self._before: dict[Path, bytes] = {}
        self._after: dict[Path, bytes] = {}

    def edits(self) -> dict[Path, Edit]:
        return {
            path: Edit.between(self._files.name_of(path), self._before[path], data)
            for path, data in self._after.items()
        }

    def set(self, dial: Dial, value: Value) -> None:
        if dial.row is None:
            self._set_yaml(self._game.place.file, None, ("values", *dial.steps), value)
            return
        table, row = dial.row
        field, *inside = dial.steps
        entry, spec = self._declaration(table)
        encoding = spec["encoding"].parsed(parse_encoding) if "encoding" in spec else None
        if given := self._game.table_options.get("encoding"):
            encoding = parse_encoding(given)
        file, suffix = row.place.file, Path(row.place.file).suffix.lower()
        source = shown(spec["rows"].content) if "rows" in spec else self._game.table
        with located(row.place):
            if is_link(source) or suffix not in (*YAML_SUFFIXES, *_CSV_SUFFIXES):
                raise Fault("only YAML and CSV files can be edited; leave out --apply")
            if suffix in _CSV_SUFFIXES:
                text = self._text(file, encoding)
                cell = row.place.line, _column_of(table, row, str(field))
                self._make(CsvDocument(text).set(*cell, value))
            elif entry and not {"rows", "combine"} & spec.keys():
                own = ("count",) if field == "count" else ("defaults", *dial.steps)
                self._set_yaml(file, None, (*entry, *own), value)
            else:
                # Places are those of the file as it was read, before any of these edits.
                before = TextFile(self._original(file), file, encoding)
                steps = next(_paths_to(YamlDocument(before).root, row.place), None)
                if steps is None:
                    raise Fault("this row is not typed out in a file; leave out --apply")
                key = table.headings.get(str(field)) or field
                self._set_yaml(file, encoding, (*steps, key, *inside), value)

    def _declaration(self, table: Table) -> tuple[Steps, dict[str, Node]]:
        """Where game.yaml declares the table, and its keys there."""
        if self._game.table:
            return (), {}
        root = read_yaml(self._files, self._files.find(self._game.place.file), Problems())
        section = "tables" if table.id in self._game.tables else "components"
        node = root.entries("game.yaml")[section].entries(section)[table.id]
        is_short = section == "tables" and not isinstance(node.content, dict)
        return (section, table.id), {"rows": node} if is_short else node.entries(table.id)

    def _set_yaml(self, file: str, encoding: str | None, steps: Steps, value: Value) -> None:
        self._make(YamlDocument(self._text(file, encoding)).set(steps, value))

    def _original(self, file: str) -> bytes:
        path = self._files.find(file)
        if path not in self._before:
            self._before[path] = self._after[path] = self._files.read(path)
        return self._before[path]

    def _text(self, file: str, encoding: str | None) -> TextFile:
        self._original(file)
        return TextFile(self._after[self._files.find(file)], file, encoding)

    def _make(self, edit: Edit) -> None:
        path = self._files.find(edit.file)
        self._after[path] = edit.applied_to(self._after[path])


def _spelt_as_before(new: str, dial: Dial) -> str:
    """Numbers print as they are typed, so `$2`, `+1` and `1,5` keep their signs and commas."""
    if not (is_number(dial.today) and _UNSIGNED.fullmatch(new)):
        return new
    cells = (cell for row in dial.row[0].rows for cell in row.fields.values()) if dial.row else ()
    if any(is_number(cell) and _DECIMAL_COMMA.search(shown(cell)) for cell in cells):
        new = new.replace(".", ",")
    old = _DECORATED.fullmatch(shown(dial.today))
    return old[1] + new + old[2] if old else new


def _column_of(table: Table, row: Row, field: str) -> int:
    """An empty cell may have the place of its default, so the other rows are asked too."""
    places = (other.places[field] for other in (row, *table.rows) if field in other.places)
    column = next((place.column for place in places if place.file == row.place.file), None)
    if column is None:
        raise Fault(
            f"no row of this table has a cell for '{field}'; add the column and fill one in"
        )
    return column


def _paths_to(node: Node, place: Place) -> Iterator[Steps]:
    """To the mappings that start there, the innermost first."""
    if not isinstance(node.content, str):
        children = (
            node.content.items() if isinstance(node.content, dict) else enumerate(node.content)
        )
        for step, child in children:
            yield from ((step, *rest) for rest in _paths_to(child, place))
        if isinstance(node.content, dict) and place in (node.place, node.key_place):
            yield ()
