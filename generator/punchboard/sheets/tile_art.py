"""What helps to join the sheets of a big piece."""

from __future__ import annotations

from itertools import pairwise

from punchboard.drawing.nodes import Group, Item, Shape
from punchboard.drawing.paint import Stroke
from punchboard.drawing.paths import Path, polygon, rectangle
from punchboard.impose.sheets import Tile, tile_name
from punchboard.layout.typesetter import Typesetter, TypeStyle
from punchboard.model.colours import BLACK, WHITE, Colour
from punchboard.model.geometry import Box, Matrix
from punchboard.model.lengths import POINT

_LINE = Stroke(BLACK, 0.15, join="round")
# This much of an overlap stays clean art, so that a neighbour laid a little off shows no marks.
_CLEAN_MM = 2.5
_NOTE = TypeStyle(size=7 * POINT)
_NOTE_MM = 34.0


def overlap_marks(tile: Tile, window: Box, typesetter: Typesetter) -> list[Item]:
    """In the piece's coordinates, on the strips that the neighbours will cover."""
    own = tile.own
    marks: list[Item] = []
    strips = (
        (
            window.right - own.right,
            own.height,
            tile_name(tile.column + 1, tile.row),
            Matrix.turn(-90).then(Matrix.move(own.right, own.bottom)),
        ),
        (
            window.bottom - own.bottom,
            own.width,
            tile_name(tile.column, tile.row + 1),
            Matrix.move(own.x, own.bottom),
        ),
    )
    for depth, length, neighbour, matrix in strips:
        if depth > _CLEAN_MM + 3 and length > _NOTE_MM:
            note = Box((length - _NOTE_MM) / 2, _CLEAN_MM, _NOTE_MM, depth - _CLEAN_MM - 1)
            items: list[Item] = [Shape(rectangle(note, [1]), WHITE, _LINE)]
            items += typesetter.caption(f"Glue {neighbour} over this strip", _NOTE, note, "center")
            for x in (length * 0.15, length * 0.85) if length > 2 * _NOTE_MM else ():
                items.append(_pointer(x, note.bottom))
            marks.append(Group(tuple(items), matrix))
    return marks


def tile_map(tile: Tile, height: float) -> tuple[list[Item], float]:
    """A small plan of the whole with this sheet filled in, and the width that it takes."""
    scale = min(height / tile.ys[-1], 8 * height / tile.xs[-1])
    matrix = Matrix.scale(scale, scale)
    own = Shape(rectangle(matrix.box(tile.own)), Colour(90, 90, 90))
    return [own, Shape(_grid(tile).transformed(matrix), None, _LINE)], tile.xs[-1] * scale + 2


def assembly_map(tile: Tile, box: Box, typesetter: Typesetter) -> list[Item]:
    """The cuts and the sheets' names, to lay over a picture of the whole that fills `box`."""
    matrix = Matrix.between(Box(0, 0, tile.xs[-1], tile.ys[-1]), box)
    grid = _grid(tile).transformed(matrix)
    items: list[Item] = [Shape(grid, None, Stroke(WHITE, 0.6)), Shape(grid, None, _LINE)]
    for row in range(len(tile.ys) - 1):
        for column in range(len(tile.xs) - 1):
            other = tile._replace(column=column, row=row)
            tag = Box.centred(matrix.box(other.own).centre, 5, 3.4)
            items.append(Shape(rectangle(tag, [0.8]), WHITE, _LINE))
            items += typesetter.caption(other.name, _NOTE, tag, "center")
    return items


def _grid(tile: Tile) -> Path:
    return Path.joined(
        rectangle(Box(left, top, right - left, bottom - top))
        for left, right in pairwise(tile.xs)
        for top, bottom in pairwise(tile.ys)
    )


def _pointer(x: float, depth: float) -> Item:
    """Its tip shows where the neighbour's edge belongs, and the rest is covered."""
    return Shape(polygon([(x, 0.3), (x + depth / 3, depth), (x - depth / 3, depth)]), WHITE, _LINE)
