"""The zip file that a workbook is."""

from __future__ import annotations

from punchboard.model.problems import Place
from punchboard.read.guarded_zip import GuardedZip, readable
from punchboard.read.tables.grid import Sheets
from punchboard.read.tables.ods import ods_sheets


def open_workbook(data: bytes, file: str) -> Sheets:
    with readable(file):
        archive = GuardedZip(data, Place(file))
        if "content.xml" in archive.namelist():
            return ods_sheets(archive, file)

        from punchboard.read.tables.xlsx import xlsx_sheets  # openpyxl is slow to import.

        return xlsx_sheets(data, archive, file)
