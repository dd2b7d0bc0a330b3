"""The parts list that is sent for a quote."""

from __future__ import annotations

from collections.abc import Iterable

from punchboard.exporters.job import OrderLine
from punchboard.exporters.spreadsheet import csv_of

_HEADINGS = ("Item", "Count", "Finished size", "Stock and making", "Files")


def parts_list(lines: Iterable[OrderLine]) -> bytes:
    return csv_of(_HEADINGS, lines)
