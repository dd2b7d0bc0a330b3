"""Bitmaps as image objects."""

from __future__ import annotations

import io
from collections.abc import Callable
from typing import TYPE_CHECKING

from punchboard.drawing.nodes import Bitmap
from punchboard.write.pdf.objects import Objects

if TYPE_CHECKING:
    from PIL.Image import Image as Pixels

_SPACES = {"L": "/DeviceGray", "RGB": "/DeviceRGB", "CMYK": "/DeviceCMYK"}


def embed_bitmap(
    bitmap: Bitmap, objects: Objects, convert: Callable[[Pixels], Pixels] | None = None
) -> str:
    """`convert` takes the RGB pixels into another colour space."""
    from PIL import Image

    image: Pixels = Image.open(io.BytesIO(bitmap.data))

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

    if bitmap.is_jpeg and not convert:
        return stream(bitmap.data, image.mode, Filter="/DCTDecode")
    mask = {}
    if image.mode == "RGBA":
        alpha, image = image.getchannel("A"), image.convert("RGB")
        mask = {} if alpha.getextrema()[0] == 255 else {"SMask": stream(alpha.tobytes(), "L")}
    if convert:
        image = convert(image.convert("RGB"))
    return stream(image.tobytes(), image.mode, **mask)
