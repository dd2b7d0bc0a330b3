"""A component or a table as expressions see it: rows, weighted by their counts."""

from __future__ import annotations

from collections.abc import Iterator
from fractions import Fraction
from functools import cached_property

from punchboard.expressions.access import Exposed, field, missing
from punchboard.expressions.draws import chance_of_all
from punchboard.model.game import Row, Table
from punchboard.model.problems import Fault
from punchboard.model.values import (
    Numeric,
    Value,
    as_integer,
    described,
    exact,
    is_empty,
    is_number,
    same,
    shown,
)
from punchboard.model.wording import quoted, suggestion


class Collection(Exposed):
    """Going through a collection meets each row once, and no row whose count is 0."""

    exposed = frozenset({"chance", "copies", "mean", "rows", "sum", "total", "where"})

    def __init__(self, table: Table, rows: list[Row] | None = None) -> None:
        self.table = table
        self._candidates = table.rows if rows is None else rows

    @cached_property
    def rows(self) -> list[Row]:
        return [row for row in self._candidates if _copies(row)]

    @cached_property
    def copies(self) -> list[Row]:
        return [row for row in self.rows for _ in range(_copies(row))]

    @cached_property
    def total(self) -> int:
        return sum(map(_copies, self.rows))

    def where(self, /, **wanted: Value) -> Collection:
        for name in wanted:
            self._require_column(name)
        rows = [
            row
            for row in self.rows
            if all(_matches(field(row, name), value) for name, value in wanted.items())
        ]
        return Collection(self.table, rows)

    def sum(self, name: str) -> Value:
        return exact(sum(number * copies for number, copies in self._numbers(name)))

    def mean(self, name: str) -> Value:
        copies = sum(copies for _, copies in self._numbers(name))
        if not copies:
            raise Fault(f"no row of {self} has {quoted(name)}, so it has no mean")
        return exact(Fraction(self.sum(name)) / copies)

    def chance(self, draws: Value, *groups: Value, at_least: Value = 1) -> Value:
        if not groups or not all(isinstance(group, Collection) for group in groups):
            example = f"{self}.chance(5, {self}.where(...))"
            raise Fault(f"chance takes a number of draws and then collections, as in {example}")
        members = [set(group.rows) for group in groups]
        kinds = [(_copies(row), tuple(row in group for group in members)) for row in self.rows]
        return exact(chance_of_all(kinds, as_integer(draws), as_integer(at_least)))

    def entry(self, key: Value) -> Value:
        """A row by its id, or by its position."""
        if type(key) is int and shown(key) not in self._by_id and abs(key) < len(self.rows):
            return self.rows[key]
        if shown(key) in self._by_id:
            return self._by_id[shown(key)]
        return missing(str(self), key, [*self.exposed, *self._by_id])

    def __iter__(self) -> Iterator[Row]:
        return iter(self.rows)

    def __len__(self) -> int:
        return len(self.rows)

    def __str__(self) -> str:
        return self.table.id

    @cached_property
    def _by_id(self) -> dict[str, Row]:
        return {row.id: row for row in self._candidates}

    def _require_column(self, name: Value) -> None:
        known = ["id", "count", *self.table.columns]
        if name not in known:
            raise Fault(f"{self} has no field {described(name)}{suggestion(shown(name), known)}")

    def _numbers(self, name: str) -> Iterator[tuple[Numeric, int]]:
        """The field's value and the copies, for each row that has one."""
        self._require_column(name)
        for row in self.rows:
            value = field(row, name)
            if is_number(value):
                yield value, _copies(row)
            elif not is_empty(value):
                message = f"{name} of {row.label} is {described(value)}, which is not a number"
                raise Fault(message, row.place_of(name))


def _copies(row: Row) -> int:
    # Through the fields, since a count may still be waiting to be derived.
    copies: int = field(row, "count")
    return copies


def _matches(value: Value, wanted: Value) -> bool:
    """A list on either side matches by any one of its items."""
    if isinstance(wanted, list | tuple) and not isinstance(value, list):
        return any(same(value, option) for option in wanted)
    if isinstance(value, list) and not isinstance(wanted, list | tuple) and value:
        return any(same(option, wanted) for option in value)
    return same(value, wanted)
