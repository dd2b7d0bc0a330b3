"""Bytes to text, however an editor or a spreadsheet saved them."""

from __future__ import annotations

import codecs
import unicodedata

from punchboard.model.problems import Fault, Place, Problems

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)


def decode(data: bytes, file: str, problems: Problems) -> str:
    """Text with plain line feeds and composed accents."""
    marked = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    try:
        text = data.decode(marked or "utf-8")
    except UnicodeDecodeError as error:
        place = Place(file, data.count(b"\n", 0, error.start) + 1)
        try:
            text = data.decode(marked or "cp1252")
        except UnicodeDecodeError:
            raise Fault("this is not text in a known encoding; save it as UTF-8", place) from None
        problems.note(place, "this is not UTF-8, so it was read as Windows-1252")
    if "\0" in text:
        raise Fault("this is not a text file; save it as UTF-8", Place(file))
    return unicodedata.normalize("NFC", text.replace("\r\n", "\n").replace("\r", "\n"))
