"""Copies of one size and shape, dealt onto sheets of their own."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby, product
from typing import NamedTuple

from punchboard.impose.packing import Lattice, best_lattice, lattices
from punchboard.impose.sheets import Block, Copy, Slot, Spacing
from punchboard.model.geometry import EPSILON, Box

# Between two blocks, this leaves each of them its outer bleed.
GUTTER = 4.0
# A narrower gutter is not worth its second cut.
_LEAST_GUTTER = 2.0
# With this much, backs may drift by 1.5 mm and still show nothing of the next deck.
_SAFE_GUTTER = 3.0

Cell = tuple[int, int]  # a column and a row


class Dealt(NamedTuple):
    """A block for each sheet, and the area of the paper that they lie in."""

    blocks: list[Block]
    area: Box


class _Parted(NamedTuple):
    block: Block
    narrow_gutters: int


def deal(copies: Sequence[Copy], areas: Sequence[Box], spacing: Spacing) -> Dealt:
    """The copies must fit one of the areas."""
    first = copies[0]
    if first.group is not None:
        ways = (_in_groups(copies, it, spacing) for it in lattices(first.size, areas, spacing))
        return min(ways, key=lambda dealt: len(dealt.blocks))
    lattice = best_lattice(first.size, first.shape, len(copies), areas, spacing)
    assert lattice
    if first.shape == "rect" and first.has_back and first.deck != copies[-1].deck:
        return Dealt(_running_on(copies, lattice, spacing), lattice.area)
    slots = lattice.slots(len(copies))
    shares = (copies[at : at + len(slots)] for at in range(0, len(copies), len(slots)))
    return Dealt([Block(some, slots[: len(some)], spacing.bleed) for some in shares], lattice.area)


def _running_on(copies: Sequence[Copy], lattice: Lattice, spacing: Spacing) -> list[Block]:
    """Several decks in one grid, with a gutter wherever one back would meet another.

    Where the paper is too tight for those, the decks may run down the columns instead, or each
    start a new line. Neither is ever worth a sheet.
    """
    ways = (
        [_parted(cells, lattice, spacing) for cells in _cells(copies, lattice, downwards, breaks)]
        for breaks, downwards in product((False, True), repeat=2)
    )
    best = min(ways, key=lambda way: (len(way), sum(sheet.narrow_gutters for sheet in way)))
    return [sheet.block for sheet in best]


def _cells(
    copies: Sequence[Copy], lattice: Lattice, downwards: bool, breaks: bool
) -> Iterator[dict[Cell, Copy]]:
    line = lattice.rows if downwards else lattice.columns[0]
    places: list[Copy | None] = []
    for _, deck in groupby(copies, lambda copy: copy.deck):
        places += [None] * (-len(places) % line if breaks else 0)
        places += deck
    for start in range(0, len(places), lattice.capacity):
        yield {
            (at // line, at % line) if downwards else (at % line, at // line): copy
            for at, copy in enumerate(places[start : start + lattice.capacity])
            if copy
        }


def _parted(cells: dict[Cell, Copy], lattice: Lattice, spacing: Spacing) -> _Parted:
    origin, room = lattice.slots(1)[0].box, lattice.area.grown(-spacing.bleed)
    apart = 2 * spacing.bleed + spacing.gap
    starts, narrow = [], 0
    for axis, (dx, dy) in enumerate(((1, 0), (0, 1))):
        seams = {
            (column, row)[axis]
            for (column, row), copy in cells.items()
            if cells.get((column + dx, row + dy), copy).deck != copy.deck
        }
        last, pitch = max(cell[axis] for cell in cells), lattice.pitch[axis]
        slack = room[2 + axis] - last * pitch - lattice.size[axis]
        gutter = max(0.0, min(GUTTER - apart, slack / (len(seams) or 1)))
        gutter *= gutter + apart >= _LEAST_GUTTER
        narrow += len(seams) * (gutter + apart < _SAFE_GUTTER - EPSILON)
        start = max(room[axis], origin[axis] - gutter * len(seams) / 2)
        starts.append(
            [start + n * pitch + gutter * sum(seam < n for seam in seams) for n in range(last + 1)]
        )
    xs, ys = starts
    slots = [Slot(Box(xs[column], ys[row], *lattice.size), lattice.turned) for column, row in cells]
    return _Parted(Block(list(cells.values()), slots, spacing.bleed), narrow)


def _in_groups(copies: Sequence[Copy], lattice: Lattice, spacing: Spacing) -> Dealt:
    """As the counters of a wargame lie: each group starts a new row, after a gutter."""
    columns, room = lattice.columns[0], lattice.area.grown(-spacing.bleed)
    xs = [slot.box.x for slot in lattice.slots(columns)]
    sheets: list[list[tuple[Copy, Slot]]] = [[]]
    y = room.y
    for _, members in groupby(copies, lambda copy: copy.group):
        group = list(members)
        for at in range(0, len(group), columns):
            if y + lattice.size.height > room.bottom + EPSILON:
                sheets.append([])
                y = room.y
            row = zip(group[at : at + columns], xs, strict=False)
            sheets[-1] += [
                (copy, Slot(Box(x, y, *lattice.size), lattice.turned)) for copy, x in row
            ]
            y += lattice.pitch.height
        y += GUTTER
    blocks = [Block([c for c, _ in on], [s for _, s in on], spacing.bleed) for on in sheets]
    return Dealt(blocks, lattice.area)
