"""Picture files as Pillow reads them: a size from the header alone, or upright sRGB pixels."""

from __future__ import annotations

import io
import math
import struct
import threading
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from PIL import Image, ImageCms, ImageFile

from punchboard.model import limits
from punchboard.model.problems import Fault

PixelSize = tuple[int, int]
PixelBox = tuple[int, int, int, int]  # left, top, right, bottom

# Pillow would hand some other formats, such as EPS, to outside programs.
_FORMATS = ("PNG", "JPEG", "WEBP", "AVIF", "GIF", "BMP", "TIFF")
_JPEGS = ("JPEG", "MPO")
_END_OF_A_JPEG = b"\xff\xd9"
_ORIENTATION = 0x0112
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
_FIRST_SIDEWAYS = 5
_EXIF_BYTES = 2**16
# Whole blocks of pixels are averaged first, as long as the filter has this much left to reduce.
_REDUCING_GAP = 2.0
# Python's filter of warnings is one for all threads.
_FILTERING_WARNINGS = threading.Lock()


class Header(NamedTuple):
    size: PixelSize  # upright
    is_jpeg: bool
    has_alpha: bool
    is_ready: bool  # upright sRGB or grey, in a form that any reader of PDF or SVG takes


def too_many_pixels(name: str) -> Fault:
    return Fault(f"{name} passes the limit of {limits.IMAGE_PIXELS // 10**6} megapixels")


def header_of(data: bytes, name: str) -> Header:
    with _opened(data, name) as (image, orientation):
        is_ready = (
            image.format in ("JPEG", "PNG")
            and orientation == 1
            and image.mode in ("RGB", "RGBA", "L")
            and not _foreign_profile(image)
        )
        size = _turned(image.size, orientation)
        return Header(size, image.format in _JPEGS, image.has_transparency_data, is_ready)


def require_whole(data: bytes, name: str) -> None:
    """Finds a damaged file. The usual kinds tell that without being decoded."""
    with _opened(data, name) as (image, _):
        if image.format == "PNG" and image.tile and b"IEND" in data[-_EXIF_BYTES:]:
            image.verify()
        elif image.format in _JPEGS:
            # The header has just been read, and a thumbnail in it has an ending of its own.
            if image.fp is None or data.rfind(_END_OF_A_JPEG) < image.fp.tell():
                image.load()
        elif image.format not in ("WEBP", "AVIF"):  # Their headers give their lengths.
            image.load()


def decoded(data: bytes, name: str, part: PixelBox, size: PixelSize) -> Image.Image:
    """A part of the upright picture at this size, as L, RGB or RGBA."""
    with _opened(data, name) as (file, orientation):
        profile, (width, height) = _foreign_profile(file), _turned(file.size, orientation)
        left, top, right, bottom = part
        wanted = size[0] * width / (right - left), size[1] * height / (bottom - top)
        # A JPEG can be decoded at a half, a quarter or an eighth of its size, for far less work.
        file.draft(None, _turned((math.ceil(wanted[0]), math.ceil(wanted[1])), orientation))
        file.load()
        image = _in_a_plain_mode(file)
        if orientation != 1:
            image = image.transpose(_TURNS[orientation])
        across, down = image.width / width, image.height / height
        box = left * across, top * down, right * across, bottom * down
        image = _in_srgb(_resized(image, size, box), profile)
        image.info.clear()
        return image


@contextmanager
def _opened(data: bytes, name: str) -> Iterator[tuple[ImageFile.ImageFile, int]]:
    """With the camera's word for which way up it is."""
    try:
        with _FILTERING_WARNINGS, warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(data), formats=_FORMATS)
            if image.width * image.height > limits.IMAGE_PIXELS:
                raise too_many_pixels(name)
            orientation = _orientation(image, data)
        yield image, orientation
    except Image.DecompressionBombError:
        raise too_many_pixels(name) from None
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError, struct.error):
        kinds = "PNG, JPEG, WebP, AVIF, GIF, BMP, TIFF or SVG"
        raise Fault(f"{name} is damaged, or is not a {kinds} picture") from None


def _orientation(image: Image.Image, data: bytes) -> int:
    if image.format == "TIFF":
        return 1  # Pillow turns these itself.
    # Pillow decodes all of a PNG in search of the camera's notes, in case they come last.
    is_noted = "exif" in image.info or b"eXIf" in data[-_EXIF_BYTES:]
    orientation = image.getexif().get(_ORIENTATION) if image.format != "PNG" or is_noted else 1
    return orientation if isinstance(orientation, int) and orientation in _TURNS else 1


def _turned(size: PixelSize, orientation: int) -> PixelSize:
    return (size[1], size[0]) if orientation >= _FIRST_SIDEWAYS else size


def _in_a_plain_mode(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):
        image = image.convert("I").point(lambda value: value / 257).convert("L")
    if image.has_transparency_data:
        return image if image.mode == "RGBA" else image.convert("RGBA")
    return image if image.mode in ("RGB", "L", "CMYK") else image.convert("RGB")


def _resized(
    image: Image.Image, size: PixelSize, box: tuple[float, float, float, float]
) -> Image.Image:
    if size == (box[2] - box[0], box[3] - box[1]):
        if size == image.size:
            return image
        with _FILTERING_WARNINGS, warnings.catch_warnings(action="ignore"):
            return image.crop(box)
    box = box[0], box[1], min(box[2], image.width), min(box[3], image.height)
    return image.resize(size, Image.Resampling.LANCZOS, box, _REDUCING_GAP)


def _foreign_profile(image: Image.Image) -> bytes | None:
    profile: bytes | None = image.info.get("icc_profile")
    return profile if profile and image.mode != "L" and b"sRGB" not in profile[:1000] else None


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    if profile and image.mode != "L":
        mode = "RGBA" if image.mode == "RGBA" else "RGB"
        try:
            source, srgb = io.BytesIO(profile), ImageCms.createProfile("sRGB")
            return ImageCms.profileToProfile(image, source, srgb, outputMode=mode) or image
        except ImageCms.PyCMSError:
            pass  # A broken profile says nothing, so the pixels are taken as they are.
    return image.convert("RGB") if image.mode == "CMYK" else image
