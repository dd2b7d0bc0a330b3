"""What one component asks of the paper: its cutouts as they are printed, and their copies."""

from __future__ import annotations

import math
from bisect import bisect_right
from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from punchboard.drawing.cutout import Cutout
from punchboard.drawing.nodes import Drawing, Group, Shape, Text
from punchboard.drawing.paint import Stroke
from punchboard.drawing.paths import rectangle
from punchboard.drawing.traversal import walk
from punchboard.impose.imposition import count_sheets, fits_a_sheet, require_room
from punchboard.impose.sheets import Copy, Obstacle
from punchboard.model.colours import Colour
from punchboard.model.game import Component, Row
from punchboard.model.geometry import Box
from punchboard.model.problems import Fault
from punchboard.model.settings import PrintSettings
from punchboard.model.values import Value, as_text, shown
from punchboard.model.wording import quoted, suggestion
from punchboard.pieces.nets.large_boxes import in_parts
from punchboard.sheets.spreads import booklet_spreads

_SPARE_FRAME = Stroke(Colour(170, 170, 170), 0.3)


class Lot(NamedTuple):
    """One component's copies, ready to impose. Their keys count `cutouts`."""

    component: Component
    cutouts: list[Cutout]
    copies: list[Copy]
    scale: float = 1.0  # only a booklet is ever shrunk
    has_spares: bool = False


def whole_lot(component: Component, cutouts: list[Cutout], settings: PrintSettings) -> Lot:
    """Every copy of these cutouts, and any spares."""
    printed, scale = as_printed(component, cutouts, settings)
    lot = lot_of(component, {cutout: cutout.row.count for cutout in printed}, settings, scale)
    can_be_blank = component.kind != "booklet" and not cutouts[-1].panels
    return _filled(lot, settings) if component.spares and can_be_blank else lot


def lot_of(
    component: Component, counts: Mapping[Cutout, int], settings: PrintSettings, scale: float = 1.0
) -> Lot:
    """So many copies of each cutout, which must be as it is printed."""
    require_room([cutout.shape for cutout in counts], settings)
    groups, cutouts = _groups(component), list(counts)
    if groups:
        cutouts.sort(key=lambda cutout: groups[cutout.row])
    copies = []
    for key, cutout in enumerate(cutouts):
        face, has_back = cutout.front, cutout.back is not None
        group, obstacles = groups.get(cutout.row), partial(_obstacles, face)
        copies += [Copy(key, face.size, has_back, cutout.shape, 0, group, obstacles)] * counts[
            cutout
        ]
    return Lot(component, cutouts, copies, scale)


def as_printed(
    component: Component, cutouts: list[Cutout], settings: PrintSettings
) -> tuple[list[Cutout], float]:
    """What goes on paper, and at what scale: a booklet as spreads, and a big box in parts."""
    if component.kind == "booklet":
        return booklet_spreads(cutouts, settings)
    if component.kind == "box":
        fits = partial(fits_a_sheet, shape="free", settings=settings)
        return in_parts(cutouts, fits), 1.0
    return cutouts, 1.0


def _groups(component: Component) -> dict[Row, int]:
    """Each row's group, counted in the order that they first appear."""
    if component.group_by is None or component.group_by.is_empty:
        return {}

    def field(value: Value) -> str:
        name = as_text(value)
        if name not in component.rows[0].fields:
            hint = suggestion(name, component.rows[0].fields)
            raise Fault(f"{component.id} has no field {quoted(name)} to group by{hint}")
        return name

    name = component.group_by.parsed(field)
    numbers: dict[str, int] = {}
    return {
        row: numbers.setdefault(shown(row.fields[name]), len(numbers)) for row in component.rows
    }


def _filled(lot: Lot, settings: PrintSettings) -> Lot:
    """With as many spares as take no more paper."""
    copies, spare = lot.copies, lot.copies[-1]._replace(key=len(lot.cutouts))
    most = int(math.prod(settings.paper.size) / math.prod(spare.size) * 1.2)
    spares = bisect_right(
        range(1, most + 1),
        count_sheets(copies, settings),
        key=lambda count: count_sheets(copies + [spare] * count, settings),
    )
    cutouts = [*lot.cutouts, _blank(lot.cutouts[-1])]
    return lot._replace(cutouts=cutouts, copies=copies + [spare] * spares, has_spares=True)


def _blank(like: Cutout) -> Cutout:
    """A front to write on, and the same back, so that it can be shuffled in."""
    inner = like.front.trim.grown(-min(4.0, min(like.front.size) / 8))
    frame = [] if like.front.guides else [Shape(rectangle(inner, [2]), None, _SPARE_FRAME)]
    return replace(like, front=replace(like.front, art=Group(tuple(frame), is_face=True)))


def _obstacles(drawing: Drawing) -> list[Obstacle]:
    found = []
    for item, placing in walk([drawing.art]):
        if isinstance(item, Group) and item.space:
            found.append(Obstacle(placing.matrix.box(item.space.box), is_space=True))
        elif isinstance(item, Text):
            lines = (Box(run.x, run.y - run.size, run.width, run.size * 1.3) for run in item.runs)
            found += [Obstacle(placing.matrix.box(line), is_space=False) for line in lines]
    return found
