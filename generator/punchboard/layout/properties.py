"""The keys that elements take, and how their values are read."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from punchboard.expressions.collection import Collection
from punchboard.model import limits
from punchboard.model.geometry import Box, Point
from punchboard.model.lengths import Length, parse_length, parse_mm
from punchboard.model.problems import Fault
from punchboard.model.values import (
    Value,
    as_integer,
    as_list,
    as_number,
    described,
    interpret,
    is_number,
    shown,
)

T = TypeVar("T")

_LARGEST_NUMBER = 1e6


class Property(NamedTuple):
    """An expression that comes out empty leaves the default."""

    parse: Callable[[Value], Value]
    default: Value = None
    required: bool = False
    bare: bool = False  # an expression even without braces
    prints: bool = False  # its text is printed, and so is translated
    per_item: bool = False  # evaluated by the element, once for each of its items


class BoxSpec(NamedTuple):
    """A box as it was written. A side of None is `auto`: as large as the content."""

    x: Length
    y: Length
    width: Length | None
    height: Length | None


WHOLE = BoxSpec(Length(0), Length(0), Length(0, 1), Length(0, 1))
PointSpec = tuple[Length, Length]


def box_spec(value: Value) -> BoxSpec:
    if not isinstance(value, list | tuple) or len(value) != 4:
        raise Fault(f"a box is [x, y, width, height], not {described(value)}")
    x, y, *sides = value
    width, height = (None if side == "auto" else parse_length(side) for side in sides)
    return BoxSpec(parse_length(x), parse_length(y), width, height)


def point_spec(value: Value) -> PointSpec:
    if not isinstance(value, list | tuple) or len(value) != 2:
        raise Fault(f"a point is [x, y], not {described(value)}")
    return parse_length(value[0]), parse_length(value[1])


def point_in(point: PointSpec, box: Box) -> Point:
    return box.x + point[0].within(box.width), box.y + point[1].within(box.height)


def pair(value: Value) -> tuple[float, float]:
    """[width, height], or one length for both."""
    sides = [positive_mm(side) for side in as_list(value)]
    if len(sides) not in (1, 2):
        raise Fault(f"expected [width, height] or one length, not {described(value)}")
    return sides[0], sides[-1]


def four_sides(value: Value) -> tuple[float, float, float, float]:
    """As in CSS: one length, two, or four clockwise."""
    sides = [parse_mm(side) for side in as_list(value)]
    if len(sides) not in (1, 2, 4):
        raise Fault(f"expected one length, two or four, not {described(value)}")
    first, second, third, fourth = (sides * 4)[:4]
    return first, second, third, fourth


def inset(box: Box, sides: Sequence[float]) -> Box:
    top, right, bottom, left = sides
    return Box(box.x + left, box.y + top, box.width - left - right, box.height - top - bottom)


def positive_mm(value: Value) -> float:
    length = parse_mm(value)
    if length < 0.01:
        raise Fault(f"expected a length of more than 0, not {described(value)}")
    return length


def number(
    lowest: float = -_LARGEST_NUMBER, highest: float = _LARGEST_NUMBER
) -> Callable[[Value], float]:
    """Takes `30%` for 0.3 too."""

    def parse(value: Value) -> float:
        is_percentage = isinstance(value, str) and value.endswith("%")
        amount = as_number(value[:-1]) / 100 if is_percentage else as_number(value)
        if not lowest <= float(max(-1e18, min(amount, 1e18))) <= highest:
            raise Fault(f"expected a number from {lowest:g} to {highest:g}, not {shown(value)}")
        return float(amount)

    return parse


def integer(lowest: int, highest: int) -> Callable[[Value], int]:
    def parse(value: Value) -> int:
        if not lowest <= as_integer(value) <= highest:
            raise Fault(f"expected a whole number from {lowest} to {highest:,}, not {shown(value)}")
        return as_integer(value)

    return parse


def list_of(parse: Callable[[Value], T]) -> Callable[[Value], tuple[T, ...]]:
    return lambda value: tuple(parse(item) for item in as_list(value))


def items(value: Value) -> list[Value]:
    """What to repeat over: a list, a collection's rows, a mapping's keys, or 0 up to a number."""
    value = interpret(value) if type(value) is str else value
    if is_number(value):
        return list(range(integer(0, limits.ELEMENTS_ON_A_FACE)(value)))
    return list(value) if isinstance(value, Collection | dict) else as_list(value)
