"""An icon, by name."""

from __future__ import annotations

from punchboard.drawing.nodes import Item
from punchboard.drawing.paint import Stroke
from punchboard.layout.element import ElementType, Job
from punchboard.layout.icons import draw_icon
from punchboard.layout.paints import paint_over, paint_spec
from punchboard.layout.properties import Property
from punchboard.model.colours import BLACK, CLEAR, parse_colour
from punchboard.model.geometry import fitted
from punchboard.model.lengths import parse_mm
from punchboard.model.problems import Fault
from punchboard.model.values import as_text

_STAND_IN = "help-box-outline"


def _draw(job: Job) -> list[Item]:
    name, world = job["name"], job.world
    if not name:
        return []
    if not world.has_icon(name):
        job.tolerate(Fault(world.unknown_icon(name)))
        name = _STAND_IN
    fill = paint_over(job["color"], fitted(1, 1, job.box)) or CLEAR
    stroke = Stroke(job["stroke"], job["stroke_width"]) if job["stroke"] else None
    return [draw_icon(world, name, job.box, fill, stroke)]


ICON = ElementType(
    {
        "name": Property(as_text, "", required=True),
        "color": Property(paint_spec, BLACK),
        "stroke": Property(parse_colour),
        "stroke_width": Property(parse_mm, 0.3),
    },
    _draw,
    is_square=True,
)
