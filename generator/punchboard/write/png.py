"""Faces as PNG."""

from __future__ import annotations

import struct
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor

from isal import isal_zlib
from PIL.Image import Image

from punchboard.drawing.nodes import Drawing
from punchboard.model.lengths import INCH
from punchboard.write.raster import rasterised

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
    if not drawings:
        return
    with ThreadPoolExecutor(1) as compressor:
        pictures = _pictures(drawings, dpi)
        waiting = compressor.submit(_encoded, *next(pictures), dpi)
        for picture in pictures:
            yield waiting.result()
            waiting = compressor.submit(_encoded, *picture, dpi)
        yield waiting.result()


def png_of(image: Image, dpi: int) -> bytes:
    """Of an RGB or RGBA picture."""
    rows = _rows(memoryview(image.tobytes()), image.width * len(image.mode))
    return _encoded(rows, *image.size, dpi, _RGBA if image.mode == "RGBA" else _RGB)


def _pictures(drawings: Sequence[Drawing], dpi: int) -> Iterator[tuple[bytes, int, int]]:
    for start in range(0, len(drawings), _FACES_A_DOCUMENT):
        batch = drawings[start : start + _FACES_A_DOCUMENT]
        sizes = [pixel_size(drawing, dpi) for drawing in batch]
        for pixels, (width, height) in zip(rasterised(batch, sizes), sizes, strict=True):
            yield _rows(pixels, 3 * width), width, height


def _rows(pixels: memoryview, stride: int) -> bytes:
    """Each after the byte that says it is unfiltered."""
    return b"\0".join([b"", *(pixels[at : at + stride] for at in range(0, len(pixels), stride))])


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
