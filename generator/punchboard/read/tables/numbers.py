"""Numbers as spreadsheets write them: `1,5`, `1,200`, `1 234,5`. They still print as typed."""

from __future__ import annotations

import re
from fractions import Fraction

from punchboard.model.values import Numeral, numeral
from punchboard.model.wording import quoted
from punchboard.read.tables.grid import Grid, GridRow
from punchboard.read.tables.reading import Reading

_SPACES = " \xa0\u202f'’"
_NARROW = str.maketrans("０１２３４５６７８９．，＋－", "0123456789.,+-")
_NOT_PLAIN = re.compile(r"(?![0-9]+$)[+\-−＋－]?\d.{0,80}")
_SIGN = r"[+\-−]?"
_EXPONENT = r"(?:[eE][+-]\d\d?)?"
_WITH_POINT, _WITH_COMMA = (
    re.compile(
        rf"{_SIGN}(?:\d{{1,30}}|[1-9]\d{{0,2}}(?:[{group}{_SPACES}]\d{{3}}){{1,9}})"
        rf"(?:[{mark}]\d{{1,30}})?{_EXPONENT}",
        re.ASCII,
    )
    for group, mark in (",.", ".,")
)
_PRICE = re.compile(r"[$€£¥] ?({0})|({0})\s?[$€£¥]".format(r"[0-9]{1,9}(?:[.,][0-9]{1,2})?"))


def amount_of(cell: str) -> Fraction | None:
    if isinstance(cell, Numeral):
        return cell.amount
    if _WITH_POINT.fullmatch(cell):
        return _amount(cell, ".")
    return _amount(cell, ",") if _WITH_COMMA.fullmatch(cell) else None


def read_numbers(grid: Grid, lines: list[GridRow], reading: Reading) -> None:
    """Marks the numbers typed as text that would otherwise stay text, or be misread."""
    cells = [
        (line, column, cell)
        for line in lines
        for column, cell in enumerate(line.cells)
        if _NOT_PLAIN.fullmatch(cell) and not isinstance(cell, Numeral)
    ]
    with_point = {cell for _, _, cell in cells if _WITH_POINT.fullmatch(cell.translate(_NARROW))}
    with_comma = {cell for _, _, cell in cells if _WITH_COMMA.fullmatch(cell.translate(_NARROW))}
    # One file has one decimal mark. Where no number tells which, semicolons suggest the comma.
    is_comma = not with_point - with_comma and (
        bool(with_comma - with_point)
        or (grid.separator == ";" and any("," in c for c in with_comma))
    )
    mark, numbers = (",", with_comma) if is_comma else (".", with_point)
    is_told = False
    for line, column, cell in cells:
        if cell in numbers:
            amount = _amount(cell, mark)
            line.cells[column] = numeral(cell, amount)
            if not is_told and ("," in cell or (is_comma and "." in cell)):
                is_told = True
                meaning = "a decimal comma" if is_comma else "commas between thousands"
                reading.problems.note(
                    grid.place(line.number, column),
                    f"numbers were read with {meaning}: {quoted(cell)} prints as typed, and counts "
                    f"as {float(amount):.15g}",
                )


def read_prices(lines: list[GridRow]) -> None:
    """`$2` and `1,50 €` count as numbers, as they would in a workbook. `$1,200` might be either."""
    for line in lines:
        for column, cell in enumerate(line.cells):
            if type(cell) is str and (price := _PRICE.fullmatch(cell)):
                line.cells[column] = numeral(
                    cell, Fraction((price[1] or price[2]).replace(",", "."))
                )


def _amount(cell: str, mark: str) -> Fraction:
    grouping = _SPACES + ("," if mark == "." else ".")
    plain = "".join(char for char in cell.translate(_NARROW) if char not in grouping)
    return Fraction(plain.replace(",", ".").replace("−", "-"))
