"""A flat sheet of hinged panels. Pure geometry."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from punchboard.model.geometry import Box, Point

Edge = tuple[Point, Point]
Role = Literal["art", "plain", "glue"]

TOP, RIGHT, BOTTOM, LEFT = range(4)


@dataclass(eq=False)
class Panel:
    """Points run clockwise, and a hinged panel's first edge is its hinge.

    An `art` panel gets the template, a `plain` one only its background, and `glue` stays white.
    """

    name: str
    points: list[Point]
    role: Role = "art"
    turn: float = 0.0  # of its art
    parent: Panel | None = None
    fold: float = 0.0  # degrees away from the printed side

    @property
    def edges(self) -> list[Edge]:
        return list(zip(self.points, self.points[1:] + self.points[:1], strict=True))

    def edge_towards(self, side: int) -> Edge:
        """Of an upright panel, the edge that lies furthest to that side."""
        dx, dy = ((0, -1), (1, 0), (0, 1), (-1, 0))[side]
        return max(self.edges, key=lambda edge: sum(x * dx + y * dy for x, y in edge))


@dataclass
class Net:
    panels: list[Panel] = field(default_factory=list)

    def start(self, name: str, points: Sequence[Point], role: Role = "art") -> Panel:
        self.panels.append(Panel(name, list(points), role))
        return self.panels[-1]

    def hinge(
        self,
        parent: Panel,
        edge: Edge,
        name: str,
        profile: Sequence[Point],
        *,
        role: Role = "art",
        turn: float = 0.0,
        fold: float = 90.0,
    ) -> Panel:
        """`profile` is the panel's other corners, as distances along the edge and out from it."""
        (x, y), end = edge
        length = math.dist(*edge)
        dx, dy = (end[0] - x) / length, (end[1] - y) / length
        corners = [(x + along * dx + out * dy, y + along * dy - out * dx) for along, out in profile]
        self.panels.append(Panel(name, [end, (x, y), *corners], role, turn, parent, fold))
        return self.panels[-1]

    def flap(
        self,
        parent: Panel,
        edge: Edge | int,
        name: str,
        depth: float,
        *,
        taper: float = 0.0,
        role: Role = "art",
        turn: float = 0.0,
        fold: float = 90.0,
    ) -> Panel:
        """A rectangle, or with `taper` a tab whose far corners are cut back by so much."""
        edge = parent.edge_towards(edge) if isinstance(edge, int) else edge
        length = math.dist(*edge)
        taper = min(taper, length * 0.45)
        profile = [(taper, depth), (length - taper, depth)]
        return self.hinge(parent, edge, name, profile, role=role, turn=turn, fold=fold)

    @property
    def bounds(self) -> Box:
        return Box.around(point for panel in self.panels for point in panel.points)

    @property
    def folds(self) -> list[Edge]:
        return [panel.edges[0] for panel in self.panels[1:]]

    @property
    def free_edges(self) -> list[tuple[Panel, Edge]]:
        hinges = {frozenset(edge) for edge in self.folds}
        return [(p, edge) for p in self.panels for edge in p.edges if frozenset(edge) not in hinges]
