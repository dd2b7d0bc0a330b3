"""Holds a model's methods to what is asked of them. No traceback leads to such a fault's line."""

from __future__ import annotations

import inspect
from collections.abc import Iterable, Iterator
from types import CodeType

from punchboard.model.problems import Fault
from punchboard.playtest.kit.content import Row
from punchboard.playtest.kit.model import Model

_METHODS = ("__init__", "turn", "order", "team", "held", "check")


class MethodFault(Fault):
    """It is reported where the method is defined."""

    def __init__(self, model: type[Model], method: str, message: str) -> None:
        super().__init__(f"{model.__name__}.{method} {message}")
        function = inspect.unwrap(getattr(model, method))
        self.code: CodeType | None = getattr(function, "__code__", None)


def require_methods(model: type[Model]) -> None:
    for name in _METHODS:
        given = list(inspect.signature(getattr(Model, name)).parameters)
        is_plain = inspect.isfunction(inspect.getattr_static(model, name))
        try:
            inspect.signature(getattr(model, name)).bind(*given[0 if is_plain else 1 :])
        except TypeError:
            raise MethodFault(model, name, f"must be `def {name}({', '.join(given)})`") from None


def seats_in_order(model: Model) -> Iterator[int]:
    seats = model.match.seats
    for seat in _several(model, "order", model.order(), "seats"):
        if not isinstance(seat, int) or seat not in seats:
            message = f"must give seats from 0 to {seats[-1]}, not {seat!r}"
            raise MethodFault(type(model), "order", message)
        yield seat


def cards_held(model: Model, seat: int) -> Iterator[Row]:
    for card in _several(model, "held", model.held(seat), "cards"):
        if not isinstance(card, Row):
            message = f"must give rows of the game's content, not {card!r}"
            raise MethodFault(type(model), "held", message)
        yield card


def _several(model: Model, method: str, answer: object, what: str) -> Iterable[object]:
    if not isinstance(answer, Iterable):
        raise MethodFault(type(model), method, f"must return a list of {what}, not {answer!r}")
    return answer
