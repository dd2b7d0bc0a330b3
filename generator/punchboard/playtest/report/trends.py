"""A sweep: each figure against the value that was swept."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby

from punchboard.model.values import interpret, to_json
from punchboard.playtest.report.data import run_as_json
from punchboard.playtest.report.report import Report, ReportSection, Trend
from punchboard.playtest.report.sections import amount, conditions, tried
from punchboard.playtest.report.side_by_side import ComparisonLine, game_lines
from punchboard.playtest.study import StudyRun
from punchboard.playtest.sweep import Sweep


def sweep_report(sweep: Sweep, runs: Sequence[StudyRun]) -> Report:
    first = runs[0]
    is_one_count = len({run.setting.players for run in runs}) == 1
    summary = [
        conditions(first, players=is_one_count),
        *tried(first, but=sweep.name),
        f"For each value of {sweep.name}, on the same seeds.",
    ]
    groups = groupby(game_lines(runs), key=lambda line: line.group)
    sections = [_section(group, list(lines), sweep) for group, lines in groups]
    results = [
        {"value": to_json(interpret(value)), **run_as_json(run)}
        for value, run in zip(sweep.values, runs, strict=True)
    ]
    return Report(first.game.title, summary, sections, {"sweep": sweep.name, "runs": results})


def _section(title: str, lines: list[ComparisonLine], sweep: Sweep) -> ReportSection:
    rows = [
        [line.name, *(amount(s.value, s.is_share) if s else "-" for s in line.series)]
        for line in lines
    ]
    trends = {
        line.name: Trend(
            sweep.name,
            sweep.values,
            [series.estimate if series else None for series in line.series],
            any(series and series.is_share for series in line.series),
        )
        for line in lines
    }
    return ReportSection(title, sweep.values, rows, trends=trends)
