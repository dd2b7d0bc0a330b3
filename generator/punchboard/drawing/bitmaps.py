"""Pictures by reference. Their pixels are read only by whoever writes or checks them."""

from __future__ import annotations

import base64
import io
import warnings
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageCms, ImageOps
from PIL.JpegImagePlugin import JpegImageFile
from PIL.PngImagePlugin import PngImageFile

from punchboard.drawing.fields import NOTE
from punchboard.model import limits
from punchboard.model.problems import Fault, Place

# Pillow would hand some other formats, such as EPS, to outside programs.
_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF")
_ORIENTATION = 0x0112
_JPEG_QUALITY = 95


class Crop(NamedTuple):
    """In whole pixels of the upright picture."""

    left: int
    top: int
    right: int
    bottom: int

    @property
    def size(self) -> tuple[int, int]:
        return self.right - self.left, self.bottom - self.top


class EncodedImage(NamedTuple):
    """Upright sRGB or grey pixels, as a JPEG or a PNG file."""

    data: bytes
    is_jpeg: bool

    def pixels(self) -> Image.Image:
        """Not by `Image.open`, which warns of sizes that are within our limit."""
        return (JpegImageFile if self.is_jpeg else PngImageFile)(io.BytesIO(self.data))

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
        image, _ = _decoded(data, name)
        return cls(sha256(data).digest(), *image.size, name, str(path) if path else data)

    @classmethod
    def made(cls, png: bytes, width: int, height: int, name: str) -> Bitmap:
        """Of a picture that we have just drawn, and so need not check."""
        return cls(sha256(png).digest(), width, height, name, png)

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

    def encoded(self, crop: Crop | None = None) -> EncodedImage:
        data = self.read()
        image, original = _decoded(data, self.name)
        is_jpeg = original.format in ("JPEG", "MPO")
        # An untouched file is kept as it is, which costs a JPEG no quality.
        if crop or image is not original or original.format not in ("JPEG", "PNG"):
            image = image.crop(crop) if crop else image
            image.info.clear()
            file = io.BytesIO()
            if is_jpeg:
                image.save(file, "JPEG", quality=_JPEG_QUALITY, subsampling=0)
            else:
                image.save(file, "PNG", compress_level=3)
            data = file.getvalue()
        return EncodedImage(data, is_jpeg)


def too_many_pixels(name: str) -> Fault:
    return Fault(f"{name} passes the limit of {limits.IMAGE_PIXELS // 10**6} megapixels")


def _decoded(data: bytes, name: str) -> tuple[Image.Image, Image.Image]:
    """The picture upright and in sRGB, and as it was."""
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(data), formats=_FORMATS)
            if image.width * image.height > limits.IMAGE_PIXELS:
                raise too_many_pixels(name)
            image.load()
            return _normalised(image), image
    except Image.DecompressionBombError:
        raise too_many_pixels(name) from None
    except (OSError, ValueError, SyntaxError, EOFError):
        raise Fault(f"{name} is damaged, or is not a PNG, JPEG or SVG picture") from None


def _normalised(original: Image.Image) -> Image.Image:
    image = original
    if image.getexif().get(_ORIENTATION, 1) != 1:
        image = ImageOps.exif_transpose(image)
    if image.mode.startswith("I"):
        image = image.convert("I").point(lambda value: value / 257).convert("L")
    if image.has_transparency_data:
        image = image if image.mode == "RGBA" else image.convert("RGBA")
    elif image.mode not in ("RGB", "L", "CMYK"):
        image = image.convert("RGB")
    return _in_srgb(image, original.info.get("icc_profile"))


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    if profile and image.mode != "L" and b"sRGB" not in profile[:1000]:
        mode = "RGBA" if image.mode == "RGBA" else "RGB"
        try:
            source, srgb = io.BytesIO(profile), ImageCms.createProfile("sRGB")
            return ImageCms.profileToProfile(image, source, srgb, outputMode=mode) or image
        except ImageCms.PyCMSError:
            pass  # A broken profile says nothing, so the pixels are taken as they are.
    return image.convert("RGB") if image.mode == "CMYK" else image
