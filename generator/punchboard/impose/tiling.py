"""A piece that is bigger than the paper, split over as few sheets as will do."""

from __future__ import annotations

import math
from collections.abc import Sequence

from punchboard.impose.margins import band_beside, crop_marks
from punchboard.impose.sheets import Copy, Page, Placement, Sheet, Tile
from punchboard.model.geometry import EPSILON, Box
from punchboard.model.sizes import Size

OVERLAP = 8.0

_STEP = 2.0
_EDGE_TOLERANCE = 0.3
_UNEVENNESS_COST = 1e-4

# A cut misses every space if it can. If it cannot, words matter more than one more space.
_FIRST_SPACE_COST = 20.0
_TEXT_COST = 3.0

Stretch = tuple[float, float, bool]  # from, to, and whether it is a space rather than text


def tiled(copy: Copy, areas: Sequence[Box], paper: Size, bleed: float, outer: float) -> list[Sheet]:
    """Each sheet runs on under its neighbours to the right and below. A back gets its own.

    `outer` is the bleed round the whole piece, if that is more.
    """
    (width, height), obstacles, page = copy.size, copy.obstacles(), Box(0, 0, *paper)
    _, room, area, turned = _best_way(copy.size, areas, bleed)
    xs = cuts(width, room.width, [(box.x, box.right, is_space) for box, is_space in obstacles])
    ys = cuts(height, room.height, [(box.y, box.bottom, is_space) for box, is_space in obstacles])
    sheets = []
    for is_back in (False, True) if copy.has_back else (False,):
        for tile in (Tile(c, r, xs, ys) for r in range(len(ys) - 1) for c in range(len(xs) - 1)):
            own = tile.own
            shown = Size(
                min(own.width + OVERLAP, width - own.x), min(own.height + OVERLAP, height - own.y)
            )
            box = Box.centred(area.centre, *(shown.turned() if turned else shown))
            placement = Placement(copy.key, is_back, Box(own.x, own.y, *shown), box, 90 * turned)
            seen, art = placement.matrix.box(own), box.grown(bleed)
            marks = crop_marks((seen.x, seen.right), (seen.y, seen.bottom), art, page)
            window = placement.window
            rim = Box.around(
                (
                    x + outer * (x > width - EPSILON) - outer * (x == 0),
                    y + outer * (y > height - EPSILON) - outer * (y == 0),
                )
                for x, y in window.corners
            )
            bled = Box.enclosing([art, placement.matrix.box(rim)])
            placement = placement._replace(art=bled.overlap(page))
            sheets.append(
                Sheet(Page([placement], bleed, marks, None, band_beside(art, paper), tile))
            )
    return sheets


def count_tiles(copy: Copy, areas: Sequence[Box], bleed: float) -> int:
    return _best_way(copy.size, areas, bleed)[0] * (1 + copy.has_back)


def _best_way(size: Size, areas: Sequence[Box], bleed: float) -> tuple[int, Size, Box, bool]:
    """How many sheets, how much of the piece fits each, on which area, and whether it is turned."""
    ways = []
    for turned in (False, True):
        for area in areas:
            room = Size(*area.grown(-bleed)[2:])
            room = room.turned() if turned else room
            count = _pieces(size.width, room.width) * _pieces(size.height, room.height)
            ways.append((count, room, area, turned))
    return min(ways, key=lambda way: way[0])


def cuts(length: float, room: float, spans: Sequence[Stretch]) -> tuple[float, ...]:
    """From 0 to `length`: the cuts that cross least, and of those the most even."""
    count = _pieces(length, room)
    stride = room - OVERLAP
    edges = {edge for start, end, _ in spans for edge in (start, end)}
    edges |= {step * _STEP for step in range(int(length / _STEP))}
    best: dict[float, tuple[float, tuple[float, ...]]] = {0.0: (0.0, (0.0,))}
    for index in range(1, count):
        # Near enough to the start to be reached, and to the end for the other sheets to reach that.
        latest = min(index * stride, length - OVERLAP)
        earliest = length - room - (count - 1 - index) * stride
        even = length * index / count
        options = [
            at for at in sorted({*edges, even, earliest, latest}) if earliest <= at <= latest
        ]
        reached = {}
        for at in options:
            before = [way for last, way in best.items() if OVERLAP <= at - last <= stride + EPSILON]
            if before:
                cost, earlier = min(before)
                cost += _cost_of(at, spans)
                reached[at] = cost + _UNEVENNESS_COST * abs(at - even), (*earlier, at)
        best = reached
    return (*min(best.values())[1], length)


def _cost_of(cut: float, spans: Sequence[Stretch]) -> float:
    crossed = [space for a, b, space in spans if a + _EDGE_TOLERANCE < cut < b - _EDGE_TOLERANCE]
    return _FIRST_SPACE_COST * any(crossed) + sum(1 if space else _TEXT_COST for space in crossed)


def _pieces(length: float, room: float) -> int:
    return max(1, math.ceil((length - OVERLAP) / (room - OVERLAP) - EPSILON / 1000))
