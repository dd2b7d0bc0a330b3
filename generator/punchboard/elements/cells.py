"""Where a board's spaces go: round a ring, on a grid, along a path or round a circle."""

from __future__ import annotations

import math
from bisect import bisect_right
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import accumulate, pairwise

from punchboard.drawing.paths import Path, between
from punchboard.model.geometry import Box, Matrix, polar
from punchboard.model.problems import Fault
from punchboard.model.values import Value

# Clockwise, each with the side that follows it.
CORNERS = ("bottom-right", "bottom-left", "top-left", "top-right")
_SIDES = ("bottom", "left", "top", "right")
_ROOT_3 = math.sqrt(3)


@dataclass(frozen=True)
class Cell:
    box: Box  # before it is turned by `angle` about its centre
    angle: float = 0.0
    about: Mapping[str, Value] = field(default_factory=dict)

    @property
    def upright(self) -> Box:
        """The same place for content that is not turned."""
        return (
            Matrix.turn(self.angle, self.box.centre).box(self.box)
            if "side" in self.about
            else self.box
        )


def ring(
    box: Box, count: int, depth: float | None, start: str, clockwise: bool, gap: float
) -> list[Cell]:
    """Four square corners, and the rest shared among the sides. Each cell's foot faces outwards."""
    if count < len(CORNERS):
        raise Fault(f"a ring needs at least 4 spaces, and this has {count}")
    # With no depth given, the one that makes the cells square.
    depth = depth or min(2 * (box.width + box.height) / (count + 4), min(box[2:]) / 2)
    lengths = [side - 2 * depth for side in (box.width, box.height) * 2]
    if min(lengths) < -1e-6:
        raise Fault("the ring's depth is more than half of its box")
    between_corners = [0] * 4
    for _ in range(count - 4):
        roomiest = max((0, 2, 1, 3), key=lambda side: lengths[side] / (between_corners[side] + 0.5))
        between_corners[roomiest] += 1

    cells: list[Cell] = []
    for side, name in enumerate(_SIDES):
        # Laid out as the bottom side, from right to left, and then turned into place.
        half_width, half_height = (s / 2 for s in (box[2:] if side % 2 == 0 else box[2:][::-1]))
        turn = Matrix.turn(90 * side).then(Matrix.move(*box.centre))
        widths = [depth, *[lengths[side] / (between_corners[side] or 1)] * between_corners[side]]
        for index, (width, reach) in enumerate(zip(widths, accumulate(widths), strict=True)):
            centre = turn.point(half_width - reach + width / 2, half_height - depth / 2)
            about = {"side": name, "corner": CORNERS[side] if index == 0 else ""}
            cells.append(Cell(Box.centred(centre, width - gap, depth - gap), 90.0 * side, about))
    first = next(i for i, cell in enumerate(cells) if cell.about["corner"] == start)
    return [cells[(first + (step if clockwise else -step)) % count] for step in range(count)]


def grid(
    box: Box, spots: Sequence[Sequence[int]], columns: int, rows: int, gap: float, hexes: str | None
) -> list[Cell]:
    """Hexagons stay regular. Odd rows of pointy ones shift right; odd columns of flat, down."""
    if hexes == "flat":
        turned = Box(box.y, box.x, box.height, box.width)
        pointy = grid(turned, [spot[::-1] for spot in spots], rows, columns, gap, "pointy")
        boxes = [Box(c.box.y, c.box.x, c.box.height, c.box.width) for c in pointy]
    elif hexes:
        across, down = columns + 0.5 * (rows > 1), (0.75 * rows + 0.25) * 2 / _ROOT_3
        pitch = min(box.width / across, box.height / down)
        left, top = Box.centred(box.centre, pitch * across, pitch * down)[:2]
        boxes = [
            Box.centred(
                (
                    left + pitch * (column + 0.5 + row % 2 / 2),
                    top + pitch * (1 + 1.5 * row) / _ROOT_3,
                ),
                pitch - gap,
                (pitch - gap) * 2 / _ROOT_3,
            )
            for column, row in spots
        ]
    else:
        across, down = (box.width + gap) / columns, (box.height + gap) / rows
        boxes = [
            Box(box.x + c * across, box.y + r * down, across - gap, down - gap) for c, r in spots
        ]
    if min(boxes[0][2:]) <= 0:
        raise Fault("the grid's gap leaves no room for its cells")
    return [Cell(b, about={"column": c, "row": r}) for b, (c, r) in zip(boxes, spots, strict=True)]


def along(path: Path, count: int, size: tuple[float, float]) -> list[Cell]:
    """Evenly spaced from end to end, or all the way round a closed path."""
    steps = [(a, b) for line in path.polylines for a, b in pairwise(line) if a != b]
    if not steps:
        raise Fault("the path has no length")
    reached = list(accumulate((math.dist(a, b) for a, b in steps), initial=0.0))
    spacing = reached[-1] / (count if path.steps.endswith("Z") else max(1, count - 1))
    cells = []
    for index in range(count):
        step = min(bisect_right(reached, index * spacing + 1e-9), len(steps)) - 1
        start, end = steps[step]
        centre = between(start, end, (index * spacing - reached[step]) / math.dist(start, end))
        heading = math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))
        cells.append(Cell(Box.centred(centre, *size), heading))
    return cells


def around(
    box: Box, count: int, size: tuple[float, float], start: float, sweep: float
) -> list[Cell]:
    """Just inside the box's circle, each with its head outwards."""
    radius = (min(box.width, box.height) - size[1]) / 2
    step = sweep / (count if abs(sweep) == 360 else max(1, count - 1))
    angles = [start + index * step for index in range(count)]
    return [Cell(Box.centred(polar(box.centre, radius, angle), *size), angle) for angle in angles]
