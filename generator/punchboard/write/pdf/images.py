"""Bitmaps as image objects."""

from __future__ import annotations

import zlib
from collections.abc import Callable
from typing import TYPE_CHECKING

from punchboard.drawing.nodes import Bitmap
from punchboard.write.pdf.objects import COMPRESSION, Objects

if TYPE_CHECKING:
    from PIL.Image import Image as Pixels

_SPACES = {"L": "/DeviceGray", "RGB": "/DeviceRGB", "CMYK": "/DeviceCMYK"}
_PIXELS_AT_ONCE = 2**22


def embed_bitmap(
    bitmap: Bitmap, objects: Objects, convert: Callable[[Pixels], Pixels] | None = None
) -> str:
    """`convert` takes the RGB pixels into another colour space."""
    image = bitmap.pixels()

    def stream(content: bytes, mode: str, **more: str) -> str:
        return objects.stream(
            content,
            Type="/XObject",
            Subtype="/Image",
            Width=bitmap.width,
            Height=bitmap.height,
            BitsPerComponent=8,
            ColorSpace=_SPACES[mode],
            **more,
        )

    def deflated(change: Callable[[Pixels], Pixels], **more: str) -> str:
        """A band at a time, since a copy of a large picture takes hundreds of megabytes."""
        packer, packed = zlib.compressobj(COMPRESSION), []
        rows = max(1, _PIXELS_AT_ONCE // image.width)
        for top in range(0, image.height, rows):
            band = change(image.crop((0, top, image.width, min(top + rows, image.height))))
            packed.append(packer.compress(band.tobytes()))
        return stream(b"".join([*packed, packer.flush()]), band.mode, Filter="/FlateDecode", **more)

    def colours(band: Pixels) -> Pixels:
        if convert:
            return convert(band.convert("RGB"))
        return band.convert("RGB") if band.mode == "RGBA" else band

    if bitmap.is_jpeg and not convert:
        return stream(bitmap.data, image.mode, Filter="/DCTDecode")
    if image.mode == "RGBA" and image.getchannel("A").getextrema()[0] != 255:
        return deflated(colours, SMask=deflated(lambda band: band.getchannel("A")))
    return deflated(colours)
