"""What forgives a cut: bleed wherever there is room for it, and ticks at the pieces' corners."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import product

from punchboard.impose.sheets import Block, Segment
from punchboard.model.geometry import Box, Point

OUTER_BLEED = 2.0
# A piece no larger than this has a faint line all round it, since ticks would crowd it.
SMALL_PIECE = 26.0

_TICK = 1.2
_TOUCHING = 1e-4


class Edges:
    """Of all the pieces on one page."""

    def __init__(self, blocks: Sequence[Block], page: Box) -> None:
        self._page = page
        self._grid = min(max(block.slots[0].box[2:]) for block in blocks) + 2 * OUTER_BLEED
        # Each piece with the bleed that it is sure of, under every square of a grid that it nears.
        self._pieces: dict[tuple[int, int], list[Box]] = defaultdict(list)
        for block in blocks:
            for box, _ in block.slots:
                for square in self._squares(box.grown(block.bleed + 2 * OUTER_BLEED)):
                    self._pieces[square].append(box.grown(block.bleed))

    def bled(self, box: Box) -> Box:
        """A rectangle that has no bleed yet, with as much on each side as there is room for."""
        page = self._page
        room = [box.x - page.x, box.y - page.y, page.right - box.right, page.bottom - box.bottom]
        reach = [min(OUTER_BLEED, max(side, 0.0)) for side in room]
        corners = []
        for other in self._near(box):
            gaps = [box.x - other.right, box.y - other.bottom]
            gaps += [other.x - box.right, other.y - box.bottom]
            sides = [side for side, gap in enumerate(gaps) if gap > -_TOUCHING]
            if len(sides) == 1:
                reach[sides[0]] = min(reach[sides[0]], max(gaps[sides[0]], 0.0) / 2)
            elif sides:
                corners.append({side: max(gaps[side], 0.0) for side in sides})
        for corner in corners:
            # A piece that lies diagonally has its half of a gutter. Where there is no gutter, it
            # is in the way only if both sides reach it.
            nearer, side = sorted(corner, key=corner.__getitem__)
            is_gutter = corner[side] >= OUTER_BLEED > corner[nearer]
            if is_gutter or all(reach[at] > gap + _TOUCHING for at, gap in corner.items()):
                reach[side] = min(reach[side], corner[side] / 2)
        left, top, right, bottom = reach
        return Box(box.x - left, box.y - top, box.width + left + right, box.height + top + bottom)

    def ticks(self, block: Block) -> list[Segment]:
        """They carry each cut a little past its corners, and so outlast the marks in the margin."""
        found: dict[tuple[float, ...], Segment] = {}
        extent = block.extent.grown(_TOUCHING)
        for box in (slot.box for slot in block.slots if max(slot.box[2:]) > SMALL_PIECE):
            others = [other.grown(-block.bleed - _TOUCHING) for other in self._near(box)]
            for (x, y), dx, dy in _outwards(box):
                # Round the block, a tick crosses the bleed to meet its crop mark.
                is_inner = extent.contains(Box(x + dx * _TICK, y + dy * _TICK, 0, 0))
                length = _TICK if is_inner else min(OUTER_BLEED, block.bleed or OUTER_BLEED)
                tick = (x, y), (x + dx * length, y + dy * length)
                line = Box.around(tick)
                if self._page.contains(line) and not any(
                    map(line.grown(_TOUCHING / 2).overlap, others)
                ):
                    found[tuple(round(number, 3) for number in line)] = tick
        return list(found.values())

    def _near(self, box: Box) -> list[Box]:
        return list(
            dict.fromkeys(near for square in self._squares(box) for near in self._pieces[square])
        )

    def _squares(self, box: Box) -> Iterator[tuple[int, int]]:
        spans = ((box.x, box.right), (box.y, box.bottom))
        across, down = (
            range(math.floor(a / self._grid), math.floor(b / self._grid) + 1) for a, b in spans
        )
        return product(across, down)


def _outwards(box: Box) -> Iterator[tuple[Point, int, int]]:
    """Each corner twice, with the way that each of its edges would run on."""
    for corner, dx, dy in zip(box.corners, (-1, 1, 1, -1), (-1, -1, 1, 1), strict=True):
        yield from ((corner, dx, 0), (corner, 0, dy))
