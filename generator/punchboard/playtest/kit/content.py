"""A game's content as a model reads it: plain, fast and read-only."""

from __future__ import annotations

import zlib
from collections.abc import Callable, Iterable, Iterator, Mapping
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, NamedTuple, NoReturn, TypeVar

from punchboard.model.problems import Fault
from punchboard.model.wording import quoted, suggestion

Made = TypeVar("Made")


class PlainGame(NamedTuple):
    """What is sent to a worker: only numbers, text, lists and dicts."""

    values: dict[str, Any]
    tables: dict[str, list[dict[str, Any]]]


class Row:
    """Each field is an attribute, and so are `id` and `count`. Copies are the same object."""

    id: str
    count: int
    _key: tuple[str, str]
    _hash: int

    def __init__(self, table: str, fields: Mapping[str, Any]) -> None:
        key = table, fields.get("id", table)
        own = {"_key": key, "_hash": zlib.crc32(ascii(key).encode())}
        vars(self).update({name: _frozen(value) for name, value in fields.items()}, **own)

    if TYPE_CHECKING:  # At run time, this would slow every field down.

        def __getattr__(self, name: str) -> Any: ...

    def __getitem__(self, name: str) -> Any:
        try:
            return vars(self)[name]
        except KeyError:
            raise Fault(lacking(self, name)) from None

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise Fault("content is shared by every game and cannot be changed; keep that in the model")

    def __hash__(self) -> int:
        # Not by address, so that a set of rows has the same order in every run.
        return self._hash

    def __deepcopy__(self, _: object) -> Row:
        return self

    def __repr__(self) -> str:
        return str(vars(self).get("name") or self._key[1])


class Rows:
    """A component or a table. A loop meets each row once, and no row whose count is 0."""

    def __init__(self, name: str, rows: Iterable[Row]) -> None:
        self._name = name
        self._by_id = {row.id: row for row in rows}
        self._rows = tuple(row for row in self._by_id.values() if row.count)
        self.copies = tuple(row for row in self._rows for _ in range(row.count))
        self.total = len(self.copies)

    def where(self, **wanted: object) -> Rows:
        """The rows whose fields have all these values."""
        asked = wanted.items()
        return Rows(self._name, (row for row in self if all(row[n] == v for n, v in asked)))

    def __getitem__(self, id_: str) -> Row:
        try:
            return self._by_id[id_]
        except KeyError:
            hint = suggestion(str(id_), self._by_id)
            raise Fault(f"{self._name} has no row {quoted(str(id_))}{hint}") from None

    def __contains__(self, row: object) -> bool:
        found = self._by_id.get(row.id if isinstance(row, Row) else str(row))
        return found is not None and found.count > 0 and row in (found, found.id)

    def __iter__(self) -> Iterator[Row]:
        return iter(self._rows)

    def __len__(self) -> int:
        return len(self._rows)


class Content:
    """`content.values.hand` is a value, and `content["cards"]` a component or a table."""

    def __init__(self, game: PlainGame) -> None:
        self.values = Row("values", game.values)
        self._tables = {
            name: Rows(name, (Row(name, fields) for fields in rows))
            for name, rows in game.tables.items()
        }
        self._made: dict[object, Any] = {}

    def __getitem__(self, name: str) -> Rows:
        try:
            return self._tables[name]
        except KeyError:
            hint = suggestion(str(name), self._tables)
            raise Fault(f"no component or table is called {quoted(str(name))}{hint}") from None

    def once(self, make: Callable[[Content], Made]) -> Made:
        """`make(content)`, worked out once and shared by every game. Never change it in play."""
        if make not in self._made:
            self._made[make] = make(self)
        made: Made = self._made[make]
        return made

    def __deepcopy__(self, _: object) -> Content:
        return self


def lacking(row: Row, name: str) -> str:
    """The message for a field that a row does not have."""
    hint = suggestion(str(name), [known for known in vars(row) if not known.startswith("_")])
    owner = "`values`" if row._key == ("values", "values") else quoted(repr(row))
    return f"{owner} has no {quoted(str(name))}{hint}"


def _frozen(value: Any) -> Any:
    if isinstance(value, list):
        return tuple(map(_frozen, value))
    if isinstance(value, dict):
        return MappingProxyType({key: _frozen(item) for key, item in value.items()})
    return value
