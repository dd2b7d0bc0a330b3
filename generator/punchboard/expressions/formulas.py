"""Arguments that are worked out for each row, such as the `cost > 3` of `cards.where(cost > 3)`."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from jinja2 import StrictUndefined

from punchboard.expressions.access import Miswritten, field
from punchboard.expressions.allowance import Allowance
from punchboard.expressions.operators import EmptyOperand, defined
from punchboard.model.game import Row, Table
from punchboard.model.values import (
    EMPTY,
    Value,
    as_list,
    described,
    exact,
    interpret,
    is_empty,
    shown,
)
from punchboard.model.wording import nearest, quoted, suggestion

Step = Callable[[dict[str, Value]], Value]  # a compiled expression, given what its names mean
Reader = Callable[[Row], Value]

# The methods whose plain arguments are formulas, and those with a keyword that is one.
TAKE_FORMULAS = frozenset({
    "column", "distinct", "distribution", "group_by", "links", "max", "mean", "min", "sum", "tally",
    "where", "without",
})  # fmt: skip
FORMULA_KEYWORDS = {
    "distance": ("cost",),
    "distribution": ("weight",),
    "mean_moves": ("jump",),
    "shares": ("by", "jump"),
}

_OF_EVERY_ROW = ("id", "count")
_STEPS_FOR_A_ROW = 10


class RowFormula:
    """An expression that waits for a row, with what its names mean outside."""

    def __init__(self, step: Step, outer: dict[str, Value]) -> None:
        self._step = step
        self._outer = outer

    def fields_used(self, table: Table) -> list[str]:
        return [name for name in self._outer if name == "it" or has_field(table, name)]

    def alone(self, table: Table) -> Value:
        return defined(self._step(self._variables(table)))

    def reader(self, table: Table, work: Allowance) -> Reader:
        used, outer = self.fields_used(table), self._variables(table)

        def read(row: Row) -> Value:
            work.spend(_STEPS_FOR_A_ROW)
            own = {name: row if name == "it" else field(row, name) for name in used}
            try:
                return exact(defined(self._step(outer | own)))
            except EmptyOperand:
                if "it" in own or any(map(is_empty, own.values())):
                    return EMPTY
                raise

        return read

    def _variables(self, table: Table) -> dict[str, Value]:
        variables = dict(self._outer)
        for name, value in self._outer.items():
            unknown = isinstance(value, StrictUndefined) and not has_field(table, name)
            if unknown and (close := nearest(name, table.columns)):
                message = f"{table.id} has no field {quoted(name)}; did you mean '{close}'?"
                variables[name] = StrictUndefined(message, exc=Miswritten)  # type: ignore[arg-type]
        return variables


def has_field(table: Table, name: str) -> bool:
    if name in _OF_EVERY_ROW or name in table.columns or name in table.field_specs:
        return True
    return bool(table.rows) and name in table.rows[0].fields


def reader(table: Table, wanted: Value, work: Allowance) -> Reader:
    """Reads a field by its name, or works a formula out. One that uses no field gives a name."""
    if isinstance(wanted, RowFormula):
        if wanted.fields_used(table):
            return wanted.reader(table, work)
        wanted = wanted.alone(table)
    name = shown(wanted)
    if table.rows and not has_field(table, name):
        hint = suggestion(name, [*_OF_EVERY_ROW, *table.columns])
        raise Miswritten(f"{table.id} has no field {described(wanted)}{hint}")
    if table.rows and name not in _OF_EVERY_ROW and name not in table.rows[0].fields:
        return lambda _: EMPTY  # It is among the table's `fields`, but no row has it yet.
    if _holds_many(table, name):
        return lambda row: several(field(row, name))
    return lambda row: field(row, name)


def several(value: Value) -> list[Value]:
    """The items of a field that has `many`: a list, or a spreadsheet's cell with commas."""
    if type(value) is str:
        return [interpret(part.strip()) for part in value.split(",") if part.strip()]
    return as_list(value)


def _holds_many(table: Table, name: str) -> bool:
    spec = table.field_specs.get(name)
    keys = spec.content if spec else None
    return isinstance(keys, Mapping) and "many" in keys and bool(keys["many"].value())
