"""Values as keys: equal if and only if they would print alike, in this build or any other."""

from __future__ import annotations

import os
from collections.abc import Callable, Hashable, Iterable
from fractions import Fraction
from hashlib import sha256

from punchboard.expressions.collection import Collection, RowGroup
from punchboard.expressions.scope import UNKNOWN
from punchboard.model.game import Component, Game, Row, Table
from punchboard.model.values import Value


class Fingerprints:
    """Tells apart values that are equal but print differently, such as 1, 1.0 and yes."""

    def __init__(self, game: Game) -> None:
        self._table_of = {row: id_ for id_, table in game.collections.items() for row in table.rows}
        self._build = os.urandom(8)
        # By id. Each value is held, so that no other can come to have its id.
        self._objects: dict[int, tuple[Value, Hashable]] = {}

    def of_each(self, values: Iterable[Value]) -> tuple[Hashable, ...]:
        return tuple([value if type(value) is str else self.of(value) for value in values])

    def of(self, value: Value) -> Hashable:
        kind = type(value)
        if kind is str or kind is int or kind is bytes or value is None:
            return value  # type: ignore[no-any-return]
        if value is UNKNOWN:
            return ()
        if isinstance(value, bool | float | str):
            return kind.__name__, str(value)
        if isinstance(value, dict):
            aliases = tuple(getattr(value, "aliases", {}).items())
            return "mapping", aliases, tuple(value), self.of_each(value.values())
        if isinstance(value, list | tuple | range):
            return "list", self.of_each(value)
        if isinstance(value, Fraction):
            return "number", str(value), value.numerator, value.denominator
        if isinstance(value, Row):
            return self._once(value, self._row)
        if isinstance(value, Collection):
            return self._once(value, self._collection)
        return self._once(value, self._table if isinstance(value, Table) else None)

    def digest(self, *values: Value) -> bytes:
        return sha256(ascii(self.of_each(values)).encode()).digest()

    def _once(self, value: Value, content: Callable[[Value], list[Value]] | None) -> Hashable:
        """What has no plain content, such as a distribution, matches only itself in this build."""
        key = id(value)
        if key not in self._objects:
            self._objects[key] = value, (self._build, key)
            if content:
                self._objects[key] = value, self.digest(type(value).__name__, content(value))
        return self._objects[key][1]

    def _row(self, row: Row) -> list[Value]:
        return [self._table_of.get(row), row.id, row.count, row.fields]

    def _collection(self, rows: Collection) -> list[Value]:
        return [rows.table, rows.ids, rows.value if isinstance(rows, RowGroup) else None]

    def _table(self, table: Table) -> list[Value]:
        specs = {name: spec.value() for name, spec in table.field_specs.items()}
        about: list[Value] = [table.id, table.columns, specs, table.rows]
        if isinstance(table, Component):
            options = {name: option.value() for name, option in table.options.items()}
            about += [table.kind, table.size, options]
        return about
