"""What `a.b` and `a[b]` may reach. Anything not named here is out of an expression's sight."""

from __future__ import annotations

from collections.abc import Iterable
from typing import ClassVar

from jinja2 import StrictUndefined

from punchboard.model.game import Row
from punchboard.model.values import Value, as_integer, described, is_empty, is_number, shown
from punchboard.model.wording import quoted, suggestion

_TEXT_METHODS = frozenset({
    "capitalize", "count", "endswith", "lower", "split", "splitlines", "startswith", "strip",
    "title", "upper",
})  # fmt: skip


class Exposed:
    """An engine object that expressions can use, through the attributes that it lists."""

    exposed: ClassVar[frozenset[str]] = frozenset()

    def entry(self, key: Value) -> Value:
        """What `self[key]` gives, and `self.key` where that is no exposed attribute."""
        return missing(str(self), key, self.exposed)


def missing(owner: str, key: Value, known: Iterable[str]) -> Value:
    """A value that is an error wherever it is used, except by `default` and `is defined`."""
    name = shown(key)
    return StrictUndefined(f"{owner} has no {quoted(name)}{suggestion(name, known)}")


def attribute(owner: Value, name: str) -> Value:
    if isinstance(owner, Exposed) and name in owner.exposed:
        return getattr(owner, name)
    if isinstance(owner, str) and name in _TEXT_METHODS:
        return getattr(str(owner), name)
    return item(owner, name)


def item(owner: Value, key: Value) -> Value:
    if isinstance(owner, Row):
        return field(owner, shown(key))
    if isinstance(owner, dict):
        # A file's keys are text, while a mapping written in an expression may have numbers.
        for candidate in (shown(key), key if is_number(key) else ""):
            if candidate in owner and (candidate != "" or is_empty(key)):
                return owner[candidate]
        return missing("the mapping", key, map(shown, owner))
    if isinstance(owner, Exposed):
        return owner.entry(key)
    if isinstance(owner, StrictUndefined):
        return owner
    if isinstance(owner, list | tuple | range | str) and is_number(key):
        index = as_integer(key)
        if -len(owner) <= index < len(owner):
            return owner[index]
        return StrictUndefined(f"{described(owner)} has no item {index} (the first is item 0)")
    return missing(described(owner), key, ())


def field(row: Row, name: str) -> Value:
    if name == "id":
        return row.id
    if name in row.fields:
        return row.fields[name]
    if name == "count":
        return row.count
    return missing(row.label, name, row.fields)
