"""What a card's cost might depend on, as numbers."""

from __future__ import annotations

import re
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from punchboard.analysis.columns import Column, column_for
from punchboard.analysis.terms import FEWEST_BEARERS, Amounts
from punchboard.expressions.language import Language
from punchboard.model.game import Row, Table
from punchboard.model.problems import Fault
from punchboard.model.values import shown
from punchboard.read.headings import is_serial_heading, role_of

_SUBTYPE = re.compile(r" +[—–-] +.*")
_LOOKS = ("icon", "picture", "flavour")


class Features(NamedTuple):
    amounts: Amounts  # 0 for a card that is not listed
    # Cards that cannot be priced: one of their numbers is an X, or too few share what they have.
    unusual: set[Row]


def features_of(
    table: Table, columns: Iterable[Column], keywords: Amounts, cost: str, rows: Iterable[Row]
) -> Features:
    """Numbers come first, so that `Deal 3 damage` gives way to a column that says the same."""
    priced, echoes = set(rows), _worked_out_from(table, cost)
    numbers: Amounts = {}
    choices: Amounts = {}
    unusual: set[Row] = set()
    for column in columns:
        if {column.name, column.name.rpartition(".")[0]} & echoes or role_of(column.name) in _LOOKS:
            continue
        if column.kind == "number" and not _is_serial(column):
            numbers[column.name] = column.numbers
            unusual |= column.cells.keys() - numbers[column.name].keys()
        elif column.kind == "choice" or column.name == column_for(table, "type"):
            choices |= _indicators(column, priced)
    amounts: Amounts = {}
    for name, own in (*numbers.items(), *keywords.items(), *choices.items()):
        bearers = {row: amount for row, amount in own.items() if amount and row in priced}
        if len(bearers) >= FEWEST_BEARERS:
            amounts.setdefault(name, bearers)
        elif name not in choices:
            unusual |= bearers.keys()
    return Features(amounts, unusual & priced)


def main_type(text: str) -> str:
    """`Creature — Drake` is a creature."""
    return _SUBTYPE.sub("", text)


def _indicators(column: Column, priced: set[Row]) -> Amounts:
    """Where each card makes one choice, the commonest is what the others are measured against."""
    found: Amounts = {}
    for row, items in column.cells.items():
        for item in map(str, items if row in priced else ()):
            if item != "no":
                name = column.name if item == "yes" else f"{column.name}={main_type(item)}"
                found.setdefault(name, {})[row] = 1
    is_one_each = all(len(column.cells.get(row, ())) == 1 for row in priced)
    if found and is_one_each and column.name not in found:
        del found[max(found, key=lambda name: len(found[name]))]
    return found


def _is_serial(column: Column) -> bool:
    """A card's number in its set, which often follows the cost only because the set is sorted."""
    values = list(column.numbers.values())
    counts_up = values == [values[0] + step for step in range(len(values))]
    is_headed_so = is_serial_heading(column.name) and len(set(values)) == len(values)
    return is_headed_so or (
        counts_up and not column.empty and values[0] in (0, 1) and len(values) > 20
    )


def _worked_out_from(table: Table, cost: str) -> set[str]:
    """The cost, and the derived columns that depend on it and so would explain it perfectly."""
    reads: dict[str, set[str]] = {}
    for name, node in table.derive.items():
        with suppress(Fault):
            names = Language().expression(shown(node.value())).names
            reads[name] = {table.aliases.get(other, other) for other in names}
    echoes = {cost}
    while more := {name for name, own in reads.items() if own & echoes} - echoes:
        echoes |= more
    return echoes
