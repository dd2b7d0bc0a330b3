"""The measures of a finished piece: where it is cut and folded, and what a box has room for."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from punchboard.drawing.cutout import Cutout
from punchboard.drawing.nodes import Drawing, Guides
from punchboard.drawing.paths import Path, polyline, rectangle
from punchboard.model.geometry import EPSILON
from punchboard.model.lengths import millimetres
from punchboard.model.sizes import Size
from punchboard.pieces.nets.boxes import STOCK_MM

Solid = tuple[float, float, float]

# Panels along a board's shorter side, and along its longer.
FOLDS = {"none": (1, 1), "half": (1, 2), "quarter": (2, 2), "six": (2, 3)}
LEAF_MM = 0.12  # of a rule book, or a banknote


def guides_of(face: Drawing) -> Guides:
    """A plain rectangle has none of its own."""
    return face.guides or Guides(rectangle(face.trim))


def fold_lines(size: Size, folds: str) -> tuple[Path, ...]:
    across, down = FOLDS[folds] if size.width <= size.height else FOLDS[folds][::-1]
    xs = (size.width * n / across for n in range(1, across))
    ys = (size.height * n / down for n in range(1, down))
    return (
        *(polyline([(x, 0), (x, size.height)]) for x in xs),
        *(polyline([(0, y), (size.width, y)]) for y in ys),
    )


def folded(size: Size, thickness: float, folds: str) -> Solid:
    few, many = FOLDS[folds]
    return min(size) / few, max(size) / many, thickness * few * many


def lies_in(sides: Sequence[float], room: Sequence[float], clearance: float = 0.0) -> bool:
    """Flat, and either way round."""
    pairs = zip(sorted(sides[:2]), sorted(room[:2]), strict=True)
    return all(side + clearance <= space + EPSILON for side, space in pairs)


def is_two_piece(cutouts: Sequence[Cutout]) -> bool:
    return any(cutout.name == "base" for cutout in cutouts)


def inside_of(box: Sequence[Cutout]) -> Solid:
    if is_two_piece(box):
        panels = box[1].panels
        (width, height), depth = panels["bottom"].size, panels["front"].size.height
        return (
            round(width - STOCK_MM, 3),
            round(height - STOCK_MM, 3),
            round(depth - STOCK_MM / 2, 3),
        )
    (width, height), depth = box[0].panels["front"].size, box[0].panels["left"].size.width
    return width - STOCK_MM, height - 2 * STOCK_MM, depth - STOCK_MM


def dimensions(sides: Iterable[float]) -> str:
    return " x ".join(map(millimetres, sides)) + " mm"
