"""Pieces of several sizes, filling each other's spare room.

A block always goes in the top left corner of a free rectangle, and what is left is split along the
block's edges. So straight cuts from edge to edge part every block from the others.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from punchboard.impose.dealing import GUTTER, deal
from punchboard.impose.packing import best_lattice, fits_somehow
from punchboard.impose.sheets import Block, Copy, Spacing
from punchboard.model.geometry import EPSILON, Box
from punchboard.model.sizes import Size

# Only a batch's last few sheets are offered to others, so that no deck is strewn through another.
_SHEETS_OFFERED = 3

# The ways that one stretch of free paper can be cut into rectangles. The first use settles which.
_Splits = list[list[Box]]


class LikeCopies(NamedTuple):
    """Copies of one size and shape."""

    copies: Sequence[Copy]
    spacing: Spacing


class _Manner(NamedTuple):
    """One way to go about it."""

    areas: Sequence[Box]  # for new sheets, where the pieces fit them
    gutter: float
    is_snug: bool  # whether a block takes the smallest room that will hold it, or the largest
    bulk: Callable[[Size], float] = math.prod  # the bulkiest pieces are placed first


class _OpenSheet(NamedTuple):
    blocks: list[Block]  # the first lies where it would on a sheet of its own
    area: Box
    free: list[_Splits]


class _Offer(NamedTuple):
    capacity: int
    box: Box
    sheet: int
    free: list[_Splits]  # the rest of the sheet's, if this is taken


def share(batches: Sequence[LikeCopies], areas: Sequence[Box]) -> list[list[Block]]:
    """The blocks of each sheet. The ways are tried from the easiest to cut to the tightest."""
    if len(batches) == 1:
        return [[block] for block in deal(batches[0].copies, areas, batches[0].spacing).blocks]
    fewest = _lower_bound(batches, areas)
    best: list[_OpenSheet] = []
    for manner in _manners(areas, batches[0].spacing.gap):
        sheets = _packed(batches, areas, manner)
        if not best or len(sheets) < len(best):
            best = sheets
        if len(best) <= fewest:
            break
    return list(map(_centred, best))


def _manners(areas: Sequence[Box], gap: float) -> Iterator[_Manner]:
    roomy = max(GUTTER, gap)
    yield _Manner(areas, roomy, is_snug=False)
    for gutter in dict.fromkeys((roomy, gap)):
        yield from (_Manner([area], gutter, is_snug=True) for area in areas)
        yield _Manner(areas, gutter, is_snug=True, bulk=max)


def _lower_bound(batches: Sequence[LikeCopies], areas: Sequence[Box]) -> int:
    """By the pieces' area, or by what one batch would take alone."""
    covered = sum(len(copies) * math.prod(copies[0].size) for copies, _ in batches)
    alone = (
        len(copies) / lattice.capacity
        for copies, spacing in batches
        if (lattice := best_lattice(copies[0].size, copies[0].shape, len(copies), areas, spacing))
    )
    return math.ceil(max(covered / max(area.width * area.height for area in areas), *alone))


def _packed(
    batches: Sequence[LikeCopies], areas: Sequence[Box], manner: _Manner
) -> list[_OpenSheet]:
    full: list[_OpenSheet] = []
    offered: list[_OpenSheet] = []
    # Grouped counters keep their own rows, so they come first, and others fill round them.
    order = sorted(
        batches, key=lambda b: (b.copies[0].group is None, -manner.bulk(b.copies[0].size))
    )
    for copies, spacing in order:
        size, shape = copies[0].size, copies[0].shape
        usable = manner.areas if fits_somehow(size, manner.areas, spacing.bleed) else areas
        own = len(copies)
        if copies[0].group is None:
            # As few sheets of its own as will do, and those full before any copy goes elsewhere.
            lattice = best_lattice(size, shape, own, usable, spacing)
            assert lattice
            over = own - _fill(list(offered), LikeCopies(copies, spacing), manner)
            own = min(own, math.ceil(over / lattice.capacity) * lattice.capacity)
            _fill(offered, LikeCopies(copies[own:], spacing), manner)
        if own:
            blocks, area = deal(copies[:own], usable, spacing)
            full += [_OpenSheet([block], area, []) for block in blocks[:-_SHEETS_OFFERED]]
            offered += [
                _OpenSheet([block], area, [_splits(area, _into(area, block), manner.gutter)])
                for block in blocks[-_SHEETS_OFFERED:]
            ]
    return full + offered


def _fill(sheets: list[_OpenSheet], batch: LikeCopies, manner: _Manner) -> int:
    """Puts as many copies as fit into the sheets' free room, and returns how many that is."""
    copies, spacing = batch
    placed, liking = 0, -1 if manner.is_snug else 1
    while placed < len(copies):
        wanted = len(copies) - placed
        offer = max(
            _offers(sheets, copies[0], wanted, spacing),
            key=lambda offer: (offer.capacity, liking * offer.box.width * offer.box.height),
            default=None,
        )
        if offer is None:
            break
        (block,), _ = deal(copies[placed : placed + offer.capacity], [offer.box], spacing)
        block, (blocks, area, _) = _into(offer.box, block), sheets[offer.sheet]
        free = [*offer.free, _splits(offer.box, block, manner.gutter)]
        sheets[offer.sheet] = _OpenSheet([*blocks, block], area, free)
        placed += offer.capacity
    return placed


def _offers(
    sheets: list[_OpenSheet], copy: Copy, wanted: int, spacing: Spacing
) -> Iterator[_Offer]:
    narrowest = min(copy.size) - EPSILON
    for number, sheet in enumerate(sheets):
        for splits in sheet.free:
            for split in splits:
                for box in (box for box in split if min(box[2:]) >= narrowest):
                    if lattice := best_lattice(copy.size, copy.shape, wanted, [box], spacing):
                        free = [other for other in sheet.free if other is not splits]
                        free += [[[other]] for other in split if other is not box]
                        yield _Offer(min(lattice.capacity, wanted), box, number, free)


def _into(room: Box, block: Block) -> Block:
    extent = block.extent
    return block.moved(room.x - extent.x, room.y - extent.y)


def _splits(room: Box, block: Block, gutter: float) -> _Splits:
    """Of what is left of `room`, with the block in its corner."""

    def between(left: float, top: float, right: float, bottom: float) -> Box:
        return Box(left, top, right - left, bottom - top)

    used = block.extent
    beside, below = used.right + gutter, used.bottom + gutter
    splits = [
        [
            between(beside, room.y, room.right, room.bottom),
            between(room.x, below, used.right, room.bottom),
        ],
        [
            between(beside, room.y, room.right, used.bottom),
            between(room.x, below, room.right, room.bottom),
        ],
    ]
    boxes = [slot.box.grown(block.bleed) for slot in block.slots]
    upper = [box for box in boxes if box.bottom < used.bottom - EPSILON]
    end = max(box.right for box in boxes if box.bottom >= used.bottom - EPSILON)
    if upper and end < used.right - EPSILON and block.copies[0].shape == "rect":
        # The last row is short, and the room beside it can be had too.
        step = max(box.bottom for box in upper)
        x, y, strip = end + gutter, step + gutter, between(beside, room.y, room.right, step)
        splits = [
            [*splits[0], between(x, y, used.right, used.bottom)],
            [*splits[1], between(x, y, used.right, used.bottom)],
            [
                strip,
                between(x, y, room.right, room.bottom),
                between(room.x, below, end, room.bottom),
            ],
            [strip, between(x, y, room.right, used.bottom), splits[1][1]],
        ]
    return [[box for box in split if min(box.width, box.height) > 0] for split in splits]


def _centred(sheet: _OpenSheet) -> list[Block]:
    first, *others = sheet.blocks
    if not others:
        return [first]
    blocks = [_into(sheet.area, first), *others]
    (x, y), (to_x, to_y) = Box.enclosing(block.extent for block in blocks).centre, sheet.area.centre
    return [block.moved(to_x - x, to_y - y) for block in blocks]
