"""A workbook's archive, which measures each part before a library is given it to parse."""

from __future__ import annotations

import io
from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy
from typing import IO, Any
from xml.parsers import expat
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from punchboard.model import limits
from punchboard.model.problems import Fault, Place
from punchboard.read.tally import too_many_values

_CHUNK = 2**20
_ENDS_OF_VALUES = (b"</v>", b"</is>", b"</si>", b"</text:p>")
_MOST_ELEMENTS = 3 * limits.VALUES_IN_A_FILE
# Rows and shared strings are parsed one at a time. All other elements are in memory together.
_MOST_RECORDS = {"row": 2**20, "table-row": 2**20, "si": limits.VALUES_IN_A_FILE}
_MOST_AT_ONCE = 200_000


class GuardedZip(ZipFile):
    def __init__(self, data: bytes, place: Place) -> None:
        super().__init__(io.BytesIO(data))
        self._place = place
        self._measured: set[ZipInfo] = set()
        if sum(entry.file_size for entry in self.infolist()) > limits.UNZIPPED_BYTES:
            limit = f"{limits.UNZIPPED_BYTES // 10**6} MB"
            raise Fault(f"unzipped, this passes the limit of {limit}", place)

    def open(self, name: str | ZipInfo, *arguments: Any, **options: Any) -> IO[bytes]:
        entry = self.getinfo(name) if isinstance(name, str) else name
        if entry not in self._measured:
            if self._count_elements(entry) > _MOST_AT_ONCE:
                with super().open(entry) as part:
                    _XmlShape(self._place).check(part)
            self._measured.add(entry)
        return super().open(entry, *arguments, **options)

    def read_picture(self, name: str) -> bytes:
        """It is no XML, so only its size is held to a limit."""
        with super().open(name) as part:
            data = part.read(limits.FILE_BYTES + 1)
        if len(data) > limits.FILE_BYTES:
            limit = f"{limits.FILE_BYTES // 10**6} MB"
            raise Fault(f"a picture in this is larger than the limit of {limit}", self._place)
        return data

    def _count_elements(self, entry: ZipInfo) -> int:
        # `zipfile` cuts a part down to its declared size, but may unpack all of it first.
        if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise BadZipFile("no spreadsheet packs its files like this")
        longer = copy(entry)
        longer.file_size += 1
        size = elements = values = 0
        with super().open(longer) as part:
            while chunk := part.read(_CHUNK):
                size += len(chunk)
                elements += chunk.count(b"<") - chunk.count(b"</")
                values += sum(map(chunk.count, _ENDS_OF_VALUES))
                if elements > _MOST_ELEMENTS or values > limits.VALUES_IN_A_FILE:
                    raise too_many_values(self._place)
        if size != entry.file_size:
            raise BadZipFile("a part is not of the size that it declares")
        return elements


class _XmlShape:
    """Goes through XML and keeps none of it."""

    def __init__(self, place: Place) -> None:
        self._place = place
        self._depth = 0  # within a record
        self._records = self._in_record = self._others = 0

    def check(self, part: IO[bytes]) -> None:
        parser = expat.ParserCreate()
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.EntityDeclHandler = self._refuse_entities
        while chunk := part.read(_CHUNK):
            parser.Parse(chunk)

    def _start(self, name: str, _: object) -> None:
        if self._depth:
            self._depth += 1
            self._in_record += 1
            is_too_many = self._in_record > _MOST_AT_ONCE
        elif most := _MOST_RECORDS.get(name.rpartition(":")[2]):
            self._depth, self._in_record = 1, 0
            self._records += 1
            is_too_many = self._records > most
        else:
            self._others += 1
            is_too_many = self._others > _MOST_AT_ONCE
        if is_too_many:
            message = (
                "this passes the limit of rows, cells in a row or styles that a workbook may have; "
                "save the sheet as CSV"
            )
            raise Fault(message, self._place)

    def _end(self, _: str) -> None:
        self._depth -= self._depth > 0

    def _refuse_entities(self, *_: object) -> None:
        raise BadZipFile("no spreadsheet declares entities")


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
