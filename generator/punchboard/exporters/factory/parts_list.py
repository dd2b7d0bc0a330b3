"""The parts list that is sent for a quote."""

from __future__ import annotations

import csv
import io
from collections.abc import Iterable

from punchboard.exporters.job import OrderLine

_HEADINGS = ("Item", "Count", "Finished size", "Stock and making", "Files")
# A spreadsheet would take a cell that starts with one of these for a formula.
_FORMULA = ("=", "+", "-", "@", "\t", "\r")


def parts_list(lines: Iterable[OrderLine]) -> bytes:
    file = io.StringIO()
    writer = csv.writer(file)
    writer.writerow(_HEADINGS)
    for line in lines:
        writer.writerow(f"'{cell}" if str(cell).startswith(_FORMULA) else cell for cell in line)
    # With a byte-order mark, by which Excel knows UTF-8.
    return file.getvalue().encode("utf-8-sig", errors="replace")
