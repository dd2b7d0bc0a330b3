"""Fills and strokes as templates write them."""

from __future__ import annotations

import math
from collections.abc import Mapping
from typing import NamedTuple

from punchboard.drawing.paint import Gradient, Paint, Stop, Stroke, spanning
from punchboard.layout.properties import (
    PointSpec,
    Property,
    list_of,
    number,
    point_in,
    point_spec,
)
from punchboard.model.colours import Colour, parse_colour
from punchboard.model.geometry import Box, Matrix
from punchboard.model.lengths import Length, parse_length, parse_mm
from punchboard.model.problems import Fault
from punchboard.model.source import one_of
from punchboard.model.values import Value, as_list
from punchboard.model.wording import quoted, suggestion

GRADIENT_KEYS = ("linear", "radial", "angle", "center", "radius")

_SMALLEST_REACH = 1e-3


class GradientSpec(NamedTuple):
    radial: bool
    stops: tuple[Stop, ...]
    angle: float
    centre: PointSpec
    radius: Length

    def over(self, box: Box) -> Gradient:
        if self.radial:
            across, down = (max(self.radius.within(side), _SMALLEST_REACH) for side in box[2:])
            return Gradient(
                True, self.stops, Matrix(across, 0, 0, down, *point_in(self.centre, box))
            )
        # As in CSS: the end colours just reach the box's corners.
        dx, dy = math.sin(math.radians(self.angle)), -math.cos(math.radians(self.angle))
        reach = max(abs(box.width * dx) + abs(box.height * dy), _SMALLEST_REACH)
        dx, dy = dx * reach, dy * reach
        x, y = box.centre
        return Gradient(False, self.stops, Matrix(dx, dy, -dy, dx, x - dx / 2, y - dy / 2))


PaintSpec = Colour | GradientSpec


def paint_spec(value: Value) -> PaintSpec:
    if not isinstance(value, dict):
        return parse_colour(value)
    for key in value:
        if key not in GRADIENT_KEYS:
            raise Fault(f"a gradient has no key {quoted(key)}{suggestion(str(key), GRADIENT_KEYS)}")
    colours = as_list(value.get("linear") or value.get("radial"))
    if len(colours) < 2:
        raise Fault("a gradient needs two colours or more, as in {linear: [white, navy]}")
    return GradientSpec(
        radial="linear" not in value,
        stops=_stops(colours),
        angle=number()(value.get("angle", 180)),
        centre=point_spec(value.get("center", ["50%", "50%"])),
        radius=parse_length(value.get("radius", "50%")),
    )


def paint_over(spec: PaintSpec | None, box: Box) -> Paint | None:
    if isinstance(spec, GradientSpec):
        return spec.over(box)
    return spec if spec and spec.alpha else None


def _stops(colours: list[Value]) -> tuple[Stop, ...]:
    stops = []
    for index, stop in enumerate(colours):
        colour, *offset = as_list(stop) or [""]
        share = number(0, 1)(offset[0]) if offset else index / (len(colours) - 1)
        stops.append(Stop(share, parse_colour(colour)))
    # Fading to "transparent" must not pass through grey, so it takes its neighbours' hues.
    faded = []
    for index, stop in enumerate(stops):
        neighbours = stops[max(0, index - 1) : index] + stops[index + 1 : index + 2]
        hues = [stop] if stop.colour.alpha else neighbours
        faded += [Stop(stop.offset, hue.colour._replace(alpha=stop.colour.alpha)) for hue in hues]
    return spanning(faded)


STROKE = {
    "stroke": Property(parse_colour),
    "stroke_width": Property(parse_mm, 0.3),
    "dash": Property(list_of(parse_mm), ()),
    "cap": Property(one_of("butt", "round", "square"), "butt"),
    "join": Property(one_of("miter", "round", "bevel"), "miter"),
}
FILL_AND_STROKE = {"fill": Property(paint_spec), **STROKE}


def stroke_of(values: Mapping[str, Value], default: Colour | None = None) -> Stroke | None:
    colour = values["stroke"] or default
    if not (colour and colour.alpha and values["stroke_width"]):
        return None
    dash = values["dash"] if sum(values["dash"]) >= 0.01 else ()
    return Stroke(colour, values["stroke_width"], values["cap"], values["join"], dash)
