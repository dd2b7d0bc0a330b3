"""Bytes to text, however an editor or a spreadsheet saved them."""

from __future__ import annotations

import codecs
import re
import unicodedata

from punchboard.model.problems import Fault, Place, Problems

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_FENCED = re.compile(r"(\s*)```\w* *(\n.*\n)```\s*", re.DOTALL)
_SAMPLE_BYTES = 4000


def decode(data: bytes, file: str, problems: Problems) -> str:
    """Text with plain line feeds and composed accents."""
    codec = next((name for mark, name in _MARKS if data.startswith(mark)), None) or _wide(data)
    try:
        text = data.decode(codec or "utf-8")
    except UnicodeDecodeError as error:
        place = Place(file, data.count(b"\n", 0, error.start) + 1)
        if codec or _is_mostly_utf8(data):
            message = "this line is not in the encoding of the rest; retype its accents and symbols"
            raise Fault(message, place) from None

        from punchboard.read.code_pages import guess_code_page

        if b"\0" in data or (guess := guess_code_page(data)) is None:
            raise Fault("this is not text in a known encoding; save it as UTF-8", place) from None
        text, name = guess
        problems.note(
            place, f"this was read as {name}; if any letter looks wrong, save the file as UTF-8"
        )
    text = tidy(text).lstrip("\ufeff").rstrip("\x1a")  # DOS programs end a file with that.
    if "\0" in text:
        place = Place(file, text.count("\n", 0, text.index("\0")) + 1)
        raise Fault("text cannot hold the invisible character NUL; save this as UTF-8", place)
    return text


def tidy(text: str) -> str:
    return unicodedata.normalize("NFC", text.replace("\r\n", "\n").replace("\r", "\n"))


def without_fence(text: str) -> str:
    """Text copied from a chat or a README brings its ``` lines along. They become empty ones."""
    fenced = _FENCED.fullmatch(text) if text.lstrip().startswith("```") else None
    return fenced[1] + fenced[2] if fenced else text


def _wide(data: bytes) -> str | None:
    """UTF-16 with no mark shows by the zero in every other byte of its commas and letters."""
    sample = data[:_SAMPLE_BYTES]
    even, odd = sample[::2].count(0), sample[1::2].count(0)
    if len(data) % 2 or 16 * abs(even - odd) <= len(sample):
        return None
    return "utf-16-be" if even > odd else "utf-16-le"


def _is_mostly_utf8(data: bytes) -> bool:
    text = data.decode(errors="replace")
    broken, foreign = text.count("\ufffd"), len(text) - len(text.encode("ascii", "ignore"))
    return foreign - broken > 2 * broken
