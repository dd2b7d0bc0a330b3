"""Pictures by reference. Their pixels are read only by whoever writes or checks them."""

from __future__ import annotations

import base64
import io
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageOps

from punchboard.drawing.fields import NOTE
from punchboard.drawing.picture_files import (
    PixelSize,
    decoded,
    header_of,
    require_whole,
    too_many_pixels,
)
from punchboard.drawing.tones import NO_TONE, Tone
from punchboard.model import limits
from punchboard.model.problems import Fault, Place, located

__all__ = ["Bitmap", "Crop", "EncodedImage", "too_many_pixels"]


class Crop(NamedTuple):
    """In whole pixels of the upright picture. Beyond the picture's edges, it is mirrored."""

    left: int
    top: int
    right: int
    bottom: int

    @property
    def size(self) -> PixelSize:
        return self.right - self.left, self.bottom - self.top


class EncodedImage(NamedTuple):
    """Upright sRGB or grey pixels, as a JPEG or a PNG file."""

    data: bytes
    is_jpeg: bool

    @classmethod
    def lossless(cls, image: Image.Image) -> EncodedImage:
        image.save(file := io.BytesIO(), "PNG", compress_level=3)
        return cls(file.getvalue(), False)

    @property
    def data_url(self) -> str:
        kind = "jpeg" if self.is_jpeg else "png"
        return f"data:image/{kind};base64,{base64.b64encode(self.data).decode()}"


@dataclass(slots=True, eq=False)
class Bitmap:
    """A picture file, known by its digest and its upright size."""

    digest: bytes
    width: int
    height: int
    name: str = field(metadata=NOTE)  # for messages
    location: str | bytes = field(metadata=NOTE)  # its path, or the file itself if it has none

    @classmethod
    def of(cls, data: bytes, name: str, path: Path | None = None) -> Bitmap:
        """Raises a Fault if the data is no picture, or too large a one."""
        require_whole(data, name)
        size = header_of(data, name).size
        return cls(sha256(data).digest(), *size, name, str(path) if path else data)

    @classmethod
    def made(cls, png: bytes, width: int, height: int, name: str) -> Bitmap:
        """Of a picture that we have just drawn, and so need not check."""
        return cls(sha256(png).digest(), width, height, name, png)

    @property
    def whole(self) -> Crop:
        return Crop(0, 0, self.width, self.height)

    def read(self) -> bytes:
        if isinstance(self.location, bytes):
            return self.location
        try:
            with Path(self.location).open("rb") as file:
                data = file.read(limits.FILE_BYTES)
        except OSError as error:
            raise Fault(f"cannot read this: {error.strerror}", Place(self.name)) from None
        if sha256(data).digest() != self.digest:
            raise Fault("this changed while it was in use; try again", Place(self.name))
        return data

    def encoded(self) -> EncodedImage:
        """All of it, for a renderer that knows no profiles or cameras."""
        data = self.read()
        header = header_of(data, self.name)
        if header.is_ready:
            return EncodedImage(data, header.is_jpeg)
        return EncodedImage.lossless(self.pixels(self.whole, header.size, data=data))

    def pixels(
        self, crop: Crop, size: PixelSize, tone: Tone = NO_TONE, *, data: bytes = b""
    ) -> Image.Image:
        """As L or RGB, or as RGBA if any is see-through. `data` is the file, if it is at hand."""
        across = _Stretch.of(crop.left, crop.right, self.width, size[0])
        down = _Stretch.of(crop.top, crop.bottom, self.height, size[1])
        part = across.start, down.start, across.end, down.end
        with located(Place(self.name)):
            image = decoded(data or self.read(), self.name, part, (across.length, down.length))
        # What a mask means must not depend on which part of it shows.
        is_opaque = image.mode == "RGBA" and _is_opaque(image)
        if is_opaque and not (tone.as_mask and self.is_see_through()):
            image = image.convert("RGB")
        if tone != NO_TONE:
            image = tone.pixels(image)
        is_inside = part == crop
        return image if is_inside else _mirrored(image, across.before, down.before, size)

    def is_see_through(self) -> bool:
        """Anywhere at all."""
        data = self.read()
        has_alpha = header_of(data, self.name).has_alpha
        return has_alpha and self.pixels(self.whole, self.whole.size, data=data).mode == "RGBA"


class _Stretch(NamedTuple):
    """Along one axis: the pixels of the file that a crop needs, and their place in the result."""

    start: int
    end: int
    length: int  # once they are reduced
    before: int  # how much is mirrored ahead of them

    @classmethod
    def of(cls, start: int, end: int, whole: int, reduced: int) -> _Stretch:
        scale = reduced / (end - start)
        # What is mirrored may come from further in than the crop itself reaches.
        first, last = max(0, min(start, 2 * whole - end)), min(whole, max(end, -start))
        before = round((first - start) * scale)
        return cls(first, last, max(1, round((last - start) * scale) - before), before)


def _is_opaque(image: Image.Image) -> bool:
    return image.getchannel("A").getextrema()[0] == 255


def _mirrored(image: Image.Image, left: int, top: int, size: PixelSize) -> Image.Image:
    """The image at (left, top), with its reflections all round it."""
    width, height = image.size
    band = Image.new(image.mode, (size[0], height))
    views = image, ImageOps.mirror(image)
    for index in range(-left // width, (size[0] - left) // width + 1):
        band.paste(views[index % 2], (left + index * width, 0))
    whole = Image.new(image.mode, size)
    views = band, ImageOps.flip(band)
    for index in range(-top // height, (size[1] - top) // height + 1):
        whole.paste(views[index % 2], (0, top + index * height))
    return whole
