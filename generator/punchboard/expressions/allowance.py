"""How much one expression may do, so that no game can keep the machine busy for long."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeVar

from punchboard.model import limits
from punchboard.model.problems import Fault

Function = TypeVar("Function", bound=Callable[..., object])

# A step is about one turn of a tight Python loop, so these take a second or two.
MOST_STEPS = 5_000_000


class Overspent(Fault):
    """An expression has used up its allowance."""


def require_size(items: int) -> None:
    if items > limits.EXPRESSION_ITEMS:
        raise Overspent(f"the expression passes the limit of {limits.EXPRESSION_ITEMS:,} items")


def require_bits(bits: float) -> None:
    if bits > limits.NUMBER_BITS:
        raise Fault("the number is too large to work with exactly")


class Allowance:
    """Work is charged before it is done, so that too large a question is refused at once."""

    __slots__ = ("_items", "_steps")

    def __init__(self) -> None:
        self._items = 0
        self._steps = 0.0

    def loop(self, items: int) -> None:
        self._items += items
        require_size(self._items)

    def spend(self, steps: float, advice: str = "") -> None:
        self._steps += min(steps, MOST_STEPS + 1)
        if self._steps > MOST_STEPS:
            hint = f"; {advice}" if advice else ""
            raise Overspent(f"this is too large a question to answer exactly{hint}")


def metered(function: Function) -> Function:
    """Marks a function or a method that takes the expression's Allowance as its first argument."""
    function.is_metered = True  # type: ignore[attr-defined]
    return function
