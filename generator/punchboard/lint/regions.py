"""Which points a path covers. A pattern has thousands of subpaths, so few are ever flattened."""

from __future__ import annotations

import math
from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise

from punchboard.drawing.extents import Extent, around, meet, union
from punchboard.drawing.paths import Path
from punchboard.model.geometry import Point

_BANDS = 64
# A path with more points than this is taken to cross any box, which is quicker than finding out.
FEW_POINTS = 200


class Region:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._lines: dict[int, list[Point]] = {}
        self._curves: dict[tuple[Point, ...], list[Extent]] = {}

    def contains(self, x: float, y: float, *, even_odd: bool = False) -> bool:
        winding = 0
        for line in self._lines_near(x, y, 0.0):
            x0, y0 = line[-1]
            for x1, y1 in line:
                if (y0 <= y) != (y1 <= y) and x < x0 + (y - y0) * (x1 - x0) / (y1 - y0):
                    winding += 1 if y1 > y0 else -1
                x0, y0 = x1, y1
        return bool(winding % 2 if even_odd else winding)

    def distance(self, x: float, y: float, reach: float, *, butt: bool = False) -> float:
        """To the path, or `reach` if that is less. With `butt`, nothing lies past an open end."""
        nearest = reach
        for line in self._lines_near(x, y, reach):
            is_cut_off = butt and line[0] != line[-1]
            for start, end in pairwise(line):
                (x0, y0), (x1, y1) = start, end
                if (y0 > y + nearest < y1) or (y0 < y - nearest > y1):
                    continue
                dx, dy = x1 - x0, y1 - y0
                share = ((x - x0) * dx + (y - y0) * dy) / (dx * dx + dy * dy or 1.0)
                if is_cut_off and (
                    start is line[0] if share < 0 else share > 1 and end is line[-1]
                ):
                    continue
                share = min(1.0, max(0.0, share))
                nearest = min(nearest, math.hypot(x - x0 - share * dx, y - y0 - share * dy))
        return nearest

    def may_cross(self, extent: Extent) -> bool:
        """If not, the box is wholly inside the path or wholly outside it."""
        if len(self._path.points) > FEW_POINTS:
            return True
        left, top, right, bottom = extent
        for (x0, y0, x1, y1), points in self._edges:
            if x0 > right or left > x1 or y0 > bottom or top > y1:
                continue
            if len(points) == 2 or any(meet(piece, extent) for piece in self._pieces(points)):
                return True
        return False

    def _pieces(self, curve: tuple[Point, ...]) -> list[Extent]:
        if curve not in self._curves:
            self._curves[curve] = list(map(around, pairwise(Path("MC", curve).polylines[0])))
        return self._curves[curve]

    @cached_property
    def _edges(self) -> list[tuple[Extent, tuple[Point, ...]]]:
        """Each line and curve, with those that close the subpaths."""
        edges = []
        for _, steps, points in self._subpaths:
            at = 0
            for step in steps[1:].replace("Z", ""):
                start, at = at, at + (3 if step == "C" else 1)
                edges.append(points[start : at + 1])
            edges.append((points[-1], points[0]))
        return [(around(edge), edge) for edge in edges]

    def _lines_near(self, x: float, y: float, reach: float) -> Iterator[list[Point]]:
        left, top, right, bottom = spot = x - reach, y - reach, x + reach, y + reach
        subpaths = self._subpaths
        for index in self._banded(spot) if len(subpaths) > _BANDS else range(len(subpaths)):
            (x0, y0, x1, y1), steps, points = subpaths[index]
            if x0 <= right and left <= x1 and y0 <= bottom and top <= y1:
                if index not in self._lines:
                    self._lines[index] = Path(steps, points).polylines[0]
                yield self._lines[index]

    @cached_property
    def _subpaths(self) -> list[tuple[Extent, str, tuple[Point, ...]]]:
        found, at = [], 0
        for steps in self._path.steps.split("M")[1:]:
            points = self._path.points[at : at + 1 + steps.count("L") + 3 * steps.count("C")]
            at += len(points)
            found.append((around(points), "M" + steps, points))
        return found

    def _banded(self, spot: Extent) -> set[int]:
        top, height, bands = self._bands
        first, last = (max(0, int((y - top) / height)) for y in (spot[1], spot[3]))
        return set().union(*bands[first : last + 1])

    @cached_property
    def _bands(self) -> tuple[float, float, list[list[int]]]:
        """The subpaths that reach into each of the path's horizontal strips."""
        _, top, _, bottom = union(extent for extent, _, _ in self._subpaths)
        height = (bottom - top) / _BANDS or 1.0
        bands: list[list[int]] = [[] for _ in range(_BANDS + 1)]
        for index, ((_, y0, _, y1), _, _) in enumerate(self._subpaths):
            for band in bands[int((y0 - top) / height) : int((y1 - top) / height) + 1]:
                band.append(index)
        return top, height, bands


class Regions(dict[Path, Region]):
    def __missing__(self, path: Path) -> Region:
        self[path] = Region(path)
        return self[path]
