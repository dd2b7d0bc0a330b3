"""The keys that every element takes."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from punchboard.drawing.nodes import NO_EFFECTS, Effects, Group, Item
from punchboard.drawing.path_data import parse_path
from punchboard.drawing.paths import Path, ellipse, hexagon, polygon, rectangle
from punchboard.layout.effects import EFFECTS, mask_of
from punchboard.layout.element import Job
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
    **EFFECTS,
    "reprint": Property(as_flag, True),
}


def matrix_of(job: Job, box: Box) -> Matrix:
    """What turns, flips and scales an element that has this box."""
    values = job.values
    if not (values["rotate"] or values["flip"] or values["scale"] != 1):
        return IDENTITY
    pivot = point_in(values["pivot"], box) if values["pivot"] else box.centre
    across, down = (values["scale"] * (-1 if values["flip"] == axis else 1) for axis in "xy")
    return Matrix.scale(across, down, pivot).then(Matrix.turn(values["rotate"], pivot))


def group_of(job: Job, drawn: Sequence[Item], matrix: Matrix) -> Group:
    """The element's own group, which moves and clips what it drew, and gives it its effects."""
    values, items = job.values, tuple(drawn)
    clip = values["clip"].over(job.box) if values["clip"] else None
    effects = Effects(values["opacity"], values["blend"], values["blur"], values["shadow"])
    mask = mask_of(job, Group(items, effects=effects)) if values["mask"] else None
    if effects.shadows and (clip or mask):
        # A shadow is cast by what is left of the element, and is not cut off with the rest.
        items = (Group(items, clip=clip, effects=Effects(blur=effects.blur, mask=mask)),)
        clip, effects = None, effects._replace(blur=0.0)
    elif mask:
        effects = effects._replace(mask=mask)
    effects = NO_EFFECTS if effects == NO_EFFECTS else effects
    source, box = job.element.source, job.own_box
    return Group(items, matrix, clip, effects, source, box, reprints=values["reprint"])
