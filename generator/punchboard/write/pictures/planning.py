"""Which pixels of a picture a file needs, and how many of them."""

from __future__ import annotations

import math
from dataclasses import replace

from punchboard.drawing.bitmaps import Crop
from punchboard.drawing.extents import NOWHERE, Extent, extent_of, inverse, mapped
from punchboard.drawing.nodes import Picture
from punchboard.drawing.picture_files import PixelSize
from punchboard.model import limits
from punchboard.model.geometry import Box, Matrix
from punchboard.model.lengths import INCH

# A crop that saves less than this share is not worth a second copy of a picture that is shared.
_WORTH_A_CROP = 0.1
# In pixels. An edge that is this near to a pixel's edge is on it.
_SLACK = 0.02


def cropped(picture: Picture, window: Extent | None) -> Picture | None:
    """To what shows through a window in its own coordinates. None if nothing does."""
    if window is NOWHERE or min(picture.box[2:]) <= 0:
        return None
    if window is None:
        return picture
    left, top, right, bottom = old = picture.crop or picture.bitmap.whole
    to_pixels = Matrix.between(picture.box, Box(left, top, *old.size))
    x0, y0, x1, y1 = mapped(window, to_pixels)
    new = Crop(
        math.floor(max(left, x0 + _SLACK)),
        math.floor(max(top, y0 + _SLACK)),
        math.ceil(min(right, x1 - _SLACK)),
        math.ceil(min(bottom, y1 - _SLACK)),
    )
    if x1 <= left or y1 <= top or right <= x0 or bottom <= y0:
        return None
    if min(new.size) <= 0 or math.prod(new.size) > (1 - _WORTH_A_CROP) * math.prod(old.size):
        return picture
    return replace(picture, crop=new, box=inverse(to_pixels).box(Box(*new[:2], *new.size)))


def inches_of(picture: Picture, matrix: Matrix) -> tuple[float, float]:
    """Its sides on paper. They are rounded, so that each copy on a sheet gives the same."""
    across = picture.box.width * math.hypot(matrix.a, matrix.b) / INCH
    down = picture.box.height * math.hypot(matrix.c, matrix.d) / INCH
    return round(across, 6), round(down, 6)


def reduced_size(picture: Picture, matrix: Matrix, max_dpi: float) -> PixelSize:
    """Never more than it has."""
    # Mirrored edges can make a crop larger than any file may be.
    most = min(1.0, math.sqrt(limits.IMAGE_PIXELS / math.prod(picture.pixel_size)))
    width, height = (
        max(1, round(min(pixels * most, (inches or 1e-6) * max_dpi)))
        for pixels, inches in zip(picture.pixel_size, inches_of(picture, matrix), strict=True)
    )
    return width, height


def on_the_grid(picture: Picture, to_pixels: Matrix) -> tuple[Picture, PixelSize] | None:
    """Moved onto the whole pixels that it touches, with their number. None if it lies askew.

    pdfium stretches a picture over those same pixels. Given just so many, it need not blur them.
    """
    a, b, c, d, _, _ = to_pixels
    if (a or d) and (b or c):
        return None
    x0, y0, x1, y1 = mapped(extent_of(picture.box), to_pixels)
    left, top = math.floor(x0 + _SLACK), math.floor(y0 + _SLACK)
    width, height = math.ceil(x1 - _SLACK) - left, math.ceil(y1 - _SLACK) - top
    if width < 1 or height < 1:
        return None
    box = inverse(to_pixels).box(Box(left, top, width, height).grown(-_SLACK))
    return replace(picture, box=box), (width, height) if a else (height, width)
