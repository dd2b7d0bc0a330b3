"""A sheet's cells to records, each keyed by the headings."""

from __future__ import annotations

import re
from typing import NamedTuple

from punchboard.model.problems import Place
from punchboard.model.source import Node
from punchboard.model.wording import listed, quoted
from punchboard.read.tables.blocks import TableBlock, blocks_of, shared_names
from punchboard.read.tables.delimited import LOOSE_QUOTES
from punchboard.read.tables.extra_rows import extra_rows
from punchboard.read.tables.grid import Grid, GridRow, letters
from punchboard.read.tables.header import split_at_header
from punchboard.read.tables.non_cards import judge_rows, naming_column
from punchboard.read.tables.numbers import read_numbers, read_prices
from punchboard.read.tables.placed_pictures import place_pictures
from punchboard.read.tables.reading import Reading

_ERROR = re.compile(
    r"#(N/A|N/D|NV|DIV/0!|¡DIV/0!|(NAME|NOM|¿NOMBRE)\?|Err:\d+"
    r"|¡?(REF|VALUE|NUM|NULL|ERROR|SPILL|CALC|VALEUR|NOMBRE|VALOR|WERT|BEZUG|ZAHL)!)|Err:\d{3}"
)
_MOST_NAMED = 6


class Records(NamedTuple):
    nodes: list[Node]
    has_headings: bool = False  # keys that were written for people, rather than for templates
    unheaded: tuple[str, ...] = ()  # keys that are only a column's letter
    header: int | None = None
    sheet: str = ""


def records_of(grid: Grid, header_row: int | None, reading: Reading, *, tidy: bool) -> Records:
    """With `tidy`, the sheet's shape says which of its rows and columns are cards."""
    header, lines = split_at_header(grid, header_row, reading)
    for place in grid.loose_quotes:
        reading.problems.note(place, LOOSE_QUOTES)
    if tidy and grid.pictures:
        place_pictures(grid, header, lines, reading)
    read_numbers(grid, lines, reading)
    if tidy:
        read_prices(lines)
    tables: list[tuple[GridRow | None, list[GridRow]]] = [(header, lines)]
    if tidy and header:
        tables = [*blocks_of(grid, TableBlock(header, lines), reading)]

    records: list[Node] = []
    unheaded: list[str] = []
    skipped: set[int] = set()
    notes: list[tuple[Place, str]] = []
    first: dict[int, str] = {}
    naming = ""
    for own_header, own_lines in tables:
        no_cards, own_notes = _skip_rows(grid, own_header, own_lines, reading, tidy)
        notes += own_notes
        skipped |= no_cards
        cards = [line for line in own_lines if line.number not in no_cards]
        names = _column_names(grid, own_header, cards, reading)
        if first:
            names = shared_names(names, first, naming)
        elif own_header and len(tables) > 1:
            column = naming_column(TableBlock(own_header, cards))
            first, naming = names, "" if column is None else names[column]
        headed = [column for column in names if own_header and own_header.cell(column)]
        unheaded += [name for column, name in names.items() if column not in headed]
        for line in cards:
            if own_header and not any(map(line.cell, headed)):
                message = "this row was skipped, as it has nothing under any heading"
                notes.append((grid.place(line.number), message))
            else:
                records.append(_record(grid, line, names, reading))
    for place, message in sorted(notes):
        reading.problems.note(place, message)
    for place in grid.unsaved:
        if place.line not in skipped:
            reading.slip(
                place, "this formula has no saved value; open the file in a spreadsheet and save it"
            )
    return Records(records, True, tuple(unheaded), header.number if header else 0)


def _record(grid: Grid, line: GridRow, names: dict[int, str], reading: Reading) -> Node:
    record = {}
    for column, name in names.items():
        record[name] = node = Node(line.cell(column), grid.place(line.number, column))
        if (cell := line.cell(column)).startswith(("#", "Err:")) and _ERROR.fullmatch(cell):
            reading.slip(node.place, f"this cell shows the error {cell}; mend its formula")
    return Node(record, grid.place(line.number))


def _skip_rows(
    grid: Grid, header: GridRow | None, lines: list[GridRow], reading: Reading, tidy: bool
) -> tuple[set[int], list[tuple[Place, str]]]:
    """The numbers of the rows that are no cards, and the notes that name them."""
    notes: list[tuple[Place, str]] = []

    def note(place: Place, message: str) -> None:
        notes.append((place, message))

    extra = extra_rows(header, lines)
    for number, what in extra.items():
        note(grid.place(number), f"this row was skipped, as it holds {what}")
    if not (tidy and header):
        return set(extra), notes
    titles, unused, doubtful = judge_rows(TableBlock(header, lines), set(extra))
    first_cells = {line.number: line.filled[0] for line in lines} if titles or doubtful else {}

    def named(numbers: list[int]) -> str:
        return _few([f"{quoted(first_cells[number])} (row {number})" for number in numbers])

    if titles:
        note(
            grid.place(titles[0]),
            f"skipped as the title of a section: {named(titles)}; "
            f"to keep a row, fill in another of its cells, or give {reading.untidy}",
        )
    if unused:
        note(
            grid.place(unused[0]),
            f"skipped, with no name, text or picture: {'row' if len(unused) == 1 else 'rows'} "
            f"{_few(list(map(str, unused)))}; to keep a row, name it, or give {reading.untidy}",
        )
    if doubtful:
        note(
            grid.place(doubtful[0]),
            f"printed, though it may be no card: {named(doubtful)}; to leave a row out, give it a "
            "count of 0",
        )
    return {*extra, *titles, *unused}, notes


def _few(items: list[str]) -> str:
    more = len(items) - _MOST_NAMED
    return listed([*items[:_MOST_NAMED], f"{more:,} more"] if more > 1 else items)


def _column_names(
    grid: Grid, header: GridRow | None, lines: list[GridRow], reading: Reading
) -> dict[int, str]:
    columns: dict[str, int] = {}
    strays: list[tuple[GridRow, int]] = []
    headings = [" ".join(cell.split()) for cell in header.cells] if header else []
    for column in range(max([len(headings), *(len(line.cells) for line in lines)])):
        name = headings[column] if column < len(headings) else ""
        if not name or name in columns:
            first = next((line for line in lines if line.cell(column)), None)
            if first is None:
                continue
            if header and name:
                earlier = [line.cell(columns[name]) for line in lines]
                if not any(earlier) or earlier == [line.cell(column) for line in lines]:
                    columns[name] = column
                    continue
                message = f"two columns are headed {quoted(name)}; rename one"
                reading.slip(grid.place(header.number, column), message)
            elif header:
                strays.append((first, column))
            base, number = name or letters(column), 1
            name = base
            while name in columns or name in headings:
                number += 1
                name = f"{base} {number}"
        columns[name] = column
    for is_beyond in (False, True):
        if some := [stray for stray in strays if (stray[1] >= len(headings)) == is_beyond]:
            _report_unheaded(grid, some, is_beyond, reading)
    return {column: name for name, column in columns.items()}


def _report_unheaded(
    grid: Grid, strays: list[tuple[GridRow, int]], is_beyond: bool, reading: Reading
) -> None:
    """`strays` is the first cell of each such column."""
    line, column = strays[0]
    place = grid.place(line.number, column)
    message = f"{quoted(line.cell(column))} is in a column that has no heading"
    if len(strays) > 1:
        message += f" (there are {len(strays):,} such columns)"
    if grid.separator and is_beyond:
        reading.slip(
            place,
            f"{message}; add one, or put quotes round a cell that has a {grid.separator!r} in it",
        )
    else:
        reading.problems.note(
            place, f"{message}, so that column goes by its letter, {letters(column)}"
        )
