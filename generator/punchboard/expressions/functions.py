"""The functions that an expression can call by name."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping
from fractions import Fraction
from hashlib import blake2b

from punchboard.expressions.operators import joined, require_size
from punchboard.model.colours import parse_colour
from punchboard.model.problems import Fault
from punchboard.model.values import Value, as_integer, as_number, exact, shown

_MOST_PLACES = 12


def rounded(value: Value, places: Value = 0, method: str = "common") -> Value:
    """Halves go away from zero, as at school and in a spreadsheet."""
    scale = Fraction(10) ** max(-_MOST_PLACES, min(as_integer(places), _MOST_PLACES))
    scaled = Fraction(as_number(value)) * scale
    if method in ("floor", "ceil"):
        return exact(getattr(math, method)(scaled) / scale)
    whole = int(abs(scaled) + Fraction(1, 2))
    return exact((whole if scaled >= 0 else -whole) / scale)


def _range(*ends: Value) -> list[int]:
    numbers = range(*map(as_integer, ends))
    require_size(len(numbers))
    return list(numbers)


def _extreme(pick: Callable[..., Value]) -> Callable[..., Value]:
    def of(*values: Value) -> Value:
        numbers = list(values[0]) if len(values) == 1 else values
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
    "noise": _noise,
    "mix": lambda a, b, share=0.5: str(parse_colour(a).mixed(parse_colour(b), _share(share))),
    "alpha": lambda colour, share: str(parse_colour(colour)._replace(alpha=_share(share))),
}
