"""Marks in painting order, and which of them lie near a place."""

from __future__ import annotations

import math
from collections import defaultdict
from itertools import product
from typing import Generic, TypeVar

from punchboard.drawing.extents import Extent
from punchboard.lint.marks import Layer, Passage

M = TypeVar("M", Layer, Passage)

# A card's few marks are quicker to look through than to index. A board's thousands are not.
_FEW = 80
_CELL_MM = 16
_MOST_CELLS = 64
_SEARCHES_BEFORE_INDEXING = 12


class PiledUp(Exception):
    """So many marks lie on one another that comparing them all would take minutes."""


class Stack(Generic[M]):
    __slots__ = ("_cells", "_looks_left", "_searches", "_sprawling", "marks")

    def __init__(self, marks: list[M], most_looks: float = math.inf) -> None:
        self.marks: list[M] = marks
        self._looks_left = most_looks
        self._searches = 0

    def near(self, extent: Extent, start: int = 0, stop: int | None = None) -> list[M]:
        """Those of `marks[start:stop]` whose boxes meet this one, from the bottom up."""
        left, top, right, bottom = extent
        many = len(self.marks) > _FEW
        likely = self._likely(extent, start, stop) if many else self.marks[start:stop]
        self._looks_left -= len(likely)
        if self._looks_left < 0:
            raise PiledUp
        return [
            mark
            for mark in likely
            if (box := mark.extent)[1] <= bottom
            and top <= box[3]
            and box[0] <= right
            and left <= box[2]
        ]

    def _likely(self, extent: Extent, start: int, stop: int | None) -> list[M]:
        cells = _cells(extent)
        self._searches += cells is not None
        if cells is None or self._searches < _SEARCHES_BEFORE_INDEXING:
            return self.marks[start:stop]
        if self._searches == _SEARCHES_BEFORE_INDEXING:
            self._index()
        found = self._sprawling.union(*(self._cells.get(cell, ()) for cell in cells))
        stop = len(self.marks) if stop is None else stop
        return [self.marks[index] for index in sorted(found) if start <= index < stop]

    def _index(self) -> None:
        self._cells: dict[tuple[int, int], list[int]] = defaultdict(list)
        self._sprawling: set[int] = set()
        for index, mark in enumerate(self.marks):
            cells = _cells(mark.extent)
            if cells is None:
                self._sprawling.add(index)
            for cell in cells or ():
                self._cells[cell].append(index)


def _cells(extent: Extent) -> list[tuple[int, int]] | None:
    """None if there are too many to list."""
    if extent[0] > extent[2]:
        return []
    left, top, right, bottom = (int(length // _CELL_MM) for length in extent)
    if (right - left + 1) * (bottom - top + 1) > _MOST_CELLS:
        return None
    return list(product(range(left, right + 1), range(top, bottom + 1)))
