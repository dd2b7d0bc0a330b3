"""The pictures that an SVG holds or links to."""

from __future__ import annotations

import base64
import re
from pathlib import Path
from urllib.parse import unquote, unquote_to_bytes
from xml.etree.ElementTree import Element

from punchboard.art.artwork import ArtFiles
from punchboard.art.svg.document import Document
from punchboard.art.svg.parsing import link_of
from punchboard.drawing.bitmaps import Bitmap, too_many_pixels
from punchboard.model import limits
from punchboard.model.problems import Fault
from punchboard.model.wording import quoted

_EMBEDDED = re.compile(r"data:([^,]*),(.*)", re.DOTALL)


class Links:
    """Everything comes through the game's own files, so no link can lead out of the game."""

    def __init__(self, files: ArtFiles) -> None:
        self._files = files
        self._loaded: dict[tuple[str, Path], Bitmap | Document] = {}
        self._counted: set[Element] = set()
        self._pixels = 0

    def picture(self, element: Element, document: Document) -> Bitmap | Document | None:
        link = link_of(element)
        if not link or link.startswith("#"):
            return None
        key = link, document.path
        if key not in self._loaded:
            self._loaded[key] = self._load(link, document)
        picture = self._loaded[key]
        if isinstance(picture, Bitmap) and element not in self._counted:
            self._counted.add(element)
            self._pixels += picture.width * picture.height
            if self._pixels > limits.IMAGE_PIXELS:
                raise too_many_pixels(f"with all its pictures, {document.name}")
        return picture

    def _load(self, link: str, document: Document) -> Bitmap | Document:
        name = f"a picture in {document.name}"
        if embedded := _EMBEDDED.fullmatch(link):
            kind, data = embedded[1], unquote_to_bytes(embedded[2])
            try:
                data = base64.b64decode(data + b"==") if kind.endswith(";base64") else data
            except ValueError:
                raise Fault(f"{name} is damaged") from None
            if "svg" in kind:
                return Document(data, document.path, document.name)
            return Bitmap.of(data, name)
        if re.match(r"[a-zA-Z][\w+.-]+:", link):
            raise Fault(
                f"{document.name} links to {quoted(link)}; embed the picture, or put it beside "
                "the file"
            )
        try:
            path = self._files.find(unquote(link), str(document.path.parent))
            data, name = self._files.read(path), self._files.name_of(path)
        except Fault as fault:
            raise Fault(f"{document.name} links to a picture, but {fault.message}") from None
        if path.suffix.lower() == ".svg":
            return Document(data, path, name)
        return Bitmap.of(data, name, path.absolute())
