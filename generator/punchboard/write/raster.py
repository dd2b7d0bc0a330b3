"""Drawings as pixels: our own PDF, rasterised, so that the two cannot disagree."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from punchboard.drawing.nodes import Drawing
from punchboard.drawing.picture_files import PixelSize
from punchboard.model.cache import Cache
from punchboard.write.pdf.baking import Baker
from punchboard.write.pdf.rendering import rendered
from punchboard.write.pictures.quality import EVERY_PIXEL, Quality


def rasterised(
    drawings: Sequence[Drawing],
    sizes: Sequence[PixelSize],
    quality: Quality = EVERY_PIXEL,
    cache: Cache | None = None,
    *,
    clear: bool = False,
) -> Iterator[memoryview]:
    """Each drawing with its bleed, filling its size: RGB on white, or RGBA if `clear`."""
    return rendered(map(Baker(cache).baked, drawings), sizes, quality, clear=clear)
