"""Rows that people add to a sheet which are no pieces: totals, units, the headings once more."""

from __future__ import annotations

import re
from fractions import Fraction

from punchboard.read.tables.grid import GridRow
from punchboard.read.tables.numbers import amount_of

_TOTAL = re.compile(
    r"((grand|sub|sous|deck)[ -]?)?(totals?|totaux|totales|sum|somme|suma|summe|gesamt(summe)?"
    r"|zwischensumme|insgesamt)( (cards|cartes|cartas|karten|count|qty|général|general))? ?:?",
    re.IGNORECASE,
)
_MOST_SUBTOTALS = 50
_UNIT = re.compile(r"[(\[].{1,20}[)\]]")


def extra_rows(header: GridRow | None, lines: list[GridRow]) -> dict[int, str]:
    """What each such row is, by its number."""
    found = {}
    if header and len(lines) > 2 and _is_units(lines[0], lines[1:]):
        found[lines[0].number] = "units"
    if header and len(header.filled) > 1:
        found |= {line.number: "the headings again" for line in lines if line.cells == header.cells}
    labelled = [at for at, line in enumerate(lines[:-1]) if _TOTAL.fullmatch(line.filled[0])]
    start = 0
    for at in labelled[:_MOST_SUBTOTALS]:
        if len(_words(lines[at])) == 1 and _adds_up(lines[at], lines[start:at]):
            found[lines[at].number] = "totals"
            start = at + 1
    above = [line for line in lines[:-1] if line.number not in found]
    if above and _is_last_total(lines[-1], above, lines[start:-1]):
        found[lines[-1].number] = "totals"
    return found


def _is_last_total(line: GridRow, above: list[GridRow], last_run: list[GridRow]) -> bool:
    words = _words(line)
    if not words:
        return _lacks_words(line, above) and _adds_up(line, above)
    if len(words) > 1 or not _TOTAL.fullmatch(words[0]):
        return False
    # A total may be out of date, or a formula with no saved value.
    amounts = [(column, amount_of(cell)) for column, cell in enumerate(line.cells)]
    is_largest = any(
        amount and all(amount > (amount_of(other.cell(column)) or 0) for other in above)
        for column, amount in amounts
    )
    is_blank = line.filled == words and all(len(other.filled) > 1 for other in above)
    return is_largest or is_blank or _adds_up(line, above) or _adds_up(line, last_run)


def _words(line: GridRow) -> list[str]:
    return [cell for cell in line.filled if amount_of(cell) is None]


def _adds_up(line: GridRow, above: list[GridRow]) -> bool:
    return any(
        amount and amount == sum(amount_of(other.cell(column)) or Fraction() for other in above)
        for column, amount in enumerate(map(amount_of, line.cells))
    )


def _lacks_words(line: GridRow, above: list[GridRow]) -> bool:
    """Whether it is empty in a column where every other row has words."""
    return len(above) > 1 and any(
        not line.cell(column).strip("-–")
        and all(other.cell(column) and amount_of(other.cell(column)) is None for other in above)
        for column in range(len(above[0].cells))
    )


def _is_units(line: GridRow, below: list[GridRow]) -> bool:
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
