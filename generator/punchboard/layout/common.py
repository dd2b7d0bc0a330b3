"""The keys that every element takes."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from punchboard.drawing.nodes import NO_EFFECTS, Effects, Group, Item
from punchboard.drawing.path_data import parse_path
from punchboard.drawing.paths import Path, ellipse, hexagon, polygon, rectangle
from punchboard.layout.element import Frame, Job
from punchboard.layout.properties import (
    PointSpec,
    Property,
    box_spec,
    four_sides,
    items,
    list_of,
    number,
    point_in,
    point_spec,
)
from punchboard.model.geometry import IDENTITY, Box, Matrix
from punchboard.model.lengths import parse_length
from punchboard.model.problems import Fault
from punchboard.model.source import one_of
from punchboard.model.values import Value, as_flag, as_text, described, shown

_TOUCHING = 0.01


class Clip(NamedTuple):
    shape: str = "box"
    radii: tuple[float, ...] = ()
    points: tuple[PointSpec, ...] = ()
    path: Path | None = None

    def over(self, box: Box) -> Path:
        if self.points:
            return polygon([point_in(point, box) for point in self.points])
        if self.path:
            return self.path.transformed(Matrix.move(box.x, box.y))
        return {"circle": ellipse, "hex": hexagon}.get(
            self.shape, lambda b: rectangle(b, self.radii)
        )(box)


def _clip(value: Value) -> Clip | None:
    if isinstance(value, dict) and len(value) == 1:
        if "radius" in value:
            return Clip(radii=four_sides(value["radius"]))
        if "points" in value:
            return Clip(points=list_of(point_spec)(value["points"]))
        if "d" in value:
            return Clip(path=parse_path(shown(value["d"])))
    if value in ("box", "circle", "hex"):
        return Clip(value)
    try:
        return Clip() if as_flag(value) else None
    except Fault:
        choices = "yes, circle, hex, {radius: 3}, {points: [...]} or {d: PATH}"
        raise Fault(f"expected {choices}, not {described(value)}") from None


def _name(value: Value) -> str:
    if not as_text(value).isidentifier():
        raise Fault(f"expected a name such as 'space', not {described(value)}")
    return as_text(value)


# These decide whether and how often an element is drawn, so they are evaluated before the rest.
FLOW_KEYS = ("when", "repeat")

COMMON = {
    "when": Property(bool, False, bare=True),
    "repeat": Property(items, (), bare=True),
    "as": Property(_name, "item"),
    "box": Property(box_spec),
    "width": Property(parse_length),
    "height": Property(parse_length),
    "grow": Property(number(0), 0),
    "bleed": Property(as_flag, False),
    "rotate": Property(number(), 0),
    "pivot": Property(point_spec),
    "flip": Property(one_of("x", "y")),
    "scale": Property(number(0.001, 1000), 1),
    "opacity": Property(number(0, 1), 1),
    "clip": Property(_clip),
    "reprint": Property(as_flag, True),
}


def with_bleed(box: Box, frame: Frame) -> Box:
    """Each side that reaches the cut is carried on to the edge of the bleed."""
    trim, outer = frame.trim, frame.trim.grown(frame.bleed)
    left = min(box.x, outer.x) if box.x <= trim.x + _TOUCHING else box.x
    top = min(box.y, outer.y) if box.y <= trim.y + _TOUCHING else box.y
    right = max(box.right, outer.right) if box.right >= trim.right - _TOUCHING else box.right
    bottom = max(box.bottom, outer.bottom) if box.bottom >= trim.bottom - _TOUCHING else box.bottom
    return Box(left, top, right - left, bottom - top)


def group_of(job: Job, drawn: Sequence[Item], box: Box) -> Group:
    """The element's own group, which turns, clips and fades what it drew. `box` has no bleed."""
    values = job.values
    matrix = IDENTITY
    if values["rotate"] or values["flip"] or values["scale"] != 1:
        pivot = point_in(values["pivot"], job.box) if values["pivot"] else job.box.centre
        across, down = (values["scale"] * (-1 if values["flip"] == axis else 1) for axis in "xy")
        matrix = Matrix.scale(across, down, pivot).then(Matrix.turn(values["rotate"], pivot))
    clip = values["clip"].over(job.box) if values["clip"] else None
    effects = NO_EFFECTS if values["opacity"] == 1 else Effects(values["opacity"])
    return Group(
        tuple(drawn), matrix, clip, effects, job.element.source, box, reprints=values["reprint"]
    )
