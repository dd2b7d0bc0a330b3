"""The printed sheet that is wrapped round one half of a rigid box."""

from __future__ import annotations

from punchboard.drawing.nodes import Drawing, Group, Guides, Item
from punchboard.drawing.paths import Path, polygon, polyline, rectangle
from punchboard.exporters.job import ExportJob
from punchboard.exporters.measures import Solid
from punchboard.model.game import Component, Row
from punchboard.model.geometry import Box, Matrix
from punchboard.model.sizes import Size

# Clockwise from the top of the sheet, as on a box that is folded at home.
_WALLS = ("back", "right", "front", "left")
_FLOORS = {"lid": "top", "base": "bottom"}
# The floor runs this far under its walls, so that no hairline shows between them.
_LAP_MM = 0.5


def wrap_of(
    job: ExportJob,
    box: Component,
    row: Row,
    part: str,
    outside: Solid,
    reach: float,
    turn_in: float,
) -> Drawing:
    """Its trim holds the floor and the walls. Art runs `reach` past them, and the cut `turn_in`."""
    width, height, depth = outside
    floor = Box(depth, depth, width, height)
    face = job.box_panel(box, row, part, _FLOORS[part], Size(width, height), reach)
    items: list[Item] = [
        Group((face.art,), Matrix.move(depth, depth), rectangle(face.trim.grown(_LAP_MM)))
    ]
    cut, folds = [], list[Path]()
    for index, name in enumerate(_WALLS):
        length, across = (height, width) if index % 2 else (width, height)
        wall = job.box_panel(box, row, part, name, Size(length, depth), reach)
        # Each is laid out as the wall above the floor, whose edge is then its own lower one.
        matrix = Matrix.move(-length / 2, -across / 2 - depth).then(Matrix.turn(90 * index))
        matrix = matrix.then(Matrix.move(*floor.centre))
        art = Group((wall.art,), Matrix.turn(180 if part == "lid" else 0, wall.trim.centre))
        left = [(0.0, depth), (-reach, depth - reach), (-reach, -reach)]
        mitred = polygon([*left, *((length - x, y) for x, y in reversed(left))])
        items.append(Group((art,), matrix, mitred))

        # Two of the walls have ears, which go round the corners and under the other two.
        ear = 0.0 if index % 2 else min(turn_in, depth / 2)
        edge = [(0.0, depth), (-ear, depth - ear), (-ear, 0.0), (0.0, 0.0), (0.0, -turn_in)]
        cut += [matrix.point(*p) for p in (*edge, *((length - x, y) for x, y in reversed(edge)))]
        lines = [[(0.0, y), (length, y)] for y in (0.0, depth)]
        lines += [[(x, 0.0), (x, depth)] for x in (0.0, length) if ear]
        folds += [polyline(line).transformed(matrix) for line in lines]
    size = Size(width + 2 * depth, height + 2 * depth)
    guides = Guides(polygon(cut), tuple(folds))
    return Drawing(size, Group(tuple(items), is_face=True), reach, guides)
