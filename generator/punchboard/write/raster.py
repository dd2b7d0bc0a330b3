"""Drawings as pixels: our own PDF, rasterised, so that the two cannot disagree."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import closing

import pypdfium2
import pypdfium2.raw as pdfium

from punchboard.drawing.nodes import Drawing
from punchboard.write.pdf.document import PdfPage, write_pdf


def rasterised(
    drawings: Sequence[Drawing], sizes: Sequence[tuple[int, int]], *, clear: bool = False
) -> Iterator[memoryview]:
    """Each drawing with its bleed, filling its size: RGB on white, or RGBA if `clear`."""
    # Shared art is rounded differently, so a face's pixels would depend on the faces beside it.
    data = write_pdf(map(PdfPage, drawings), "", pages_share=False)
    with pypdfium2.PdfDocument(data) as document:
        for index, (width, height) in enumerate(sizes):
            with closing(document[index]) as page:
                pixels = _pixels(page, width, height, clear)
            yield pixels


def _pixels(page: pypdfium2.PdfPage, width: int, height: int, clear: bool) -> memoryview:
    """Not by `page.render`, which takes one scale and rounds up, so that 825 pixels become 826."""
    kind = pdfium.FPDFBitmap_BGRA if clear else pdfium.FPDFBitmap_BGR
    with closing(pypdfium2.PdfBitmap.new_native(width, height, kind, rev_byteorder=True)) as bitmap:
        bitmap.fill_rect((255, 255, 255, 0 if clear else 255), 0, 0, width, height)
        flags = pdfium.FPDF_REVERSE_BYTE_ORDER
        pdfium.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, flags)
        return memoryview(bitmap.buffer).cast("B")
