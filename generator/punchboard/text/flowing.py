"""Breaking paragraphs that have indents, hyphens, runs of other sizes, or boxes to avoid.

Where breaks are chosen together, each way to end a line has a cost, and the cheapest way through
the paragraph wins, as in Knuth and Plass's method.
"""

from __future__ import annotations

import heapq
import math
from collections.abc import Iterator, Sequence
from itertools import count
from typing import Literal, NamedTuple

from punchboard.model.geometry import Box
from punchboard.text.blocks import LINE_EXTENT, SLACK, Line, TextBlock
from punchboard.text.chunks import Chunk, Format, Paragraph

# `quick` fills each line in turn. `tight` looks as well as it can in the fewest lines.
Effort = Literal["quick", "tight", "best"]

# Between a box to avoid and the lines beside it, and above or below it.
_CLEAR_ACROSS, _CLEAR_DOWN = 0.35, 0.12
_ENDINGS_TRIED = 6
_HYPHEN_REACH = 2.0  # A word that ends further than this from the edge is not divided.
_MOST_CHUNKS = 2000

# Costs, on a scale where a ragged line that is 3 ems short costs 9.
_LINE_COST = {"best": 8.0, "tight": 1e6}
_RAGGED_HYPHEN, _JUSTIFIED_HYPHEN, _SECOND_HYPHEN = 14.0, 3.0, 10.0
_LONE_LAST_WORD, _DIVIDED_LAST_WORD = 70.0, 150.0
_OVERFULL = 1e9
_TOLERABLE_STRETCH = 0.22  # ems added to each space


class Room(NamedTuple):
    """In millimetres from the top left of the text's box."""

    width: float
    avoid: tuple[Box, ...] = ()
    top: float = 0.0


def flowed(
    paragraphs: Sequence[Paragraph],
    room: Room,
    size: float,
    line_height: float,
    effort: Effort = "best",
) -> TextBlock:
    obstacles = [
        Box(
            box.x / size - _CLEAR_ACROSS,
            box.y / size - _CLEAR_DOWN,
            box.width / size + 2 * _CLEAR_ACROSS,
            box.height / size + 2 * _CLEAR_DOWN,
        )
        for box in room.avoid
    ]
    lines: list[Line] = []
    y = room.top / size
    for paragraph in paragraphs:
        breaker = _Breaker(paragraph, (room.width + SLACK / 2) / size, obstacles, line_height)
        made = breaker.lines(y, effort)
        y += sum(line.above + line_height + line.below for line in made)
        lines += made
    return TextBlock(lines, size, line_height, True, room.top if room.avoid else None)


class _Start(NamedTuple):
    """Where a line starts."""

    at: int  # the number of its first chunk
    tail: Chunk | None  # what is left of that chunk, after a hyphen
    y: float


class _Ending(NamedTuple):
    chunks: list[Chunk]
    width: float
    next_at: int
    tail: Chunk | None = None


class _Route(NamedTuple):
    """Lines that lead to a start, the last one first."""

    cost: float
    start: _Start
    line: Line | None = None
    earlier: _Route | None = None


class _Breaker:
    """For one paragraph. Every measure is in ems."""

    def __init__(
        self, paragraph: Paragraph, width: float, obstacles: list[Box], line_height: float
    ) -> None:
        self._chunks, self._rtl = paragraph.chunks, paragraph.rtl
        self._format = paragraph.format or Format()
        self._width = width
        self._obstacles = obstacles
        self._clear_from = max((box.bottom for box in obstacles), default=-math.inf)
        self._line_height = line_height
        # What a line holds depends on its room, so room is found for the highest it could be.
        self._band = LINE_EXTENT + sum(_reach(self._chunks))

    def lines(self, y: float, effort: Effort) -> list[Line]:
        start = _Start(0, None, y)
        is_worth_it = 1 < len(self._chunks) <= _MOST_CHUNKS and math.isfinite(self._width)
        if effort != "quick" and self._format.is_even and is_worth_it:
            return self._cheapest(start, _LINE_COST[effort])
        lines: list[Line] = []
        while not lines or not lines[-1].ends_paragraph:
            line, start = next(self._ways_on(start))
            lines.append(line)
        return lines

    def _cheapest(self, first: _Start, line_cost: float) -> list[Line]:
        order = count()
        waiting = [(0.0, next(order), _Route(0.0, first))]
        passed = set()
        while True:
            *_, route = heapq.heappop(waiting)
            start = route.start
            if route.line and route.line.ends_paragraph:
                return list(_lines_of(route))[::-1]
            # Below the last obstacle, the rest breaks alike at any height.
            state = start.at, start.tail, round(min(start.y, self._clear_from), 2)
            if state in passed:
                continue
            passed.add(state)
            for line, after in self._ways_on(start):
                cost = route.cost + self._cost(line, start) + line_cost * (after.y - start.y)
                heapq.heappush(waiting, (cost, next(order), _Route(cost, after, line, route)))

    def _cost(self, line: Line, start: _Start) -> float:
        spare = self._width - line.left - line.right - line.width
        spaces = sum(chunk.width > chunk.ink_width for chunk in line.chunks[:-1])
        if spare < 0:
            return _OVERFULL
        if line.ends_paragraph:
            if len(line.chunks) > 1 or line.opens:
                return 0.0
            return _DIVIDED_LAST_WORD if start.tail else _LONE_LAST_WORD
        if self._format.is_justified:
            cost, hyphen = (spare / (spaces or 0.5) / _TOLERABLE_STRETCH) ** 3, _JUSTIFIED_HYPHEN
        else:
            cost, hyphen = spare**2, _RAGGED_HYPHEN
        if line.chunks[-1].hyphen:
            cost += hyphen + _SECOND_HYPHEN * bool(start.tail)
        return min(cost, _LINE_COST["tight"] / 10)

    def _ways_on(self, start: _Start) -> Iterator[tuple[Line, _Start]]:
        """Lines that could start here, the fullest first, each with where the next would start."""
        opens = None if start.at or start.tail else self._format
        gap = opens.space_before if opens else 0.0
        indent, y = self._format.indent, start.y
        first = start.tail or next(iter(self._chunks[start.at : start.at + 1]), None)
        lean = first.overhang[0] if first else 0.0
        while True:
            # A divider lies in the gap, and must keep clear too.
            top = y if opens and opens.divider else y + gap
            left, right, lowest = self._sides(top, y + gap + self._band)
            left, right = (left, right + indent) if self._rtl else (left + (indent or lean), right)
            endings = self._endings(start, self._width - left - right)
            if endings or lowest is None:
                break
            y += max(lowest - top, SLACK)
        for chunks, width, at, tail in endings or [self._overfull(start)]:
            above, below = _reach(chunks)
            above += gap + y - start.y
            is_last = at >= len(self._chunks)
            line = Line(
                chunks, width, self._rtl, is_last, above, below, left, right, bool(indent), opens
            )
            yield line, _Start(at, tail, start.y + above + self._line_height + below)

    def _sides(self, top: float, bottom: float) -> tuple[float, float, float | None]:
        """What to leave on each side of the widest free stretch, and where that next changes."""
        met = sorted(
            box
            for box in self._obstacles
            if box.y < bottom and top < box.bottom and box.right > 0 and box.x < self._width
        )
        if not met:
            return 0.0, 0.0, None
        free, x = [], 0.0
        for box in met:
            free.append((x, box.x))
            x = max(x, box.right)
        left, right = max([*free, (x, self._width)], key=lambda ends: ends[1] - ends[0])
        beyond = self._width - right if right < self._width else 0.0
        return left, beyond, min(box.bottom for box in met)

    def _endings(self, start: _Start, room: float) -> list[_Ending]:
        """Those that fit, the longest first."""
        split = self._format.split
        taken: list[Chunk] = []
        found: list[tuple[int, Chunk, Chunk | None, float]] = []
        used = 0.0
        for at in range(start.at, len(self._chunks)):
            chunk = start.tail if start.tail and at == start.at else self._chunks[at]
            halves = split(chunk) if split and used + chunk.ink_width > room - _HYPHEN_REACH else ()
            for head, tail in (*halves, (chunk, None)):
                if (width := used + _width_at_end(head)) <= room:
                    found.append((len(taken), head, tail, width))
            if used + chunk.ink_width > room:
                break
            taken.append(chunk)
            used += chunk.width
        return [
            _Ending([*taken[:before], last], width, start.at + before + (tail is None), tail)
            for before, last, tail, width in found[: -_ENDINGS_TRIED - 1 : -1]
        ]

    def _overfull(self, start: _Start) -> _Ending:
        """As little as can be, where nothing fits. An empty paragraph also comes here."""
        if not self._chunks:
            return _Ending([], 0.0, 0)
        chunk = start.tail or self._chunks[start.at]
        head, tail = [*(self._format.split(chunk) if self._format.split else ()), (chunk, None)][0]
        return _Ending([head], _width_at_end(head), start.at + (tail is None), tail)


def _width_at_end(chunk: Chunk) -> float:
    return chunk.ink_width + (chunk.hyphen.width if chunk.hyphen else 0) + chunk.overhang[1]


def _reach(chunks: list[Chunk]) -> tuple[float, float]:
    above = max([chunk.above for chunk in chunks], default=0.0)
    return above, max([chunk.below for chunk in chunks], default=0.0)


def _lines_of(last: _Route) -> Iterator[Line]:
    route: _Route | None = last
    while route and route.line:
        yield route.line
        route = route.earlier
