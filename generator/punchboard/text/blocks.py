"""Text that has been broken into lines."""

from __future__ import annotations

from typing import NamedTuple

from punchboard.text.chunks import Chunk, Format

# The height of a lone line, in ems. Capitals are centred in it, and descenders still fit.
LINE_EXTENT = 1.1
SLACK = 0.01


class Line(NamedTuple):
    """Its measures are in ems."""

    chunks: list[Chunk]
    width: float
    rtl: bool
    ends_paragraph: bool
    above: float = 0.0  # room beyond a plain line's, for a gap or for what is large or raised
    below: float = 0.0
    left: float = 0.0  # kept clear at the side, for an indent or for something to avoid
    right: float = 0.0
    hangs: bool = False  # it belongs to an item of a list
    opens: Format | None = None  # of the paragraph whose first line it is


class TextBlock(NamedTuple):
    """Lines at a size. Its measures are in millimetres."""

    lines: list[Line]
    size: float
    line_height: float  # ems
    is_flowed: bool = False  # made from paragraphs with a format
    top: float | None = None  # how far down its box it must start, if it flows round something

    @property
    def width(self) -> float:
        widths = [line.width + line.left + line.right for line in self.lines]
        return self.size * max(widths, default=0.0)

    @property
    def height(self) -> float:
        if not self.lines:
            return 0
        added = sum(line.above + line.below for line in self.lines) if self.is_flowed else 0.0
        return self.size * (self.extent + (len(self.lines) - 1) * self.line_height + added)

    @property
    def extent(self) -> float:
        return min(LINE_EXTENT, self.line_height)

    def fits(self, width: float, height: float) -> bool:
        return self.height + (self.top or 0) <= height + SLACK and self.width <= width + SLACK
