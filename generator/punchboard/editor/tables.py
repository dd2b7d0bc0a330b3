"""A component's rows as a grid of cells, and the file that each is typed in."""

from __future__ import annotations

from functools import cached_property
from pathlib import PurePosixPath

from punchboard.edit.csv_document import CsvDocument
from punchboard.edit.text_file import TextFile
from punchboard.edit.yaml_writing import content_of, in_flow
from punchboard.editor.draft import node_at
from punchboard.editor.layers import YamlPath
from punchboard.model.game import Game, Row, Table
from punchboard.model.problems import Fault, Problems
from punchboard.model.source import Node
from punchboard.model.values import Value, shown
from punchboard.model.wording import quoted, suggestion
from punchboard.read.files import Files
from punchboard.read.tables.links import is_link
from punchboard.read.tables.source import WORKBOOK_SUFFIXES, YAML_SUFFIXES
from punchboard.read.yaml_file import read_yaml

CSV_SUFFIXES = (".csv", ".tsv", ".txt")


def table_named(game: Game, id_: str) -> Table:
    if id_ not in game.collections:
        raise Fault(f"there is no component {quoted(id_)}{suggestion(id_, game.collections)}")
    return game.collections[id_]


def game_root(game: Game) -> Node:
    files = Files(game.folders)
    return read_yaml(files, files.find(game.place.file), Problems())


class TableHome:
    """Where a table's rows are typed: `file` is game.yaml for rows that are listed there."""

    def __init__(self, game: Game, table: Table) -> None:
        self._table, self._files = table, Files(game.folders)
        self.path: YamlPath = ("components" if table.id in game.components else "tables", table.id)
        entry = node_at(game_root(game), self.path) or Node("", game.place)
        self.keys = entry.content if isinstance(entry.content, dict) else {}
        rows = entry if self.path[0] == "tables" and not self.keys else self.keys.get("rows")
        self.is_listed = rows is not None and isinstance(rows.content, list | dict)
        self.is_one_piece = not (
            (rows and (self.is_listed or rows.content)) or "combine" in self.keys
        )
        self.file, self.read_only = game.place.file, ""
        if rows and isinstance(rows.content, str) and rows.content:
            self.file, self.read_only = _file_of(rows.content, game)
        elif not (self.is_listed or self.is_one_piece):
            self.read_only = f"These rows are made by `combine`. Change them in {self.file}."

    @property
    def is_csv(self) -> bool:
        return self.file.lower().endswith(CSV_SUFFIXES)

    @property
    def encoding(self) -> str | None:
        return shown(self.keys["encoding"].value()) if "encoding" in self.keys else None

    def typed_cell(self, row: Row, name: str) -> str:
        """What the row itself says, before it is derived or its placeholders are filled in."""
        if name in self._table.derive and not self._is_exception(row, name):
            return ""
        value = row.typed.get(name, row.fields[name])
        return in_flow(content_of(value)) if isinstance(value, list | dict) else shown(value)

    def _is_exception(self, row: Row, name: str) -> bool:
        place = row.places.get(name)
        if place and place.file == self.file and self.is_csv:  # An empty cell has a place too.
            return any(self._csv.cells(place.line)[place.column - 1 : place.column])
        return place is not None

    @cached_property
    def _csv(self) -> CsvDocument:
        data = self._files.read(self._files.find(self.file))
        return CsvDocument(TextFile(data, self.file, self.encoding))


def table_view(game: Game, table: Table) -> dict[str, Value]:
    home = TableHome(game, table)
    return {
        "id": table.id,
        "tables": {id_: id_ in game.components for id_ in {**game.components, **game.tables}},
        "file": home.file,
        "read_only": home.read_only,
        "one_piece": home.is_one_piece,
        "columns": [_column(table, name) for name in table.columns],
        "rows": [[_cell(home, row, name) for name in table.columns] for row in table.rows],
        "places": [str(row.place) for row in table.rows],
    }


def row_view(game: Game, table: Table, index: int) -> dict[str, Value]:
    home, row = TableHome(game, table), table.rows[index]
    return {
        "read_only": home.read_only,
        "columns": [_column(table, name) | _cell(home, row, name) for name in table.columns],
    }


def _column(table: Table, name: str) -> dict[str, Value]:
    aliases = (alias for alias, meant in table.aliases.items() if meant == name)
    spelling = next((one for one in (name, *aliases) if one.isidentifier() and one.islower()), "")
    return {
        "name": name,
        "heading": table.headings.get(name) or name,
        "expression": spelling or (name if name.isidentifier() else f"row[{name!r}]"),
        "derived": shown(table.derive[name].value()) if name in table.derive else "",
    }


def _cell(home: TableHome, row: Row, name: str) -> dict[str, Value]:
    cell = {"typed": home.typed_cell(row, name)}
    if (value := shown(row.fields[name])) != cell["typed"]:
        cell["shown"] = value
    return cell | ({"place": str(row.places[name])} if name in row.places else {})


def _file_of(name: str, game: Game) -> tuple[str, str]:
    """Its name, and why it cannot be edited, if it cannot."""
    if is_link(name):
        return name, "This is a linked sheet. Edit it there, then press R to read it again."
    suffix = PurePosixPath(name).suffix.lower()
    if suffix in WORKBOOK_SUFFIXES:
        return name, f"{name} is a workbook, so edit it in its own program. This page follows it."
    if suffix not in (*CSV_SUFFIXES, *YAML_SUFFIXES):
        return name, f"These rows come from {name}, which is not YAML or CSV. This page follows it."
    files = Files(game.folders)
    return files.name_of(files.find(name)), ""
