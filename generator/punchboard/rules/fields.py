"""What each field of a component or a table may hold."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Mapping

from punchboard.expressions import lists
from punchboard.expressions.formulas import several
from punchboard.model.colours import parse_colour
from punchboard.model.game import Row, Table
from punchboard.model.problems import Fault, Place, located
from punchboard.model.source import Node, Section, one_of
from punchboard.model.values import (
    EMPTY,
    Flag,
    Numeric,
    Value,
    as_flag,
    as_number,
    described,
    is_empty,
    is_number,
    shown,
)
from punchboard.model.wording import quoted, suggestion
from punchboard.rules.choices import Choices, Targets
from punchboard.rules.context import Context, line_of, signed_off

FIELD_KEYS = (
    "type", "min", "max", "multiple_of", "one_of", "refers_to", "all_used", "many", "unique",
    "optional", "fixed",
)  # fmt: skip


def _is_colour(value: Value) -> bool:
    try:
        parse_colour(value)
    except Fault:
        return False
    return True


def _is_amount(value: Value) -> bool:
    return is_number(value) and not isinstance(value, bool)


# How a message names each type, and its test.
_TYPES: Mapping[str, tuple[str, Callable[[Value], bool]]] = {
    "text": ("text", lambda value: not isinstance(value, list | dict)),
    "integer": ("a whole number", lambda value: _is_amount(value) and value == int(value)),
    "number": ("a number", _is_amount),
    "boolean": ("yes or no", lambda value: isinstance(value, Flag | bool)),
    "colour": ("a colour", _is_colour),
    "list": ("a list", lambda value: isinstance(value, list)),
    "mapping": ("a mapping", lambda value: isinstance(value, dict)),
}
FIELD_TYPES = tuple(_TYPES)


def check_fields(context: Context) -> None:
    for table in context.game.collections.values():
        for name, node in table.field_specs.items():
            with context.catching(node.place):
                _Field(table, name, node, context).check()


class _Field:
    def __init__(self, table: Table, name: str, node: Node, context: Context) -> None:
        self._table = table
        self._name = name
        self._context = context
        if not isinstance(node.content, dict):
            node = Node({"type": node}, node.place, node.key_place)
        self._section = section = Section(
            node, f"the field {quoted(name)}", FIELD_KEYS, context.problems
        )
        self._type = section.get("type", one_of(*FIELD_TYPES), "")
        self._many, self._unique, self._optional, self._all_used = (
            section.get(key, as_flag, False) for key in ("many", "unique", "optional", "all_used")
        )
        # A box left unticked in a spreadsheet is an empty cell.
        self._optional |= self._type == "boolean"
        self._least, self._most, self._step = map(self._number, ("min", "max", "multiple_of"))
        self._named = [
            kind(section.nodes[key], context)
            for key, kind in (("one_of", Choices), ("refers_to", Targets))
            if key in section
        ]
        self._first_with: dict[Hashable, Row] = {}
        self._require_sense()

    def check(self) -> None:
        rows = [row for row in self._table.rows if row.count]
        if rows and self._name not in ("id", "count") and self._name not in rows[0].fields:
            self._require_no_slip()
        for row in rows:
            value = self._value(row)
            if is_empty(value) and not self._optional:
                self._report(row, "is empty; give it a value, or make the field optional")
            for item in several(value) if self._many or is_empty(value) else [value]:
                try:
                    self._check_item(item, row)
                except Fault as fault:
                    self._report(row, fault.message)
        for named in self._named if self._all_used else ():
            for place, message in named.unused(self._table.id, self._name):
                self._error(place, message)

    def _value(self, row: Row) -> Value:
        if self._name in ("id", "count"):
            return getattr(row, self._name)
        return row.fields[self._name] if self._name in row.fields else EMPTY  # noqa: SIM401

    def _check_item(self, value: Value, row: Row) -> None:
        said = f"is {shown(value) if is_number(value) else described(value)}"
        if self._type and not _TYPES[self._type][1](value):
            raise Fault(f"{said}, which is not {_TYPES[self._type][0]}")
        if self._named and isinstance(value, list):
            raise Fault(f"{said}; for that, give the field `many: yes`")
        if any(bound is not None for bound in (self._least, self._most, self._step)):
            if not _is_amount(value):
                raise Fault(f"{said}, which is not a number")
            if self._least is not None and value < self._least:
                raise Fault(f"{said}, but the least allowed is {shown(self._least)}")
            if self._most is not None and value > self._most:
                raise Fault(f"{said}, but the most allowed is {shown(self._most)}")
            if self._step and value % self._step:
                raise Fault(f"{said}, which is not a multiple of {shown(self._step)}")
        for named in self._named:
            named.take(value)
        if self._unique:
            first = self._first_with.setdefault(lists.identity(value), row)
            if first is not row:
                other = f"{first.label} at {line_of(first.place_of(self._name))}"
                raise Fault(f"{said}, as it is for {other}, but no two may be the same")

    def _number(self, key: str) -> Numeric | None:
        if key not in self._section:
            return None
        with located(self._section.place_of(key)):
            return as_number(self._context.value_of(self._section.nodes[key]))

    def _require_sense(self) -> None:
        place_of = self._section.place_of
        if self._all_used and not self._named:
            raise Fault("all_used needs one_of or refers_to", place_of("all_used"))
        if self._step is not None and self._step <= 0:
            raise Fault("multiple_of must be more than 0", place_of("multiple_of"))
        if self._least is not None and self._most is not None and self._least > self._most:
            raise Fault("min is more than max, so no value could pass", place_of("min"))

    def _require_no_slip(self) -> None:
        """No row has the field. That is one fault and not one for each row, or else none at all."""
        unlisted = [name for name in self._table.columns if name not in self._table.field_specs]
        hint = suggestion(self._name, unlisted)
        message = f"no row of {self._table.id} has the field {quoted(self._name)}"
        is_near = hint.startswith("; did you mean")
        if not self._optional:
            raise Fault(message + hint * is_near, self._section.place)
        if is_near:
            self._context.problems.warning(self._section.place, message + hint)

    def _report(self, row: Row, finding: str) -> None:
        self._error(row.place_of(self._name), f"{row.label}: {self._name} {finding}")

    def _error(self, place: Place, message: str) -> None:
        is_elsewhere = line_of(place) != line_of(self._section.place)
        message = signed_off(message, self._section, "the field", is_elsewhere)
        self._context.problems.error(place if place.file else self._section.place, message)
