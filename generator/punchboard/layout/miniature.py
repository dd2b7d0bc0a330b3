"""A finished face, cut out and scaled into a box."""

from __future__ import annotations

from punchboard.drawing.nodes import Drawing, Group, Item, Shape
from punchboard.drawing.paint import Stroke
from punchboard.drawing.paths import rectangle
from punchboard.model.colours import WHITE, Colour
from punchboard.model.geometry import Box, Matrix, fitted

_EDGE_MM = 0.15


def miniature(drawing: Drawing, box: Box, edge: Colour, radius: float = 0.0) -> list[Item]:
    """`radius` rounds a plain rectangle's corners, in the piece's own millimetres."""
    matrix = Matrix.between(drawing.trim, fitted(*drawing.size, box))
    outline = drawing.guides.outline if drawing.guides else rectangle(drawing.trim, [radius])
    items: list[Item] = [Group((Shape(outline, WHITE), drawing.art), matrix, outline, is_face=True)]
    if edge.alpha:
        items.append(Shape(outline.transformed(matrix), None, Stroke(edge, _EDGE_MM, join="round")))
    return items
