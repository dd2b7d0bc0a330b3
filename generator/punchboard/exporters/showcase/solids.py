"""Pieces as things in space. Lengths are millimetres: x to the right, y to the viewer, z up."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from itertools import pairwise
from typing import NamedTuple

from punchboard.drawing.cutout import Cutout
from punchboard.drawing.nodes import Drawing
from punchboard.exporters.screen.pictures import outline_of
from punchboard.model.colours import Colour
from punchboard.model.geometry import Box, Matrix, Point

Vector = tuple[float, float, float]

PAPER_EDGE = Colour(238, 235, 226)
BOARD_EDGE = Colour(150, 136, 116)
_THINNEST_EDGE_MM = 1.0


class Print(NamedTuple):
    """A face that is stretched over four corners, clockwise from its top left."""

    points: tuple[Vector, ...]
    face: Drawing
    corner: float = 0.0


class Edge(NamedTuple):
    """A bare side, with its corners clockwise as it is seen from outside."""

    points: tuple[Vector, ...]
    colour: Colour


class CastShadow(NamedTuple):
    points: tuple[Vector, ...]
    blur: float
    darkness: float


Surface = Print | Edge | CastShadow
Solid = list[Surface]  # in the order that they are painted


def mapped(solid: Solid, to: Callable[[float, float, float], Vector]) -> Solid:
    return [part._replace(points=tuple(to(*point) for point in part.points)) for part in solid]


def moved(solid: Solid, x: float, y: float, turn: float = 0, up: float = 0) -> Solid:
    """Turned clockwise about the origin, and then moved."""
    matrix = Matrix.turn(turn).then(Matrix.move(x, y))
    return mapped(solid, lambda x, y, z: (*matrix.point(x, y), z + up))


def footprint(solid: Solid) -> Box:
    return Box.around(
        p[:2] for part in solid if not isinstance(part, CastShadow) for p in part.points
    )


def height_of(solid: Solid) -> float:
    return max(point[2] for part in solid for point in part.points)


def slab(face: Drawing, thickness: float, edge: Colour, corner: float = 0.0) -> Solid:
    """A flat piece, or a stack of them, that lies face up with its middle at the origin."""
    centring = Matrix.move(-face.size.width / 2, -face.size.height / 2)
    rings = outline_of(face, corner).transformed(centring).polylines
    ring = _clockwise(max(rings, key=lambda ring: abs(_area(ring))))
    sides = [
        Edge(((*b, thickness), (*a, thickness), (*a, 0), (*b, 0)), edge)
        for a, b in pairwise([*ring, ring[0]])
    ]
    # An edge that is finer than a pixel would show as a row of specks.
    sides = sides if thickness >= _THINNEST_EDGE_MM else []
    top = Print(_level(centring.box(face.trim).corners, thickness), face, corner)
    return [*_shadows(ring, thickness), *sides, top]


def block(sides: Mapping[str, Drawing]) -> Solid:
    """Its `top`, and four walls that read upright, with its middle at the origin."""
    height = sides["front"].size.height
    corners = Box.centred((0, 0), *sides["top"].size).corners
    walls = zip(("back", "right", "front", "left"), pairwise([*corners, corners[0]]), strict=True)
    return [
        *(Print(((*b, height), (*a, height), (*a, 0), (*b, 0)), sides[n]) for n, (a, b) in walls),
        Print(_level(corners, height), sides["top"]),
    ]


def closed_box(cutout: Cutout, *, standing: bool) -> Solid:
    """With its cover towards the viewer if it is standing, and otherwise upwards."""
    solid, depth = block(cutout.panels), cutout.panels["top"].size.height
    is_tuck = "bottom" in cutout.panels
    if is_tuck:
        ends = Box.centred((0, 0), *cutout.panels["bottom"].size).corners[::-1]
        solid.append(Print(_level(ends, 0), cutout.panels["bottom"]))
    if is_tuck and not standing:
        solid = mapped(solid, lambda x, y, z: (x, -z, y + depth / 2))
    elif standing and not is_tuck:
        solid = mapped(solid, lambda x, y, z: (x, z, depth / 2 - y))
    x, y = footprint(solid).centre
    return grounded(moved(solid, -x, -y))


def standee(face: Drawing) -> Solid:
    """It leans back over its base, as the folded one does."""
    half, height = face.size.width / 2, face.size.height
    foot, up = min(half, height / 4), 0.97 * height
    corners = (-half, 0, up), (half, 0, up), (half, foot, 0), (-half, foot, 0)
    base = Box(-half, -foot, 2 * half, 2 * foot).corners
    ends = [
        Edge(((half, 0, up), (half, -foot, 0), (half, foot, 0)), BOARD_EDGE),
        Edge(((-half, 0, up), (-half, foot, 0), (-half, -foot, 0)), BOARD_EDGE),
    ]
    return [*_shadows(base, height / 2), *ends, Print(corners, face)]


def grounded(solid: Solid) -> Solid:
    """A block with its shadow."""
    return [*_shadows(footprint(solid).corners, height_of(solid)), *solid]


def _shadows(ring: Iterable[Point], height: float) -> Solid:
    """A soft one that falls away from the light, and a tight one round the foot."""
    ring, reach = list(ring), 0.7 + min(0.2 * height, 9)
    fallen = [(x + 0.7 * reach, y + 0.5 * reach) for x, y in ring]
    return [
        CastShadow(_level(fallen, 0), reach + 0.5, 0.42),
        CastShadow(_level(ring, 0), min(reach / 4, 1), 0.5),
    ]


def _level(ring: Iterable[Point], z: float) -> tuple[Vector, ...]:
    return tuple((x, y, z) for x, y in ring)


def _area(ring: list[Point]) -> float:
    return sum(a[0] * b[1] - b[0] * a[1] for a, b in pairwise([*ring, ring[0]])) / 2


def _clockwise(ring: list[Point]) -> list[Point]:
    return ring if _area(ring) > 0 else ring[::-1]
