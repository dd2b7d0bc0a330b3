"""What `a.b` and `a[b]` may reach. Anything not named here is out of an expression's sight."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import ClassVar

from jinja2 import StrictUndefined

from punchboard.model.game import Row
from punchboard.model.problems import Fault
from punchboard.model.values import Value, as_integer, described, is_number, same, shown
from punchboard.model.wording import quoted, suggestion

_TEXT_METHODS = frozenset({
    "capitalize", "count", "endswith", "lower", "split", "splitlines", "startswith", "strip",
    "title", "upper",
})  # fmt: skip
_MAPPING_METHODS: Mapping[str, Callable[..., Value]] = {
    "items": lambda mapping: [list(entry) for entry in mapping.items()],
    "keys": list,
    "values": lambda mapping: list(mapping.values()),
}


class Miswritten(Fault):
    """A fault of the expression itself, and the same for every row."""


class Exposed:
    """An object that expressions can use, through the attributes and methods that it lists."""

    exposed: ClassVar[frozenset[str]] = frozenset()
    methods: ClassVar[frozenset[str]] = frozenset()
    for_a_number: ClassVar[str] = ""  # advice, where it was used as one

    @property
    def noun(self) -> str:
        """How a message names it."""
        return str(self)

    def entry(self, key: Value) -> Value:
        """What `self[key]` gives, and `self.key` where that is no exposed attribute."""
        return missing(self.noun, key, sorted(self.exposed))


def missing(owner: str, key: Value, known: Iterable[str]) -> Value:
    """A value that is an error wherever it is used, except by `default` and `is defined`."""
    name = shown(key)
    return StrictUndefined(f"{owner} has no {quoted(name)}{suggestion(name, known)}")


def attribute(owner: Value, name: str) -> Value:
    if isinstance(owner, Exposed):
        if name in owner.exposed:
            return getattr(owner, name)
        if isinstance(found := owner.entry(name), StrictUndefined) and name in owner.methods:
            return StrictUndefined(f"{quoted(name)} needs brackets after it, with its arguments")
        return found
    return item(owner, name)


def method(owner: Value, name: str) -> Callable[..., Value]:
    """Methods have names of their own, so they hide no field and no row."""
    found: Callable[..., Value]
    if isinstance(owner, Exposed) and name in owner.methods:
        found = getattr(owner, name)
    elif isinstance(owner, Exposed) and name in owner.exposed:
        raise Miswritten(f"{quoted(name)} takes no brackets")
    elif isinstance(owner, Exposed):
        hint = suggestion(name, sorted(owner.methods | owner.exposed))
        raise Miswritten(f"{owner.noun} has no {name}(){hint}")
    elif name in _TEXT_METHODS and (isinstance(owner, str) or is_number(owner)):
        found = getattr(shown(owner), name)
    elif isinstance(owner, dict) and name in _MAPPING_METHODS:
        found = partial(_MAPPING_METHODS[name], owner)
    else:
        known = _MAPPING_METHODS if isinstance(owner, dict) else sorted(_TEXT_METHODS)
        hint = suggestion(name, known) if isinstance(owner, dict | str) else ""
        raise Miswritten(f"{described(owner)} has no {name}(){hint}")
    return found


def item(owner: Value, key: Value) -> Value:
    if isinstance(owner, Row):
        return field(owner, shown(key))
    if isinstance(owner, dict):
        # A file's keys are text, while a mapping written in an expression may have numbers.
        if (name := shown(key)) in owner:
            return owner[name]
        for candidate in owner if name else ():
            if same(candidate, key):
                return owner[candidate]
        return missing("the mapping", key, map(shown, owner))
    if isinstance(owner, Exposed):
        found = owner.entry(key)
        is_own = isinstance(found, StrictUndefined) and shown(key) in owner.exposed
        return getattr(owner, key) if is_own else found
    if isinstance(owner, StrictUndefined):
        return owner
    if isinstance(owner, list | tuple | str) and is_number(key):
        index = as_integer(key)
        if -len(owner) <= index < len(owner):
            return owner[index]
        return StrictUndefined(f"{described(owner)} has no item {index} (the first is item 0)")
    return missing(described(owner), key, ())


def sliced(owner: Value, *ends: Value) -> Value:
    """`a[1:3]`. A collection gives a list of rows, and a number its digits."""
    if isinstance(owner, Exposed) and isinstance(owner, Iterable):
        owner = list(owner)
    elif not isinstance(owner, list | tuple):
        if not (isinstance(owner, str) or is_number(owner)):
            raise Fault(f"cannot take a part of {described(owner)}")
        owner = shown(owner)
    return owner[slice(*(None if end is None else as_integer(end) for end in ends))]


def field(row: Row, name: str) -> Value:
    if name == "id":
        return row.id
    if name in row.fields:
        return row.fields[name]
    if name == "count":
        return row.count
    return missing(row.label, name, row.fields)
