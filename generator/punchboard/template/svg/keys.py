"""A drawing's measures as the keys of elements, which hold at whatever size the page prints."""

from __future__ import annotations

import math

from punchboard.art.svg.areas import smooth_lines
from punchboard.drawing.paths import Path
from punchboard.elements.svg_page import PAGE_WIDTH
from punchboard.model.geometry import Box, Matrix, Point
from punchboard.model.problems import Place
from punchboard.model.source import Node
from punchboard.model.values import Value, shown

Keys = dict[str, Value]


def node_of(value: Value, place: Place) -> Node:
    """As if it had been typed in YAML at that place."""
    if isinstance(value, Node):
        return value
    if isinstance(value, dict):
        return Node({key: node_of(inner, place) for key, inner in value.items()}, place)
    if isinstance(value, list | tuple):
        return Node([node_of(inner, place) for inner in value], place)
    return Node(shown(value), place)


def scales_of(matrix: Matrix) -> Point:
    """Along its own x, and square to that."""
    across = math.hypot(matrix.a, matrix.b)
    return across, matrix.magnification**2 / across


class Measures:
    """`view` is the page, in the drawing's units."""

    def __init__(self, view: Box) -> None:
        self._view = view

    def length(self, units: float) -> str:
        return f"{{{{ {units / self._view.width:.8f} * {PAGE_WIDTH} }}}}mm"

    def placed(self, box: Box, matrix: Matrix) -> Keys:
        across, down = scales_of(matrix)
        box = Box.centred(matrix.point(*box.centre), box.width * across, box.height * down)
        keys: Keys = {"box": [*self._point((box.x, box.y)), *self._shares(box.width, box.height)]}
        if turn := round(math.degrees(math.atan2(matrix.b, matrix.a)), 3):
            keys["rotate"] = turn
        if matrix.a * matrix.d < matrix.b * matrix.c:
            keys["flip"] = "y"
        return keys

    def clip(self, path: Path) -> Keys:
        """As one polygon, which goes out to each of the path's rings and back by the same line."""
        rings = smooth_lines(path) or [[(0.0, 0.0)]]
        points = [point for ring in rings for point in (*ring, ring[0], rings[0][0])]
        return {"points": [*map(self._point, points)]}

    def _point(self, point: Point) -> list[str]:
        return self._shares(point[0] - self._view.x, point[1] - self._view.y)

    def _shares(self, across: float, down: float) -> list[str]:
        return [f"{across / self._view.width:.5%}", f"{down / self._view.height:.5%}"]
