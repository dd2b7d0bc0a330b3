"""What the page asks for, read with care, since a request may hold anything."""

from __future__ import annotations

import math
from collections.abc import Mapping
from typing import TypeVar

from punchboard.model.problems import UsageError
from punchboard.model.values import Value

T = TypeVar("T")

_LARGEST_NUMBER = 1e7


class Order:
    """A JSON object. A key of the wrong type, or missing with no default, is a UsageError."""

    def __init__(self, keys: Value) -> None:
        if not isinstance(keys, Mapping):
            raise UsageError("a request must be a JSON object")
        self._keys = keys

    def __contains__(self, key: str) -> bool:
        return self._keys.get(key) is not None

    def text(self, key: str, default: str | None = None) -> str:
        return _text(self._keys[key] if key in self else default, key)

    def flag(self, key: str) -> bool:
        return _checked(self._keys.get(key, False), bool, key)

    def index(self, key: str) -> int:
        return _index(self._keys.get(key), key)

    def number(self, key: str) -> float:
        return _number(self._keys.get(key), key)

    def order(self, key: str) -> Order:
        return Order(self._keys.get(key))

    def texts(self, key: str) -> list[str]:
        return [_text(item, key) for item in self._list(key)]

    def indexes(self, key: str) -> list[int]:
        return [_index(item, key) for item in self._list(key)]

    def orders(self, key: str) -> list[Order]:
        return [Order(item) for item in self._list(key)]

    def numbers(self, key: str, count: int) -> list[float]:
        if len(self._list(key)) != count:
            raise UsageError(f"the request's '{key}' must be {count} numbers")
        return [_number(item, key) for item in self._list(key)]

    def mapping(self, key: str) -> dict[str, str]:
        pairs = _checked(self._keys.get(key, {}), dict, key).items()
        return {_text(name, key): _text(value, key) for name, value in pairs}

    def _list(self, key: str) -> list[Value]:
        return _checked(self._keys.get(key), list, key)


def _checked(value: Value, kind: type[T], key: str) -> T:
    if not isinstance(value, kind):
        raise _unfit(key)
    return value


def _text(value: Value, key: str) -> str:
    text = _checked(value, str, key)
    # JSON can spell half of a character, which no file can hold.
    if "\0" in text or text.encode(errors="replace").decode() != text:
        raise _unfit(key)
    return text


def _number(value: Value, key: str) -> float:
    is_number = type(value) is int or (type(value) is float and math.isfinite(value))
    if not is_number or abs(value) > _LARGEST_NUMBER:
        raise _unfit(key)
    return float(value)


def _index(value: Value, key: str) -> int:
    if isinstance(value, str) and value.isascii() and value.isdigit() and len(value) < 10:
        return int(value)  # from an address, where everything is text
    if type(value) is not int or not 0 <= value <= _LARGEST_NUMBER:
        raise _unfit(key)
    return value


def _unfit(key: str) -> UsageError:
    return UsageError(f"the request's '{key}' is missing or wrong")
