"""Lines and arrows between a board's spaces."""

from __future__ import annotations

from itertools import pairwise

from punchboard.drawing.nodes import Group, Item
from punchboard.drawing.paths import Pen, between, polyline
from punchboard.drawing.traversal import spaces
from punchboard.elements.arrows import ARROW, arrowed, shortened
from punchboard.elements.placers import space_id
from punchboard.layout.element import ElementType, Job, PropertyFault
from punchboard.layout.paints import STROKE, stroke_of
from punchboard.layout.properties import Property, items, list_of, number
from punchboard.model.colours import BLACK
from punchboard.model.geometry import Point
from punchboard.model.lengths import parse_mm
from punchboard.model.problems import Fault
from punchboard.model.values import as_flag, shown
from punchboard.model.wording import quoted, suggestion


def _draw(job: Job) -> list[Item]:
    stroke = stroke_of(job.values, BLACK)
    centres = {space.id: space.box.centre for space in spaces(Group(tuple(job.earlier)))}
    drawn: list[Item] = []
    for ends in _pairs(job):
        for id_ in ends:
            if id_ not in centres:
                message = (
                    f"no space called {quoted(id_)} is placed above this{suggestion(id_, centres)}"
                )
                raise PropertyFault("to" if job.has("to") else "each", Fault(message))
        points = _route(centres[ends[0]], centres[ends[1]], job["bend"])
        points = shortened(shortened(points[::-1], job["gap"])[::-1], job["gap"])
        if stroke and len(points) > 1:
            drawn += arrowed(polyline(points), stroke, job["arrow"], job["arrow_size"])
    return drawn


def _pairs(job: Job) -> list[tuple[str, str]]:
    ids = [space_id(item, index) for index, item in enumerate(job["each"])]
    if not job.has("to"):
        return list(pairwise(ids + ids[:1] * job["closed"]))
    targets = (job.for_item("to", scope) for scope in job.each())
    return [(id_, target) for id_, some in zip(ids, targets, strict=True) for target in some]


def _route(start: Point, end: Point, bend: float) -> list[Point]:
    if not bend:
        return [start, end]
    x, y = between(start, end, 0.5)
    pen = Pen()
    pen.move(start)
    pen.quadratic((x + 2 * bend * (end[1] - start[1]), y - 2 * bend * (end[0] - start[0])), end)
    return pen.path().polylines[0]


LINKS = ElementType(
    {
        "each": Property(items, (), required=True, bare=True),
        "to": Property(list_of(shown), (), bare=True, per_item=True),
        "closed": Property(as_flag, False),
        "gap": Property(parse_mm, 0.0),
        "bend": Property(number(-2, 2), 0.0),
        "under": Property(as_flag, False),
        **STROKE,
        **ARROW,
    },
    _draw,
    looks_back=True,
)
