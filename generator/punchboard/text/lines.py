"""Breaking chunks into lines, and shrinking them until they fit."""

from __future__ import annotations

import math
from bisect import bisect_left
from collections.abc import Callable, Sequence

from punchboard.model.lengths import POINT
from punchboard.text.blocks import SLACK, Line, TextBlock
from punchboard.text.chunks import Paragraph
from punchboard.text.flowing import Room, flowed

_SHRINK_STEP = POINT / 4


def broken(
    paragraphs: Sequence[Paragraph], width: float, size: float, line_height: float
) -> TextBlock:
    """As many chunks on each line as fit. A chunk that is too wide gets a line of its own.

    Paragraphs with a format take the slower way that can honour it.
    """
    if paragraphs and paragraphs[0].format:
        return flowed(paragraphs, Room(width), size, line_height)
    room = (width + SLACK) / size
    lines = []
    for chunks, rtl, _ in paragraphs:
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
    return TextBlock(lines, size, line_height)


def largest_size(size: float, min_size: float, fits: Callable[[float], bool]) -> float:
    """The largest that fits, in quarter points down from `size`; `min_size` if none does."""
    steps = max(0, math.ceil((size - min_size) / _SHRINK_STEP - 1e-9))
    step = bisect_left(range(steps), True, key=lambda n: fits(size - n * _SHRINK_STEP))
    return size - step * _SHRINK_STEP if step < steps else min(size, min_size)
