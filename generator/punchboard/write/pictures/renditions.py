"""A picture as a file will hold it: cropped, reduced, converted and compressed."""

from __future__ import annotations

import io
from collections.abc import Callable
from hashlib import sha256
from typing import Literal, NamedTuple

import PIL
from isal import isal_zlib
from PIL import Image, ImageChops, ImageFilter, ImageStat
from PIL.JpegImagePlugin import JpegImageFile

from punchboard.drawing.bitmaps import Bitmap, Crop
from punchboard.drawing.picture_files import PixelSize, header_of
from punchboard.drawing.tones import NO_TONE, Tone
from punchboard.write.separation import Separation

# Raise this with any change to the pixels that a recipe gives, so that no cache has the old ones.
_EDITION = 1
_JPEG_QUALITY = {"photographs": 90, "jpegs": 95}
_DEFLATION = 2
_PIXELS_AT_ONCE = 2**22
_SAMPLE_SIDE = 256
_FEW_PIXELS = 200 * 200
_FEW_COLOURS = 256
_FEW_GREYS = 32
_MOSTLY_FLAT = 0.5
_FAINT = 5  # Reducing leaves a pixel of so little alpha with hardly any of its colour.
_SPREAD = 4  # pixels

# What may be stored as a JPEG: any photograph, only what was a JPEG already, or nothing.
Lossy = Literal["photographs", "jpegs", "nothing"]


class Recipe(NamedTuple):
    bitmap: Bitmap
    crop: Crop
    size: PixelSize
    tone: Tone
    lossy: Lossy
    separation: Separation | None = None

    @property
    def key(self) -> str:
        """A digest of all that decides the rendition's bytes."""
        inks = self.separation and self.separation.key
        what = self.bitmap.digest, self.crop, self.size, self.tone, self.lossy, inks
        return sha256(ascii((what, _EDITION, PIL.__version__)).encode()).hexdigest()


class Rendition(NamedTuple):
    size: PixelSize
    mode: str  # of its colours: L, RGB or CMYK
    is_jpeg: bool
    colours: bytes  # a JPEG file, or else the pixels deflated
    alpha: bytes  # deflated; empty if it is opaque

    def colour_pixels(self) -> Image.Image:
        if self.is_jpeg:
            return JpegImageFile(io.BytesIO(self.colours))
        return Image.frombytes(self.mode, self.size, isal_zlib.decompress(self.colours))

    def alpha_pixels(self) -> Image.Image:
        return Image.frombytes("L", self.size, isal_zlib.decompress(self.alpha))


def rendition_of(recipe: Recipe) -> Rendition:
    bitmap, crop, size, tone, lossy, separation = recipe
    data = bitmap.read()
    header = header_of(data, bitmap.name)
    is_untouched = crop == bitmap.whole and size == crop.size and tone == NO_TONE
    if header.is_jpeg and header.is_ready and is_untouched and not separation:
        return Rendition(size, JpegImageFile(io.BytesIO(data)).mode, True, data, b"")
    image = bitmap.pixels(crop, size, tone, data=data)
    del data
    alpha = image.getchannel("A") if image.mode == "RGBA" else None
    is_jpeg = (
        lossy != "nothing"
        and not (separation or tone.as_mask)
        and (header.is_jpeg or (lossy == "photographs" and _is_photographic(image, alpha)))
    )
    if alpha:
        image = _with_colour_spread(image, alpha)
    if is_jpeg:
        image.save(file := io.BytesIO(), "JPEG", quality=_JPEG_QUALITY[lossy], subsampling=0)
        colours = file.getvalue()
    else:
        colours = _deflated(image, separation.pixels if separation else None)
    mode = "CMYK" if separation else image.mode
    return Rendition(size, mode, is_jpeg, colours, _deflated(alpha) if alpha else b"")


def _is_photographic(image: Image.Image, alpha: Image.Image | None) -> bool:
    """Flat art has few colours or long runs of one, and JPEG would speckle its edges."""
    width, height = image.size
    if width * height < _FEW_PIXELS or width < 2:
        return False

    def sampled(plane: Image.Image, shift: int = 0) -> Image.Image:
        box = shift, 0, width - 1 + shift, height
        return plane.resize((_SAMPLE_SIDE, _SAMPLE_SIDE), Image.Resampling.NEAREST, box)

    sample, beside = (sampled(image, shift).convert("RGB") for shift in (0, 1))
    if few := sample.getcolors(_FEW_COLOURS):
        is_grey = sample.convert("L").convert("RGB") == sample
        if not is_grey or len(few) < _FEW_GREYS:
            return False
    steps = ImageChops.difference(sample, beside).point(lambda step: 255 * bool(step))
    counts = steps.convert("L").histogram(alpha and sampled(alpha))
    return counts[0] < _MOSTLY_FLAT * sum(counts)


def _with_colour_spread(image: Image.Image, alpha: Image.Image) -> Image.Image:
    """RGB, in which clear pixels have the colour of those nearby.

    Readers blend colours and alpha apart, so the black in clear pixels would show as a fringe.
    """
    colours, shows = image.convert("RGB"), alpha.point(lambda level: 255 * (level > _FAINT))
    if not shows.getbbox():
        return colours
    near = image.convert("RGBa").reduce(_SPREAD).filter(ImageFilter.BoxBlur(1)).convert("RGBA")
    is_near = near.getchannel("A").point(lambda level: 255 * (level > _FAINT))
    mean = ImageStat.Stat(colours, shows).mean
    ground = Image.new("RGB", near.size, tuple(map(round, mean)))
    ground.paste(near, mask=is_near)
    ground = ground.resize(image.size, Image.Resampling.NEAREST)
    ground.paste(colours, mask=shows)
    return ground


def _deflated(
    image: Image.Image, convert: Callable[[Image.Image], Image.Image] | None = None
) -> bytes:
    """A band at a time, since a copy of a large picture takes hundreds of megabytes."""
    packer, packed = isal_zlib.compressobj(_DEFLATION), []
    rows = max(1, _PIXELS_AT_ONCE // image.width)
    for top in range(0, image.height, rows):
        band = image.crop((0, top, image.width, min(top + rows, image.height)))
        packed.append(
            packer.compress((convert(band.convert("RGB")) if convert else band).tobytes())
        )
    return b"".join([*packed, packer.flush()])
