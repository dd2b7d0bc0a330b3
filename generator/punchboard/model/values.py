"""Values that print as they were typed, and still serve as exact numbers and as conditions."""

from __future__ import annotations

import re
from fractions import Fraction
from typing import Any, TypeGuard

from punchboard.model.problems import Fault
from punchboard.model.wording import quoted

# Text, a number, a list or a mapping. Expressions add rows and collections.
Value = Any
Numeric = int | Fraction | float

EMPTY = ""

_NUMERAL = re.compile(r"[+\-−]?([0-9]{1,60}(\.[0-9]{1,60})?|\.[0-9]{1,60})")
_TRUTH = {"yes": True, "true": True, "no": False, "false": False}
_MOST_EXACT_DECIMALS = 10
_ROUNDED_DECIMALS = 4


class Number(Fraction):
    """An exact number that prints as it was typed (`+1`, `1.10`), or else as a decimal."""

    __slots__ = ("typed",)
    typed: str

    @classmethod
    def of(cls, amount: Fraction, typed: str = "") -> Number:
        number = cls(amount)
        number.typed = typed
        return number

    def __str__(self) -> str:
        return self.typed or _decimal(self)

    __repr__ = __str__

    def __reduce__(self) -> tuple[Any, ...]:
        return Number.of, (Fraction(self), self.typed)


class Flag(str):
    """`yes`, `no`, `true` or `false`, in any case: text that is also a condition."""

    __slots__ = ()

    def __bool__(self) -> bool:
        return _TRUTH[self.lower()]


class Numeral(str):
    """A cell whose text alone does not say what number it is: `1,5`, `50%`, `$1,200`."""

    amount: Fraction


def numeral(text: str, amount: Fraction) -> str:
    """The cell that shows `amount` as `text`. A rounded number counts as what it shows."""
    plain = interpret(text)
    if not text or (is_number(plain) and -1 < plain - amount < 1):
        return text
    cell = Numeral(text)
    cell.amount = amount
    return cell


def interpret(text: str) -> Value:
    """The value of a scalar or a cell. Whatever it becomes, `shown` gives the same text back."""
    if type(text) is Numeral:
        return Number.of(text.amount, str(text))
    if _NUMERAL.fullmatch(text):
        if text.isdigit() and (text[0] != "0" or text == "0"):
            return int(text)
        return Number.of(Fraction(text.replace("−", "-")), text)
    if len(text) <= len("false") and text.lower() in _TRUTH:
        return Flag(text)
    return text


def is_number(value: Value) -> TypeGuard[Numeric]:
    return type(value) is not str and isinstance(value, (int, float, Fraction))


def is_empty(value: Value) -> bool:
    return value is None or (isinstance(value, str | list) and len(value) == 0)


def exact(value: Value) -> Value:
    """A result of arithmetic, in the type that prints it best."""
    if type(value) is Fraction:
        return value.numerator if value.denominator == 1 else Number.of(value)
    return value


def shown(value: Value) -> str:
    """The text that a value prints as."""
    if type(value) is str:
        return value
    if value is None:
        return EMPTY
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float):
        return _decimal(Fraction(round(value * 10**_ROUNDED_DECIMALS), 10**_ROUNDED_DECIMALS))
    if isinstance(value, list | tuple | range):
        return ", ".join(map(shown, value))
    if isinstance(value, dict):
        return ", ".join(f"{key}: {shown(item)}" for key, item in value.items())
    return str(exact(value))


def same(first: Value, second: Value) -> bool:
    """Equality as a designer means it: `3` is `"3"`, and `yes` is `true`."""
    if type(first) is str and type(second) is str:
        return first == second
    first, second = (interpret(v) if type(v) is str else v for v in (first, second))
    if isinstance(first, Flag | bool) and isinstance(second, Flag | bool):
        return bool(first) == bool(second)
    if isinstance(first, list | tuple | range) and isinstance(second, list | tuple | range):
        return len(first) == len(second) and all(map(same, first, second))
    if is_empty(first) or is_empty(second):
        # A box left unticked in a spreadsheet is an empty cell.
        return all(is_empty(value) or value is False for value in (first, second))
    return bool(first == second)


def to_json(value: Value) -> Value:
    """A number where JSON prints it the same, else the text."""
    if isinstance(value, list | tuple | range):
        return [to_json(item) for item in value]
    if isinstance(value, dict):
        return {shown(key): to_json(item) for key, item in value.items()}
    if isinstance(value, int):
        return value
    text = shown(value)
    if is_number(value):
        whole = value == int(value) and "." not in text
        if _NUMERAL.fullmatch(text) and -1 < interpret(text) - value < 1:
            number = int(value) if whole else float(text.replace("−", "-"))
            if repr(number) == text:
                return number
    return text


def as_number(value: Value) -> Numeric:
    number = interpret(value.strip()) if type(value) is str else value
    if not is_number(number):
        raise Fault(f"expected a number, not {described(value)}")
    return number


def as_integer(value: Value) -> int:
    number = interpret(value.strip()) if type(value) is str else value
    if not is_number(number) or number != int(number):
        raise Fault(f"expected a whole number, not {described(value)}")
    return int(number)


def as_text(value: Value) -> str:
    if isinstance(value, list | dict):
        raise Fault(f"expected text, not {described(value)}; put the text in quotes")
    return shown(value)


def as_flag(value: Value) -> bool:
    if not isinstance(value, Flag | bool) and value not in (0, 1, EMPTY):
        raise Fault(f"expected yes or no, not {described(value)}")
    return bool(value)


def as_list(value: Value) -> list[Value]:
    """A list's items; a single value stands for a list of one."""
    if isinstance(value, list | tuple | range):
        return list(value)
    return [] if is_empty(value) else [value]


def as_texts(value: Value) -> tuple[str, ...]:
    return tuple(map(as_text, as_list(value)))


def described(value: Value) -> str:
    """A value as a message names it."""
    if isinstance(value, list | tuple | range):
        return f"a list of {len(value)}"
    if isinstance(value, dict):
        return "a mapping"
    return "an empty value" if is_empty(value) else quoted(shown(value))


def _decimal(amount: Fraction) -> str:
    is_exact = 10**_MOST_EXACT_DECIMALS % amount.denominator == 0
    places = _MOST_EXACT_DECIMALS if is_exact else _ROUNDED_DECIMALS
    scaled = (2 * abs(amount.numerator) * 10**places + amount.denominator) // (
        2 * amount.denominator
    )
    if scaled == 0 and amount:
        return f"{float(amount):.3g}"
    whole, part = divmod(scaled, 10**places)
    return f"{'-' if amount.numerator < 0 else ''}{whole}.{part:0{places}d}".rstrip("0").rstrip(".")
