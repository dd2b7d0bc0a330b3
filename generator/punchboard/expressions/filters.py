"""The filters and tests of the language: those of Jinja's that are safe and useful, and ours."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping, Sized
from fractions import Fraction
from functools import partial, wraps

from jinja2 import StrictUndefined, filters, tests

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
    interpret,
    is_empty,
    is_number,
    shown,
)

_JINJA_FILTERS: Mapping[str, Value] = filters.FILTERS
_JINJA_TESTS: Mapping[str, Value] = tests.TESTS
_FOR_LISTS = (
    "first", "last", "list", "map", "max", "min", "reject", "rejectattr", "reverse", "select",
    "selectattr", "sort", "unique",
)  # fmt: skip
_FOR_TEXT = ("capitalize", "lower", "title", "trim", "upper")
_WIDTH_IN_FORMAT = re.compile(r"%[^a-zA-Z%]*(\*|\d{4})")
_MOST_PLACES = 12


def _for_lists(name: str) -> Callable[..., Value]:
    """Jinja's filters are lazy, but a result here may be kept and used twice."""
    function = _JINJA_FILTERS[name]
    at = int(hasattr(function, "jinja_pass_arg"))  # Some are handed Jinja's state first.

    @wraps(function)
    def eager(*arguments: Value, **options: Value) -> Value:
        values = arguments[at] if isinstance(arguments[at], str) else lists.members(arguments[at])
        if not len(values) and name in ("first", "last", "max", "min"):
            return StrictUndefined(f"an empty list has no {name}")
        if name == "unique" and len(arguments) == at + 1 and not options:
            return lists.unique(list(values))
        try:
            result = function(*arguments[:at], values, *arguments[at + 1 :], **options)
        except TypeError as error:
            if "not supported between" not in str(error):
                raise
            raise Fault(f"{name} needs all numbers or all text, with none empty") from None
        return _gathered(result) if isinstance(result, Iterator) else result

    return eager


def _gathered(values: Iterator[Value]) -> list[Value]:
    gathered, size = [], 0
    for value in values:
        size += size_of(value) or 1
        require_size(size)
        gathered.append(value)
    return gathered


def _for_text(name: str) -> Callable[..., Value]:
    return lambda value, *arguments: _JINJA_FILTERS[name](shown(value), *arguments)


def _picked(values: Value, attribute: Value) -> list[Value]:
    items = values if isinstance(values, str) else lists.members(values)
    return [defined(value if attribute is None else item(value, attribute)) for value in items]


def _mapping(value: Value) -> dict[Value, Value]:
    if not isinstance(defined(value), dict) and not is_empty(value):
        raise Fault(f"expected a mapping, not {described(value)}")
    return dict(value or {})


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
    return shown(pattern) % tuple(v if is_number(defined(v)) else shown(v) for v in values)


def _default(value: Value, otherwise: Value = "", _boolean: Value = False) -> Value:
    is_missing = not _JINJA_TESTS["defined"](value) or is_empty(value)
    return otherwise if is_missing or (_boolean and not value) else value


def _float(value: Value, default: Value = None) -> Value:
    if default is None or is_number(defined(value)):
        return as_number(defined(value))
    number = interpret(shown(value).strip())
    return number if is_number(number) else default


def _int(value: Value, default: Value = None) -> Value:
    number = _float(value, default)
    return int(number) if is_number(number) else number


def _batch(values: Value, size: Value) -> list[list[Value]]:
    items, step = lists.members(values), max(1, as_integer(size))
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
    **{name: _for_lists(name) for name in _FOR_LISTS},
    **{name: _for_text(name) for name in _FOR_TEXT},
    "items": lambda mapping: [list(entry) for entry in _mapping(mapping).items()],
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
    "float": _float,
    "format": _format,
    "int": _int,
    "join": _join,
    "length": lambda value: len(value if isinstance(value, Sized) else shown(value)),
    "percent": lambda value, places=0: _fixed(as_number(value) * 100, places) + "%",
    "replace": _replace,
    "round": rounded,
    "signed": lambda value: ("+" if as_number(value) >= 0 else "") + shown(as_number(value) + 0),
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
    **{name: _JINJA_TESTS[name] for name in ("defined", "mapping", "string", "undefined")},
    **{
        spelling: partial(operators.holds, name)
        for name, spellings in _COMPARISONS.items()
        for spelling in spellings
    },
    "divisibleby": lambda value, by: operators.arithmetic("%", as_number(value), by) == 0,
    "even": lambda value: as_number(value) % 2 == 0,
    "odd": lambda value: as_number(value) % 2 == 1,
    "distinct": lambda values: not lists.repeats(values),
    "empty": lambda value: not lists.members(value),
    "same_set_as": lambda one, other: not (lists.without(one, other) or lists.without(other, one)),
    "subset_of": lambda part, whole: not lists.without(part, whole),
    "list": lambda value: isinstance(defined(value), list | tuple),
    "number": lambda value: is_number(defined(value)),
}
