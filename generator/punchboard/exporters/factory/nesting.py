"""Pieces of many sizes on as few sheets as a quick method finds. Pure geometry."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence

from punchboard.impose.packing import fits
from punchboard.impose.sheets import Placement
from punchboard.model.geometry import Box
from punchboard.model.sizes import Size


def nest(
    sizes: Sequence[Size], area: Box, gap: float, *, turn: bool = True
) -> list[list[Placement]]:
    """Largest first, each as high as it goes on the first sheet with room. Each must fit alone.

    A placement's key is the index of its size.
    """
    sheets: list[_Sheet] = []
    first_with_room: dict[Size, int] = {}
    for key in sorted(range(len(sizes)), key=lambda key: -math.prod(sizes[key])):
        size = sizes[key]
        index = first_with_room.get(size, 0)
        while index < len(sheets) and not sheets[index].take(key, size):
            index += 1
        if index == len(sheets):
            sheets.append(_Sheet(area, gap, turn))
            is_taken = sheets[-1].take(key, size)
            assert is_taken
        first_with_room[size] = index
    return [sheet.centred(area) for sheet in sheets]


class _Sheet:
    """Keeps every largest free rectangle. A piece takes up its gap to the right and below."""

    def __init__(self, area: Box, gap: float, may_turn: bool) -> None:
        self._gap = gap
        self._turns = (0, 90) if may_turn else (0,)
        self._free = [Box(0, 0, area.width + gap, area.height + gap)]
        self._placements: list[Placement] = []

    def take(self, key: int, size: Size) -> bool:
        padded = Size(size.width + self._gap, size.height + self._gap)
        spots = [
            (turn, round(free.y, 3), round(free.x, 3), Box(free.x, free.y, *way))
            for turn, way in zip(self._turns, (padded, padded.turned()), strict=False)
            for free in self._free
            if fits(way, free)
        ]
        if not spots:
            return False
        turn, _, _, taken = min(spots)
        box = Box(taken.x, taken.y, *(size.turned() if turn else size))
        self._placements.append(Placement(key, False, Box(0, 0, *size), box, turn))
        rests = list(dict.fromkeys(rest for free in self._free for rest in _beside(free, taken)))
        self._free = [
            rest
            for index, rest in enumerate(rests)
            if not any(
                other.contains(rest) and (at < index or not rest.contains(other))
                for at, other in enumerate(rests)
            )
        ]
        return True

    def centred(self, area: Box) -> list[Placement]:
        x, y = Box.enclosing(placement.box for placement in self._placements).centre
        shift = area.centre[0] - x, area.centre[1] - y
        return [p._replace(box=p.box.moved(*shift)) for p in self._placements]


def _beside(free: Box, taken: Box) -> Iterator[Box]:
    if not free.overlap(taken):
        yield free
        return
    rests = (
        free._replace(width=taken.x - free.x),
        free._replace(height=taken.y - free.y),
        free._replace(x=taken.right, width=free.right - taken.right),
        free._replace(y=taken.bottom, height=free.bottom - taken.bottom),
    )
    yield from (rest for rest in rests if min(rest[2:]) >= 1)
