"""Sets cells, and adds, removes and moves rows and columns, in a CSV or TSV file."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from typing import TypeVar

from punchboard.edit.splice import Edit
from punchboard.edit.text_file import Replacement, TextFile
from punchboard.model.problems import Fault, Place
from punchboard.model.source import Span
from punchboard.model.values import Value, shown
from punchboard.read.encoding import tidy
from punchboard.read.tables.delimited import NO_SEPARATOR, cell_offsets, parse_delimited
from punchboard.read.tables.grid import MOST_COLUMNS, Grid

T = TypeVar("T")
Rows = list[list[str]]
Offsets = tuple[int, int]


class CsvDocument:
    """One version of a file. An edit that would not read as intended raises a Fault instead.

    Rows and columns count from 1, as in a spreadsheet and in a cell's `Place`.
    """

    def __init__(self, file: TextFile) -> None:
        self._file = file
        self._grid = parse_delimited(file.tidied, file.name)
        self._offsets = list(cell_offsets(file.text, self._grid))
        self._rows = _rows_of(self._grid)
        self._rows += [[] for _ in self._offsets[len(self._rows) :]]
        self._separator = self._grid.separator.replace(NO_SEPARATOR, ",")

    def span(self, row: int, column: int) -> Span:
        """By the file's own lines. A cell that a short row lacks is at that row's end."""
        self._require(row, column)
        cells = self._offsets[row - 1]
        start, end = cells[column - 1] if column <= len(cells) else (cells[-1][1],) * 2
        return Span(self._file.place(start), self._file.place(end))

    def cells(self, row: int) -> list[str]:
        """As they read, without their quotes."""
        self._require(row)
        return list(self._rows[row - 1])

    def set(self, row: int, column: int, value: Value) -> Edit:
        return self.set_each({(row, column): value})

    def set_each(self, values: Mapping[tuple[int, int], Value]) -> Edit:
        """`values` are by row and column."""
        rows = list(self._rows)
        plain: list[Replacement] = []
        in_quotes: list[Replacement] = []
        beyond: dict[int, list[Offsets]] = {}  # for a short row, its cells and those added so far
        for (row, column), value in sorted(values.items()):
            self._require(row, column)
            text, old = _cell_text(value), _padded(rows[row - 1], column)
            if old[column - 1] == text:
                continue
            rows[row - 1] = [*old[: column - 1], text, *old[column:]]
            cells = beyond.get(row, self._offsets[row - 1])
            if column > len(cells):
                plain.append(self._new_cell(cells, column, text))
                in_quotes.append(plain[-1])
                beyond[row] = cells + cells[-1:] * (column - len(cells))
                continue
            cell = cells[column - 1]
            plain.append(Replacement(*cell, self._spelt(text, self._is_quoted_by_choice(cell))))
            # Quotes also keep a comma in a list of one column from passing for its separator.
            in_quotes.append(Replacement(*cell, self._spelt(text, True)))
        return self._checked(rows, plain, in_quotes, widens=bool(beyond))

    def add_row(self, row: int, values: Sequence[Value]) -> Edit:
        """It becomes row `row`, which may be one past the last."""
        self._require(row, spare_rows=1)
        near = self._offsets[max(0, row - 2)] if self._offsets else []
        texts = _padded([_cell_text(value) for value in values], len(near))
        quotes = [*map(self._is_quoted_by_choice, near), *[False] * len(texts)]
        spelt = self._separator.join(map(self._spelt, texts, quotes))
        end = len(self._file.text)
        at = self._row_offsets(row)[0] if row <= len(self._offsets) else end
        newline = self._file.newline(at)
        is_unended = at > self._file.line_start(at)
        lines = (spelt, self._separator.join(self._spelt(text, True) for text in texts))
        ways = (
            [Replacement(at, at, newline + line if is_unended else line + newline)]
            for line in lines
        )
        rows = [*self._rows[: row - 1], texts, *self._rows[row - 1 :]]
        return self._checked(rows, *ways, widens=len(texts) > 1)

    def remove_row(self, row: int) -> Edit:
        self._require(row)
        rows = self._rows[: row - 1] + self._rows[row:]
        return self._checked(rows, [self._file.without_lines(*self._row_offsets(row))])

    def move_row(self, row: int, to: int) -> Edit:
        self._require(row)
        self._require(to)
        lines = list(map(self._row_offsets, range(1, max(row, to) + 1)))
        return self._checked(_moved(self._rows, row, to), self._move(lines, row, to))

    def add_column(self, column: int, values: Mapping[int, Value]) -> Edit:
        """`values` gives its cells by row, such as `{1: "Cost"}`. The others are empty."""
        self._require(1, column)
        for row in values:
            self._require(row)
        rows, replacements = [], []
        for number, (old, cells) in enumerate(zip(self._rows, self._offsets, strict=True), 1):
            text = _cell_text(values.get(number))
            rows.append([*_padded(old, column - 1)[: column - 1], text, *old[column - 1 :]])
            if text or (self._has_cells(number) and column <= len(cells) + 1):
                replacements.append(self._new_cell(cells, column, text))
        return self._checked(rows, replacements, widens=True)

    def remove_column(self, column: int) -> Edit:
        self._require(1, column)
        replacements = []
        for cells in self._rows_reaching(column):
            start, end = cells[column - 1]
            if column < len(cells):
                end = cells[column][0]
            elif column > 1:
                start = cells[column - 2][1]
            replacements.append(Replacement(start, end))
        return self._checked([row[: column - 1] + row[column:] for row in self._rows], replacements)

    def move_column(self, column: int, to: int) -> Edit:
        first, last = sorted((column, to))
        self._require(1, first)
        self._require(1, last)
        replacements = []
        for cells in self._rows_reaching(first):
            if last <= len(cells):
                replacements += self._move(cells, column, to)
            else:
                typed = _padded([self._file.text[start:end] for start, end in cells], last)
                tail = self._separator.join(_moved(typed, column, to)[first - 1 :])
                replacements.append(Replacement(cells[first - 1][0], cells[-1][1], tail))
        rows = [_moved(_padded(row, last), column, to) for row in self._rows]
        return self._checked(rows, replacements)

    def _move(self, offsets: list[Offsets], old: int, new: int) -> list[Replacement]:
        """To move a row or a cell is to swap it with all those that it passes."""
        if old == new:
            return []
        first, last = (old + 1, new) if old < new else (new, old - 1)
        one, passed = offsets[old - 1], (offsets[first - 1][0], offsets[last - 1][1])
        text = self._file.text
        return [Replacement(*one, text[slice(*passed)]), Replacement(*passed, text[slice(*one)])]

    def _new_cell(self, cells: list[Offsets], column: int, text: str) -> Replacement:
        spelt = self._spelt(
            text, self._separator in text or all(map(self._is_quoted_by_choice, cells))
        )
        if column <= len(cells):
            at = cells[column - 1][0]
            return Replacement(at, at, spelt + self._separator)
        at = self._file.line_end(cells[-1][1])
        return Replacement(at, at, self._separator * (column - len(cells)) + spelt)

    def _spelt(self, text: str, in_quotes: bool) -> str:
        if self._grid.has_quoting and (in_quotes or self._needs_quotes(text)):
            return '"' + text.replace('"', '""') + '"'
        return text

    def _needs_quotes(self, text: str) -> bool:
        return any(mark in text for mark in (self._grid.separator, '"', "\r", "\n"))

    def _is_quoted_by_choice(self, cell: Offsets) -> bool:
        typed = self._file.text[slice(*cell)]
        return typed.startswith('"') and not self._needs_quotes(typed[1:-1])

    def _row_offsets(self, row: int) -> Offsets:
        cells = self._offsets[row - 1]
        return self._file.line_start(cells[0][0]), self._file.line_end(cells[-1][1])

    def _has_cells(self, row: int) -> bool:
        return bool(self._rows[row - 1]) or len(self._offsets[row - 1]) > 1

    def _rows_reaching(self, column: int) -> Iterable[list[Offsets]]:
        rows = enumerate(self._offsets, 1)
        return (cells for row, cells in rows if self._has_cells(row) and column <= len(cells))

    def _require(self, row: int, column: int = 1, *, spare_rows: int = 0) -> None:
        if not (1 <= row <= len(self._offsets) + spare_rows and 1 <= column <= MOST_COLUMNS):
            raise Fault("the table has no such cell", Place(self._file.name, row, column))

    def _checked(self, intended: Rows, *ways: list[Replacement], widens: bool = False) -> Edit:
        """The first of `ways` that reads as `intended`."""
        protected = []
        if widens and self._grid.separator == NO_SEPARATOR:
            # A list of one column is about to get a separator, which its own commas must not be.
            protected = [
                Replacement(*cells[0], self._spelt(row[0], True))
                for row, cells in zip(self._rows, self._offsets, strict=True)
                if row and "," in row[0] and self._file.text[cells[0][0]] != '"'
            ]
        for replacements in ways:
            file = self._file.spliced([*protected, *replacements])
            with suppress(Fault):
                if _filled(_rows_of(parse_delimited(file.tidied, file.name))) == _filled(intended):
                    return Edit.between(file.name, self._file.data, file.data)
        message = "after this edit the table would not read as intended; make it in a spreadsheet"
        raise Fault(message, Place(self._file.name))


def _cell_text(value: Value) -> str:
    return tidy(shown(value)).strip()  # as the reader would


def _rows_of(grid: Grid) -> Rows:
    cells = dict(grid.lines)
    return [cells.get(number, []) for number in range(1, max(cells, default=0) + 1)]


def _filled(rows: Rows) -> list[tuple[int, int, str]]:
    return [(y, x, cell) for y, row in enumerate(rows) for x, cell in enumerate(row) if cell]


def _padded(cells: list[str], width: int) -> list[str]:
    return cells + [""] * (width - len(cells))


def _moved(items: list[T], old: int, new: int) -> list[T]:
    rest = items[: old - 1] + items[old:]
    return [*rest[: new - 1], items[old - 1], *rest[new - 1 :]]
