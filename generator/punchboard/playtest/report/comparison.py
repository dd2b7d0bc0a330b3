"""Two versions played on the same seeds, and which of their differences are beyond noise."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from punchboard.model.wording import counted, listed
from punchboard.playtest.estimates import Estimate, Series, beyond_noise, difference
from punchboard.playtest.report.data import estimate_as_json, rounded, run_as_json
from punchboard.playtest.report.report import Report, ReportSection
from punchboard.playtest.report.sections import INTERVAL, amount, conditions, tried
from punchboard.playtest.report.side_by_side import ComparisonLine, Key, card_lines, game_lines
from punchboard.playtest.study import StudyRun
from punchboard.playtest.version import Version


class FigureChange(NamedTuple):
    key: Key
    group: str
    name: str
    old: Series
    new: Series
    by: Estimate
    is_real: bool


def comparison_report(old: StudyRun, new: StudyRun, version: Version) -> Report:
    # Judged apart, so that hundreds of cards do not drown a change in who wins.
    of_game, of_cards = _judged(game_lines([old, new])), _judged(card_lines(old, new))
    real = sum(change.is_real for change in of_game + of_cards)
    groups = groupby(of_game, key=lambda change: change.group)
    sections = [_section(group, list(changes)) for group, changes in groups]
    if moved := [change for change in of_cards if change.is_real]:
        sections.append(_section("Cards", moved))
        sections[-1].note = "Only those beyond noise, of the cards that both versions have."
    summary = [
        conditions(new),
        *tried(new),
        f"Against {version.since}, on the same seeds: "
        + (f"{counted(real, 'difference')} beyond noise." if real else "nothing is beyond noise."),
    ]
    if version.borrowed:
        summary.append(f"The old version had no {listed(version.borrowed, 'or')}; it took today's.")
    differences = [
        {
            "figure": list(change.key),
            "old": rounded(change.old.value),
            "new": rounded(change.new.value),
            **estimate_as_json("change", change.by),
            "beyond_noise": change.is_real,
        }
        for change in of_game + of_cards
    ]
    data = {**run_as_json(new), "old": run_as_json(old), "differences": differences}
    return Report(new.game.title, summary, sections, data)


def _judged(lines: Iterable[ComparisonLine]) -> list[FigureChange]:
    pairs = [
        (key, group, name, old, new, difference(old, new))
        for key, group, name, (old, new) in lines
        if old and new
    ]
    verdicts = beyond_noise([found.p for *_, found in pairs])
    return [
        FigureChange(key, group, name, old, new, found.estimate, is_real)
        for (key, group, name, old, new, found), is_real in zip(pairs, verdicts, strict=True)
    ]


def _section(title: str, changes: list[FigureChange]) -> ReportSection:
    rows = []
    for change in changes:
        is_share = change.new.is_share
        by, low, high = (_signed(number, is_share) for number in change.by)
        values = (amount(series.value, is_share) for series in (change.old, change.new))
        verdict = "beyond noise" if change.is_real else ""
        rows.append([change.name, *values, by + " pts" * is_share, f"{low} to {high}", verdict])
    columns = ["old", "new", "change", INTERVAL, ""]
    return ReportSection(
        title, columns, rows, changes=[(_scaled(c, changes), c.is_real) for c in changes]
    )


def _scaled(change: FigureChange, others: list[FigureChange]) -> Estimate:
    """Shares are drawn to one scale. Any other figure has units of its own."""
    alike = [other for other in others if other.new.is_share] if change.new.is_share else [change]
    reach = max(abs(number) for other in alike for number in other.by) or 1
    return Estimate(*(number / reach for number in change.by))


def _signed(value: float, is_share: bool) -> str:
    text = amount(value, is_share).removesuffix("%")
    return f"+{text}" if value > 0 and text.strip("0.") else text
