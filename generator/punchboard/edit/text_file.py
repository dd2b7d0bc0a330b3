"""A file's text as it is stored, with its own line ends, accents and byte-order mark."""

from __future__ import annotations

import codecs
import re
from bisect import bisect_right
from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

from punchboard.model.problems import Fault, Place, Problems
from punchboard.model.wording import quoted
from punchboard.read.encoding import codec_of, decode, name_of_codec, tidy

NEWLINE = re.compile(r"\r\n?|\n")


class Replacement(NamedTuple):
    """New text for the characters from `start` up to `end`."""

    start: int
    end: int
    text: str = ""


class TextFile:
    """The readers see `tidied`. Offsets count characters of `text`, which is not tidied."""

    def __init__(self, data: bytes, name: str, encoding: str | None = None) -> None:
        self.data, self.name, self._encoding = data, name, encoding
        self.tidied = decode(data, name, Problems(), encoding)
        codec = codec_of(data, name, encoding)
        if encoding and data.decode(encoding, "replace") == data.decode(codec):
            codec = encoding  # Plain ASCII reads as UTF-8, but its first accent must not be that.
        self._codec = _without_mark(codec, data)
        whole = data.decode(self._codec)
        text = whole.lstrip("\ufeff")
        self._text_starts_at = len(whole[: len(whole) - len(text)].encode(self._codec))
        self.text = text.rstrip("\x1a")

    def spliced(self, replacements: Iterable[Replacement]) -> TextFile:
        """Every byte outside the replacements is copied, not encoded again."""
        pieces, done, byte = [self.data[: self._text_starts_at]], 0, self._text_starts_at
        for start, end, text in sorted(replacements, key=lambda one: (one.start, one.end)):
            kept, dropped = (
                self._encoded(self.text[done:start]),
                self._encoded(self.text[start:end]),
            )
            pieces += self.data[byte : byte + len(kept)], self._encoded(text)
            done, byte = end, byte + len(kept) + len(dropped)
        data = b"".join([*pieces, self.data[byte:]])
        result = TextFile(data, self.name, self._encoding)
        if data.decode(result._codec) != data.decode(self._codec):
            raise self._needs_utf8("after this edit, the file's encoding would be guessed wrongly")
        return result

    def offset(self, place: Place) -> int:
        """Of a place that the YAML reader gave."""
        if place.line >= len(self._line_starts):
            return len(self.text)
        start, end = self._line_starts[place.line - 1 : place.line + 1]
        line = self.text[start:end].rstrip("\r\n")
        # The reader counts a letter and its separate accents as one column.
        lengths = range(len(line) + 1)
        return (
            start + bisect_right(lengths, place.column - 1, key=lambda n: len(tidy(line[:n]))) - 1
        )

    def place(self, offset: int) -> Place:
        *above, line = tidy(self.text[:offset]).split("\n")
        return Place(self.name, len(above) + 1, len(line) + 1)

    def line_start(self, offset: int) -> int:
        start = self.text.rfind("\n", 0, offset) + 1
        return max(start, self.text.rfind("\r", start, offset) + 1)

    def line_end(self, offset: int) -> int:
        found = NEWLINE.search(self.text, offset)
        return found.start() if found else len(self.text)

    def next_line(self, offset: int) -> int:
        found = NEWLINE.search(self.text, offset)
        return found.end() if found else len(self.text)

    def newline(self, offset: int) -> str:
        """The line end for new lines here."""
        found = NEWLINE.search(self.text, offset) or NEWLINE.search(self.text)
        return found[0] if found else "\n"

    def without_lines(self, start: int, end: int) -> Replacement:
        """Removes whole lines. A file that has no final line end still has none."""
        start, after = self.line_start(start), self.next_line(end)
        if start and after == self.line_end(end):
            start -= 2 if self.text.endswith("\r\n", 0, start) else 1
        return Replacement(start, after)

    @cached_property
    def _line_starts(self) -> list[int]:
        breaks = re.finditer("\r\n?|[\n\x85\u2028\u2029]", self.text)  # as YAML counts them
        return [0, *(found.end() for found in breaks), len(self.text)]

    def _encoded(self, text: str) -> bytes:
        try:
            return text.encode(self._codec)
        except UnicodeEncodeError as error:
            lacking = quoted(text[error.start])
            raise self._needs_utf8(f"{name_of_codec(self._codec)} has no {lacking}") from None

    def _needs_utf8(self, reason: str) -> Fault:
        return Fault(f"{reason}; save the file as UTF-8 first", Place(self.name))


def _without_mark(codec: str, data: bytes) -> str:
    """The form of a codec that neither drops a byte-order mark nor writes one."""
    if codec in ("utf-16", "utf-32"):
        is_big_endian = data.startswith((codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE))
        return f"{codec}-be" if is_big_endian else f"{codec}-le"
    return codec.removesuffix("-sig")
