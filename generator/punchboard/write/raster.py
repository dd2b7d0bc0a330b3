"""Drawings as pixels: our own PDF, rasterised, so that the two cannot disagree."""

from __future__ import annotations

import ctypes
import sys
from collections.abc import Iterator, Sequence

# Its helpers would take as long to load as a changed card takes to draw, and they round sizes up.
import pypdfium2_raw as pdfium

from punchboard.drawing.nodes import Drawing
from punchboard.write.pdf.document import PdfPage, write_pdf

_WHITE, _CLEAR = 0xFFFFFFFF, 0x00FFFFFF


def rasterised(
    drawings: Sequence[Drawing], sizes: Sequence[tuple[int, int]], *, clear: bool = False
) -> Iterator[memoryview]:
    """Each drawing with its bleed, filling its size: RGB on white, or RGBA if `clear`."""
    # Shared art is rounded differently, so a face's pixels would depend on the faces beside it.
    data = write_pdf(map(PdfPage, drawings), "", pages_share=False)
    pdfium.FPDF_InitLibrary()  # which does nothing the second time
    document = pdfium.FPDF_LoadMemDocument64(data, len(data), None)
    try:
        for index, size in enumerate(sizes):
            yield _pixels(document, index, *size, clear)
    finally:
        if not sys.is_finalizing():  # By then, the helpers may have shut the library down.
            pdfium.FPDF_CloseDocument(document)


def _pixels(document: object, index: int, width: int, height: int, clear: bool) -> memoryview:
    kind, stride = (
        (pdfium.FPDFBitmap_BGRA, 4 * width) if clear else (pdfium.FPDFBitmap_BGR, 3 * width)
    )
    buffer = (ctypes.c_ubyte * (stride * height))()
    bitmap = pdfium.FPDFBitmap_CreateEx(width, height, kind, buffer, stride)
    page = pdfium.FPDF_LoadPage(document, index)
    try:
        if not (bitmap and page):
            raise MemoryError
        pdfium.FPDFBitmap_FillRect(bitmap, 0, 0, width, height, _CLEAR if clear else _WHITE)
        flags = pdfium.FPDF_REVERSE_BYTE_ORDER
        pdfium.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, flags)
    finally:
        pdfium.FPDF_ClosePage(page)
        pdfium.FPDFBitmap_Destroy(bitmap)
    return memoryview(buffer).cast("B")
