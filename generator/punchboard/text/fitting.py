"""The size, the breaks and the height at which formatted paragraphs best fit a box."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from punchboard.model.geometry import Box
from punchboard.text.blocks import SLACK, TextBlock
from punchboard.text.chunks import Paragraph
from punchboard.text.flowing import Effort, Room, flowed
from punchboard.text.lines import largest_size

_TRIES_TO_SINK = 5


class TextArea(NamedTuple):
    width: float
    height: float
    avoid: tuple[Box, ...]  # from its top left
    share_above: float  # of the height that is left over
    wraps: bool


def fitted_flow(
    paragraphs: Sequence[Paragraph],
    space: TextArea,
    size: float,
    min_size: float,
    line_height: float,
) -> TextBlock:
    @cache
    def at(size: float, effort: Effort, top: float) -> TextBlock:
        # A line that must not wrap still needs its width, to find its way round a box.
        width = space.width if space.wraps or space.avoid else math.inf
        room = Room(width, space.avoid, top)
        return flowed(paragraphs, room, size, line_height, effort)

    def fits(block: TextBlock) -> bool:
        is_whole = space.wraps or len(block.lines) == len(paragraphs)
        return is_whole and block.fits(space.width, space.height)

    def best_at(size: float, top: float) -> TextBlock:
        """Filling each line takes the least room, so nothing else is tried if that fails."""
        quick = at(size, "quick", top)
        is_even = any(p.format and p.format.is_even for p in paragraphs)
        efforts: tuple[Effort, ...] = ("best", "tight") if is_even and fits(quick) else ()
        return next(filter(fits, (at(size, effort, top) for effort in efforts)), quick)

    if not fits(at(size, "quick", 0.0)):
        size = largest_size(size, min_size, lambda size: fits(at(size, "quick", 0.0)))
    block = best_at(size, 0.0)
    if not (space.avoid and space.share_above and fits(block)):
        return block
    # Lower down it meets other boxes, and so changes its height. Keep the nearest that fits.
    top = 0.0
    tried = [block]
    for _ in range(_TRIES_TO_SINK):
        wanted = (space.height - tried[-1].height) * space.share_above
        if abs(wanted - top) < SLACK:
            break
        top = max(0.0, wanted) if fits(tried[-1]) else max(0.0, top - size * line_height / 2)
        tried.append(best_at(size, top))

    def distance(block: TextBlock) -> float:
        return abs((space.height - block.height) * space.share_above - (block.top or 0))

    return min(filter(fits, tried), key=distance)
