"""Arithmetic and comparison: exact, bounded in size, and with errors that a designer can read."""

from __future__ import annotations

import operator
from collections.abc import Callable, Sized
from fractions import Fraction

from jinja2 import StrictUndefined

from punchboard.expressions.access import Exposed, Miswritten
from punchboard.expressions.allowance import require_bits, require_size
from punchboard.model import limits
from punchboard.model.game import Row
from punchboard.model.problems import Fault
from punchboard.model.values import (
    Value,
    described,
    exact,
    interpret,
    is_empty,
    is_number,
    same,
    shown,
)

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
_CONTAINERS = (list, tuple, dict)


class EmptyOperand(Fault):
    """There is nothing to add or compare. A formula passes over such a row."""


def defined(value: Value) -> Value:
    if isinstance(value, StrictUndefined):
        value._fail_with_undefined_error()
    return value


def size_of(value: Value) -> int:
    """Items and characters at every depth. Gives up counting once past the limit."""
    if isinstance(value, str):
        return len(value)
    if not isinstance(value, _CONTAINERS):
        return 0
    total = 0
    for item in (*value, *value.values()) if isinstance(value, dict) else value:
        total += 1 if type(item) is int else size_of(defined(item)) or 1
        if total > limits.EXPRESSION_ITEMS:
            require_size(total)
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
    hint = "; to join text, use ~" if symbol == "+" and _has_text(left, right) else ""
    raise _fault(f"cannot work out {_named(left)} {symbol} {_named(right)}{hint}", left, right)


def joined(*parts: Value) -> str:
    require_size(sum(size_of(defined(part)) for part in parts))
    return "".join(map(shown, parts))


def holds(name: str, left: Value, right: Value) -> bool:
    if name in ("eq", "ne"):
        if isinstance(left, Exposed) or isinstance(right, Exposed):
            _require_no_number(left, right)
        return equal(left, right) == (name == "eq")
    if name in ("in", "notin"):
        return _contains(right, left) == (name == "in")
    if type(left) is str or type(right) is str:
        left, right = (interpret(s) if type(s) is str else s for s in (left, right))
    both_text = isinstance(left, str) and isinstance(right, str) and left != "" != right
    if not both_text and not (is_number(left) and is_number(right)):
        message = f"cannot tell which is larger, {_named(left)} or {_named(right)}"
        _require_no_number(left, right)
        raise _fault(message, left, right)
    return bool(_ORDERINGS[name](left, right))


def equal(left: Value, right: Value) -> bool:
    # A reference holds an id, and stands for the row that has it.
    if isinstance(left, Row) != isinstance(right, Row):
        return shown(left) == shown(right)
    if isinstance(left, list | tuple) and isinstance(right, list | tuple):
        return len(left) == len(right) and all(map(equal, left, right))
    if isinstance(left, dict) and isinstance(right, dict):
        left, right = ({shown(key): side[key] for key in side} for side in (left, right))
        return left.keys() == right.keys() and all(equal(left[key], right[key]) for key in left)
    return same(left, right)


def _require_no_number(left: Value, right: Value) -> None:
    for one, other in ((left, right), (right, left)):
        if isinstance(one, Exposed) and is_number(other):
            raise Miswritten(f"cannot compare {_named(one)} with a number{one.for_a_number}")


def _named(value: Value) -> str:
    if isinstance(value, Exposed):
        return f"the rows of {value}" if isinstance(value, Sized) else value.noun
    return described(value)


def _has_text(*operands: Value) -> bool:
    return any(isinstance(value, str) for value in operands) and not any(map(is_empty, operands))


def _fault(message: str, *operands: Value) -> Fault:
    return EmptyOperand(message) if any(map(is_empty, operands)) else Fault(message)


def _contains(whole: Value, part: Value) -> bool:
    if isinstance(whole, str):
        return len(whole) > 0 and shown(part) in whole
    if isinstance(whole, list | tuple | dict | Exposed) and hasattr(whole, "__iter__"):
        return any(equal(item, part) for item in whole)
    return equal(whole, part)


def _on_numbers(symbol: str, left: Value, right: Value) -> Value:
    if symbol in ("/", "**") and isinstance(left, int):
        left = Fraction(left)
    if symbol == "**" and not isinstance(left, float):
        require_bits((_bits(left) - 1) * abs(right))
    try:
        result = _ARITHMETIC[symbol](left, right)
    except ZeroDivisionError:
        raise Fault(f"cannot divide {shown(left)} by 0") from None
    if isinstance(result, complex) or (isinstance(result, float) and not abs(result) < 1e300):
        raise Fault(f"{shown(left)} {symbol} {shown(right)} is not a number that can be printed")
    if not isinstance(result, float):
        require_bits(_bits(result))
    return exact(result)


def _bits(number: int | Fraction) -> int:
    return max(number.numerator.bit_length(), number.denominator.bit_length())
