"""Sizes of pieces and of paper: by name, or as a width and a height."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import NamedTuple

from punchboard.model import limits
from punchboard.model.lengths import INCH, millimetres, parse_mm
from punchboard.model.problems import Fault
from punchboard.model.values import Value, described, is_number, shown
from punchboard.model.wording import suggestion


class Size(NamedTuple):
    width: float
    height: float

    def turned(self) -> Size:
        return Size(self.height, self.width)

    def __str__(self) -> str:
        return f"{millimetres(self.width)} x {millimetres(self.height)} mm"


def _inches(width: float, height: float) -> Size:
    return Size(round(width * INCH, 4), round(height * INCH, 4))


PIECE_SIZES = {
    "poker": _inches(2.5, 3.5),
    "euro-poker": Size(63, 88),
    "bridge": _inches(2.25, 3.5),
    "mini": _inches(1.75, 2.5),
    "mini-american": _inches(1.625, 2.5),
    "mini-euro": Size(44, 68),
    "euro": Size(59, 92),
    "tarot": _inches(2.75, 4.75),
    "jumbo": _inches(3.5, 5.5),
    "square": Size(70, 70),
    "money": _inches(3.5, 2),
    "digest": _inches(5, 8),
    "a6": Size(105, 148),
}

PAPER_SIZES = {
    "a5": Size(148, 210),
    "a4": Size(210, 297),
    "a3": Size(297, 420),
    "a2": Size(420, 594),
    "a1": Size(594, 841),
    "a0": Size(841, 1189),
    "letter": _inches(8.5, 11),
    "legal": _inches(8.5, 14),
    "tabloid": _inches(11, 17),
}

_SMALLEST_SIDE = 1.0
_BY = re.compile(r"(?<=[\d\smn\"])[x×](?=[\s\d.])")
_UNIT_AT_END = re.compile(r'(mm|cm|in|"|pt)\s*$')


def parse_size(value: Value, presets: Mapping[str, Size] = PIECE_SIZES) -> Size:
    """A preset (add `-landscape` to turn it), `[width, height]`, `63x88`, or a square's side."""
    if isinstance(value, str) and value[:1].isalpha():
        name = re.sub(r"[\s_]+", "-", value.lower())
        upright = name.removesuffix("-landscape")
        if upright not in presets:
            raise Fault(f"there is no size called {described(value)}{suggestion(upright, presets)}")
        size = presets[upright]
        return size if upright == name else Size(max(size), min(size))
    sides = parse_sides(value)
    if len(sides) > 2:
        raise Fault(f"a size is a name or [width, height], not {described(value)}")
    return Size(sides[0], sides[-1])


def parse_sides(value: Value) -> list[float]:
    if isinstance(value, str):
        parts: list[Value] = _BY.split(value.lower())
        # In "2.5x3.5in" the unit is meant for both.
        if unit := _UNIT_AT_END.search(parts[-1]):
            parts = [part if _UNIT_AT_END.search(part) else part + unit[1] for part in parts]
    else:
        parts = [value] if is_number(value) else value
    if not isinstance(parts, list | tuple) or not parts:
        raise Fault(f"a size is a name or [width, height], not {described(value)}")
    sides = [round(parse_mm(part), 4) for part in parts]
    if not all(_SMALLEST_SIDE <= side <= limits.PIECE_SIDE_MM for side in sides):
        raise Fault(f"each side must be from 1 to {limits.PIECE_SIDE_MM:,} mm, not {shown(value)}")
    return sides
