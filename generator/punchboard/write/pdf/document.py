"""A whole PDF: pages, bookmarks and hints for the print dialogue."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import tee
from typing import NamedTuple

from reportlab.pdfbase import pdfdoc

from punchboard.drawing.nodes import Drawing
from punchboard.model.cache import Cache
from punchboard.write.pdf.baking import Baker
from punchboard.write.pdf.content import ContentWriter
from punchboard.write.pdf.objects import Objects, text_string
from punchboard.write.pdf.pages import page_of
from punchboard.write.pdf.palettes import Palette
from punchboard.write.pictures.pipeline import PicturePipeline
from punchboard.write.pictures.quality import BUILD, Quality

_DUPLEX = {None: "/Simplex", "long": "/DuplexFlipLongEdge", "short": "/DuplexFlipShortEdge"}


class PdfPage(NamedTuple):
    drawing: Drawing  # the page is its trim and its bleed
    bookmark: str = ""  # one to a line


def write_pdf(
    pages: Iterable[PdfPage],
    title: str,
    flip: str | None = None,
    cache: Cache | None = None,
    quality: Quality = BUILD,
) -> bytes:
    """`flip` is the edge to turn the sheets on, if they are to be printed on both sides."""
    objects = Objects(cache=cache)
    pictures, baker = PicturePipeline(quality), Baker(cache)
    content = ContentWriter(objects, Palette(), pictures)
    document = objects.document
    bookmarks = []
    ahead, pages = tee(pages)
    drawings = pictures.prepared(baker.baked(page.drawing) for page in ahead)
    for drawing, (_, bookmark) in zip(drawings, pages, strict=True):
        page = page_of(drawing, content)
        page["Parent"] = document.Pages
        document.addPage(page)
        bookmarks += [(title, objects.reference(page)) for title in bookmark.splitlines()]
    content.finish()

    document.info.title, document.info.creator = title, "Punchboard"
    document.info.author = document.info.subject = ""
    document.Catalog.ViewerPreferences = f"<< /PrintScaling /None /Duplex {_DUPLEX[flip]} >>"
    document.Catalog.Outlines = _outline(bookmarks, objects) if bookmarks else None
    if len(bookmarks) > 1:
        document.Catalog.showOutline()
    return bytes(document.format())


def _outline(bookmarks: list[tuple[str, str]], objects: Objects) -> str:
    root = pdfdoc.PDFDictionary({"Type": "/Outlines", "Count": len(bookmarks)})
    parent = objects.reference(root)
    entries = [
        pdfdoc.PDFDictionary(
            {"Title": text_string(title), "Parent": parent, "Dest": f"[{page} /Fit]"}
        )
        for title, page in bookmarks
    ]
    references = [objects.reference(entry) for entry in entries]
    for index in range(1, len(entries)):
        entries[index]["Prev"], entries[index - 1]["Next"] = (
            references[index - 1],
            references[index],
        )
    root["First"], root["Last"] = references[0], references[-1]
    return parent
