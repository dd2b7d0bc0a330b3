"""A game's content as plain Python values."""

from __future__ import annotations

from fractions import Fraction

from punchboard.expressions.collection import Collection
from punchboard.model.game import Component, Game, Row, Table
from punchboard.model.values import Flag, Value, is_empty, shown
from punchboard.playtest.kit.content import PlainGame


def plain_game(game: Game) -> PlainGame:
    tables = {
        name: [_fields(table, row) for row in table.rows]
        for name, table in game.collections.items()
    }
    return PlainGame(_plain(game.values), tables)


def _fields(table: Table, row: Row) -> dict[str, Value]:
    fields = {
        name: row.fields[name] for name in (*row.fields, *table.aliases) if name in row.fields
    }
    if isinstance(table, Component) and "faces" in table.options:
        fields.setdefault("faces", table.options["faces"].value())
    return {**_plain(fields), "id": row.id, "count": row.count}


def _plain(value: Value) -> Value:
    if isinstance(value, list | tuple | range | Collection):
        return [_plain(item) for item in value]
    if isinstance(value, dict):
        return {shown(key): _plain(item) for key, item in value.items()}
    if isinstance(value, Flag | bool):
        return bool(value)
    if isinstance(value, int | float | Fraction):
        return int(value) if value == int(value) else float(value)
    return None if is_empty(value) else shown(value)
