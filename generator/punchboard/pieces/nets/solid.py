"""A net folded up, wholly or partly, and seen from one side. Pure geometry."""

from __future__ import annotations

import math
from typing import NamedTuple

from punchboard.model.geometry import Matrix, Point
from punchboard.pieces.nets.net import Net, Panel

# To the right, downwards, and away from the eye.
Vector = tuple[float, float, float]


class Plane(NamedTuple):
    """Where a panel has gone: the place of the net's origin, and of a step across and down it."""

    origin: Vector = (0.0, 0.0, 0.0)
    across: Vector = (1.0, 0.0, 0.0)
    down: Vector = (0.0, 1.0, 0.0)

    @property
    def inward(self) -> Vector:
        """Away from the printed side."""
        (a, b, c), (d, e, f) = self.across, self.down
        return b * f - c * e, c * d - a * f, a * e - b * d

    @property
    def seen(self) -> Matrix:
        """From the net's coordinates to the picture's."""
        return Matrix(*self.across[:2], *self.down[:2], *self.origin[:2])

    def at(self, point: Point) -> Vector:
        return _sum((self.origin, 1), (self.across, point[0]), (self.down, point[1]))

    def turned(self, axis: Vector, degrees: float, about: Vector = (0.0, 0.0, 0.0)) -> Plane:
        """`axis` is one unit long."""
        cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))

        def turn(vector: Vector) -> Vector:
            along = sum(a * b for a, b in zip(axis, vector, strict=True))
            sideways = Plane(across=axis, down=vector).inward
            return _sum((vector, cos), (sideways, sin), (axis, along * (1 - cos)))

        origin = _sum((turn(_sum((self.origin, 1), (about, -1))), 1), (about, 1))
        return Plane(origin, turn(self.across), turn(self.down))


def folded_up(net: Net, share: float, tilt: float, yaw: float, pitch: float) -> dict[Panel, Plane]:
    """With each fold made by `share` of its angle, the farthest panel first.

    The first panel is tilted back from upright. The whole is then turned on the table by `yaw`,
    and seen from `pitch` degrees above.
    """
    across, down = (1.0, 0.0, 0.0), (0.0, 1.0, 0.0)
    planes = {net.panels[0]: Plane().turned(across, -tilt).turned(down, yaw).turned(across, pitch)}
    for panel in net.panels[1:]:
        assert panel.parent
        parent = planes[panel.parent]
        start, end = map(parent.at, panel.edges[0])
        axis = _sum((end, 1 / math.dist(start, end)), (start, -1 / math.dist(start, end)))
        planes[panel] = parent.turned(axis, panel.fold * share, start)

    def depth(panel: Panel) -> float:
        return round(sum(planes[panel].at(p)[2] for p in panel.points) / len(panel.points), 6)

    return {panel: planes[panel] for panel in sorted(planes, key=depth, reverse=True)}


def _sum(*terms: tuple[Vector, float]) -> Vector:
    x, y, z = (sum(vector[axis] * weight for vector, weight in terms) for axis in range(3))
    return x, y, z
