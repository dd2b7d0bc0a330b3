"""Where each thing lies on the table, and how large it is. Lengths are the table's own pixels."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from punchboard.exporters.factory.nesting import nest
from punchboard.exporters.vtt.things import Thing
from punchboard.impose.packing import fits
from punchboard.model.geometry import Box
from punchboard.model.sizes import Size

TABLE = Box(0, 0, 1600, 1000)
RIM = 4  # of a holder, round its pile
LABEL, BUTTON = 20, 26  # their heights, above and below a deck
DECK_WIDTH = 120  # at least, for its two buttons

_GAP = 16
_DIE = 56
# Cards and books are read by pointing at them, so they need be no larger than this.
_HELD = 160
# Pixels to the millimetre, on a table with a board and on one without.
_LARGEST, _LARGEST_UNBOARDED, _SMALLEST = 4.0, 1.8, 0.2
_STEP = 0.97
# Without a board, this much is kept free to play on, unless the pieces would then be too small.
_PLAY_WIDTH, _PLAY_SCALE = 800, 1.0


class Spot(NamedTuple):
    thing: Thing
    box: Box  # with its label and buttons
    piece: Size


class Layout(NamedTuple):
    spots: list[Spot]
    hand: Box | None


def laid_out(things: Sequence[Thing]) -> Layout | None:
    """At the largest scale at which everything fits, or None if it does at none."""
    boards = [thing for thing in things if thing.role == "board"]
    board = max(boards, key=lambda thing: math.prod(thing.size), default=None)
    largest = _LARGEST if board else _LARGEST_UNBOARDED
    tries = [(scale, True) for scale in _scales(largest, _SMALLEST if board else _PLAY_SCALE)]
    tries += [(scale, False) for scale in _scales(largest, _SMALLEST)]
    layouts = (_try(things, board if middle else None, scale, middle) for scale, middle in tries)
    return next(filter(None, layouts), None)


def _scales(largest: float, smallest: float) -> Iterator[float]:
    while largest >= smallest:
        yield largest
        largest *= _STEP


def _try(
    things: Sequence[Thing], board: Thing | None, scale: float, has_middle: bool
) -> Layout | None:
    room, hand = TABLE.grown(-_GAP), None
    if held := [
        _piece(t, scale).height for t in things if t.role == "deck" or t.component.kind == "money"
    ]:
        height = max(held) + 2 * RIM
        hand = Box(room.x, room.bottom - height, room.width, height)
        room = room._replace(height=room.height - height - _GAP)
    spots, areas = [], [room]
    if has_middle:
        size = _piece(board, scale) if board else Size(_PLAY_WIDTH, room.height)
        middle = Box.centred(room.centre, *size)
        if not room.contains(middle):
            return None
        spots += [Spot(board, middle, size)] if board else []
        beside = (room.width - size.width) / 2 - _GAP
        areas = [room._replace(x=x, width=beside) for x in (room.x, room.right - beside)]
    others = [thing for thing in things if thing is not board]
    sizes = [_footprint(thing, scale) for thing in others]
    # The quick tests come first, since nesting thousands of pieces is slow.
    needed = sum((size.width + _GAP) * (size.height + _GAP) for size in sizes)
    if needed > sum((a.width + _GAP) * (a.height + _GAP) for a in areas):
        return None
    if not all(fits(size, areas[0]) for size in sizes):
        return None
    sheets = nest(sizes, areas[0], _GAP, turn=False)
    if len(sheets) > len(areas):
        return None
    for placements, area in zip(sheets, areas, strict=False):
        for placement in placements:
            thing, box = others[placement.key], placement.box.moved(area.x - areas[0].x, 0)
            spots.append(Spot(thing, box, _piece(thing, scale)))
    return Layout(spots, hand)


def _piece(thing: Thing, scale: float) -> Size:
    if thing.role == "die":
        scale = _DIE / max(thing.size)
    elif thing.role == "book" or thing.component.kind in ("card", "money"):
        scale = min(scale, _HELD / max(thing.size))
    return Size(*(max(1, round(side * scale)) for side in thing.size))


def _footprint(thing: Thing, scale: float) -> Size:
    width, height = _piece(thing, scale)
    if thing.role == "deck":
        return Size(max(width + 2 * RIM, DECK_WIDTH), LABEL + height + 3 * RIM + BUTTON)
    return (
        Size(width + 2 * RIM, height + 2 * RIM) if thing.role == "supply" else Size(width, height)
    )
