"""What imposition takes and gives. Pages are measured from their top left, as they are viewed."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from punchboard.model.geometry import Box, Matrix, Point
from punchboard.model.sizes import Size

Segment = tuple[Point, Point]


class Obstacle(NamedTuple):
    """What a cut through a big piece should miss: a space of a board, or a line of text."""

    box: Box
    is_space: bool


class Copy(NamedTuple):
    """One physical piece. `key` tells the caller which."""

    key: int
    size: Size
    has_back: bool = False
    shape: str = "rect"  # or round, hex, free
    obstacles: Sequence[Obstacle] = ()


class Placement(NamedTuple):
    key: int
    is_back: bool
    window: Box  # the part of the piece that is shown: usually its trim
    box: Box  # where that lies on the page
    turn: int = 0  # degrees clockwise

    @property
    def matrix(self) -> Matrix:
        """From the piece's coordinates to the page's."""
        (x, y), centre = self.window.centre, self.box.centre
        return Matrix.move(-x, -y).then(Matrix.turn(self.turn)).then(Matrix.move(*centre))


class Tile(NamedTuple):
    """One sheet's share of a piece that is too big for a sheet."""

    column: int
    row: int
    xs: tuple[float, ...]  # where the piece is cut, from edge to edge
    ys: tuple[float, ...]

    @property
    def name(self) -> str:
        return tile_name(self.column, self.row)

    @property
    def own(self) -> Box:
        """What stays in sight once the neighbours are glued over the rest."""
        x, y = self.xs[self.column], self.ys[self.row]
        return Box(x, y, self.xs[self.column + 1] - x, self.ys[self.row + 1] - y)


def tile_name(column: int, row: int) -> str:
    return f"{chr(ord('A') + row % 26) * (row // 26 + 1)}{column + 1}"


class Band(NamedTuple):
    """A strip of margin for the label and the ruler. `matrix` places a box of its size at 0, 0."""

    size: Size
    matrix: Matrix


@dataclass
class Page:
    """One side of a sheet."""

    placements: list[Placement]
    bleed: float
    marks: list[Segment] = field(default_factory=list)
    fold: Segment | None = None
    band: Band | None = None
    tile: Tile | None = None


class Sheet(NamedTuple):
    front: Page
    back: Page | None = None
