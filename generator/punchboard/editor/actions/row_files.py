"""Writing a table's rows where they are typed: in a CSV file, or in YAML."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import Protocol

from punchboard.edit.csv_document import CsvDocument
from punchboard.edit.yaml_writing import content_of
from punchboard.editor.controls import untyped
from punchboard.editor.draft import Draft, node_at
from punchboard.editor.layers import YamlPath
from punchboard.editor.tables import TableHome
from punchboard.model.game import Game, Row, Table
from punchboard.model.problems import Fault, Place
from punchboard.model.source import Node
from punchboard.model.values import Value
from punchboard.model.wording import quoted
from punchboard.read.tables.grid import letters

Cells = Mapping[str, str]  # by the column's name


class RowFile(Protocol):
    """Rows are those of the game as it was read, so an action adds or removes them last."""

    def set(self, cells: Mapping[Row, Cells]) -> None:
        """A column that is not there yet is added."""

    def add(self, after: Row | None, rows: Sequence[Cells]) -> None: ...

    def duplicate(self, row: Row, changed: Cells) -> None: ...

    def remove(self, rows: Sequence[Row]) -> None: ...

    def add_column(self, name: str) -> None: ...


def row_file(draft: Draft, game: Game, table: Table) -> RowFile:
    home = TableHome(game, table)
    if home.read_only:
        raise Fault(home.read_only)
    draft.read(game.place.file)  # It says how the rows are read, so it must be as it was too.
    return _CsvRows(draft, home, table) if home.is_csv else _YamlRows(draft, home, table)


class _CsvRows:
    def __init__(self, draft: Draft, home: TableHome, table: Table) -> None:
        self._draft, self._file, self._table = draft, home.file, table
        self._encoding = home.encoding

    def set(self, cells: Mapping[Row, Cells]) -> None:
        columns = self._numbers([name for row in cells.values() for name in row])
        values = {
            (self._line(row), columns[name]): text
            for row, texts in cells.items()
            for name, text in texts.items()
        }
        self._draft.apply(self._document().set_each(values))

    def add(self, after: Row | None, rows: Sequence[Cells]) -> None:
        columns = self._numbers([name for row in rows for name in row])
        line = self._line(after) if after else self._table.header or 0
        for number, row in enumerate(rows, line + 1):
            cells = {columns[name]: text for name, text in row.items()}
            values = [cells.get(column, "") for column in range(1, max(cells) + 1)]
            self._draft.apply(self._document().add_row(number, values))

    def duplicate(self, row: Row, changed: Cells) -> None:
        line = self._line(row)
        self._draft.apply(self._document().add_row(line + 1, self._document().cells(line)))
        values = {(line + 1, n): changed[name] for name, n in self._numbers(list(changed)).items()}
        self._draft.apply(self._document().set_each(values))

    def remove(self, rows: Sequence[Row]) -> None:
        for line in sorted(map(self._line, rows), reverse=True):
            self._draft.apply(self._document().remove_row(line))

    def add_column(self, name: str) -> None:
        self._numbers([name])

    def _document(self) -> CsvDocument:
        return self._draft.csv(self._file, self._encoding)

    def _line(self, row: Row) -> int:
        if row.place.file != self._file:
            raise _made_by_combine(row)
        return row.place.line

    def _numbers(self, names: list[str]) -> dict[str, int]:
        """Of each named column, which is added if the file lacks it."""
        numbers, header = {}, self._table.header
        for name in dict.fromkeys(names):
            document = self._document()
            headings = [" ".join(cell.split()) for cell in document.cells(header)] if header else []
            lines = (row.place.line for row in self._table.rows if row.place.file == self._file)
            width = max([len(headings), *(len(document.cells(line)) for line in lines)])
            headings += [""] * (width - len(headings))
            headings = [heading or letters(at) for at, heading in enumerate(headings)]
            if (heading := self._table.headings.get(name) or name) not in headings:
                if not header:
                    raise Fault("this table has no headings; add a row of them", Place(self._file))
                self._draft.apply(document.add_column(width + 1, {header: heading}))
                headings.append(heading)
            numbers[name] = headings.index(heading) + 1
        return numbers


class _YamlRows:
    def __init__(self, draft: Draft, home: TableHome, table: Table) -> None:
        self._draft, self._home, self._table, self._file = draft, home, table, home.file
        root = draft.yaml(home.file).root
        is_in_game = home.is_listed or home.is_one_piece
        self._list: YamlPath = (table.sheet,) if table.sheet else ()
        if is_in_game:
            self._list = (*home.path, "rows") if home.keys else home.path
        self._rows = node_at(root, self._list) or Node("", root.place)
        self._paths = {place: (*self._list, step) for step, place in _places_in(self._rows)}

    def set(self, cells: Mapping[Row, Cells]) -> None:
        if self._home.is_one_piece:
            self._set_one_piece(cells)
        else:
            self._set({self._path(row): texts for row, texts in cells.items()})

    def add(self, after: Row | None, rows: Sequence[Cells]) -> None:
        for index, row in enumerate(rows, self._index_after(after)):
            values = {self._key(n): self._value(n, text) for n, text in row.items() if text}
            is_names = all(isinstance(item.content, str) for item in self._rows.items("rows"))
            is_name = is_names and bool(self._table.rows) and list(values) == ["name"]
            item = values["name"] if is_name else values
            self._draft.apply(self._draft.yaml(self._file).add((*self._list, index), item))

    def duplicate(self, row: Row, changed: Cells) -> None:
        path, document = (*self._list, self._index_after(row)), self._draft.yaml(self._file)
        self._draft.apply(document.add_copy(path, document, self._path(row)))
        self._set({path: changed})

    def remove(self, rows: Sequence[Row]) -> None:
        self._require_rows()
        for path in sorted(map(self._path, rows), reverse=True):
            self._draft.unset(self._file, path)

    def add_column(self, name: str) -> None:
        """YAML has no headings, so the first row holds the key, with no value yet."""
        if self._home.is_one_piece:
            self._draft.set(self._file, (*self._home.path, "defaults", name), "")
        elif self._table.rows:
            self._spell_out_names()
            self._draft.set(self._file, (*self._path(self._table.rows[0]), name), "")
        else:
            raise Fault("add a row first")

    def _set(self, cells: Mapping[YamlPath, Cells]) -> None:
        if any(name != "name" for row in cells.values() for name in row):
            self._spell_out_names()
        root = self._draft.yaml(self._file).root
        values: dict[YamlPath, Value] = {}
        emptied = []
        for path, row in cells.items():
            record = node_at(root, path)
            for name, text in row.items():
                is_bare_name = record is not None and isinstance(record.content, str)
                cell = path if is_bare_name else (*path, self._key(name))
                if text or self._is_last_of_its_column(name):
                    values[cell] = self._value(name, text)
                else:
                    emptied.append(cell)
        self._draft.apply(self._draft.yaml(self._file).set_each(values))
        for cell in reversed(emptied):
            self._draft.unset(self._file, cell)

    def _set_one_piece(self, cells: Mapping[Row, Cells]) -> None:
        for name, text in (pair for row in cells.values() for pair in row.items()):
            path = (*self._home.path, *(["defaults"] * (name != "count")), name)
            self._draft.set(self._file, path, self._value(name, text))

    def _spell_out_names(self) -> None:
        """A plain list of names has no room for another field."""
        rows = node_at(self._draft.yaml(self._file).root, self._list)
        items = rows.content if rows and isinstance(rows.content, list) else []
        names = {(*self._list, at): item for at, item in enumerate(items)}
        values = {p: {"name": n.content} for p, n in names.items() if isinstance(n.content, str)}
        if values:
            self._draft.apply(self._draft.yaml(self._file).set_each(values))

    def _is_last_of_its_column(self, name: str) -> bool:
        return sum(name in row.places for row in self._table.rows) == 1

    def _key(self, name: str) -> str:
        return self._table.headings.get(name) or name

    def _value(self, name: str, text: str) -> Value:
        """Brackets make a list only in a column that has lists, since card text may start so."""
        has_lists = any(isinstance(row.fields.get(name), list | dict) for row in self._table.rows)
        return content_of(untyped(text, is_words=not has_lists))

    def _path(self, row: Row) -> YamlPath:
        if row.place not in self._paths:
            raise _made_by_combine(row)
        return self._paths[row.place]

    def _index_after(self, row: Row | None) -> int:
        self._require_rows()
        if isinstance(self._rows.content, dict):
            raise Fault("these rows stand under their names, so add one in a text editor")
        return int(self._path(row)[-1]) + 1 if row else 0

    def _require_rows(self) -> None:
        if self._home.is_one_piece:
            raise Fault(f"{quoted(self._table.id)} is a single piece, so it has no list of rows")


def _places_in(rows: Node) -> Iterator[tuple[str | int, Place]]:
    if isinstance(rows.content, dict):
        yield from ((key, row.key_place or row.place) for key, row in rows.content.items())
    elif isinstance(rows.content, list):
        records = enumerate(rows.content)
        yield from ((at, row.place) for at, row in records if not isinstance(row.content, list))


def _made_by_combine(row: Row) -> Fault:
    return Fault(
        f"{row.label} is not typed as a row of its own; change it in a text editor", row.place
    )
