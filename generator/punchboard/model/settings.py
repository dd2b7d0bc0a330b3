"""How a game is put on paper at home."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from punchboard.model.geometry import Point
from punchboard.model.lengths import parse_length, parse_mm
from punchboard.model.problems import Fault
from punchboard.model.sizes import PAPER_SIZES, Size, parse_size
from punchboard.model.source import one_of
from punchboard.model.values import Flag, Value, as_flag, as_text, described, is_number

_LARGEST_OFFSET = 20
_LARGEST_SPACING = 100
_SMALLEST_PAPER = 80
_LONGEST_STAMP = 12
_LEAST_DPI = 20

# The resolution that pictures are reduced to, unless `max_dpi` says otherwise.
BUILD_DPI = 400
EXPORT_DPI = 600


class Paper(NamedTuple):
    name: str
    size: Size

    @property
    def is_piece(self) -> bool:
        """Whether each face is a page of its own size. `size` then serves what needs real paper."""
        return self.name == "Piece"


@dataclass(frozen=True)
class PrintSettings:
    """How pieces go onto paper. Lengths are millimetres."""

    paper: Paper = Paper("A4", PAPER_SIZES["a4"])  # noqa: RUF009 (a named tuple is immutable)
    layout: str = "duplex"
    flip: str = "long"
    back_offset: Point = (0.0, 0.0)
    margin: float = 5.0
    bleed: float | None = None  # None: whatever suits the piece's shape
    gap: float = 0.0
    stamp: str = ""
    max_dpi: float = BUILD_DPI  # infinite to keep every pixel
    separate: bool = False  # whether each component starts a new sheet
    clear_corners: float = 0.0  # the side of a blank square in each corner, for a cutter's sensor


def _paper(value: Value) -> Paper:
    if isinstance(value, str) and value.lower() == "piece":
        return Paper("Piece", PAPER_SIZES["a4"])
    size = parse_size(value, PAPER_SIZES)
    if min(size) < _SMALLEST_PAPER:
        raise Fault(f"paper must be at least {_SMALLEST_PAPER} mm each way; for inches, add 'in'")
    is_named = isinstance(value, str) and value[:1].isalpha()
    return Paper(value.capitalize().replace("-", " ") if is_named else str(size), size)


def _offset(value: Value) -> Point:
    parts = value.split(",") if isinstance(value, str) else value
    if not isinstance(parts, list | tuple) or len(parts) != 2:
        raise Fault(f"expected millimetres right and down, such as 0.5,-1, not {described(value)}")
    right, down = (parse_length(part) for part in parts)
    if right.share or down.share or max(abs(right.mm), abs(down.mm)) > _LARGEST_OFFSET:
        raise Fault(f"an offset is at most {_LARGEST_OFFSET} mm each way")
    return right.mm, down.mm


def _spacing(value: Value) -> float:
    length = parse_mm(value)
    if length > _LARGEST_SPACING:
        raise Fault(f"{described(value)} is more than the limit of {_LARGEST_SPACING} mm")
    return length


def _stamp(value: Value) -> str:
    if isinstance(value, Flag | bool) and not value:
        return ""
    text = " ".join(as_text(value).split())
    if isinstance(value, Flag | bool) or len(text) > _LONGEST_STAMP:
        example = f"up to {_LONGEST_STAMP} characters, such as v3"
        raise Fault(f"expected a version of {example}, not {described(value)}")
    return text


def parse_max_dpi(value: Value) -> float:
    if isinstance(value, str) and value.lower() == "none":
        return math.inf
    if isinstance(value, bool) or not is_number(value) or value < _LEAST_DPI:
        raise Fault(
            f"expected {_LEAST_DPI} dots to the inch or more, or none, not {described(value)}"
        )
    return float(min(value, 1e6))


# The keys of a `print:` block, of the user's settings file, and the options of `build`.
PRINT_KEYS: Mapping[str, Callable[[Value], Value]] = {
    "paper": _paper,
    "layout": one_of("duplex", "fold", "fronts"),
    "flip": one_of("long", "short"),
    "back_offset": _offset,
    "margin": _spacing,
    "bleed": _spacing,
    "gap": _spacing,
    "stamp": _stamp,
    "separate": as_flag,
    "max_dpi": parse_max_dpi,
}
