"""What imposition takes and gives. Pages are measured from their top left, as they are viewed."""

from __future__ import annotations

from collections.abc import Callable, Sequence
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
    deck: int = 0  # which component it is of, since their backs may differ
    group: int | None = None  # each group starts a new row, after a gutter
    # Asked only if the piece has to be split.
    obstacles: Callable[[], Sequence[Obstacle]] = tuple


class Slot(NamedTuple):
    box: Box
    turned: bool


class Spacing(NamedTuple):
    bleed: float  # that every piece is sure of, all round
    gap: float


class Block(NamedTuple):
    """Copies that lie together on a sheet, each in its slot."""

    copies: Sequence[Copy]
    slots: Sequence[Slot]
    bleed: float

    @property
    def extent(self) -> Box:
        return Box.enclosing(slot.box for slot in self.slots).grown(self.bleed)

    def moved(self, dx: float, dy: float) -> Block:
        return self._replace(slots=[Slot(box.moved(dx, dy), turned) for box, turned in self.slots])


class Placement(NamedTuple):
    key: int
    is_back: bool
    window: Box  # the part of the piece that is shown: usually its trim
    box: Box  # where that lies on the page
    turn: int = 0  # degrees clockwise
    art: Box | None = None  # `box` with its bleed, which may differ from side to side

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
    bleed: float  # the least that any piece has, on any side
    marks: list[Segment] = field(default_factory=list)
    fold: Segment | None = None
    band: Band | None = None
    tile: Tile | None = None
    ticks: list[Segment] = field(default_factory=list)
    size: Size | None = None  # if it is not the paper's


class Sheet(NamedTuple):
    front: Page
    back: Page | None = None

    @property
    def keys(self) -> list[int]:
        return [placement.key for placement in self.front.placements]
