"""Breaking chunks into lines, and shrinking them until they fit."""

from __future__ import annotations

import math
from bisect import bisect_left
from collections.abc import Callable, Sequence
from typing import NamedTuple

from punchboard.model.lengths import POINT
from punchboard.text.shaping import Chunk, Paragraph

# The height of a lone line, in ems. Capitals are centred in it, and descenders still fit.
_LINE_EXTENT = 1.1
_SHRINK_STEP = POINT / 4
_SLACK = 0.01


class Line(NamedTuple):
    chunks: list[Chunk]
    width: float  # ems
    rtl: bool
    ends_paragraph: bool


class Block(NamedTuple):
    """Lines at a size. Its measures are in millimetres."""

    lines: list[Line]
    size: float
    line_height: float  # ems

    @property
    def width(self) -> float:
        return self.size * max([line.width for line in self.lines], default=0.0)

    @property
    def height(self) -> float:
        return (
            self.size * (self.extent + (len(self.lines) - 1) * self.line_height)
            if self.lines
            else 0
        )

    @property
    def extent(self) -> float:
        return min(_LINE_EXTENT, self.line_height)

    def fits(self, width: float, height: float) -> bool:
        return self.height <= height + _SLACK and self.width <= width + _SLACK


def broken(paragraphs: Sequence[Paragraph], width: float, size: float, line_height: float) -> Block:
    """As many chunks on each line as fit. A chunk that is too wide gets a line of its own."""
    room = (width + _SLACK) / size
    lines = []
    for chunks, rtl in paragraphs:
        start = 0
        used = inked = 0.0
        for index, chunk in enumerate(chunks):
            needed = chunk.ink_width + chunk.hyphen.width if chunk.hyphen else chunk.ink_width
            if used + needed > room and index > start:
                lines.append(Line(chunks[start:index], inked, rtl, False))
                start, used = index, 0.0
            inked = used + needed
            used += chunk.width
        lines.append(Line(chunks[start:], inked, rtl, True))
    return Block(lines, size, line_height)


def largest_size(size: float, min_size: float, fits: Callable[[float], bool]) -> float:
    """The largest that fits, in quarter points down from `size`; `min_size` if none does."""
    steps = max(0, math.ceil((size - min_size) / _SHRINK_STEP - 1e-9))
    step = bisect_left(range(steps), True, key=lambda n: fits(size - n * _SHRINK_STEP))
    return size - step * _SHRINK_STEP if step < steps else min(size, min_size)
