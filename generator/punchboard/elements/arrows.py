"""Lines that end in arrowheads."""

from __future__ import annotations

import math

from punchboard.drawing.nodes import Item, Shape
from punchboard.drawing.paint import Stroke
from punchboard.drawing.paths import Path, between, polygon, polyline
from punchboard.layout.properties import Property, positive_mm
from punchboard.model.geometry import Point
from punchboard.model.source import one_of

ARROW = {
    "arrow": Property(one_of("none", "end", "start", "both"), "none"),
    "arrow_size": Property(positive_mm),
}


def arrowed(path: Path, stroke: Stroke, ends: str, size: float | None) -> list[Item]:
    if ends == "none" or not path.polylines:
        return [Shape(path, None, stroke)]
    size = size or 1.2 + 2.6 * stroke.width
    points = path.polylines[0]
    heads: list[Item] = []
    for end in ("start", "end"):
        points = points[::-1]
        if ends in (end, "both"):
            (tip_x, tip_y), (x, y) = points[-1], shortened(points, size)[-1]
            wing_x, wing_y = (tip_y - y) * 0.55, (x - tip_x) * 0.55
            head = polygon([points[-1], (x + wing_x, y + wing_y), (x - wing_x, y - wing_y)])
            heads.append(Shape(head, stroke.colour))
            # The line stops inside the head, or its blunt end would show round the tip.
            points = shortened(points, size * 0.8)
    return [Shape(polyline(points), None, stroke), *heads]


def shortened(points: list[Point], by: float) -> list[Point]:
    """The line, less so much of its end."""
    points = list(points)
    while len(points) > 1:
        last = math.dist(points[-2], points[-1])
        if last > by:
            return [*points[:-1], between(points[-1], points[-2], by / last)]
        by -= last
        points.pop()
    return points
