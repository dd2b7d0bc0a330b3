"""Rows that people add to a sheet which are no pieces: totals, units, the headings once more."""

from __future__ import annotations

import re
from fractions import Fraction

from punchboard.read.tables.grid import Line
from punchboard.read.tables.numbers import amount_of

_TOTAL = re.compile(
    r"((grand|sub|sous|deck)[ -]?)?(totals?|totaux|totales|sum|somme|suma|summe|gesamt(summe)?"
    r"|zwischensumme|insgesamt)( (cards|cartes|cartas|karten|count|qty|général|general))? ?:?",
    re.IGNORECASE,
)
_UNIT = re.compile(r"[(\[].{1,20}[)\]]")


def extra_rows(header: Line | None, lines: list[Line]) -> dict[int, str]:
    """What each such row is, by its number."""
    found = {}
    if header and len(lines) > 2 and _is_units(lines[0], lines[1:]):
        found[lines[0].number] = "units"
    start = 0
    for index, line in enumerate(lines):
        if header and line.cells == header.cells and len(header.filled) > 1:
            found[line.number] = "the headings again"
            continue
        label = next(filter(None, line.cells), "")
        is_labelled = bool(_TOTAL.fullmatch(label))
        is_last = index == len(lines) - 1
        if index and (is_labelled or is_last):
            words = [cell for cell in line.filled if amount_of(cell) is None]
            if len(words) > 1 or (words and not _TOTAL.fullmatch(words[0])):
                continue
            above = (
                [other for other in lines[:index] if other.number not in found] if is_last else []
            )
            adds_up = _adds_up(line, lines[start:index]) or _adds_up(line, above)
            if (words and (is_last or adds_up)) or (adds_up and _lacks_words(line, above)):
                found[line.number] = "totals"
                start = index + 1
    return found


def _adds_up(line: Line, above: list[Line]) -> bool:
    return any(
        amount and amount == sum(amount_of(other.cell(column)) or Fraction() for other in above)
        for column, amount in enumerate(map(amount_of, line.cells))
    )


def _lacks_words(line: Line, above: list[Line]) -> bool:
    """Whether it is empty in a column where every other row has words."""
    return len(above) > 1 and any(
        not line.cell(column).strip("-–")
        and all(other.cell(column) and amount_of(other.cell(column)) is None for other in above)
        for column in range(len(above[0].cells))
    )


def _is_units(line: Line, below: list[Line]) -> bool:
    """It has words, but only over columns of numbers, and nothing where the others have names."""
    cells = [(column, cell) for column, cell in enumerate(line.cells) if cell.strip("-–")]
    return (
        bool(cells)
        and all(
            amount_of(cell) is None
            and (_UNIT.fullmatch(cell) or cell.isalpha() or cell in "%$€£")
            and any(other.cell(column) for other in below)
            and all(
                amount_of(other.cell(column)) is not None for other in below if other.cell(column)
            )
            for column, cell in cells
        )
        and _lacks_words(line, below)
    )
