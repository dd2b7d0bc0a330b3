"""The zip file that a workbook is."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from punchboard.model.problems import Fault, Place
from punchboard.read.tables.grid import Sheets
from punchboard.read.tables.guarded_zip import GuardedZip


def open_workbook(data: bytes, file: str) -> Sheets:
    with readable(file):
        archive = GuardedZip(data, Place(file))
        if "content.xml" in archive.namelist():
            from punchboard.read.tables.ods import ods_sheets

            return ods_sheets(archive, file)

        from punchboard.read.tables.xlsx import xlsx_sheets

        return xlsx_sheets(data, archive, file)


@contextmanager
def readable(file: str) -> Iterator[None]:
    """A damaged workbook can make the libraries that read it raise nearly anything."""
    try:
        yield
    except (Fault, MemoryError):
        raise
    except Exception as error:
        message = "this is damaged, or is no workbook; open it and save it again as .xlsx or .ods"
        raise Fault(message, Place(file)) from error
