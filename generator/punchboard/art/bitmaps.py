"""PNG, JPEG and their kin to upright sRGB pixels."""

from __future__ import annotations

import io
import warnings

from PIL import Image, ImageOps

from punchboard.drawing.nodes import Bitmap
from punchboard.model import limits
from punchboard.model.problems import Fault

# Pillow would hand some other formats, such as EPS, to outside programs.
_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF")
_ORIENTATION = 0x0112
_JPEG_QUALITY = 95


def decode_bitmap(data: bytes, name: str) -> Bitmap:
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(data), formats=_FORMATS)
            if image.width * image.height > limits.IMAGE_PIXELS:
                raise too_many_pixels(name)
            image.load()
            return _normalised(image, data, name)
    except Image.DecompressionBombError:
        raise too_many_pixels(name) from None
    except (OSError, ValueError, SyntaxError, EOFError):
        raise Fault(f"{name} is damaged, or is not a PNG, JPEG or SVG picture") from None


def too_many_pixels(name: str) -> Fault:
    return Fault(f"{name} passes the limit of {limits.IMAGE_PIXELS // 10**6} megapixels")


def _normalised(original: Image.Image, data: bytes, name: str) -> Bitmap:
    is_jpeg = original.format in ("JPEG", "MPO")
    image = original
    if image.getexif().get(_ORIENTATION, 1) != 1:
        image = ImageOps.exif_transpose(image)
    if image.mode.startswith("I"):
        image = image.convert("I").point(lambda value: value / 257).convert("L")
    if image.has_transparency_data:
        image = image if image.mode == "RGBA" else image.convert("RGBA")
    elif image.mode not in ("RGB", "L", "CMYK"):
        image = image.convert("RGB")
    image = _in_srgb(image, original.info.get("icc_profile"))
    # An untouched file is kept as it is, which costs a JPEG no quality.
    if image is not original or original.format not in ("JPEG", "PNG"):
        file = io.BytesIO()
        image.info.clear()
        options = {"quality": _JPEG_QUALITY, "subsampling": 0} if is_jpeg else {"compress_level": 3}
        image.save(file, "JPEG" if is_jpeg else "PNG", **options)
        data = file.getvalue()
    return Bitmap(data, is_jpeg, image.width, image.height, name)


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    if profile and image.mode != "L" and b"sRGB" not in profile[:1000]:
        from PIL import ImageCms

        mode = "RGBA" if image.mode == "RGBA" else "RGB"
        try:
            source, srgb = io.BytesIO(profile), ImageCms.createProfile("sRGB")
            return ImageCms.profileToProfile(image, source, srgb, outputMode=mode) or image
        except ImageCms.PyCMSError:
            pass  # A broken profile says nothing, so the pixels are taken as they are.
    return image.convert("RGB") if image.mode == "CMYK" else image
