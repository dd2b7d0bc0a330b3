"""A PDF's numbered objects."""

from __future__ import annotations

import os
import zlib
from datetime import UTC, datetime
from functools import partial
from hashlib import sha256
from typing import Any

from reportlab.pdfbase import pdfdoc

from punchboard.model.cache import Cache
from punchboard.model.problems import Fault
from punchboard.model.wording import quoted

COMPRESSION = 4
_QUICK_COMPRESSION = 2  # A stream as short as a face gains little from a longer search.
_SHORT = 10_000
_START_OF_2000 = 946_684_800


class Objects:
    """Values are reportlab's objects, or text that is already in PDF's syntax."""

    def __init__(self, version: tuple[int, int] = (1, 7), cache: Cache | None = None) -> None:
        self.cache = cache or Cache()
        self.date = _date()
        self.weight = 0  # the bytes in its streams so far
        self.document: Any = pdfdoc.PDFDocument(invariant=1, pdfVersion=version)

    def reference(self, thing: Any) -> str:
        name = self.document.Reference(thing).name
        return "{} {} R".format(*self.document.idToObjectNumberAndVersion[name])

    def dictionary(self, **entries: Any) -> str:
        return self.reference(pdfdoc.PDFDictionary(entries))

    def stream(self, content: bytes, **entries: str | int) -> str:
        """Compressed here, unless the entries name a filter that it is already in."""
        if "Filter" not in entries:
            key = "deflated", sha256(content).digest()
            level = _QUICK_COMPRESSION if len(content) < _SHORT else COMPRESSION
            content = self.cache.of(key, partial(zlib.compress, content, level))
            entries["Filter"] = "/FlateDecode"
        self.document.updateSignature(content)
        self.weight += len(content)
        head = "".join([f"/{key} {value} " for key, value in entries.items()])
        return self.reference(_Stream(head, content))


class _Stream(pdfdoc.PDFObject):  # type: ignore[misc]
    """There is one for each face, and reportlab is slow to format its own. It is written once."""

    def __init__(self, head: str, content: bytes) -> None:
        self._head = head.encode()
        self._content = content

    def format(self, _: Any) -> bytes:
        # A document is slow to be collected, and its pictures may be most of the memory in use.
        head, content, self._content = self._head, self._content, b""
        return b"<< %b/Length %d >>\nstream\n%b\nendstream" % (head, len(content), content)


class ResourceDictionary:
    """One kind of resource, in a dictionary that every page and form shares."""

    def __init__(self, objects: Objects, prefix: str) -> None:
        self._entries = pdfdoc.PDFDictionary()
        self._prefix = prefix
        self._names: dict[str, str] = {}
        self.reference = objects.reference(self._entries)

    def name_for(self, value: str) -> str:
        if value not in self._names:
            self._names[value] = f"{self._prefix}{len(self._names)}"
            self._entries[self._names[value]] = value
        return f"/{self._names[value]}"


def text_string(text: str) -> str:
    return f"<FEFF{text.encode('utf-16-be', 'replace').hex()}>"


def _date() -> datetime:
    """The one that reportlab takes, too."""
    given = os.environ.get("SOURCE_DATE_EPOCH", "").strip()
    try:
        return datetime.fromtimestamp(int(given or _START_OF_2000), UTC)
    except (ValueError, OverflowError, OSError):
        message = f"SOURCE_DATE_EPOCH is {quoted(given)}; give it seconds since 1970, or unset it"
        raise Fault(message) from None
