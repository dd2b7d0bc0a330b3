"""Figures as lines of text: a table, with a small bar chart for each distribution."""

from __future__ import annotations

import math
import unicodedata
from collections.abc import Mapping
from fractions import Fraction
from itertools import accumulate

from punchboard.expressions.collection import Collection
from punchboard.expressions.filters import FILTERS
from punchboard.expressions.odds.distribution import Distribution
from punchboard.model.values import Value, is_number, shown
from punchboard.rules.figures import fraction_of

_EIGHTHS = "▏▎▍▌▋▊▉█"
_BAR_WIDTH = 30
_MOST_BARS = 16
_LONGEST_FRACTION = 25
_WIDEST_COLUMN = 12


def table(figures: Mapping[str, Value], encoding: str) -> list[str]:
    name_width = max(map(_width, figures), default=0)
    widths = [_width(_summary(value)) for value in figures.values()]
    value_width = max((width for width in widths if width <= _WIDEST_COLUMN), default=0)
    lines = []
    for name, value in figures.items():
        fraction = _fraction(value)
        if len(fraction) > _LONGEST_FRACTION:
            fraction = ""
        cells = _padded(name, name_width), _padded(_summary(value), value_width), fraction
        lines.append("  ".join(cells).rstrip())
        if isinstance(value, Distribution):
            lines += [f"    {line}" for line in _chart(value, encoding)] + [""]
    return lines[:-1] if lines[-1:] == [""] else lines


def alone(value: Value, encoding: str) -> list[str]:
    if isinstance(value, Distribution):
        return [line for line in (_summary(value), *_chart(value, encoding)) if line]
    return [f"{_summary(value)}  {_fraction(value)}".rstrip()]


def _summary(value: Value) -> str:
    if isinstance(value, Distribution):
        return f"mean {shown(value.mean)}, median {shown(value.median)}" if value.is_numeric else ""
    if isinstance(value, Fraction) and value.denominator > 1 and shown(value).isdigit():
        return f"just {'under' if value < round(value) else 'over'} {shown(value)}"
    return shown(value.ids if isinstance(value, Collection) else value)


def _fraction(value: Value) -> str:
    is_whole = not is_number(value) or value == int(value)
    return "" if is_whole else fraction_of(value) or ""


def _chart(distribution: Distribution, encoding: str) -> list[str]:
    bars = _bars(distribution)
    tallest = max(weight for _, weight in bars)
    label_width = max(_width(label) for label, _ in bars)
    blocks = _EIGHTHS if _EIGHTHS.encode(encoding, "ignore").decode(encoding) == _EIGHTHS else "#"
    lines = []
    for (label, weight), so_far in zip(bars, accumulate(w for _, w in bars), strict=True):
        whole, part = divmod(
            round(Fraction(weight * _BAR_WIDTH * len(blocks), tallest)), len(blocks)
        )
        bar = blocks[-1] * whole + (blocks[part - 1] if part else "")
        line = f"{_padded(label, label_width)}  {_percent(weight, distribution.total)}  "
        line += bar.ljust(_BAR_WIDTH)
        if distribution.is_numeric:
            line += f"  {_percent(so_far, distribution.total)} so far"
        lines.append(line.rstrip())
    return lines


def _bars(distribution: Distribution) -> list[tuple[str, int]]:
    """A long run of numbers goes into ranges of one width, with its thin tails in the ends."""
    weights = distribution.weights
    if not distribution.is_numeric or len(weights) <= _MOST_BARS:
        return [(shown(outcome) or "(empty)", weight) for outcome, weight in weights.items()]
    so_far = list(zip(weights, accumulate(weights.values()), strict=True))
    low = next(n for n, weight in so_far if weight * 1000 >= distribution.total)
    high = next(n for n, weight in so_far if weight * 1000 >= distribution.total * 999)
    span = Fraction(high - low) or Fraction(1)
    is_whole = all(outcome == int(outcome) for outcome in weights)
    step = math.ceil((span + 1) / _MOST_BARS) if is_whole else span / (_MOST_BARS - 1)
    ranges: dict[int, list[Value]] = {}
    for outcome in weights:
        ranges.setdefault((min(max(outcome, low), high) - low) // step, []).append(outcome)
    return [
        (" to ".join(map(shown, dict.fromkeys((run[0], run[-1])))), sum(weights[n] for n in run))
        for run in ranges.values()
    ]


def _percent(weight: int, total: int) -> str:
    """Never rounded to a certainty that it is not."""
    text = FILTERS["percent"](Fraction(weight, total), 1)
    nearly = {"0.0%": "<0.1%", "100.0%": ">99.9%"} if weight < total else {}
    return f"{nearly.get(text, text):>6}"


def _width(text: str) -> int:
    wide = sum(unicodedata.east_asian_width(char) in "WF" for char in text)
    return len(text) + wide - sum(unicodedata.category(char) == "Mn" for char in text)


def _padded(text: str, width: int) -> str:
    return text + " " * (width - _width(text))
