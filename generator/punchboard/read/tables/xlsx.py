"""Excel workbooks: each cell as it is shown."""

from __future__ import annotations

import io
import re
import warnings
from contextlib import redirect_stdout
from functools import cache, partial
from typing import Any
from zipfile import ZipFile

from openpyxl.reader.excel import ExcelReader
from openpyxl.utils.cell import coordinate_to_tuple, range_boundaries
from openpyxl.utils.escape import unescape

from punchboard.model import limits
from punchboard.read.encoding import tidy
from punchboard.read.guarded_zip import readable
from punchboard.read.tables.cell_formats import formatted
from punchboard.read.tables.grid import Grid, Sheets
from punchboard.read.tables.xlsx_pictures import xlsx_pictures
from punchboard.read.tally import too_many_values

# openpyxl's streaming mode, the only one that is safe with a huge sheet, reports neither of these.
_MERGED = re.compile(rb'<(?:\w+:)?mergeCell ref="([A-Z]+\d+:[A-Z]+\d+)"')
_UNSAVED = re.compile(
    rb'<c r="([A-Z]+\d+)"(?![^<>]*t="str")[^<>]*><f\b[^<>]*(?:/>|>[^<]*</f>)(?:<v ?/>|<v></v>)?</c>'
)
_LAST_ROW = 2**20
_LONGEST_FORMAT = 255  # as in Excel


def xlsx_sheets(data: bytes, archive: ZipFile, file: str) -> Sheets:
    # It warns of styles and extensions that it drops, and prints a line about a damaged style.
    with warnings.catch_warnings(action="ignore"), redirect_stdout(io.StringIO()):
        reader = ExcelReader(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
        reader.archive = archive
        reader.read()
    visible = (sheet for sheet in reader.wb.worksheets if sheet.sheet_state == "visible")
    return {sheet.title: partial(_grid, sheet, archive, file) for sheet in visible}


def _grid(sheet: Any, archive: ZipFile, file: str) -> Grid:
    grid = Grid(file)
    seen = 0
    tidied = cache(_tidied)  # so that a string which many cells share is not copied for each

    def shown(cell: Any) -> str:
        if isinstance(cell.value, str):
            return tidied(cell.value)
        pattern = cell.number_format or "General"
        return formatted(cell.value, pattern if len(pattern) <= _LONGEST_FORMAT else "General")

    with readable(file), warnings.catch_warnings(action="ignore"):
        sheet.reset_dimensions()  # Some programs declare the wrong ones.
        for number, row in enumerate(sheet.iter_rows(), 1):
            seen += len(row)
            if seen > 2 * limits.VALUES_IN_A_FILE or number > _LAST_ROW:
                raise too_many_values(grid.place(number))
            cells = ["" if cell.value is None else shown(cell) for cell in row]
            while cells and not cells[-1]:
                cells.pop()
            grid.add(number, cells)
        with sheet._get_source() as source:
            xml = source.read()
            grid.pictures = partial(xlsx_pictures, archive, source.name, file)
        for name in _UNSAVED.findall(xml):
            number, column = coordinate_to_tuple(name.decode())
            grid.unsaved.append(grid.place(number, column - 1))
        for name in _MERGED.findall(xml):
            left, top, _, bottom = (edge or 1 for edge in range_boundaries(name.decode()))
            grid.fill_down(left - 1, top, bottom)
    return grid


def _tidied(text: str) -> str:
    return tidy(unescape(text)).strip()
