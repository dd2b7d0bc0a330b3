"""A PDF's numbered objects."""

from __future__ import annotations

import zlib
from typing import Any

from reportlab.pdfbase import pdfdoc

_COMPRESSION = 4


class Objects:
    """Values are reportlab's objects, or text that is already in PDF's syntax."""

    def __init__(self, version: tuple[int, int] = (1, 7)) -> None:
        self.document: Any = pdfdoc.PDFDocument(invariant=1, pdfVersion=version)

    def reference(self, thing: Any) -> str:
        return str(self.document.Reference(thing).format(self.document), "ascii")

    def dictionary(self, **entries: Any) -> str:
        return self.reference(pdfdoc.PDFDictionary(entries))

    def stream(self, content: bytes, **entries: Any) -> str:
        """Compressed here, unless the entries name a filter that it is already in."""
        if "Filter" not in entries:
            content, entries["Filter"] = zlib.compress(content, _COMPRESSION), "/FlateDecode"
        self.document.updateSignature(content)
        return self.reference(pdfdoc.PDFStream(pdfdoc.PDFDictionary(entries), content))


class Shelf:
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
