"""The filters and tests of the language: those of Jinja's that are safe and useful, and ours."""

from __future__ import annotations

import inspect
import re
from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import partial, wraps

from jinja2 import filters, tests

from punchboard.expressions import lists, operators
from punchboard.expressions.access import item
from punchboard.expressions.allowance import require_size
from punchboard.expressions.functions import FUNCTIONS, rounded
from punchboard.expressions.operators import defined, size_of
from punchboard.model.ids import slug
from punchboard.model.problems import Fault
from punchboard.model.values import (
    Value,
    as_integer,
    as_number,
    described,
    exact,
    is_empty,
    is_number,
    shown,
)

_JINJA_FILTERS: Mapping[str, Value] = filters.FILTERS
_JINJA_TESTS: Mapping[str, Value] = tests.TESTS
_FROM_JINJA = (
    "capitalize", "first", "items", "last", "list", "lower", "map", "max", "min", "reject",
    "rejectattr", "reverse", "select", "selectattr", "sort", "title", "trim", "unique", "upper",
)  # fmt: skip
_WIDTH_IN_FORMAT = re.compile(r"%[^a-zA-Z%]*(\*|\d{4})")
_MOST_PLACES = 12


def _listing(function: Callable[..., Value]) -> Callable[..., Value]:
    """Jinja's filters are lazy, but a result here may be kept and used twice."""

    @wraps(function)
    def eager(*arguments: Value, **options: Value) -> Value:
        result = function(*arguments, **options)
        return (
            list(result) if inspect.isgenerator(result) or hasattr(result, "__next__") else result
        )

    return eager


def _picked(values: Value, attribute: Value) -> list[Value]:
    return [defined(value if attribute is None else item(value, attribute)) for value in values]


def _mapping(value: Value) -> dict[Value, Value]:
    if not isinstance(defined(value), dict):
        raise Fault(f"expected a mapping, not {described(value)}")
    return dict(value)


def _join(values: Value, separator: Value = "", attribute: Value = None) -> str:
    parts = _picked(values, attribute)
    require_size(size_of(parts) + len(parts) * size_of(separator))
    return shown(separator).join(map(shown, parts))


def _sum(values: Value, attribute: Value = None) -> Value:
    return exact(sum(as_number(v) for v in _picked(values, attribute) if not is_empty(v)))


def _replace(text: Value, old: Value, new: Value) -> str:
    text, old, new = (shown(defined(part)) for part in (text, old, new))
    require_size(len(text) + text.count(old) * len(new))
    return str(text.replace(old, new))


def _format(pattern: Value, *values: Value) -> str:
    if _WIDTH_IN_FORMAT.search(shown(pattern)):
        raise Fault("a width in a format has at most three digits")
    require_size(size_of(values) + 1000 * len(values))
    return shown(pattern) % values


def _default(value: Value, otherwise: Value = "", _boolean: Value = False) -> Value:
    is_missing = not _JINJA_TESTS["defined"](value) or is_empty(value)
    return otherwise if is_missing or (_boolean and not value) else value


def _batch(values: Value, size: Value) -> list[list[Value]]:
    items, step = list(values), max(1, as_integer(size))
    return [items[start : start + step] for start in range(0, len(items), step)]


def _fixed(value: Value, places: Value = 2, separator: Value = "") -> str:
    digits = max(0, min(as_integer(places), _MOST_PLACES))
    amount = Fraction(rounded(value, digits))
    whole, part = divmod(int(abs(amount) * 10**digits), 10**digits)
    text = _replace(f"{whole:,}", ",", separator) + (f".{part:0{digits}d}" if digits else "")
    return f"-{text}" if amount < 0 else text


def _thousands(value: Value, separator: Value = ",") -> str:
    return _fixed(value, len(shown(value).partition(".")[2]), separator)


FILTERS: Mapping[str, Callable[..., Value]] = {
    **{name: _listing(_JINJA_FILTERS[name]) for name in _FROM_JINJA},
    "abs": FUNCTIONS["abs"],
    "batch": _batch,
    "default": _default,
    "fixed": _fixed,
    "flatten": lists.flatten,
    "keys": lambda mapping: list(_mapping(mapping)),
    "shared_with": lists.shared_with,
    "tally": lists.tally,
    "values": lambda mapping: list(_mapping(mapping).values()),
    "without": lists.without,
    "float": as_number,
    "format": _format,
    "int": lambda value: int(as_number(defined(value))),
    "join": _join,
    "length": lambda value: len(shown(value) if is_number(value) else value),
    "percent": lambda value, places=0: _fixed(as_number(value) * 100, places) + "%",
    "replace": _replace,
    "round": rounded,
    "signed": lambda value: ("+" if as_number(value) >= 0 else "") + shown(exact(value + 0)),
    "slug": lambda value: slug(shown(value)),
    "string": shown,
    "sum": _sum,
    "thousands": _thousands,
}

_COMPARISONS = {
    "eq": ("==", "eq", "equalto"),
    "ne": ("!=", "ne"),
    "lt": ("<", "lt"),
    "lteq": ("<=", "le"),
    "gt": (">", "gt"),
    "gteq": (">=", "ge"),
    "in": ("in",),
}

TESTS: Mapping[str, Callable[..., Value]] = {
    **{
        name: _JINJA_TESTS[name]
        for name in ("defined", "divisibleby", "even", "mapping", "odd", "string", "undefined")
    },
    **{
        spelling: partial(operators.holds, name)
        for name, spellings in _COMPARISONS.items()
        for spelling in spellings
    },
    "distinct": lambda values: not lists.repeats(values),
    "empty": lambda value: not lists.members(value),
    "same_set_as": lambda one, other: not (lists.without(one, other) or lists.without(other, one)),
    "subset_of": lambda part, whole: not lists.without(part, whole),
    "list": lambda value: isinstance(defined(value), list | tuple),
    "number": lambda value: is_number(defined(value)),
}
