"""A report as one HTML page, which needs no other file and no script."""

from __future__ import annotations

from importlib.resources import files

from jinja2 import Environment, StrictUndefined

from punchboard.playtest.report import charts
from punchboard.playtest.report.report import Report, ReportSection


def page_of(report: Report) -> str:
    source = files("punchboard.playtest.report").joinpath("page.html").read_text(encoding="utf-8")
    environment = Environment(
        autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    return environment.from_string(source).render(report=report, charts_of=_charts, frame=charts)


def _charts(section: ReportSection) -> list[charts.Chart]:
    trends = section.trends
    return [
        *(charts.histogram(name, spread) for name, spread in section.spreads.items()),
        *(charts.plot(name, trend, trends.values()) for name, trend in trends.items()),
    ]
