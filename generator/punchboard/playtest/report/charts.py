"""Where a chart's marks go. `page.html` draws them."""

from __future__ import annotations

import math
from bisect import bisect_left
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from punchboard.playtest.estimates import Estimate
from punchboard.playtest.figures import Spread
from punchboard.playtest.report.report import Trend
from punchboard.playtest.report.sections import amount

WIDTH, HEIGHT = 360, 170
LEFT, RIGHT, TOP, BOTTOM = 48, 346, 10, 146

_MOST_BINS = 40
_MOST_STEP_LABELS = 7

Label = tuple[float, str]


@dataclass
class Chart:
    title: str
    across: list[Label]
    up: list[Label]
    bars: list[tuple[float, float, float, str]] = field(default_factory=list)  # x, width, top, tip
    points: list[tuple[float, Estimate, str]] = field(default_factory=list)  # x, heights, tip


def histogram(title: str, spread: Spread) -> Chart:
    values = spread.values
    is_whole = all(value == int(value) for value in values)
    step = _round_step((values[-1] - values[0]) / _MOST_BINS, is_whole)
    first, last = math.floor(values[0] / step), math.floor(values[-1] / step) + 1
    edges = [n * step for n in range(first, last + 1)]
    cuts = [0, *(bisect_left(values, edge) for edge in edges[1:-1]), len(values)]
    shares = [(end - start) / len(values) for start, end in pairwise(cuts)]
    x = _scale(edges[0], edges[-1], LEFT, RIGHT)
    y, up = _axis(0, max(shares), is_share=True)
    # A bar for one whole number stands over that number.
    shift = 0.5 if is_whole and step == 1 else 0
    ticks = _ticks(edges[0], edges[-1], is_whole)
    across = [(x(t + shift), _plain(t)) for t in ticks if edges[0] <= t + shift <= edges[-1]]
    chart = Chart(title, across, up)
    for (low, high), share in zip(pairwise(edges), shares, strict=True):
        span = _plain(low) if shift else f"{_plain(low)} to under {_plain(high)}"
        if share:
            chart.bars.append(
                (x(low), x(high) - x(low), y(share), f"{span}: {amount(share, True)}")
            )
    return chart


def plot(title: str, trend: Trend, peers: Iterable[Trend]) -> Chart:
    """Shares start from 0 and have the same scale as their peers, so they can be compared."""
    alike = peers if trend.is_share else [trend]
    found = [point for other in alike for point in other.points if point]
    low = 0 if trend.is_share else min(point.low for point in found)
    y, up = _axis(low, max(point.high for point in found), is_share=trend.is_share)
    positions = _positions(trend.steps)
    x = _scale(min(positions), max(positions), LEFT + 16, RIGHT - 16)
    steps = sorted(
        zip(map(x, positions), trend.steps, trend.points, strict=True), key=lambda s: s[0]
    )
    across: list[Label] = []
    for at, step, _ in steps:
        if not across or at - across[-1][0] >= (RIGHT - LEFT - 32) / _MOST_STEP_LABELS:
            across.append((at, step))
    points = [
        (at, Estimate(*map(y, point)), f"{step}: {amount(point.value, trend.is_share)}")
        for at, step, point in steps
        if point
    ]
    return Chart(f"{title}, by {trend.name}", across, up, points=points)


def _positions(steps: Sequence[str]) -> list[float]:
    """Numbers stand at their own distances, and words in a row."""
    try:
        numbers = [float(step) for step in steps]
    except ValueError:
        numbers = [math.nan]
    return numbers if all(map(math.isfinite, numbers)) else list(range(len(steps)))


def _axis(
    low: float, high: float, *, is_share: bool
) -> tuple[Callable[[float], float], list[Label]]:
    ticks = _ticks(low, high if high > low else low + 1, is_whole=False)
    y = _scale(ticks[0], ticks[-1], BOTTOM, TOP)
    return y, [(y(t), f"{_plain(100 * t)}%" if is_share else _plain(t)) for t in ticks]


def _ticks(low: float, high: float, is_whole: bool) -> list[float]:
    step = _round_step((high - low) / 5, is_whole)
    return [n * step for n in range(math.floor(low / step), math.ceil(high / step) + 1)]


def _round_step(least: float, is_whole: bool) -> float:
    """1, 2 or 5 times a power of ten."""
    if least <= 0 or (is_whole and least <= 1):
        return 1
    power = 10.0 ** math.floor(math.log10(least))
    return next(n * power for n in (1, 2, 5, 10, 20) if n * power >= least)


def _scale(low: float, high: float, start: float, end: float) -> Callable[[float], float]:
    return lambda value: round(start + (value - low) / ((high - low) or 1) * (end - start), 1)


def _plain(value: float) -> str:
    return f"{round(value, 6) + 0.0:,.12g}"
