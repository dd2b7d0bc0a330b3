"""Lengths as people write them. The engine's own unit is the millimetre."""

from __future__ import annotations

import re
from typing import NamedTuple

from punchboard.model import limits
from punchboard.model.problems import Fault
from punchboard.model.values import Value, described, is_number, shown

INCH = 25.4
POINT = INCH / 72
PIXEL = INCH / 300

_UNITS = {"mm": 1.0, "cm": 10.0, "in": INCH, '"': INCH, "pt": POINT, "px": PIXEL}
_TERM = re.compile(r'\s*+([+-]?)\s*+(-?(?:\d+(?:\.\d*)?|\.\d+))\s*(mm|cm|in|"|pt|px|%)?\s*')
_LONGEST = 20 * limits.PIECE_SIDE_MM


class Length(NamedTuple):
    """So many millimetres, plus a share of the length that holds it."""

    mm: float
    share: float = 0.0

    def within(self, whole: float) -> float:
        return self.mm + self.share * whole


def parse_length(value: Value, unit: float = 1.0) -> Length:
    """`4`, `2.5in`, `75px`, `50%`, or a sum such as `100% - 8`. A bare number is in `unit`."""
    if is_number(value):
        length = Length(float(max(-2 * _LONGEST, min(value, 2 * _LONGEST))) * unit)
    else:
        length = _sum_of_terms(value, unit)
    if not (abs(length.mm) <= _LONGEST * unit and abs(length.share) <= 1000):
        raise Fault(f"{described(value)} is too long a length")
    return length


def parse_mm(value: Value, unit: float = 1.0) -> float:
    """A length that stands alone, and so is neither negative nor a percentage."""
    length = parse_length(value, unit)
    if length.share or length.mm < 0:
        raise Fault(f"expected a length of 0 or more, such as 3 or 0.125in, not {described(value)}")
    return length.mm


def parse_type_size(value: Value) -> float:
    """In millimetres, though a bare number is points."""
    size = parse_mm(value, POINT)
    if size < POINT / 10:
        raise Fault("a type size must be more than 0")
    return size


def millimetres(length: float) -> str:
    return f"{length:.2f}".rstrip("0").rstrip(".")


def _sum_of_terms(value: Value, unit: float) -> Length:
    text = shown(value).lower() if isinstance(value, str) else ""
    mm = share = 0.0
    at = 0
    while (term := _TERM.match(text, at)) and (at == 0 or term[1]):
        amount = float(term[2]) * (-1 if term[1] == "-" else 1)
        if term[3] == "%":
            share += amount / 100
        else:
            mm += amount * _UNITS.get(term[3], unit)
        at = term.end()
    if at == 0 or at < len(text):
        raise Fault(f"expected a length such as 4, 2.5in, 12pt or 50%, not {described(value)}")
    return Length(mm, share)
