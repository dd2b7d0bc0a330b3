"""Bitmaps as image objects."""

from __future__ import annotations

import zlib
from collections.abc import Callable
from functools import partial

from PIL.Image import Image as Pixels

from punchboard.drawing.nodes import Picture
from punchboard.write.pdf.objects import COMPRESSION, Objects

_SPACES = {"L": "/DeviceGray", "RGB": "/DeviceRGB", "CMYK": "/DeviceCMYK"}
_PIXELS_AT_ONCE = 2**22

# Pillow's name for the pixels' mode, and the pixels deflated; or none, for a JPEG as it stands.
Plane = tuple[str, bytes]


def embed_picture(
    picture: Picture, objects: Objects, convert: Callable[[Pixels], Pixels] | None = None
) -> str:
    """`convert` takes the RGB pixels into another colour space."""
    if convert:
        planes = _planes(picture, convert)
    else:
        key = "pixels", picture.bitmap.digest, picture.crop
        planes = objects.cache.of(key, partial(_planes, picture, None))
    width, height = picture.pixel_size
    entries: dict[str, str | int] = {"Type": "/XObject", "Subtype": "/Image"}
    entries |= {"Width": width, "Height": height, "BitsPerComponent": 8}
    reference = ""
    for mode, deflated in planes:
        more = {"SMask": reference} if reference else {}
        more["Filter"] = "/FlateDecode" if deflated else "/DCTDecode"
        content = deflated or picture.bitmap.encoded(picture.crop).data
        reference = objects.stream(content, **entries, ColorSpace=_SPACES[mode], **more)
    return reference


def _planes(picture: Picture, convert: Callable[[Pixels], Pixels] | None) -> list[Plane]:
    """Its transparency, if it has any, and then its colours."""
    encoded = picture.bitmap.encoded(picture.crop)
    image = encoded.pixels()

    def colours(band: Pixels) -> Pixels:
        if convert:
            return convert(band.convert("RGB"))
        return band.convert("RGB") if band.mode == "RGBA" else band

    if encoded.is_jpeg and not convert:
        return [(image.mode, b"")]
    if image.mode == "RGBA" and image.getchannel("A").getextrema()[0] != 255:
        return [_deflated(image, lambda band: band.getchannel("A")), _deflated(image, colours)]
    return [_deflated(image, colours)]


def _deflated(image: Pixels, change: Callable[[Pixels], Pixels]) -> Plane:
    """A band at a time, since a copy of a large picture takes hundreds of megabytes."""
    packer, packed = zlib.compressobj(COMPRESSION), []
    rows = max(1, _PIXELS_AT_ONCE // image.width)
    for top in range(0, image.height, rows):
        band = change(image.crop((0, top, image.width, min(top + rows, image.height))))
        packed.append(packer.compress(band.tobytes()))
    return band.mode, b"".join([*packed, packer.flush()])
