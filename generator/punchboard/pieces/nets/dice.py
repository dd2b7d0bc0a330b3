"""Dice: the nets of the five regular solids, with a tab for every seam."""

from __future__ import annotations

import math
from itertools import combinations
from typing import NamedTuple

from punchboard.model.geometry import Point, polar
from punchboard.model.problems import Fault
from punchboard.model.wording import listed
from punchboard.pieces.nets.net import Edge, Net, Panel

Vector = tuple[float, ...]


class _Solid(NamedTuple):
    corners: int  # of a face
    fold: float  # 180 degrees less the angle between two faces
    tab_slope: float  # as steep as fits the gaps of the net


_SOLIDS = {
    4: _Solid(3, 180 - math.degrees(math.acos(1 / 3)), 45),
    6: _Solid(4, 90, 45),
    8: _Solid(3, math.degrees(math.acos(1 / 3)), 45),
    12: _Solid(5, math.degrees(math.atan(2)), 33),
    20: _Solid(3, math.degrees(math.asin(2 / 3)), 45),
}


def die_net(faces: int, edge: float) -> Net:
    """Panels are named from "1". The first and the last are opposite, and so on inwards."""
    if faces not in _SOLIDS:
        raise Fault(
            f"a die has {listed(_SOLIDS, 'or')} faces, not {faces}; repeat some to make it up"
        )
    solid = _SOLIDS[faces]
    radius = edge / 2 / math.sin(math.pi / solid.corners)
    step = 360 / solid.corners
    first = [polar((0, 0), radius, 180 - step / 2 + step * n) for n in range(solid.corners)]
    profile = [(x + edge / 2, first[0][1] - y) for x, y in first[2:]]

    net = Net()
    solid_points: dict[Panel, list[Vector]] = {
        net.start("", first): [(x, y, 0.0) for x, y in first]
    }
    for panel in net.panels:
        for index, hinge in enumerate(panel.edges):
            folded = _folded(solid_points[panel], index, profile, solid.fold)
            if all(
                math.dist(_middle(folded), _middle(known)) > edge / 10
                for known in solid_points.values()
            ):
                # Art stands on the hinge, so that it is upright in a triangle or a pentagon.
                (x, y), (x2, y2) = hinge
                turn = math.degrees(math.atan2(y2 - y, x2 - x))
                solid_points[net.hinge(panel, hinge, "", profile, turn=turn, fold=solid.fold)] = (
                    folded
                )
    _number(solid_points)
    _add_tabs(net, solid_points, solid, edge)
    return net


def _folded(face: list[Vector], index: int, profile: list[Point], fold: float) -> list[Vector]:
    """Where the corners of a neighbour on this edge end up, in the order that `Net.hinge` has."""
    start, end = face[index], face[(index + 1) % len(face)]
    along = _unit(_sum((end, 1), (start, -1)))
    out = _unit(_sum((_middle([start, end]), 1), (_middle(face), -1)))
    inward = tuple(out[i - 2] * along[i - 1] - out[i - 1] * along[i - 2] for i in range(3))
    bent = _sum((out, math.cos(math.radians(fold))), (inward, math.sin(math.radians(fold))))
    return [end, start, *(_sum((start, 1), (along, a), (bent, b)) for a, b in profile)]


def _number(solid_points: dict[Panel, list[Vector]]) -> None:
    middles = {panel: _middle(points) for panel, points in solid_points.items()}
    low, high = 1, len(middles)
    while middles:
        panel = next(iter(middles))
        here = middles.pop(panel)
        opposite = max(middles, key=lambda other: round(math.dist(middles[other], here), 6))
        del middles[opposite]
        panel.name, opposite.name = str(low), str(high)
        low, high = low + 1, high - 1


def _add_tabs(
    net: Net, solid_points: dict[Panel, list[Vector]], solid: _Solid, edge: float
) -> None:
    def seam(panel: Panel, side: Edge) -> Vector:
        return _middle([solid_points[panel][panel.points.index(point)] for point in side])

    depth = min(edge * (0.3 if solid.corners == 4 else 0.24), 8.0)
    taper = depth / math.tan(math.radians(solid.tab_slope))
    for (panel, side), other in combinations(net.free_edges, 2):
        if math.dist(seam(panel, side), seam(*other)) < edge / 10:
            net.flap(panel, side, "tab", depth, taper=taper, role="glue", fold=solid.fold)


def _sum(*terms: tuple[Vector, float]) -> Vector:
    return tuple(sum(vector[axis] * weight for vector, weight in terms) for axis in range(3))


def _middle(points: list[Vector]) -> Vector:
    return _sum(*((point, 1 / len(points)) for point in points))


def _unit(vector: Vector) -> Vector:
    return _sum((vector, 1 / math.hypot(*vector)))
