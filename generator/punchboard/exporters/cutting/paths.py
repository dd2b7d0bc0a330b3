"""Lines to cut, with every shared edge in them only once. Pure geometry."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

import pyclipper

from punchboard.drawing.nodes import Guides
from punchboard.drawing.outlines import grown
from punchboard.model.geometry import Box, Point

Polyline = list[Point]

_SAME_MM = 0.005
_SAME_ANGLE = 1e-5
_UNITS_A_MM = 10_000


class _Edge(NamedTuple):
    angle: float
    start: Point
    end: Point


def cuts_of(guides: Guides) -> list[Polyline]:
    """A net's slits are all of its free edges, and so take in its outline."""
    return [line for path in guides.slits or [guides.outline] for line in path.polylines]


def cuts_within(guides: Guides, window: Box) -> list[Polyline]:
    """Of a piece spread over several sheets: its own edges, and where this sheet's share ends."""
    across = [[*window.corners, window.corners[0]]]
    if not guides.slits:
        return _clipped(guides.outline.polylines, across, closed=True)
    own = within(cuts_of(guides), window.grown(_SAME_MM))
    # A net's outline lies a hair outside its edges, where the window must not cut a second time.
    inside = grown(guides.outline.polylines, -4 * _SAME_MM).polylines
    return own + _clipped([list(edge) for edge in pairwise(across[0])], inside, closed=False)


def within(lines: list[Polyline], window: Box) -> list[Polyline]:
    if all(window.grown(_SAME_MM).contains(Box.around(line)) for line in lines):
        return lines
    return _clipped(lines, [list(window.corners)], closed=False)


def drawn_once(lines: Iterable[Polyline]) -> list[Polyline]:
    """The same strokes with none drawn twice, the smallest first, so that holes are cut first."""
    edges = [_edge(a, b) for line in lines for a, b in pairwise(line) if math.dist(a, b) > _SAME_MM]
    merged = [
        stretch
        for parallel in _clusters(edges, lambda edge: edge.angle, _SAME_ANGLE)
        for stretch in _merged(parallel)
    ]
    chains = _chained(merged)
    return sorted(chains, key=lambda chain: (round(sum(Box.around(chain)[2:]), 1), chain[0][::-1]))


def length_of(lines: Iterable[Polyline]) -> float:
    return sum(math.dist(*edge) for line in lines for edge in pairwise(line))


def _clipped(lines: list[Polyline], area: list[Polyline], *, closed: bool) -> list[Polyline]:
    """A closed line is closed again along the area's edge."""
    clipper = pyclipper.Pyclipper()
    clipper.AddPaths(pyclipper.scale_to_clipper(lines, _UNITS_A_MM), pyclipper.PT_SUBJECT, closed)
    clipper.AddPaths(pyclipper.scale_to_clipper(area, _UNITS_A_MM), pyclipper.PT_CLIP, True)
    kept = pyclipper.PolyTreeToPaths(clipper.Execute2(pyclipper.CT_INTERSECTION))
    if closed:
        kept = [[*line, line[0]] for line in kept]
    return [[(x / _UNITS_A_MM, y / _UNITS_A_MM) for x, y in line] for line in kept]


def _edge(a: Point, b: Point) -> _Edge:
    """Always the same way along its line. The turning point is an angle that nothing is cut at."""
    angle = math.atan2(b[1] - a[1], b[0] - a[0])
    if -0.1234 <= angle < math.pi - 0.1234:
        return _Edge(angle, a, b)
    return _Edge(math.atan2(a[1] - b[1], a[0] - b[0]), b, a)


def _clusters(edges: list[_Edge], key: Callable[[_Edge], float], gap: float) -> list[list[_Edge]]:
    clusters: list[list[_Edge]] = []
    last = -math.inf
    for edge in sorted(edges, key=key):
        if key(edge) - last > gap:
            clusters.append([])
        clusters[-1].append(edge)
        last = key(edge)
    return clusters


def _merged(parallel: list[_Edge]) -> Iterator[tuple[Point, Point]]:
    dx, dy = math.cos(parallel[0].angle), math.sin(parallel[0].angle)

    def along(point: Point) -> float:
        return point[0] * dx + point[1] * dy

    for line in _clusters(parallel, lambda e: e.start[1] * dx - e.start[0] * dy, _SAME_MM):
        (_, start, end), *others = sorted(line, key=lambda edge: along(edge.start))
        for edge in others:
            if along(edge.start) > along(end) + _SAME_MM:
                yield start, end
                start = edge.start
            end = max(end, edge.end, key=along)
        yield start, end


def _chained(edges: list[tuple[Point, Point]]) -> list[Polyline]:
    def spot(point: Point) -> Point:
        return round(point[0], 3), round(point[1], 3)

    meeting: dict[Point, list[int]] = {}
    for index, edge in enumerate(edges):
        for point in edge:
            meeting.setdefault(spot(point), []).append(index)
    used: set[int] = set()
    chains = []
    for first, edge in enumerate(edges):
        if first not in used:
            used.add(first)
            chain = list(edge)
            for _ in range(2):
                while onward := [i for i in meeting[spot(chain[-1])] if i not in used]:
                    used.add(onward[0])
                    a, b = edges[onward[0]]
                    chain.append(b if spot(a) == spot(chain[-1]) else a)
                chain.reverse()
            chains.append(chain)
    return chains
