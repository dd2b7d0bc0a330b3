"""Looking through a display list."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from punchboard.drawing.glyphs import Run
from punchboard.drawing.nodes import Group, Item, Space
from punchboard.drawing.paths import Path
from punchboard.model.geometry import IDENTITY, Matrix


def walk(items: Iterable[Item], matrix: Matrix = IDENTITY) -> Iterator[tuple[Item, Matrix]]:
    """Every item in painting order, with the map from its coordinates to the outermost ones."""
    for item in items:
        if isinstance(item, Group):
            inner = matrix if item.matrix is IDENTITY else item.matrix.then(matrix)
            yield item, inner
            yield from walk(item.items, inner)
        else:
            yield item, matrix


def spaces(items: Iterable[Item]) -> list[Space]:
    """The board spaces among the items, each with the upright box that holds it."""
    return [
        Space(item.space.id, matrix.box(item.space.box))
        for item, matrix in walk(items)
        if isinstance(item, Group) and item.space
    ]


def outline_of(run: Run) -> Path:
    size = run.size
    return Path.joined(
        run.font.outline(glyph).transformed(
            Matrix(size, 0, 0, size, run.x + x * size, run.y + y * size)
        )
        for glyph, x, y in run.positions()
    )
