"""How many pieces fit an area, and where each goes."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from punchboard.impose.sheets import Slot, Spacing
from punchboard.model.geometry import EPSILON, Box
from punchboard.model.sizes import Size


class Lattice(NamedTuple):
    """Rows of equal pieces, centred in an area."""

    area: Box
    size: Size  # as they lie
    turned: bool
    pitch: Size
    shift: float  # of every other row
    columns: tuple[int, int]  # in the first row, and in the second
    rows: int

    @property
    def capacity(self) -> int:
        return self.columns[0] * ((self.rows + 1) // 2) + self.columns[1] * (self.rows // 2)

    def slots(self, count: int) -> list[Slot]:
        """The first so many, in reading order."""
        (across, down), (first, second) = self.pitch, self.columns
        width = max((first - 1) * across, (self.shift + (second - 1) * across) * (self.rows > 1))
        height = (self.rows - 1) * down
        x, y, _, _ = Box.centred(
            self.area.centre, width + self.size.width, height + self.size.height
        )
        boxes = (
            Box(x + self.shift * (row % 2) + column * across, y + row * down, *self.size)
            for row in range(self.rows)
            for column in range(self.columns[row % 2])
        )
        return [Slot(box, self.turned) for box in islice(boxes, count)]


def best_lattice(
    size: Size, shape: str, count: int, areas: Sequence[Box], spacing: Spacing
) -> Lattice | None:
    """None if not one piece fits. Pieces are staggered only to save a sheet."""
    options = [
        lattice
        for stagger in _staggers(size, shape)
        # Upright, unless more of them fit when turned.
        if (
            lattice := max(
                lattices(size, areas, spacing, stagger),
                key=lambda it: min(it.capacity, count),
                default=None,
            )
        )
    ]
    return min(options, key=lambda lattice: math.ceil(count / lattice.capacity), default=None)


def lattices(
    size: Size, areas: Sequence[Box], spacing: Spacing, stagger: float = 0.0
) -> Iterator[Lattice]:
    """Each way that at least one piece fits, the upright ones first."""
    for turned in (False, True):
        for area in areas:
            lying = size.turned() if turned else size
            if lattice := _lattice(lying, turned, area, *spacing, stagger):
                yield lattice


def _staggers(size: Size, shape: str) -> Iterator[float]:
    """How close alternate rows come, as a share of a row's height. 0 is a plain grid."""
    if shape == "hex":
        # Point to point, each row shifted by half: every edge lies on a cut right across the sheet.
        yield 1.0
    yield 0.0
    if shape == "round" and size.width == size.height:
        yield math.sqrt(3) / 2


def _lattice(
    size: Size, turned: bool, area: Box, bleed: float, gap: float, stagger: float
) -> Lattice | None:
    if stagger == 1.0 and size.width < size.height:
        return None
    cell = Size(size.width + 2 * bleed, size.height + 2 * bleed)
    across, down = cell.width + gap, (cell.height + gap) * (stagger or 1)
    if stagger == 1.0:
        across = down * size.width / size.height
        cell = Size(across - gap, cell.height)

    def fitting(room: float, extent: float, pitch: float) -> int:
        return max(0, math.floor((room - extent) / pitch + EPSILON) + 1)

    shift = across / 2 if stagger else 0.0
    first, second = (fitting(area.width - by, cell.width, across) for by in (0.0, shift))
    rows = fitting(area.height, cell.height, down)
    if not (first and second and rows):
        return None
    return Lattice(area, size, turned, Size(across, down), shift, (first, second), rows)


def shelves(sizes: Sequence[Size], area: Box, bleed: float, gap: float) -> list[list[Slot]]:
    """Pieces of several sizes, in order, in rows. Each must fit the area one way or the other."""
    room, spacing = area.grown(-bleed), 2 * bleed + gap
    sheets: list[list[Slot]] = [[]]
    x = y = shelf = 0.0
    for size in sizes:
        ways = [(s, t) for s, t in ((size, False), (size.turned(), True)) if fits(s, room)]
        beside = [(s, t) for s, t in ways if fits(s, Box(0, 0, room.width - x, room.height - y))]
        below = [(s, t) for s, t in ways if s.height <= room.height - y - shelf + EPSILON]
        if not beside:
            x, y, shelf = 0.0, y + shelf if below else 0.0, 0.0
            if not below:
                sheets.append([])
        placed, turned = (beside or below or ways)[0]
        sheets[-1].append(Slot(Box(x, y, *placed), turned))
        x, shelf = x + placed.width + spacing, max(shelf, placed.height + spacing)
    return [_centred(slots, area) for slots in sheets]


def fits(size: Size, area: Box) -> bool:
    return size.width <= area.width + EPSILON and size.height <= area.height + EPSILON


def fits_somehow(size: Size, areas: Sequence[Box], bleed: float) -> bool:
    """In one of the areas, one way round or the other."""
    return any(fits(way, area.grown(-bleed)) for area in areas for way in (size, size.turned()))


def _centred(slots: list[Slot], area: Box) -> list[Slot]:
    (x, y), (middle_x, middle_y) = Box.enclosing(slot.box for slot in slots).centre, area.centre
    return [Slot(slot.box.moved(middle_x - x, middle_y - y), slot.turned) for slot in slots]
