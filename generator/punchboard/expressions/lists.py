"""Lists as sets and as tallies, with equality as a designer means it."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator

from punchboard.expressions.access import Exposed
from punchboard.expressions.operators import defined
from punchboard.model.game import Row
from punchboard.model.values import Flag, Value, as_list, interpret, is_empty, shown


def identity(value: Value) -> Hashable:
    """The same for values that are equal: `3` and `"3"`, `yes` and `true`, a row and its id."""
    value = value.id if isinstance(value, Row) else defined(value)
    if type(value) is str:
        value = interpret(value)
    if isinstance(value, Flag | bool):
        return "condition", bool(value)
    if isinstance(value, list | tuple):
        return tuple(map(identity, value))
    if isinstance(value, dict):
        return frozenset((identity(key), identity(item)) for key, item in value.items())
    key: Hashable = value
    return key


def members(value: Value) -> list[Value]:
    """A list's items, a collection's rows or a mapping's keys. One value is a list of one."""
    if isinstance(defined(value), dict | Exposed) and isinstance(value, Iterable):
        return list(value)
    return as_list(value)


def flatten(values: Value) -> list[Value]:
    return list(_leaves(members(values)))


def unique(values: Value) -> list[Value]:
    first: dict[Hashable, Value] = {}
    for value in members(values):
        first.setdefault(identity(value), value)
    return list(first.values())


def repeats(values: Value) -> list[Value]:
    seen: set[Hashable] = set()
    again = []
    for value in members(values):
        if (key := identity(value)) in seen:
            again.append(value)
        seen.add(key)
    return unique(again)


def tally(values: Value) -> dict[str, int]:
    return weighed((value, 1) for value in members(values))


def weighed(values: Iterable[tuple[Value, int]]) -> dict[str, int]:
    """The keys are text, as a file's are."""
    names: dict[Hashable, str] = {}
    totals: dict[str, int] = {}
    for value, weight in values:
        name = names.setdefault(identity(value), shown(value))
        totals[name] = totals.get(name, 0) + weight
    return totals


def without(values: Value, others: Value) -> list[Value]:
    unwanted = set(map(identity, members(others)))
    return [value for value in members(values) if identity(value) not in unwanted]


def shared_with(values: Value, others: Value) -> list[Value]:
    wanted = set(map(identity, members(others)))
    return [value for value in members(values) if identity(value) in wanted]


def _leaves(values: list[Value]) -> Iterator[Value]:
    for value in values:
        if isinstance(defined(value), list | tuple | Exposed) and isinstance(value, Iterable):
            yield from _leaves(list(value))
        elif not is_empty(value):
            yield value
