"""Grids drawn in text: their squares, and whether tiles' edges match."""

from __future__ import annotations

from punchboard.expressions.allowance import Allowance, metered
from punchboard.expressions.collection import Collection
from punchboard.expressions.lists import flatten, unique
from punchboard.model.game import Row, Table
from punchboard.model.problems import Fault, Place
from punchboard.model.values import Value, described, interpret, shown
from punchboard.model.wording import counted

# A square has no place of its own, so a fault in one is reported where the plan is used.
NOWHERE = Place("")

_COLUMNS = ("symbol", "x", "y", "corner", "edge", "centre")
_STEPS_FOR_A_SQUARE = 20


@metered
def cells(work: Allowance, plan: Value) -> Collection:
    lines = _squares(work, plan)
    right, bottom = len(lines[0]) - 1, len(lines) - 1
    rows = []
    for y, line in enumerate(lines):
        for x, symbol in enumerate(line):
            rims = x in (0, right), y in (0, bottom)
            is_centre = abs(2 * x - right) <= 1 and abs(2 * y - bottom) <= 1
            values = interpret(symbol), x, y, all(rims), any(rims), is_centre
            rows.append(Row(f"{x},{y}", dict(zip(_COLUMNS, values, strict=True)), NOWHERE))
    return Collection(Table(id="the plan", place=NOWHERE, rows=rows, columns=list(_COLUMNS)))


@metered
def edges(work: Allowance, plan: Value, symbols: Value = None) -> list[str]:
    lines = _squares(work, plan)
    sides = [lines[0], [n[-1] for n in lines], lines[-1][::-1], [n[0] for n in lines][::-1]]
    has_words = any(len(symbol) != 1 for line in lines for symbol in line)
    if symbols is None:
        return [(" " if has_words else "").join(side) for side in sides]
    is_one_word = has_words and isinstance(symbols, str)
    wanted = set(symbols.split() if is_one_word else _symbols(symbols))
    drawn = ("".join("o" if symbol in wanted else "-" for symbol in side) for side in sides)
    return [side for side in drawn if "o" in side]


def all_join(sides: Value) -> bool:
    kinds = {tuple(_symbols(side)) for side in flatten(sides)}
    return len(kinds) <= 1 and all(side == side[::-1] for side in kinds)


def unmatched(sides: Value) -> list[Value]:
    """Both are read clockwise, so edges that lie face to face are each other's reverse."""
    kinds = {tuple(_symbols(side)) for side in flatten(sides)}
    return unique([side for side in flatten(sides) if tuple(_symbols(side))[::-1] not in kinds])


def _symbols(line: Value) -> list[str]:
    if isinstance(line, list | tuple):
        return [shown(symbol) for symbol in line]
    words = shown(line).split()
    return words if len(words) != 1 else list(words[0])


def _squares(work: Allowance, plan: Value) -> list[list[str]]:
    if not isinstance(plan, str | list | tuple):
        raise Fault(f"a plan is lines of text or a list of them, not {described(plan)}")
    given = plan.splitlines() if isinstance(plan, str) else plan
    lines = [line for line in map(_symbols, given) if line]
    if not lines:
        raise Fault("the plan is empty")
    work.spend(sum(map(len, lines)) * _STEPS_FOR_A_SQUARE, "use a smaller plan")
    for number, line in enumerate(lines, 1):
        if len(line) != len(lines[0]):
            found = counted(len(line), "square")
            raise Fault(f"line {number} of the plan has {found}, but the first has {len(lines[0])}")
    return lines
