"""The zip file that a workbook is."""

from __future__ import annotations

import io
from collections.abc import Iterator
from contextlib import contextmanager
from zipfile import ZipFile

from punchboard.model import limits
from punchboard.model.problems import Fault, Place
from punchboard.read.tables.grid import Sheets


def open_workbook(data: bytes, file: str) -> Sheets:
    with readable(file):
        archive = ZipFile(io.BytesIO(data))
        # `zipfile` never gives more bytes than an entry declares.
        if sum(entry.file_size for entry in archive.infolist()) > limits.UNZIPPED_BYTES:
            limit = f"{limits.UNZIPPED_BYTES // 10**6} MB"
            raise Fault(f"unzipped, this passes the limit of {limit}", Place(file))
        if "content.xml" in archive.namelist():
            from punchboard.read.tables.ods import ods_sheets

            return ods_sheets(archive, file)

        from punchboard.read.tables.xlsx import xlsx_sheets

        return xlsx_sheets(data, file)


@contextmanager
def readable(file: str) -> Iterator[None]:
    """A damaged workbook can make the libraries that read it raise nearly anything."""
    try:
        yield
    except Fault:
        raise
    except Exception as error:
        message = "this is damaged, or is no workbook; open it and save it again as .xlsx or .ods"
        raise Fault(message, Place(file)) from error
