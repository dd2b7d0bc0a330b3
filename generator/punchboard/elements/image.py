"""A picture file, of pixels or of vector art."""

from __future__ import annotations

import math
from dataclasses import replace
from random import Random

from punchboard.art.artwork import Artwork
from punchboard.drawing.nodes import Group, Item, Picture, Shape
from punchboard.drawing.paint import Stroke
from punchboard.drawing.paths import ellipse, polygon, rectangle
from punchboard.drawing.tones import Tone
from punchboard.layout.bleed import bleed_or_mirror, with_bleed
from punchboard.layout.element import ElementType, Job
from punchboard.layout.placed_art import placed_art
from punchboard.layout.properties import Property, four_sides, number, point_in, point_spec
from punchboard.layout.typesetter import TypeStyle
from punchboard.model.colours import BLACK, WHITE, Colour, parse_colour
from punchboard.model.geometry import EPSILON, Box, Matrix, fitted
from punchboard.model.lengths import INCH, POINT, Length, parse_mm
from punchboard.model.problems import Fault
from punchboard.model.source import one_of
from punchboard.model.values import as_flag, as_text
from punchboard.read.files import MissingFile

_PRINT_DPI = 300
_GREY = Colour(90, 90, 90)
# `bleed: yes` enlarges a picture to this much bleed, whatever more a printer may ask for.
_USUAL_BLEED = INCH / 8
# A picture that falls short of a side by less than this was meant to reach it.
_NEARLY = 0.5


def _draw(job: Job) -> list[Item]:
    if not job["file"] or min(job.box[2:]) <= 0:
        return []
    filled, edges, shown = _boxes(job)
    try:
        size = max(filled[2:]) * job["zoom"] * job.frame.unit
        artwork = job.world.picture(job["file"], size, job["color"])
    except Fault as fault:
        sides = (side * job.frame.unit / INCH * _PRINT_DPI for side in filled[2:])
        pixels = " x ".join(str(round(side)) for side in sides)
        advice = f" (the box takes {pixels} px)" * isinstance(fault, MissingFile)
        job.tolerate(Fault(fault.message + advice, fault.place))
        return _placeholder(job, pixels)
    target = _target(job, artwork, filled)
    if (wanted := shown.overlap(_carried_on(target, edges, shown))) is None:
        return []
    items = placed_art(artwork, target, wanted, Tone(job["grey"], job["tint"]))
    if isinstance(picture := items[0], Picture) and edges is filled and filled != job.own_box:
        items = [replace(picture, drift=_drift(job, artwork, target))]
    is_cut = job["fit"] == "cover" or not (wanted.contains(target) and target.contains(wanted))
    if is_cut or job["radius"]:
        return [Group(tuple(items), clip=rectangle(wanted, job["radius"]))]
    return items


def _boxes(job: Job) -> tuple[Box, Box, Box]:
    """What the file is fitted to, the edges that it may be mirrored beyond, and what shows."""
    own, frame = job.own_box, job.frame
    if job["includes_bleed"] is not None:
        return own.grown(job["includes_bleed"]), own, with_bleed(own, frame)
    if job["bleed"] == "mirror":
        return own, own, job.box
    usual, filled = _USUAL_BLEED / frame.unit, job.box
    if job["bleed"] and frame.bleed > usual + EPSILON:
        filled = job.box.overlap(with_bleed(own, frame._replace(bleed=usual))) or filled
    return filled, filled, job.box


def _target(job: Job, artwork: Artwork, box: Box) -> Box:
    """Where the whole of the file lies."""
    size = box[2:]
    if job["fit"] != "stretch":
        size = fitted(*artwork.view[2:], box, cover=job["fit"] == "cover")[2:]
    elif job["zoom"] == 1:
        return box
    width, height = (side * job["zoom"] for side in size)
    slack = Box(box.x, box.y, box.width - width, box.height - height)
    return Box(*point_in(job["focus"], slack), width, height)


def _carried_on(target: Box, edges: Box, shown: Box) -> Box:
    """Out to the bleed, on each side that has some and that the picture reaches."""
    if shown == edges:
        return target
    reach = target.grown(_NEARLY)
    left = shown.x if shown.x < edges.x - EPSILON and reach.x <= edges.x else target.x
    top = shown.y if shown.y < edges.y - EPSILON and reach.y <= edges.y else target.y
    goes_right = shown.right > edges.right + EPSILON and reach.right >= edges.right
    goes_down = shown.bottom > edges.bottom + EPSILON and reach.bottom >= edges.bottom
    right = shown.right if goes_right else target.right
    bottom = shown.bottom if goes_down else target.bottom
    return Box(left, top, right - left, bottom - top)


def _drift(job: Job, artwork: Artwork, target: Box) -> float:
    """The furthest that any art has moved from where it would be with no bleed."""
    if min(job.own_box[2:]) <= 0:
        return 0.0
    still = _target(job, artwork, job.own_box)
    move, seen = Matrix.between(still, target), still.overlap(job.own_box) or still
    return job.frame.unit * max(math.dist(corner, move.point(*corner)) for corner in seen.corners)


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
        "zoom": Property(number(0.01, 100), 1.0),
        "bleed": Property(bleed_or_mirror, False),
        "includes_bleed": Property(parse_mm),
        "tint": Property(parse_colour),
        "grey": Property(as_flag, False),
        "radius": Property(four_sides, ()),
        "color": Property(parse_colour, BLACK),
    },
    _draw,
)
