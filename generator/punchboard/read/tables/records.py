"""A sheet's cells to records, each keyed by the headings."""

from __future__ import annotations

import re
from typing import NamedTuple

from punchboard.model.source import Node
from punchboard.model.wording import quoted
from punchboard.read.tables.extra_rows import extra_rows
from punchboard.read.tables.grid import Grid, GridRow, letters
from punchboard.read.tables.header import split_at_header
from punchboard.read.tables.numbers import read_numbers
from punchboard.read.tables.reading import Reading

_ERROR = re.compile(
    r"#(N/A|N/D|NV|DIV/0!|¡DIV/0!|(NAME|NOM|¿NOMBRE)\?|Err:\d+"
    r"|¡?(REF|VALUE|NUM|NULL|ERROR|SPILL|CALC|VALEUR|NOMBRE|VALOR|WERT|BEZUG|ZAHL)!)|Err:\d{3}"
)


class Records(NamedTuple):
    nodes: list[Node]
    has_headings: bool = False  # keys that were written for people, rather than for templates
    unheaded: tuple[str, ...] = ()  # keys that are only a column's letter
    header: int | None = None
    sheet: str = ""


def records_of(grid: Grid, header_row: int | None, reading: Reading) -> Records:
    header, lines = split_at_header(grid, header_row, reading)
    read_numbers(grid, lines, reading)
    extra = extra_rows(header, lines)
    for number, what in extra.items():
        reading.problems.note(grid.place(number), f"this row was skipped, as it holds {what}")
    lines = [line for line in lines if line.number not in extra]
    for place in grid.unsaved:
        if place.line not in extra:
            reading.slip(
                place, "this formula has no saved value; open the file in a spreadsheet and save it"
            )
    names = _column_names(grid, header, lines, reading)
    unheaded = [column for column in names if not (header and header.cell(column))]

    records = []
    for line in lines:
        if header and unheaded and not any(map(line.cell, names.keys() - unheaded)):
            message = "this row was skipped, as it has nothing under any heading"
            reading.problems.note(grid.place(line.number), message)
            continue
        record = {}
        for column, name in names.items():
            record[name] = node = Node(line.cell(column), grid.place(line.number, column))
            if (cell := line.cell(column)).startswith(("#", "Err:")) and _ERROR.fullmatch(cell):
                reading.slip(node.place, f"this cell shows the error {cell}; mend its formula")
        records.append(Node(record, grid.place(line.number)))
    by_letter = tuple(names[column] for column in unheaded)
    return Records(records, True, by_letter, header.number if header else 0)


def _column_names(
    grid: Grid, header: GridRow | None, lines: list[GridRow], reading: Reading
) -> dict[int, str]:
    columns: dict[str, int] = {}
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
                _report_unheaded(grid, first, column, column >= len(headings), reading)
            base, number = name or letters(column), 1
            name = base
            while name in columns or name in headings:
                number += 1
                name = f"{base} {number}"
        columns[name] = column
    return {column: name for name, column in columns.items()}


def _report_unheaded(
    grid: Grid, line: GridRow, column: int, is_beyond: bool, reading: Reading
) -> None:
    place = grid.place(line.number, column)
    message = f"{quoted(line.cell(column))} is in a column that has no heading"
    if grid.separator and is_beyond:
        reading.slip(
            place,
            f"{message}; add one, or put quotes round a cell that has a {grid.separator!r} in it",
        )
    else:
        reading.problems.note(
            place, f"{message}, so that column goes by its letter, {letters(column)}"
        )
