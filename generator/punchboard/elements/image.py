"""A picture file: PNG, JPEG or SVG."""

from __future__ import annotations

from random import Random

from punchboard.drawing.nodes import Group, Item, Shape
from punchboard.drawing.paint import Stroke
from punchboard.drawing.paths import ellipse, polygon, rectangle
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
    box, world = job.box, job.world
    if not job["file"] or min(box[2:]) <= 0:
        return []
    try:
        artwork = world.picture(job["file"], max(box[2:]), job["color"])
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
        return [Group((artwork.placed(target),), clip=clip)]
    return [artwork.placed(target)]


def _placeholder(job: Job, pixels: str) -> list[Item]:
    box = job.box
    ink = _GREY if job["color"] == BLACK else job["color"]
    border = Stroke(ink, 0.2, dash=(1.0, 1.0))
    frame = rectangle(box, job["radius"])
    hills = Group(_landscape(box, ink, Random(job["file"])), clip=frame)
    items: list[Item] = [Shape(frame, WHITE.mixed(ink, 0.3)), hills, Shape(frame, None, border)]
    style = TypeStyle(size=7 * POINT, colour=ink)
    for line, words in enumerate((job["file"], f"{pixels} px")):
        where = Box(box.x + 1, box.bottom - 6.4 + 3 * line, box.width - 2, 3)
        if box.contains(where):
            items += job.typesetter.caption(words, style, where, "center")
    return items


def _landscape(box: Box, ink: Colour, chance: Random) -> tuple[Item, ...]:
    """Different for each missing file, so that a draft's cards can be told apart at a glance."""
    sun = min(box[2:]) * chance.uniform(0.2, 0.36)
    middle = (box.x + box.width * chance.uniform(0.15, 0.85), box.y + box.height * 0.26)
    items = [Shape(ellipse(Box.centred(middle, sun, sun)), WHITE)]
    for top, shade in ((0.22, 0.62), (0.42, 0.42), (0.62, 0.06)):
        peaks = chance.randint(3, 7)
        ridge = [
            (box.x + box.width * n / peaks, box.y + (box.height - 6.4) * (top + 0.36 * depth))
            for n in range(peaks + 1)
            for depth in [(n % 2 + chance.random()) / 2]
        ]
        outline = polygon([*ridge, (box.right, box.bottom), (box.x, box.bottom)])
        items.append(Shape(outline, WHITE.mixed(ink, shade)))
    return tuple(items)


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
