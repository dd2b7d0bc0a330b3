"""A picture that is placed in a workbook becomes the value of a cell in its row."""

from __future__ import annotations

from bisect import insort
from collections import Counter
from operator import attrgetter

from punchboard.model.wording import counted
from punchboard.read.headings import hinted_role
from punchboard.read.tables.grid import MOST_COLUMNS, Grid, GridRow
from punchboard.read.tables.reading import Reading

_HEADING = "Picture"


def place_pictures(
    grid: Grid, header: GridRow | None, lines: list[GridRow], reading: Reading
) -> None:
    """They all go into one column, since a floating picture may start in the one beside its own."""
    top = header.number if header else 0
    pictures = sorted(found for found in grid.pictures() if found[0] > top) if grid.pictures else []
    if not pictures:
        return
    usual = Counter(column for _, column, _ in pictures).most_common(1)[0][0]
    column = _column_for(min(usual, MOST_COLUMNS), header, lines)
    if header and not header.cell(column):
        _put(header, column, _HEADING)
    rows = {line.number: line for line in lines}
    placed: set[int] = set()
    spare = []
    for number, own, name in sorted(pictures, key=lambda found: abs(found[1] - usual)):
        if number in placed or (number not in rows and (own != usual or number - 1 not in rows)):
            spare.append(grid.place(number, own))
            continue
        if number not in rows:  # A picture is enough for a card.
            rows[number] = GridRow(number, [])
            insort(lines, rows[number], key=attrgetter("number"))
        placed.add(number)
        _put(rows[number], column, f"{grid.file}#{name}")
    if spare:
        reading.problems.note(
            min(spare),
            f"{counted(len(spare), 'picture')} in the workbook will not print; a card takes one "
            "picture, whose top left corner is in its row",
        )


def _column_for(usual: int, header: GridRow | None, lines: list[GridRow]) -> int:
    """One that is headed for pictures, or else theirs if it is free, or else a new one."""
    headings = header.cells if header else []
    headed = [at for at, heading in enumerate(headings) if hinted_role(heading) == "picture"]
    width = max(len(line.cells) for line in (GridRow(0, headings), *lines))
    for column in (*sorted(headed, key=lambda at: abs(at - usual)), min(usual, width)):
        # A picture in a cell is saved with an error for a value.
        if all(line.cell(column)[:1] in ("", "#") for line in lines):
            return column
    return width


def _put(line: GridRow, column: int, text: str) -> None:
    line.cells.extend([""] * (column + 1 - len(line.cells)))
    line.cells[column] = text
