"""Drawings that have no effects left to bake, written as a PDF and rasterised by pdfium."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from itertools import chain

import pypdfium2
import pypdfium2.raw as pdfium

from punchboard.drawing.nodes import Drawing
from punchboard.drawing.picture_files import PixelSize
from punchboard.system.pdfium import PDFIUM_LOCK
from punchboard.write.pdf.content import ContentWriter
from punchboard.write.pdf.objects import Objects
from punchboard.write.pdf.pages import page_of
from punchboard.write.pdf.palettes import Palette
from punchboard.write.pictures.pipeline import PicturePipeline
from punchboard.write.pictures.quality import EVERY_PIXEL, Quality

# A document ends at either of these, which bounds the memory that it takes.
_MOST_PAGES = 200
_MOST_BYTES = 12_000_000


def rendered(
    drawings: Iterable[Drawing],
    sizes: Sequence[PixelSize],
    quality: Quality = EVERY_PIXEL,
    *,
    clear: bool = False,
    on_grid: bool = True,
) -> Iterator[memoryview]:
    """Each drawing with its bleed, filling its size: RGB on white, or RGBA if `clear`.

    Pictures are made to fit the pixels, if `on_grid`. Otherwise `quality` alone decides theirs.
    """
    pictures = PicturePipeline(quality, is_raster=True)
    prepared, remaining = pictures.prepared(drawings, sizes if on_grid else ()), iter(sizes)
    for first in prepared:
        yield from _pages(_document(chain([first], prepared), pictures), remaining, clear)


def _pages(pdf: bytes, sizes: Iterator[PixelSize], clear: bool) -> Iterator[memoryview]:
    """The lock is never held while the caller works."""
    with PDFIUM_LOCK:
        document = pypdfium2.PdfDocument(pdf)
        count = len(document)
    try:
        for index, (width, height) in zip(range(count), sizes, strict=False):
            with PDFIUM_LOCK, closing(document[index]) as page:
                pixels = _pixels(page, width, height, clear)
            yield pixels
    finally:
        with PDFIUM_LOCK:
            document.close()


def _document(drawings: Iterator[Drawing], pictures: PicturePipeline) -> bytes:
    """Of as many as it has room for."""
    objects = Objects()
    content, document = ContentWriter(objects, Palette(), pictures), objects.document
    for count, drawing in enumerate(drawings, 1):
        # Shared art is rounded differently, so a face's pixels would depend on the faces beside it.
        content.start_afresh()
        page = page_of(drawing, content)
        page["Parent"] = document.Pages
        document.addPage(page)
        if count == _MOST_PAGES or objects.weight > _MOST_BYTES:
            break
    content.finish()
    document.Catalog.Outlines = None
    return bytes(document.format())


def _pixels(page: pypdfium2.PdfPage, width: int, height: int, clear: bool) -> memoryview:
    """Not by `page.render`, which takes one scale and rounds up, so that 825 pixels become 826."""
    kind = pdfium.FPDFBitmap_BGRA if clear else pdfium.FPDFBitmap_BGR
    with closing(pypdfium2.PdfBitmap.new_native(width, height, kind, rev_byteorder=True)) as bitmap:
        bitmap.fill_rect((255, 255, 255, 0 if clear else 255), 0, 0, width, height)
        flags = pdfium.FPDF_REVERSE_BYTE_ORDER
        pdfium.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, flags)
        return memoryview(bitmap.buffer).cast("B")
