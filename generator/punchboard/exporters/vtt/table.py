"""Where each thing lies on the table, and how large it is. Lengths are the table's own pixels."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from punchboard.exporters.factory.nesting import nest
from punchboard.exporters.vtt.things import TablePiece
from punchboard.impose.packing import fits
from punchboard.model.geometry import Box
from punchboard.model.sizes import Size

TABLE = Box(0, 0, 1600, 1000)
RIM = 4  # of a holder, round its pile
LABEL, BUTTON = 20, 26  # their heights, above and below a deck
DECK_WIDTH = 120  # at least, for its two buttons

_GAP, _CLOSE = 16, 10  # between components, and between the things of one
_DIE = 56
# Cards and books are read by pointing at them, so they need be no larger than this.
_HELD = 160
# Pixels to the millimetre, on a table with a board and on one without.
_LARGEST, _LARGEST_UNBOARDED, _SMALLEST = 4.0, 1.8, 0.2
_STEP = 0.97
# Without a board, this much is kept free to play on, down to this scale.
_PLAY_WIDTH, _PLAY_SCALE = 800, 1.0
_MAP_SHARE = 0.65  # of the free middle, since no map is a neat rectangle


class Spot(NamedTuple):
    thing: TablePiece
    box: Box  # with its label and buttons
    piece: Size


class Layout(NamedTuple):
    spots: list[Spot]
    hand: Box | None


class _Scale(NamedTuple):
    """Pixels to the millimetre."""

    held: float  # of cards, money and books
    laid: float  # of all that must fit together on a board or a map


class _Block(NamedTuple):
    """One component's things in rows, so that they stay together."""

    spots: list[Spot]
    size: Size


def laid_out(things: Sequence[TablePiece]) -> Layout | None:
    """At the largest scale at which everything fits, or None if it does at none."""
    boards = [thing for thing in things if thing.role == "board"]
    board = max(boards, key=lambda thing: math.prod(thing.size), default=None)
    largest = _LARGEST if board else _LARGEST_UNBOARDED
    for_map = largest if board else _map_scale(things)
    # A free middle is given up only if the pieces would otherwise be too small.
    for has_middle, smallest in ((True, _SMALLEST if board else _PLAY_SCALE), (False, _SMALLEST)):
        scale = largest
        while scale >= smallest:
            middle = board if has_middle else None
            if layout := _at_scale(things, middle, _Scale(scale, min(scale, for_map)), has_middle):
                return layout
            scale *= _STEP
    return None


def _map_scale(things: Sequence[TablePiece]) -> float:
    """At which all the tiles of the stacks can be laid in the middle, if they can still be read."""
    stacks = (t for t in things if t.role == "deck" and t.component.kind == "tile")
    area = sum(math.prod(stack.size) * stack.component.total for stack in stacks)
    return max(_PLAY_SCALE, math.sqrt(_MAP_SHARE * _PLAY_WIDTH**2 / area)) if area else math.inf


def _at_scale(
    things: Sequence[TablePiece], board: TablePiece | None, scale: _Scale, has_middle: bool
) -> Layout | None:
    room, hand = TABLE.grown(-_GAP), None
    held = (thing for thing in things if thing.role == "deck" or thing.component.kind == "money")
    if height := max((_piece(thing, scale).height + 2 * RIM for thing in held), default=0):
        hand = Box(room.x, room.bottom - height, room.width, height)
        room = room._replace(height=room.height - height - _GAP)
    spots, areas = [], [room]
    if has_middle:
        size = _piece(board, scale) if board else Size(_PLAY_WIDTH, room.height)
        middle = Box.centred(room.centre, *size)
        beside = (room.width - size.width) / 2 - _GAP
        if beside < 0 or not room.contains(middle):
            return None
        spots += [Spot(board, middle, size)] if board else []
        areas = [room._replace(x=x, width=beside) for x in (room.x, room.right - beside)]
    others = groupby((thing for thing in things if thing is not board), lambda t: t.component)
    blocks = [block for _, own in others for block in _blocks(list(own), scale, areas[0])]
    if not all(fits(block.size, areas[0]) for block in blocks):
        return None
    # Decks go to the right and the rest to the left, if each side has room for its own.
    decks = [block for block in blocks if block.spots[0].thing.role == "deck"]
    rest = [block for block in blocks if block.spots[0].thing.role != "deck"]
    apart = [_nested(rest, areas[:1]), _nested(decks, areas[1:])]
    for sides in (apart, [_nested(blocks, areas)]):
        if None not in sides:
            return Layout(spots + [spot for side in sides for spot in side or ()], hand)
    return None


def _nested(blocks: Sequence[_Block], areas: Sequence[Box]) -> list[Spot] | None:
    """The areas are of one size."""
    needed = sum(math.prod(block.size) for block in blocks)
    if needed > sum(area.width * area.height for area in areas):
        return None
    sizes = [block.size for block in blocks]
    sheets = nest(sizes, Box(0, 0, *areas[0][2:]), _GAP, turn=False) if blocks else []
    if len(sheets) > len(areas):
        return None
    return [
        spot._replace(box=spot.box.moved(area.x + placement.box.x, area.y + placement.box.y))
        for placements, area in zip(sheets, areas, strict=False)
        for placement in placements
        for spot in blocks[placement.key].spots
    ]


def _blocks(things: Sequence[TablePiece], scale: _Scale, area: Box) -> Iterator[_Block]:
    """One, unless the things are more than the area holds."""
    sizes = [_footprint(thing, scale) for thing in things]
    width, height = (max(sides) + _CLOSE for sides in zip(*sizes, strict=True))
    columns = max(1, int((area.width + _CLOSE) // width))
    most = columns * max(1, int((area.height + _CLOSE) // height))
    for start in range(0, len(things), most):
        spots = []
        for number, thing in enumerate(things[start : start + most]):
            row, column = divmod(number, columns)
            box = Box(column * width, row * height, *sizes[start + number])
            spots.append(Spot(thing, box, _piece(thing, scale)))
        yield _Block(spots, Size(*Box.enclosing(spot.box for spot in spots)[2:]))


def _piece(thing: TablePiece, scale: _Scale) -> Size:
    times = scale.laid
    if thing.role == "die":
        times = _DIE / max(thing.size)
    elif thing.component.kind in ("card", "money", "booklet"):
        times = min(scale.held, _HELD / max(thing.size))
    return Size(*(max(1, round(side * times)) for side in thing.size))


def _footprint(thing: TablePiece, scale: _Scale) -> Size:
    width, height = _piece(thing, scale)
    if thing.role == "deck":
        return Size(max(width + 2 * RIM, DECK_WIDTH), LABEL + height + 3 * RIM + BUTTON)
    rim = 2 * RIM if thing.role == "supply" else 0
    return Size(width + rim, height + rim)
