"""Shadows, blurs, blends and masks as templates write them."""

from __future__ import annotations

from punchboard.drawing.ink_boxes import InkBoxes
from punchboard.drawing.nodes import BLEND_MODES, Group, Item, Shadow, Shape
from punchboard.drawing.paint import Gradient
from punchboard.drawing.paths import rectangle
from punchboard.drawing.tones import Tone
from punchboard.layout.element import Job, PropertyFault
from punchboard.layout.paints import GradientSpec, paint_spec
from punchboard.layout.placed_art import bitmap_of, placed_art, placed_bitmap
from punchboard.layout.properties import Property
from punchboard.model.colours import WHITE, Colour, parse_colour
from punchboard.model.geometry import Box
from punchboard.model.lengths import parse_length, parse_mm
from punchboard.model.problems import Fault
from punchboard.model.source import one_of
from punchboard.model.values import Flag, Value, as_text, described, is_empty
from punchboard.model.wording import quoted, suggestion

SHADOW_KEYS = ("x", "y", "blur", "color")

_USUAL_SHADOW = Shadow(0.4, 0.4, 1.0, Colour(0, 0, 0, 0x88 / 255))
_MOST_SHADOWS = 8
_WIDEST_BLUR = 100


def _blur(value: Value) -> float:
    if parse_mm(value) > _WIDEST_BLUR:
        raise Fault(f"a blur of {described(value)} is more than the limit of {_WIDEST_BLUR} mm")
    return parse_mm(value)


def _offset(value: Value) -> float:
    length = parse_length(value)
    if length.share:
        raise Fault(f"expected a length such as 0.4 or -1pt, not {described(value)}")
    return length.mm


def _shadow(value: Value) -> Shadow:
    if not isinstance(value, dict):
        example = '{x: 0.4, y: 0.4, blur: 1, color: "#0008"}'
        raise Fault(f"expected yes, or a shadow such as {example}, not {described(value)}")
    for key in value:
        if key not in SHADOW_KEYS:
            raise Fault(f"a shadow has no key {quoted(key)}{suggestion(str(key), SHADOW_KEYS)}")
    given = {key: inner for key, inner in value.items() if not is_empty(inner)}
    return Shadow(
        _offset(given.get("x", 0)),
        _offset(given.get("y", 0)),
        _blur(given.get("blur", _USUAL_SHADOW.blur)),
        parse_colour(given["color"]) if "color" in given else _USUAL_SHADOW.colour,
    )


def _shadows(value: Value) -> tuple[Shadow, ...]:
    if isinstance(value, Flag | bool):
        return (_USUAL_SHADOW,) if value else ()
    given = value if isinstance(value, list | tuple) else [value]
    if len(given) > _MOST_SHADOWS:
        raise Fault(f"this passes the limit of {_MOST_SHADOWS} shadows on one element")
    shadows = (_shadow(each) for each in given if not is_empty(each))
    return tuple(shadow for shadow in shadows if shadow.colour.alpha)


def _mask(value: Value) -> Value:
    return paint_spec(value) if isinstance(value, dict) else as_text(value)


EFFECTS = {
    "shadow": Property(_shadows, ()),
    "blur": Property(_blur, 0.0),
    "blend": Property(one_of(*BLEND_MODES), "normal"),
    "mask": Property(_mask),
}


def mask_of(job: Job, drawn: Group) -> Item | None:
    """It lies over the box without its bleed, so that it looks the same with any."""
    given, box = job["mask"], job.own_box
    if not given or min(box[2:]) <= 0:
        return None
    if isinstance(given, GradientSpec):
        # Its end colours carry on over whatever stands out of the box, such as half of a stroke.
        area = Box.enclosing([job.box, InkBoxes().visit(drawn) or box])
        return Shape(rectangle(area), _as_a_mask(given.over(box)))
    try:
        artwork = job.world.picture(given, max(box[2:]) * job.frame.unit)
    except Fault as fault:
        job.tolerate(PropertyFault("mask", fault))
        return None
    if picture := bitmap_of(artwork):
        return placed_bitmap(picture, box, job.box, Tone(as_mask=True))
    return Group(tuple(placed_art(artwork, box, job.box)), clip=rectangle(job.box))


def _as_a_mask(gradient: Gradient) -> Gradient:
    """Its alpha, or else its lightness."""
    fades = any(stop.colour.alpha < 1 for stop in gradient.stops)

    def white(colour: Colour) -> Colour:
        lightness = Tone(grey=True).colour(colour).red / 255
        return WHITE._replace(alpha=colour.alpha if fades else lightness)

    return gradient._replace(
        stops=tuple(s._replace(colour=white(s.colour)) for s in gradient.stops)
    )
