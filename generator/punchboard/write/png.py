"""Faces as PNG."""

from __future__ import annotations

import struct
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor

from isal import isal_zlib
from PIL.Image import Image

from punchboard.drawing.nodes import Drawing
from punchboard.model.cache import Cache
from punchboard.model.lengths import INCH
from punchboard.write.pictures.quality import EVERY_PIXEL, Quality
from punchboard.write.raster import rasterised

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_RGB, _RGBA = 2, 6


def pixel_size(drawing: Drawing, dpi: int) -> tuple[int, int]:
    width, height = (
        max(1, int(side / INCH * dpi + 0.5 + 1e-6))
        for side in drawing.trim.grown(drawing.bleed)[2:]
    )
    return width, height


def write_pngs(
    drawings: Sequence[Drawing],
    dpi: int,
    quality: Quality = EVERY_PIXEL,
    cache: Cache | None = None,
) -> Iterator[bytes]:
    """One for each drawing, with its bleed. One is compressed while the next is drawn."""
    if not drawings:
        return
    with ThreadPoolExecutor(1) as compressor:
        sizes = [pixel_size(drawing, dpi) for drawing in drawings]
        drawn = zip(rasterised(drawings, sizes, quality, cache), sizes, strict=True)
        pictures = ((_rows(pixels, 3 * size[0]), *size) for pixels, size in drawn)
        waiting = compressor.submit(_encoded, *next(pictures), dpi)
        for picture in pictures:
            yield waiting.result()
            waiting = compressor.submit(_encoded, *picture, dpi)
        yield waiting.result()


def png_of(image: Image, dpi: int) -> bytes:
    """Of an RGB or RGBA picture."""
    rows = _rows(memoryview(image.tobytes()), image.width * len(image.mode))
    return _encoded(rows, *image.size, dpi, _RGBA if image.mode == "RGBA" else _RGB)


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
