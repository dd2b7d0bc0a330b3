"""The functions that an expression can call by name."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import partial, reduce
from hashlib import blake2b

from punchboard.expressions import plans
from punchboard.expressions.allowance import Allowance, metered, require_size
from punchboard.expressions.lists import members
from punchboard.expressions.odds.distribution import Distribution, combined, dice
from punchboard.expressions.odds.payments import payable
from punchboard.expressions.operators import joined
from punchboard.expressions.physical import millimetres
from punchboard.model import limits
from punchboard.model.colours import BLACK, WHITE, Colour, parse_colour
from punchboard.model.lengths import parse_mm
from punchboard.model.problems import Fault
from punchboard.model.values import Value, as_integer, as_number, exact, shown

_MOST_PLACES = 12
_READABLE = 4.5  # the contrast that the print check asks of small text
_SHADES = 50


def rounded(value: Value, places: Value = 0, method: str = "common") -> Value:
    """Halves go away from zero, as at school and in a spreadsheet."""
    scale = Fraction(10) ** max(-_MOST_PLACES, min(as_integer(places), _MOST_PLACES))
    scaled = Fraction(as_number(value)) * scale
    if method in ("floor", "ceil"):
        return exact(getattr(math, method)(scaled) / scale)
    whole = int(abs(scaled) + Fraction(1, 2))
    return exact((whole if scaled >= 0 else -whole) / scale)


@metered
def _range(work: Allowance, *ends: Value) -> list[int]:
    if not 1 <= len(ends) <= 3 or (len(ends) == 3 and as_integer(ends[2]) == 0):
        raise Fault("write range(stop), range(start, stop) or range(start, stop, step)")
    numbers = range(*map(as_integer, ends))
    require_size(len(numbers[: limits.EXPRESSION_ITEMS + 1]))
    work.spend(len(numbers))
    return list(numbers)


def _extreme(pick: Callable[..., Value]) -> Callable[..., Value]:
    @metered
    def of(work: Allowance, *values: Value) -> Value:
        numbers = members(values[0]) if len(values) == 1 else values
        work.spend(len(numbers))
        if any(isinstance(number, Distribution) for number in numbers):
            return reduce(partial(combined, work, pick), numbers)
        if not numbers:
            raise Fault(f"an empty list has no {pick.__name__}")
        return pick(numbers, key=as_number)

    return of


def _square_root(value: Value) -> float:
    if as_number(value) < 0:
        raise Fault(f"{shown(value)} has no square root")
    return math.sqrt(as_number(value))


def _noise(*seeds: Value) -> float:
    """From 0 up to 1: as good as random, yet always the same for the same seeds."""
    digest = blake2b(joined(list(seeds)).encode(), digest_size=6).digest()
    return int.from_bytes(digest) / 2**48


def _share(value: Value) -> float:
    if not 0 <= as_number(value) <= 1:
        raise Fault(f"expected a share from 0 to 1, not {shown(value)}")
    return float(as_number(value))


def _cmyk(cyan: Value, magenta: Value, yellow: Value, black: Value) -> str:
    inks = [exact(as_number(ink)) for ink in (cyan, magenta, yellow, black)]
    return str(parse_colour(f"cmyk({shown(inks)})"))


def _on_paper(colour: Colour) -> Colour:
    return WHITE.mixed(colour._replace(alpha=1.0), colour.alpha)


def _contrast(colour: Value, other: Value) -> float:
    return _on_paper(parse_colour(colour)).contrast(_on_paper(parse_colour(other)))


def _readable(colour: Value, other: Value, ratio: Value = _READABLE) -> str:
    """The colour, made only as much darker or lighter as it needs to stand out from the other."""
    own, ground = parse_colour(colour), _on_paper(parse_colour(other))
    extreme = max(BLACK, WHITE, key=ground.contrast)
    for step in range(_SHADES):
        shade = _on_paper(own).mixed(extreme, step / _SHADES)
        if shade.contrast(ground) >= as_number(ratio):
            return str(shade if step else own)
    return str(extreme)


FUNCTIONS: Mapping[str, Callable[..., Value]] = {
    "range": _range,
    "min": _extreme(min),
    "max": _extreme(max),
    "abs": lambda value: exact(abs(as_number(value))),
    "round": rounded,
    "floor": lambda value: math.floor(as_number(value)),
    "ceil": lambda value: math.ceil(as_number(value)),
    "sqrt": _square_root,
    "sin": lambda degrees: round(math.sin(math.radians(as_number(degrees))), 12),
    "cos": lambda degrees: round(math.cos(math.radians(as_number(degrees))), 12),
    "mm": lambda length: millimetres(parse_mm(length)),
    "dice": dice,
    "payable": payable,
    "cells": plans.cells,
    "edges": plans.edges,
    "all_join": plans.all_join,
    "unmatched": plans.unmatched,
    "noise": _noise,
    "cmyk": _cmyk,
    "contrast": _contrast,
    "readable": _readable,
    "mix": lambda a, b, share=0.5: str(parse_colour(a).mixed(parse_colour(b), _share(share))),
    "alpha": lambda colour, share: str(parse_colour(colour)._replace(alpha=_share(share))),
}
