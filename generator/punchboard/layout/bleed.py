"""`bleed`: each side of a box that reaches the cut is carried on to the edge of the bleed."""

from __future__ import annotations

import math
from typing import Literal

from punchboard.drawing.paths import between
from punchboard.layout.element import Frame
from punchboard.model.geometry import Box, Point
from punchboard.model.problems import Fault
from punchboard.model.values import Value, as_flag, described

_TOUCHING = 0.01
# A side that lies askew to the cut reaches it if its middle comes this near, in millimetres.
_NEAR = 0.5


def bleed_or_mirror(value: Value) -> bool | Literal["mirror"]:
    try:
        return "mirror" if value == "mirror" else as_flag(value)
    except Fault:
        raise Fault(f"expected yes, no or mirror, not {described(value)}") from None


def with_bleed(box: Box, frame: Frame) -> Box:
    trim, outer = frame.trim, frame.trim.grown(frame.bleed)
    if frame.corners:
        left, top, right, bottom = _askew(box, frame)
        outer = outer.grown(frame.bleed / 2)  # The bleed's corners stand further out.
    else:
        left, top = box.x <= trim.x + _TOUCHING, box.y <= trim.y + _TOUCHING
        right, bottom = box.right >= trim.right - _TOUCHING, box.bottom >= trim.bottom - _TOUCHING
    x0 = min(box.x, outer.x) if left else box.x
    y0 = min(box.y, outer.y) if top else box.y
    x1 = max(box.right, outer.right) if right else box.right
    y1 = max(box.bottom, outer.bottom) if bottom else box.bottom
    return Box(x0, y0, x1 - x0, y1 - y0)


def _askew(box: Box, frame: Frame) -> list[bool]:
    """Whether its left, top, right and bottom reach a cut that is turned against them."""
    corners = box.corners
    middles = (between(corners[index - 1], corners[index], 0.5) for index in range(4))
    return [_depth(middle, frame.corners) * frame.unit <= _NEAR for middle in middles]


def _depth(point: Point, corners: tuple[Point, ...]) -> float:
    """How far inside a rectangle it is. Less than 0 is outside."""
    depths: list[float] = []
    for end in corners[1], corners[3]:
        (x, y), length = corners[0], math.dist(corners[0], end)
        along = ((point[0] - x) * (end[0] - x) + (point[1] - y) * (end[1] - y)) / length
        depths += along, length - along
    return min(depths)
