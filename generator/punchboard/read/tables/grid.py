"""The cells of one sheet, before anything is known of what they mean."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Callable
from dataclasses import dataclass, field
from operator import attrgetter
from typing import NamedTuple

from punchboard.model import limits
from punchboard.model.problems import Fault, Place
from punchboard.model.source import Node
from punchboard.read.tally import too_many_rows, too_many_values, too_much_text

# Room for titles, headings and totals round the largest table that a game may have.
_MOST_LINES = limits.PIECES_IN_A_GAME + 100
MOST_COLUMNS = 2**14  # as many as a spreadsheet has


class GridRow(NamedTuple):
    number: int  # as the spreadsheet shows it
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


@dataclass
class Grid:
    """One sheet, as lines of cells."""

    file: str
    separator: str = ""  # none in a workbook
    has_quoting: bool = True  # if not, a quotation mark is just text
    lines: list[GridRow] = field(default_factory=list)  # only those with something in them
    unsaved: list[Place] = field(default_factory=list)  # formulas that were never worked out
    loose_quotes: list[Place] = field(default_factory=list)  # rows with text after a closing quote
    # A workbook's own pictures, as (row, column, name). They are found only if they are wanted.
    pictures: Callable[[], list[tuple[int, int, str]]] | None = None
    _width: int = 0
    _characters: int = 0
    _merged: int = 0

    def add(self, number: int, cells: list[str]) -> None:
        if not any(cells):
            return
        self.lines.append(GridRow(number, cells))
        self._width = max(self._width, len(cells))
        if len(self.lines) > _MOST_LINES:
            raise too_many_rows(self.place(number))
        if self._width > MOST_COLUMNS:
            raise Fault(f"this passes the limit of {MOST_COLUMNS:,} columns", self.place(number))
        if len(self.lines) * self._width > limits.VALUES_IN_A_FILE:
            raise too_many_values(self.place(number))
        self._count_text(sum(map(len, cells)), number)

    def fill_down(self, column: int, top: int, bottom: int) -> None:
        """A cell that is merged down several rows belongs to each of them."""
        start = bisect_left(self.lines, top, key=attrgetter("number"))
        end = bisect_right(self.lines, bottom, key=attrgetter("number"))
        if start >= end or self.lines[start].number != top:
            return
        if text := self.lines[start].cell(column):
            self._merged += end - start
            if self._merged > limits.VALUES_IN_A_FILE:
                raise too_many_values(self.place(top, column))
            self._count_text(len(text) * (end - start - 1), top)
            for line in self.lines[start + 1 : end]:
                line.cells.extend([""] * (column + 1 - len(line.cells)))
                line.cells[column] = text

    def place(self, number: int = 1, column: int = 0) -> Place:
        return Place(self.file, number, column + 1)

    def _count_text(self, characters: int, number: int) -> None:
        self._characters += characters
        if self._characters > limits.CHARACTERS_IN_A_FILE:
            raise too_much_text(self.place(number))


# A workbook's visible sheets, or a JSON file's lists. Each is read only when it is asked for.
Sheets = dict[str, Callable[[], Grid | Node]]


def letters(column: int) -> str:
    """A, B, ... Z, AA, counting from 0."""
    return (letters(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)
