"""What a playtest found, ready for the terminal, the page or JSON."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from punchboard.playtest.estimates import Estimate
from punchboard.playtest.figures import Spread


@dataclass
class Trend:
    """One figure along a sweep. A point is None where that run has no such figure."""

    name: str  # of what was swept
    steps: Sequence[str]
    points: Sequence[Estimate | None]
    is_share: bool


@dataclass
class ReportSection:
    title: str
    columns: Sequence[str]
    rows: list[list[str]]  # each starts with its name
    note: str = ""
    # What the page draws: a bar in each row, with a line at `mark`, or a chart for each name.
    bars: Sequence[Estimate] = ()
    mark: float | None = None
    spreads: Mapping[str, Spread] = field(default_factory=dict)
    trends: Mapping[str, Trend] = field(default_factory=dict)
    # A comparison's changes, scaled to lie within -1 and 1, each with whether it is beyond noise.
    changes: Sequence[tuple[Estimate, bool]] = ()


@dataclass
class Report:
    title: str
    summary: list[str]
    sections: list[ReportSection]
    data: dict[str, Any]
