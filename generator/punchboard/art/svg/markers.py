"""Markers, such as arrowheads: which ones a shape has, and where."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import replace

from punchboard.art.svg import values
from punchboard.art.svg.cascade import MARKERS
from punchboard.art.svg.shapes import Corner, corners
from punchboard.art.svg.tree import StyledElement, Viewport
from punchboard.drawing.paths import Path
from punchboard.model.geometry import IDENTITY, Box, Matrix

_MARKED = ("path", "line", "polyline", "polygon")


def markers_of(node: StyledElement, path: Path) -> Iterator[tuple[StyledElement, Matrix, Viewport]]:
    """Each with the map from its viewport to the shape's coordinates."""
    if node.tag not in _MARKED or not any(map(node.has, MARKERS)):
        return
    points = list(corners(path))
    for key, some in zip(MARKERS, (points[:1], points[1:-1], points[-1:]), strict=True):
        if not (marker := node.referred(key, "marker")):
            continue
        marker = replace(marker, chosen=[_in_context(child, node) for child in marker.children()])
        box = Box(0, 0, marker.length("markerWidth", 3), marker.length("markerHeight", 3))
        view = values.view_box(marker.style.get("viewBox"))
        viewport = Viewport(
            marker.fitting(view, box) if view else IDENTITY, box if marker.is_clipped else None
        )
        x, y = viewport.matrix.point(marker.length("refX"), marker.length("refY"))
        is_scaled = marker.style.get("markerUnits") != "userSpaceOnUse"
        scale = node.length("stroke-width", 1.0) if is_scaled else 1.0
        sized = Matrix.move(-x, -y).then(Matrix.scale(scale, scale))
        for corner in some:
            turn = Matrix.turn(_heading(marker, corner, key == MARKERS[0]))
            node.reading.spend(1)
            yield marker, sized.then(turn._replace(e=corner.at.real, f=corner.at.imag)), viewport


def _in_context(part: StyledElement, shape: StyledElement) -> StyledElement:
    """With the shape's own paints, where it asks for them."""
    for key in ("fill", "stroke"):
        if (paint := part.style.get(key, "")).startswith("context-"):
            part.style[key] = shape.style.get(paint.removeprefix("context-"), "none")
    part.chosen = [_in_context(child, shape) for child in part.children()]
    return part


def _heading(marker: StyledElement, corner: Corner, is_start: bool) -> float:
    orient = marker.style.get("orient", "0")
    if not orient.startswith("auto"):
        return values.angle(orient)
    ways = [way for way in corner[1:] if isinstance(way, float)]
    halfway = ways[0] + math.remainder(ways[-1] - ways[0], math.tau) / 2
    return math.degrees(halfway) + 180 * (is_start and orient == "auto-start-reverse")
