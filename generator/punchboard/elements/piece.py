"""A picture of one of the game's real pieces, for a box, a rule book or a player aid."""

from __future__ import annotations

from punchboard.drawing.nodes import Group, Item
from punchboard.drawing.traversal import walk
from punchboard.layout.element import ElementType, Job
from punchboard.layout.miniature import miniature
from punchboard.layout.properties import Property
from punchboard.model.colours import Colour, parse_colour
from punchboard.model.lengths import parse_mm
from punchboard.model.values import as_text


def _draw(job: Job) -> list[Item]:
    if not job["of"]:
        return []
    drawing = job.world.side(job["of"], job["id"], job["side"])
    # Pieces that show several pieces, which each show several more, soon add up.
    job.painter.count(
        sum(1 for item, _ in walk([drawing.art]) if not isinstance(item, Group)), job.element
    )
    return miniature(drawing, job.box, job["stroke"], job["radius"])


PIECE = ElementType(
    {
        "of": Property(as_text, "", required=True),
        "id": Property(as_text, ""),
        "side": Property(as_text, ""),
        "radius": Property(parse_mm, 0.0),
        "stroke": Property(parse_colour, Colour(60, 60, 60)),
    },
    _draw,
)
