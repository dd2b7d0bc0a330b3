"""Arithmetic and comparison: exact, bounded in size, and with errors that a designer can read."""

from __future__ import annotations

import operator
from collections.abc import Callable
from fractions import Fraction

from jinja2 import StrictUndefined

from punchboard.expressions.access import Exposed
from punchboard.model import limits
from punchboard.model.game import Row
from punchboard.model.problems import Fault
from punchboard.model.values import Value, described, exact, is_number, same, shown

_ARITHMETIC: dict[str, Callable[[Value, Value], Value]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "//": operator.floordiv,
    "%": operator.mod,
    "**": operator.pow,
}
_ORDERINGS = {"lt": operator.lt, "lteq": operator.le, "gt": operator.gt, "gteq": operator.ge}
BINARY = frozenset(_ARITHMETIC)


def defined(value: Value) -> Value:
    if isinstance(value, StrictUndefined):
        value._fail_with_undefined_error()
    return value


def require_size(items: int) -> None:
    if items > limits.EXPRESSION_ITEMS:
        raise Fault(f"the expression passes the limit of {limits.EXPRESSION_ITEMS:,} items")


def size_of(value: Value) -> int:
    """Items and characters at every depth. Gives up counting once past the limit."""
    if isinstance(value, str | range):
        return len(value)
    total = 1
    if isinstance(value, list | tuple | dict):
        for item in value.values() if isinstance(value, dict) else value:
            total += size_of(defined(item)) or 1
            require_size(total - 1)
        total -= 1
    return total


def arithmetic(symbol: str, left: Value, right: Value) -> Value:
    if is_number(left) and is_number(right):
        return _on_numbers(symbol, left, right)
    defined(left), defined(right)
    if symbol == "+" and isinstance(left, str) and isinstance(right, str):
        return joined(left, right)
    if symbol == "+" and isinstance(left, list | tuple) and isinstance(right, list | tuple):
        require_size(size_of(left) + size_of(right))
        return [*left, *right]
    if symbol == "*" and isinstance(left, list | tuple) and isinstance(right, int):
        require_size(size_of(left) * right)
        return list(left) * right
    # Text times a number is refused: it is nearly always a cell that should have held a number.
    hint = "; to join text, use ~" if symbol == "+" and left != "" and right != "" else ""
    raise Fault(f"cannot work out {described(left)} {symbol} {described(right)}{hint}")


def signed(symbol: str, value: Value) -> Value:
    return arithmetic(symbol, 0, value)


def joined(*parts: Value) -> str:
    require_size(sum(size_of(defined(part)) for part in parts))
    return "".join(map(shown, parts))


def compare(left: Value, *rest: Value) -> bool:
    """A chain such as `1 <= x < 5`, given as its operands with the operators' names between."""
    for name, right in zip(rest[::2], rest[1::2], strict=True):
        if not holds(name, defined(left), defined(right)):
            return False
        left = right
    return True


def holds(name: str, left: Value, right: Value) -> bool:
    if name in ("eq", "ne"):
        return _equal(left, right) == (name == "eq")
    if name in ("in", "notin"):
        return _contains(right, left) == (name == "in")
    both_text = isinstance(left, str) and isinstance(right, str)
    if not both_text and not (is_number(left) and is_number(right)):
        raise Fault(f"cannot tell which is larger, {described(left)} or {described(right)}")
    return bool(_ORDERINGS[name](left, right))


def _equal(left: Value, right: Value) -> bool:
    # A reference holds an id, and stands for the row that has it.
    if isinstance(left, Row) != isinstance(right, Row):
        return shown(left) == shown(right)
    return same(left, right)


def _contains(whole: Value, part: Value) -> bool:
    if isinstance(whole, str):
        return len(whole) > 0 and shown(part) in whole
    if isinstance(whole, range) and is_number(part):
        return part == int(part) and int(part) in whole
    if isinstance(whole, list | tuple | dict | Exposed) and hasattr(whole, "__iter__"):
        return any(_equal(item, part) for item in whole)
    return _equal(whole, part)


def _on_numbers(symbol: str, left: Value, right: Value) -> Value:
    if symbol in ("/", "**") and isinstance(left, int):
        left = Fraction(left)
    if symbol == "**" and not isinstance(left, float):
        _require_bits((_bits(left) - 1) * abs(right))
    try:
        result = _ARITHMETIC[symbol](left, right)
    except ZeroDivisionError:
        raise Fault(f"cannot divide {shown(left)} by 0") from None
    if isinstance(result, complex) or (isinstance(result, float) and not abs(result) < 1e300):
        raise Fault(f"{shown(left)} {symbol} {shown(right)} is not a number that can be printed")
    if not isinstance(result, float):
        _require_bits(_bits(result))
    return exact(result)


def _bits(number: int | Fraction) -> int:
    return max(number.numerator.bit_length(), number.denominator.bit_length())


def _require_bits(bits: float) -> None:
    if bits > limits.NUMBER_BITS:
        raise Fault("the number is too large to work with")
