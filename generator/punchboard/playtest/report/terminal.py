"""A report as lines of plain text."""

from __future__ import annotations

from collections.abc import Iterator

from rich.cells import cell_len

from punchboard.playtest.report.report import Report


def lines_of(report: Report) -> Iterator[str]:
    yield report.title
    yield from report.summary
    for section in report.sections:
        yield ""
        table = [
            [section.title, *section.columns],
            *([f"  {name}", *cells] for name, *cells in section.rows),
        ]
        widths = [max(map(cell_len, column)) for column in zip(*table, strict=True)]
        for row in table:
            gaps = [" " * (width - cell_len(cell)) for cell, width in zip(row, widths, strict=True)]
            cells = (gap + cell for gap, cell in zip(gaps[1:], row[1:], strict=True))
            yield "   ".join([row[0] + gaps[0], *cells]).rstrip()
        if section.note:
            yield f"  {section.note}"
