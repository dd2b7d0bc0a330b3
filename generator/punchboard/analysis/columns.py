"""What kind of thing each column holds, and how it is spread."""

from __future__ import annotations

import math
import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate
from statistics import fmean
from typing import Any, Literal

from punchboard.analysis.tallies import Bar, bars_of, tidy, usual_spellings
from punchboard.model.game import Row, Table
from punchboard.model.values import Flag, Value, as_list, is_empty, is_number, shown
from punchboard.read.cell_kinds import is_dash
from punchboard.read.headings import PICTURE_FILE, headed_as
from punchboard.read.held_pictures import HELD_PICTURE

_PAIR = re.compile(r"([+-]?[0-9]{1,9}) ?/ ?([+-]?[0-9]{1,9})")
_BETWEEN_ITEMS = re.compile(r"\s*[,;]\s*")
_COLOUR_CODE = re.compile(
    r"#(?:[0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8})|(?:rgba?|hs[lbv]a?|cmyk)\(.*\)", re.IGNORECASE
)
_TICKS = ("x", "X", "✓", "✔")
_MOSTLY = 0.6
_MOST_CHOICES = 24
_LONGEST_CHOICE = 30
_LARGEST = 10**15  # beyond this it is a code, and its square is no use to a fit


@dataclass
class Column:
    name: str
    kind: Literal["number", "choice", "text"]
    cells: dict[Row, list[str | float]]  # of the rows that have anything in it
    empty: list[Row]

    @property
    def bars(self) -> list[Bar]:
        return bars_of((row, value) for row, values in self.cells.items() for value in values)

    @property
    def numbers(self) -> dict[Row, float]:
        return {row: own[0] for row, own in self.cells.items() if not isinstance(own[0], str)}

    @property
    def varies(self) -> bool:
        """One value and some empty cells do tell rows apart, as a column of ticks does."""
        return len({frozenset(own) for own in self.cells.values()}) + bool(self.empty) > 1

    def as_json(self) -> dict[str, Any]:
        return {
            "kind": self.kind,
            "count": sum(row.count for row in self.cells),
            "empty": sum(row.count for row in self.empty),
            **(spread_of(self.numbers) if self.kind == "number" else {}),
            "values": [] if self.kind == "text" else [bar.as_json() for bar in self.bars],
        }


def spread_of(numbers: Mapping[Row, float]) -> dict[str, float]:
    """Every copy counts."""
    rows = sorted(numbers, key=numbers.__getitem__)
    values, copies = [numbers[row] for row in rows], [row.count for row in rows]
    mean, so_far = fmean(values, copies), list(accumulate(copies))
    middle = [values[find(so_far, so_far[-1] / 2)] for find in (bisect_left, bisect_right)]
    deviation = math.sqrt(fmean([(value - mean) ** 2 for value in values], copies))
    spread = {"min": values[0], "median": fmean(middle), "mean": mean, "max": values[-1]}
    return {key: tidy(value) for key, value in {**spread, "deviation": deviation}.items()}


def column_for(table: Table, role: str) -> str | None:
    """The column that the game names for this part of a card, or else the one headed like it."""
    if role in table.roles:
        return table.roles[role] or None
    return next(iter(headed_as(role, table.columns)), None)


def columns_of(table: Table, rows: Sequence[Row]) -> Iterator[Column]:
    """A column of pairs such as `4/3` is given as two, and a mapping as one for each key."""
    prose = {column_for(table, role) for role in ("name", "text", "flavour", "picture", "icon")}
    for name in table.columns:
        if name in ("id", "count"):
            continue
        cells = {row: row.fields[name] for row in rows if not _is_blank(row.fields.get(name))}
        pairs = {row: pair for row, cell in cells.items() if (pair := _PAIR.fullmatch(shown(cell)))}
        if name in prose or are_artwork(cells.values()):
            texts: dict[Row, list[str | float]] = {row: [shown(c)] for row, c in cells.items()}
            yield Column(name, "text", texts, [row for row in rows if row not in cells])
        elif len(pairs) > _MOSTLY * len(cells):
            for side in (1, 2):
                halves = {row: int(pair[side]) for row, pair in pairs.items()}
                yield _column(f"{name}.{side}", {**cells, **halves}, rows)
        elif cells and all(isinstance(cell, dict) for cell in cells.values()):
            for key in dict.fromkeys(key for cell in cells.values() for key in cell):
                own = {
                    row: cell[key] for row, cell in cells.items() if not _is_blank(cell.get(key))
                }
                yield _column(f"{name}.{key}", own, rows)
        else:
            yield _column(name, cells, rows)


def number_in(cell: Value) -> float | None:
    is_amount = is_number(cell) and not isinstance(cell, bool) and -_LARGEST < cell < _LARGEST
    return float(cell) if is_amount else None


def _is_blank(cell: Value) -> bool:
    return is_empty(cell) or (isinstance(cell, str) and is_dash(cell))


def are_artwork(cells: Iterable[Value]) -> bool:
    """Colours' codes or pictures' files. A colour's name may well be a suit, so it is counted."""
    found = [
        bool(_COLOUR_CODE.fullmatch(text) or PICTURE_FILE.search(text) or HELD_PICTURE.match(text))
        for text in (shown(cell).strip() for cell in cells)
    ]
    return sum(found) > _MOSTLY * len(found)


def _column(name: str, cells: Mapping[Row, Value], rows: Sequence[Row]) -> Column:
    empty = [row for row in rows if row not in cells]
    numbers = {row: n for row, cell in cells.items() if (n := number_in(cell)) is not None}
    if len(numbers) > _MOSTLY * len(cells):
        return Column(
            name, "number", {r: [numbers.get(r, shown(c))] for r, c in cells.items()}, empty
        )
    typed = {row: own for row, cell in cells.items() if (own := _items(cell))}
    usual = usual_spellings(item for own in typed.values() for item in own)
    items: dict[Row, list[str | float]] = {r: [usual[i] for i in own] for r, own in typed.items()}
    different = {str(item) for own in items.values() for item in own}
    repeats = len(different) < sum(len(own) * row.count for row, own in items.items())
    is_short = all(len(item) <= _LONGEST_CHOICE for item in different)
    is_choice = repeats and is_short and len(different) <= _MOST_CHOICES
    return Column(name, "choice" if is_choice else "text", items, empty)


def _items(cell: Value) -> list[str]:
    if isinstance(cell, Flag | bool):
        return ["yes" if cell else "no"]
    items = _BETWEEN_ITEMS.split(cell) if isinstance(cell, str) else map(shown, as_list(cell))
    return ["yes" if item in _TICKS else item for item in items if item]
