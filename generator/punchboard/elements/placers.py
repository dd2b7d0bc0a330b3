"""Boards from data: each item of a table gets a cell round a ring, on a grid or along a path."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from punchboard.drawing.nodes import Group, Item, Space
from punchboard.drawing.path_data import parse_path
from punchboard.elements import cells
from punchboard.elements.cells import Cell
from punchboard.elements.shapes import POINTS, through_points
from punchboard.expressions.scope import Scope
from punchboard.layout.element import ElementType, Job, PropertyFault
from punchboard.layout.properties import (
    Property,
    integer,
    items,
    list_of,
    number,
    pair,
    point_in,
    point_spec,
    positive_mm,
)
from punchboard.model.game import Row
from punchboard.model.geometry import Box, Matrix
from punchboard.model.lengths import parse_mm
from punchboard.model.problems import Fault
from punchboard.model.source import one_of
from punchboard.model.values import Value, as_flag, as_text, shown

_MOST_CELLS_ACROSS = 1000


def space_id(item: Value, index: int) -> str:
    """What `links` knows a cell by."""
    if isinstance(item, dict):
        return shown(item.get("id", index))
    return item.id if isinstance(item, Row) else shown(item)


def _placer(
    properties: Mapping[str, Property], arrange: Callable[[Job, list[Scope]], list[Cell]]
) -> ElementType:
    def draw(job: Job) -> list[Item]:
        scopes = list(job.each())
        job.painter.count(len(scopes), job.element)
        placed: list[Item] = []
        for index, cell in enumerate(arrange(job, scopes) if scopes else ()):
            box = cell.box
            if not job.values.get("turn"):
                box, matrix = cell.upright, Matrix.move(*cell.upright[:2])
            else:
                matrix = Matrix.move(box.x, box.y).then(Matrix.turn(cell.angle, box.centre))
            about = {"width": box.width, "height": box.height, "angle": cell.angle, **cell.about}
            about["x"], about["y"] = box.centre
            scope = scopes[index].with_built_in(cell=about)
            drawn = job.painter.paint(job.element.children, scope, job.frame.inside(box))
            space = Space(space_id(job["each"][index], index), Box(0, 0, box.width, box.height))
            placed.append(Group(tuple(drawn), matrix, space=space))
        return placed

    each = {"each": Property(items, (), required=True, bare=True)}
    return ElementType({**each, **properties}, draw, has_children=True)


def _ring(job: Job, scopes: list[Scope]) -> list[Cell]:
    return cells.ring(
        job.box, len(scopes), job["depth"], job["start"], job["clockwise"], job["gap"]
    )


def _grid(job: Job, scopes: list[Scope]) -> list[Cell]:
    columns = job["columns"]
    if job["at"] or "at" in job.element.formulas:
        spots = [job.for_item("at", scope) for scope in scopes]
        if any(len(spot) != 2 for spot in spots):
            raise PropertyFault("at", Fault("'at' is [column, row], counted from 0"))
    else:
        across = columns or -(-len(scopes) // (job["rows"] or max(1, int(len(scopes) ** 0.5))))
        spots = [(index % across, index // across) for index in range(len(scopes))]
    needed = [1 + max(axis) for axis in zip(*spots, strict=True)]
    columns, rows = columns or needed[0], job["rows"] or needed[1]
    if needed[0] > columns or needed[1] > rows:
        raise Fault(f"the items need a grid of {needed[0]} by {needed[1]}, not {columns} by {rows}")
    return cells.grid(job.box, spots, columns, rows, job["gap"], job["hex"])


def _along(job: Job, scopes: list[Scope]) -> list[Cell]:
    if job["d"]:
        path = job["d"].transformed(Matrix.move(job.box.x, job.box.y))
    else:
        path = through_points(job, closed=job["closed"])
    return cells.along(path, len(scopes), job["size"])


def _around(job: Job, scopes: list[Scope]) -> list[Cell]:
    return cells.around(job.box, len(scopes), job["size"], job["from"], job["sweep"])


def _scatter(job: Job, scopes: list[Scope]) -> list[Cell]:
    spots = [job.for_item("at", scope) for scope in scopes]
    if None in spots:
        raise PropertyFault("at", Fault("every item needs an 'at', as [x, y]"))
    return [
        Cell(Box.centred(point_in(spot, job.box), *job.for_item("size", scope)))
        for spot, scope in zip(spots, scopes, strict=True)
    ]


_SIZE = Property(pair, (10.0, 10.0))

RING = _placer(
    {
        "depth": Property(positive_mm),
        "start": Property(one_of(*cells.CORNERS), "bottom-right"),
        "clockwise": Property(as_flag, True),
        "gap": Property(parse_mm, 0.0),
        "turn": Property(as_flag, True),
    },
    _ring,
)
GRID = _placer(
    {
        "columns": Property(integer(1, _MOST_CELLS_ACROSS)),
        "rows": Property(integer(1, _MOST_CELLS_ACROSS)),
        "at": Property(list_of(integer(0, _MOST_CELLS_ACROSS)), (), per_item=True),
        "gap": Property(parse_mm, 0.0),
        "hex": Property(one_of("flat", "pointy")),
    },
    _grid,
)
ALONG = _placer(
    {
        "d": Property(lambda value: parse_path(as_text(value))),
        **POINTS,
        "closed": Property(as_flag, False),
        "size": _SIZE,
        "turn": Property(as_flag, False),
    },
    _along,
)
AROUND = _placer(
    {
        "size": _SIZE,
        "from": Property(number(), 0.0),
        "sweep": Property(number(-360, 360), 360.0),
        "turn": Property(as_flag, False),
    },
    _around,
)
SCATTER = _placer(
    {
        "at": Property(point_spec, required=True, per_item=True),
        "size": _SIZE._replace(per_item=True),
    },
    _scatter,
)
