"""`--sweep hand=3..7`: the values to try."""

from __future__ import annotations

import re
from fractions import Fraction
from typing import NamedTuple

from punchboard.model.problems import UsageError
from punchboard.model.values import shown
from punchboard.model.wording import quoted

_MOST_VALUES = 50
_NUMBER = r"\s*([+-]?[0-9]{1,12}(?:\.[0-9]{1,6})?)\s*"
_RANGE = re.compile(rf"{_NUMBER}\.\.{_NUMBER}(?::{_NUMBER})?")
_FORMS = "write hand=3..7, cost=10..50:10 to go in tens, or cards.jab.kind=attack,spell"


class Sweep(NamedTuple):
    name: str
    values: list[str]


def parse_sweep(text: str, option: str = "--sweep") -> Sweep:
    name, _, given = map(str.strip, text.partition("="))
    if span := _RANGE.fullmatch(given):
        first, last, step = (Fraction(number) for number in span.groups("1"))
        steps = (last - first) // step + 1 if step > 0 else 0
        values = [shown(first + n * step) for n in range(min(steps, _MOST_VALUES + 1))]
    else:
        values = list(dict.fromkeys(filter(None, map(str.strip, given.split(",")))))
    if not name or len(values) < 2:
        raise UsageError(f"{option} {quoted(text)} needs a name and two values or more: {_FORMS}")
    if len(values) > _MOST_VALUES:
        raise UsageError(
            f"{option} tries at most {_MOST_VALUES} values; take larger steps: {_FORMS}"
        )
    return Sweep(name, values)
