"""Giving paragraphs their formats: gaps, lists that hang, and a divider before flavour."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import groupby

from punchboard.drawing.nodes import Shape
from punchboard.drawing.paths import ellipse
from punchboard.model.colours import Colour
from punchboard.model.geometry import Box
from punchboard.text.chunks import Chunk, Format, Paragraph
from punchboard.text.direction import levels_of
from punchboard.text.markup import MarkedSpan
from punchboard.text.runs import Inset
from punchboard.text.shaping import lines_of

_MARKER = re.compile(r" *(?:[-•]|(\d{1,3}[.)])) +")
# In ems.
_AFTER_A_MARKER = 0.4
_ROUND_A_DIVIDER = 0.95
_BEFORE_FLAVOUR = 0.45
_SHARE_OF_THE_GAP_IN_A_LIST = 0.4
# Drawn, since a font's own may be as faint as a full stop.
_BULLET = Inset(
    0.4, Box(0.08, -0.44, 0.3, 0.3), lambda box, colour: Shape(ellipse(box), colour, role="icon")
)

_Shape = Callable[[Sequence[MarkedSpan]], list[Paragraph]]


def formatted(
    spans: Sequence[MarkedSpan], shape: _Shape, common: Format, *, has_lists: bool
) -> list[Paragraph]:
    paragraphs: list[Paragraph] = []
    lines = [_with_marker(line, shape) if has_lists else (None, line) for line in lines_of(spans)]
    for is_list, alike in groupby(lines, lambda line: line[0] is not None):
        entries = list(alike)
        own = common._replace(indent=max(marker.width if marker else 0 for marker, _ in entries))
        if is_list:
            own = own._replace(space_before=own.space_before * _SHARE_OF_THE_GAP_IN_A_LIST)
        for marker, line in entries:
            gap = own.space_before if paragraphs else 0.0
            (paragraph,) = shape(line)
            paragraphs.append(
                paragraph._replace(format=own._replace(space_before=gap, marker=marker))
            )
    return paragraphs


def with_format(paragraphs: Sequence[Paragraph]) -> list[Paragraph]:
    return [p if p.format else p._replace(format=Format()) for p in paragraphs]


def divided(
    rules: Sequence[Paragraph], flavour: Sequence[Paragraph], divider: Colour | None
) -> list[Paragraph]:
    first, *rest = with_format(flavour)
    if rules and first.format:
        gap = _ROUND_A_DIVIDER if divider else _BEFORE_FLAVOUR
        first = first._replace(format=first.format._replace(space_before=gap, divider=divider))
    return [*with_format(rules), first, *rest]


def _with_marker(line: list[MarkedSpan], shape: _Shape) -> tuple[Chunk | None, list[MarkedSpan]]:
    """The bullet or number that a line starts with, and the line without it."""
    first, *rest = [span for span in line if span.text] or [MarkedSpan("")]
    if first.is_icon or not (match := _MARKER.match(first.text)):
        return None, line
    bullet = first._replace(text="•", is_icon=True, inset=_BULLET)
    number, directions = match[1], levels_of("".join(s.text for s in line if not s.is_icon))
    if number and directions and directions[0]:  # From the right, the stop comes on the left.
        number = number[-1].replace(")", "(") + number[:-1]
    (marker,) = shape([first._replace(text=number) if number else bullet])[0].chunks
    marker = replace(marker, width=marker.ink_width + _AFTER_A_MARKER)
    return marker, [first._replace(text=first.text[match.end() :]), *rest]
