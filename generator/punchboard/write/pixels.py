"""Drawings as pictures in memory, for whatever has more to do with them than save them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

import pypdfium2
from PIL import Image

from punchboard.drawing.nodes import Drawing
from punchboard.write.pdf.document import PdfPage, write_pdf


def pixels_of(
    drawings: Sequence[Drawing], sizes: Sequence[tuple[int, int]], *, clear: bool = False
) -> Iterator[Image.Image]:
    """Each drawing with its bleed, filling its size: RGB on white, or RGBA if `clear`."""
    if not drawings:
        return
    raw = pypdfium2.raw
    with pypdfium2.PdfDocument(write_pdf(map(PdfPage, drawings), "")) as document:
        for page, size in zip(document, sizes, strict=True):
            kind = raw.FPDFBitmap_BGRA if clear else raw.FPDFBitmap_BGR
            bitmap = pypdfium2.PdfBitmap.new_native(*size, kind, rev_byteorder=True)
            bitmap.fill_rect((255, 255, 255, 0 if clear else 255), 0, 0, *size)
            raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, *size, 0, raw.FPDF_REVERSE_BYTE_ORDER)
            page.close()
            mode = "RGBA" if clear else "RGB"
            yield Image.frombytes(mode, size, bitmap.buffer, "raw", mode, bitmap.stride)
