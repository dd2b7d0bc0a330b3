"""How many pieces fit an area, and where each goes."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from punchboard.model.geometry import EPSILON, Box
from punchboard.model.sizes import Size


class Slot(NamedTuple):
    box: Box
    turned: bool


def best_lattice(
    size: Size, shape: str, count: int, areas: Sequence[Box], bleed: float, gap: float
) -> list[Slot]:
    """The slots of one sheet, in reading order. Pieces are staggered only to save a sheet."""
    best: list[Slot] = []
    for stagger in _staggers(size, shape):
        options = [
            _lattice(size.turned() if turned else size, turned, area, bleed, gap, stagger)
            for turned in (False, True)
            for area in areas
        ]
        # Upright, unless more of them fit when turned.
        slots = max(options, key=lambda slots: min(len(slots), count))
        if slots and (not best or math.ceil(count / len(slots)) < math.ceil(count / len(best))):
            best = slots
    return best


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
) -> list[Slot]:
    if stagger == 1.0 and size.width < size.height:
        return []
    cell = Size(size.width + 2 * bleed, size.height + 2 * bleed)
    across, down = cell.width + gap, (cell.height + gap) * (stagger or 1)
    if stagger == 1.0:
        across = down * size.width / size.height
        cell = Size(across - gap, cell.height)

    def fitting(room: float, extent: float, pitch: float) -> int:
        return max(0, math.floor((room - extent) / pitch + EPSILON) + 1)

    shifts = (0.0, across / 2 if stagger else 0.0)
    columns = [fitting(area.width - shift, cell.width, across) for shift in shifts]
    if not all(columns):
        return []
    boxes = [
        Box(shifts[row % 2] + column * across, row * down, *size)
        for row in range(fitting(area.height, cell.height, down))
        for column in range(columns[row % 2])
    ]
    return _centred([Slot(box, turned) for box in boxes], area)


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


def _centred(slots: list[Slot], area: Box) -> list[Slot]:
    (x, y), (middle_x, middle_y) = Box.enclosing(slot.box for slot in slots).centre, area.centre
    return [Slot(slot.box.moved(middle_x - x, middle_y - y), slot.turned) for slot in slots]
