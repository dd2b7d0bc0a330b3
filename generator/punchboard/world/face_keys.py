"""What is known of a face before it is drawn, in a form that can be compared between builds."""

from __future__ import annotations

from collections.abc import Hashable
from fractions import Fraction
from functools import cache
from hashlib import sha256

from punchboard.expressions.collection import Collection
from punchboard.expressions.scope import UNKNOWN, Scope, UnknownName
from punchboard.model.cache import Key
from punchboard.model.game import Component, Game, Row, Table
from punchboard.model.sizes import Size
from punchboard.model.values import Value
from punchboard.template.compiler import Template


class _Opaque(Exception):
    """A value that is not plain data, such as a derived field that holds a distribution."""


class FaceKeys:
    def __init__(self, game: Game, scope: Scope) -> None:
        self._scope = scope
        self._table_of = {row: id_ for id_, table in game.collections.items() for row in table.rows}
        self._template = cache(self._template_digest)
        self._table = cache(self._table_digest)

    def of(self, template: Template, size: Size, scope: Scope) -> Key | None:
        """Holds only what the template reads, so most backs have one key. None if there is none."""
        try:
            varying = [self._plain(value) for value in scope.varying(template.names)]
            return self._template(template), size, *varying
        except _Opaque:
            return None

    def _template_digest(self, template: Template) -> bytes:
        """Of its files, and of what its names mean all through the game."""
        return _digest(template.source.made_from, [self._meaning(n) for n in template.names])

    def _meaning(self, name: str) -> Hashable:
        try:
            return self._plain(self._scope.find(name))
        except UnknownName:
            return "ambiguous", name

    def _table_digest(self, table: Table) -> bytes:
        specs = {name: spec.value() for name, spec in table.field_specs.items()}
        about: list[Value] = [table.id, table.columns, specs, table.rows]
        if isinstance(table, Component):
            options = {name: option.value() for name, option in table.options.items()}
            about += [table.kind, table.size, options]
        return _digest(self._plain(about))

    def _plain(self, value: Value) -> Hashable:
        """Tells apart values that are equal but print differently, such as 1, 1.0 and yes."""
        kind = type(value)
        if kind is str or kind is int or value is None:
            return value  # type: ignore[no-any-return]
        if value is UNKNOWN:
            return ()
        if isinstance(value, dict):
            aliases = tuple(getattr(value, "aliases", {}).items())
            return "mapping", aliases, *value, *map(self._plain, value.values())
        if isinstance(value, bool | float | str):
            return kind.__name__, str(value)
        if isinstance(value, Fraction):
            return "number", str(value), value.numerator, value.denominator
        if isinstance(value, list | tuple | range):
            return "list", *map(self._plain, value)
        if isinstance(value, Row):
            return (
                "row",
                self._table_of.get(value),
                value.id,
                value.count,
                self._plain(value.fields),
            )
        if isinstance(value, Collection):
            return "table", self._table(value.table)
        raise _Opaque


def _digest(*parts: object) -> bytes:
    return sha256(ascii(parts).encode()).digest()
