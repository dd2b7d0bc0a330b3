"""Lists that are opened in a spreadsheet."""

from __future__ import annotations

import csv
import io
from collections.abc import Iterable, Sequence

# A spreadsheet would take a cell that starts with one of these for a formula.
_FORMULA = ("=", "+", "-", "@", "\t", "\r")


def csv_of(headings: Sequence[str], lines: Iterable[Iterable[object]]) -> bytes:
    file = io.StringIO()
    writer = csv.writer(file)
    writer.writerow(headings)
    for line in lines:
        writer.writerow(f"'{cell}" if str(cell).startswith(_FORMULA) else cell for cell in line)
    # With a byte-order mark, by which Excel knows UTF-8.
    return file.getvalue().encode("utf-8-sig", errors="replace")
