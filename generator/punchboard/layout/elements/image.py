"""A picture file: PNG, JPEG or SVG."""

from __future__ import annotations

from punchboard.drawing.nodes import Group, Item, Shape
from punchboard.drawing.paint import Stroke
from punchboard.drawing.paths import rectangle
from punchboard.layout.element import ElementType, Job
from punchboard.layout.properties import Property, four_sides, point_in, point_spec
from punchboard.layout.typesetter import TypeStyle
from punchboard.model.colours import BLACK, WHITE, Colour, parse_colour
from punchboard.model.geometry import Box, fitted
from punchboard.model.lengths import INCH, POINT, Length
from punchboard.model.problems import Fault
from punchboard.model.source import one_of
from punchboard.model.values import as_text
from punchboard.read.files import MissingFile

_PRINT_DPI = 300
_GREY = Colour(90, 90, 90)


def _draw(job: Job) -> list[Item]:
    box, studio = job.box, job.studio
    if not job["file"] or min(box[2:]) <= 0:
        return []
    try:
        artwork = studio.art.load(studio.files.find(job["file"]), max(box[2:]), job["color"])
    except Fault as fault:
        pixels = " x ".join(str(round(side / INCH * _PRINT_DPI)) for side in box[2:])
        size = f" (the box takes {pixels} px)" * isinstance(fault, MissingFile)
        job.tolerate(Fault(fault.message + size, fault.place))
        return _placeholder(job, pixels)
    target = box
    if job["fit"] != "stretch":
        target = fitted(*artwork.view[2:], box, cover=job["fit"] == "cover")
        slack = Box(box.x, box.y, box.width - target.width, box.height - target.height)
        target = Box(*point_in(job["focus"], slack), target.width, target.height)
    if job["fit"] == "cover" or job["radius"]:
        clip = rectangle(box.overlap(target) or box, job["radius"])
        return [Group((artwork.placed(target),), clip=clip, origin=job.origin)]
    return [Group((artwork.placed(target),), origin=job.origin)]


def _placeholder(job: Job, pixels: str) -> list[Item]:
    box, studio = job.box, job.studio
    ink = _GREY if job["color"] == BLACK else job["color"]
    border = Stroke(ink, 0.2, dash=(1.0, 1.0))
    items: list[Item] = [Shape(rectangle(box, job["radius"]), WHITE.mixed(ink, 0.1), border)]
    side = min(box.width, box.height) / 2.5
    x, y = box.centre
    items.append(
        studio.icons.draw("image-outline", Box(x - side / 2, y - side, side, side), ink, None)
    )
    style = TypeStyle(size=7 * POINT, colour=ink)
    for line, words in enumerate((job["file"], f"{pixels} px")):
        where = Box(box.x + 1, y + 3 * line, box.width - 2, 3)
        if box.contains(where):
            items += studio.typesetter.caption(words, style, where, "center")
    return items


IMAGE = ElementType(
    {
        "file": Property(as_text, "", required=True),
        "fit": Property(one_of("contain", "cover", "stretch"), "contain"),
        "focus": Property(point_spec, (Length(0, 0.5), Length(0, 0.5))),
        "radius": Property(four_sides, ()),
        "color": Property(parse_colour, BLACK),
    },
    _draw,
)
