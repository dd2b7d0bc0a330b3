"""Faces as PNG: our own PDF, rasterised, so that the two cannot disagree."""

from __future__ import annotations

import struct
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TYPE_CHECKING, Any

import pypdfium2
from isal import isal_zlib

from punchboard.drawing.nodes import Drawing
from punchboard.model.lengths import INCH
from punchboard.write.pdf.document import PdfPage, write_pdf

if TYPE_CHECKING:
    from PIL.Image import Image

_FACES_A_DOCUMENT = 200
_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_RGB, _RGBA = 2, 6


def pixel_size(drawing: Drawing, dpi: int) -> tuple[int, int]:
    width, height = (
        max(1, int(side / INCH * dpi + 0.5 + 1e-6))
        for side in drawing.trim.grown(drawing.bleed)[2:]
    )
    return width, height


def write_pngs(drawings: Sequence[Drawing], dpi: int) -> Iterator[bytes]:
    """One for each drawing, with its bleed. One is compressed while the next is drawn."""
    with ThreadPoolExecutor(1) as compressor:
        waiting: Future[bytes] | None = None
        for start in range(0, len(drawings), _FACES_A_DOCUMENT):
            batch = drawings[start : start + _FACES_A_DOCUMENT]
            with pypdfium2.PdfDocument(write_pdf(map(PdfPage, batch), "")) as document:
                for page, drawing in zip(document, batch, strict=True):
                    size = pixel_size(drawing, dpi)
                    rows = _rendered(page, *size)
                    if waiting:
                        yield waiting.result()
                    waiting = compressor.submit(_encoded, rows, *size, dpi)
        if waiting:
            yield waiting.result()


def png_of(image: Image, dpi: int) -> bytes:
    """Of an RGB or RGBA picture."""
    pixels, stride = memoryview(image.tobytes()), image.width * len(image.mode)
    rows = b"\0".join([b"", *(pixels[at : at + stride] for at in range(0, len(pixels), stride))])
    return _encoded(rows, *image.size, dpi, _RGBA if image.mode == "RGBA" else _RGB)


def _rendered(page: Any, width: int, height: int) -> bytes:
    """Rows of pixels, each after the byte that says it is unfiltered."""
    # The library's own `render` rounds sizes up, and would turn 825 pixels into 826.
    raw = pypdfium2.raw
    bitmap = pypdfium2.PdfBitmap.new_native(width, height, raw.FPDFBitmap_BGR, rev_byteorder=True)
    bitmap.fill_rect((255, 255, 255, 255), 0, 0, width, height)
    raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, raw.FPDF_REVERSE_BYTE_ORDER)
    page.close()
    pixels, stride = memoryview(bitmap.buffer).cast("B"), bitmap.stride
    return b"\0".join([b"", *(pixels[y * stride : y * stride + 3 * width] for y in range(height))])


def _encoded(rows: bytes, width: int, height: int, dpi: int, mode: int = _RGB) -> bytes:
    a_metre = round(dpi * 1000 / INCH)
    chunks = (
        (b"IHDR", struct.pack(">IIBBBBB", width, height, 8, mode, 0, 0, 0)),
        (b"sRGB", b"\0"),
        (b"pHYs", struct.pack(">IIB", a_metre, a_metre, 1)),
        (b"IDAT", isal_zlib.compress(rows, 2)),
        (b"IEND", b""),
    )
    return _SIGNATURE + b"".join(
        len(data).to_bytes(4) + kind + data + isal_zlib.crc32(kind + data).to_bytes(4)
        for kind, data in chunks
    )
