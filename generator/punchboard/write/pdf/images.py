"""Bitmaps as image objects."""

from __future__ import annotations

import io

from punchboard.drawing.nodes import Bitmap
from punchboard.write.pdf.objects import Objects


def embed_bitmap(bitmap: Bitmap, objects: Objects) -> str:
    from PIL import Image

    image: Image.Image = Image.open(io.BytesIO(bitmap.data))

    def stream(content: bytes, is_grey: bool, **more: str) -> str:
        return objects.stream(
            content,
            Type="/XObject",
            Subtype="/Image",
            Width=bitmap.width,
            Height=bitmap.height,
            BitsPerComponent=8,
            ColorSpace="/DeviceGray" if is_grey else "/DeviceRGB",
            **more,
        )

    if bitmap.is_jpeg:
        return stream(bitmap.data, image.mode == "L", Filter="/DCTDecode")
    if image.mode != "RGBA":
        return stream(image.tobytes(), image.mode == "L")
    alpha = image.getchannel("A")
    mask = {} if alpha.getextrema()[0] == 255 else {"SMask": stream(alpha.tobytes(), True)}
    return stream(image.convert("RGB").tobytes(), False, **mask)
