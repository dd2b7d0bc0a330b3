"""Drawings as pictures in memory, for whatever has more to do with them than save them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from PIL import Image

from punchboard.drawing.nodes import Drawing
from punchboard.write.pictures.quality import EVERY_PIXEL, Quality
from punchboard.write.raster import rasterised


def pixels_of(
    drawings: Sequence[Drawing],
    sizes: Sequence[tuple[int, int]],
    quality: Quality = EVERY_PIXEL,
    *,
    clear: bool = False,
) -> Iterator[Image.Image]:
    """Each drawing with its bleed, filling its size: RGB on white, or RGBA if `clear`."""
    if not drawings:
        return
    mode = "RGBA" if clear else "RGB"
    for pixels, size in zip(rasterised(drawings, sizes, quality, clear=clear), sizes, strict=True):
        yield Image.frombytes(mode, size, pixels)
