"""CSV and TSV, whatever separates their cells."""

from __future__ import annotations

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import count, islice

from punchboard.model import limits
from punchboard.model.problems import Fault, Place
from punchboard.read.encoding import without_fence
from punchboard.read.headings import role_of
from punchboard.read.tables.grid import Grid
from punchboard.read.tally import too_many_values

# In a tie the rarer one wins, since commas also come in sentences and numbers.
_SEPARATORS = "\t;,|"
NO_SEPARATOR = "\x1f"
LOOSE_QUOTES = (
    "a cell goes on after its closing quotation mark, so the marks do not print; to keep them, put "
    'the whole cell in quotes, and double the marks inside it: "Say ""hi"" twice"'
)
_SAMPLE_CHARACTERS = 50_000
_SAMPLE_ROWS = 60
_EXCEL_HINT = re.compile(r'"?sep=(.)"?[,;\t]*(?:\r\n?|\n)', re.IGNORECASE)
_WEB_PAGE = re.compile(r"\s*<(!doctype|html|\?xml)", re.IGNORECASE)


def parse_delimited(text: str, file: str) -> Grid:
    if _WEB_PAGE.match(text):
        raise Fault("this is a web page, not a table; download the sheet as CSV", Place(file))
    text = without_fence(text)
    if hint := _EXCEL_HINT.match(text):
        separator, text = hint[1], text[hint.end() :]
    else:
        separator = _separator(text[:_SAMPLE_CHARACTERS])
    if text.count(separator) + text.count("\n") > limits.VALUES_IN_A_FILE:
        raise too_many_values(Place(file))
    grid = Grid(file, separator)
    try:
        return _grid(_mended_rows(text, grid), grid)
    except Fault:
        if separator != "\t":
            raise
        # Many programs write TSV with no quoting at all, so a quotation mark is just text.
        rows = (line.split("\t") for line in text.split("\n"))
        return _grid(rows, Grid(file, separator, has_quoting=False))


def cell_offsets(text: str, grid: Grid) -> Iterator[list[tuple[int, int]]]:
    """Where each row's cells start and end, quotes included, in the text that gave `grid`.

    Only an edit needs these, so reading does not keep them. Any kind of line end will do.
    """
    separator = re.escape(grid.separator)
    in_quotes = r'(?:"(?:[^"]++|"")*+")?+' * grid.has_quoting
    cell = re.compile(rf" *+({in_quotes}[^{separator}\r\n]*+)(?:({separator})|\r\n?|\n|\Z)")
    hint = _EXCEL_HINT.match(text)
    row: list[tuple[int, int]] = []
    for found in cell.finditer(text, hint.end() if hint else 0):
        if not row and found.start() == len(text):
            return
        row.append((found.start(1), found.start(1) + len(found[1].rstrip(" "))))
        if not found[2]:
            yield row
            row = []


def _rows(text: str, separator: str, *, strict: bool) -> Iterator[list[str]]:
    return csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=strict)


def _mended_rows(text: str, grid: Grid) -> Iterator[list[str]]:
    """Text after a closing quotation mark joins its cell, as it does in a spreadsheet.

    That holds only within one line. Over several, the mark is likelier to open another cell,
    after one that was never closed.
    """
    lines = io.StringIO(text).readlines()
    separator = grid.separator
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    for number in count(1):
        start = reader.line_num
        try:
            yield next(reader)
        except StopIteration:
            return
        except csv.Error as error:
            is_one_line = reader.line_num == start + 1 and lines[start].count('"') % 2 == 0
            if "expected after" not in str(error) or not is_one_line or separator == "\t":
                raise
            try:  # Spaces after the mark lose nothing, and need no note.
                trimmed = re.sub(rf'" +(?={re.escape(separator)}|$)', '"', lines[start])
                next(_rows(trimmed, separator, strict=True))
            except csv.Error:
                grid.loose_quotes.append(grid.place(number))
            yield next(_rows(lines[start], separator, strict=False))


def _grid(rows: Iterator[list[str]], grid: Grid) -> Grid:
    number = 0
    try:
        for number, cells in enumerate(rows, 1):
            grid.add(number, [cell.strip() for cell in cells])
    except csv.Error as error:
        if "expected after" in str(error):
            message = (
                "a quotation mark in this row is never closed, or a cell goes on after its closing "
                'one; put the whole cell in quotes, and double the marks inside: "Say ""hi"" twice"'
            )
        elif "field limit" in str(error):
            limit = f"{csv.field_size_limit():,} characters"
            message = f"a cell passes the limit of {limit}; is a quotation mark never closed?"
        else:
            message = "a quotation mark opens a cell in this row and is never closed"
        raise Fault(message, grid.place(number + 1)) from None
    return grid


def _separator(sample: str) -> str:
    samples = {separator: _sample(sample, separator) for separator in _SEPARATORS}
    best = max(_SEPARATORS, key=lambda separator: _evenness(samples[separator]))
    rows = samples[best]
    headed = [row for row in rows if len(row) > 1 and any(map(role_of, row))]
    if headed or not rows:
        return best
    is_one_column = len(rows[0]) == 1 and role_of(rows[0][0])
    is_split = 2 * sum(len(row) > 1 for row in rows) > len(rows) or len(rows[0]) > 2
    return best if is_split and not is_one_column else NO_SEPARATOR


def _sample(text: str, separator: str) -> list[list[str]]:
    rows: list[list[str]] = []
    with suppress(csv.Error):
        every = _rows(text, separator, strict=False)
        rows.extend(islice((row for row in every if "".join(row).strip()), _SAMPLE_ROWS))
    return rows


def _evenness(rows: list[list[str]]) -> tuple[int, float, int]:
    """The right separator lays bare known headings, and splits most rows into as many cells."""
    widths = Counter(len(row) for row in rows if len(row) > 1)
    if not widths:
        return 0, 0.0, 0
    width, alike = widths.most_common(1)[0]
    known = max(len(set(map(role_of, row)) - {None}) * (len(row) > 1) for row in rows[:10])
    return known if known > 1 else 0, (widths.total() + alike) / len(rows), width
