"""From sRGB to process inks: through the printer's ICC profile, or else a model of our own."""

from __future__ import annotations

import io
import math
import threading
from collections.abc import Sequence
from functools import cached_property
from hashlib import sha256
from itertools import product
from typing import Any

from PIL import Image, ImageCms, ImageFilter

from punchboard.model.colours import Colour
from punchboard.model.inks import Inks, Triple, lab_of_inks, lab_of_rgb
from punchboard.model.problems import Fault

Rgb = tuple[int, int, int]

# A colour that ink cannot reach gives up strength sooner than lightness.
_LIGHTNESS_WEIGHT = 2.0
_ROUNDS = 12
# Entries along each side of the table for pictures, and of the coarser one that ours is made from.
_FINE, _COARSE = 52, 16
_NUDGE = 1e-4
_CLOSE_ENOUGH = 0.002
# Four channels of a picture, each rounded to a byte, may gain this much.
_ROUNDING = 0.01


class Separation:
    """Our own. All of a colour's grey is printed in black, so it takes three inks at most."""

    def __init__(self, ink_limit: float) -> None:
        self._limit = ink_limit / 100
        self._solving = threading.Lock()
        self.key: tuple[float, bytes] = ink_limit, b""  # all that decides its inks

    def inks(self, colour: Colour) -> Sequence[float]:
        if colour.cmyk:
            return [ink / 100 for ink in colour.cmyk]
        return self._colour(colour[:3])

    def pixels(self, image: Image.Image) -> Image.Image:
        with self._solving:
            table = self._table
        return image.filter(table)

    def _colour(self, rgb: Rgb) -> Inks:
        if min(rgb) == max(rgb):
            return 0.0, 0.0, 0.0, round(self._black_for(rgb), 4)
        return _limited(self._one(rgb), self._limit)

    def _black_for(self, grey: Rgb) -> float:
        """The tint of black alone that is as light."""
        wanted, light, dark = lab_of_rgb(grey)[0], 0.0, 1.0
        for _ in range(16):
            middle = (light + dark) / 2
            is_light = lab_of_inks((0, 0, 0, middle))[0] > wanted
            light, dark = (middle, dark) if is_light else (light, middle)
        return (light + dark) / 2

    def _one(self, rgb: Rgb) -> Inks:
        return _grey_replaced(_solved(rgb))

    def _many(self, colours: list[Rgb]) -> list[Inks]:
        """Darkness changes smoothly with colour, as inks do not, so few need to be solved."""
        solved = [part for rgb in _grid(_COARSE) for part in _solved(rgb)]
        coarse = ImageFilter.Color3DLUT(_COARSE, solved)
        darkness = [byte / 255 for byte in _row(colours).filter(coarse).tobytes()]
        return [_grey_replaced(darkness[at : at + 3]) for at in range(0, len(darkness), 3)]

    @cached_property
    def _table(self) -> ImageFilter.Color3DLUT:
        """No blend of its entries can pass the ink limit, since none of them does."""
        table = [_limited(inks, self._limit - _ROUNDING) for inks in self._many(_grid(_FINE))]
        table[-1] = (0.0, 0.0, 0.0, 0.0)
        amounts = [amount for inks in table for amount in inks]
        return ImageFilter.Color3DLUT(_FINE, amounts, channels=4, target_mode="CMYK")


class ProfileSeparation(Separation):
    """Relative colorimetric with black point compensation, as page layout programs default to."""

    def __init__(self, profile: bytes, name: str, ink_limit: float) -> None:
        super().__init__(ink_limit)
        self.key = ink_limit, sha256(profile).digest()
        try:
            opened = ImageCms.ImageCmsProfile(io.BytesIO(profile))
            about = opened.profile
            if about.device_class != "prtr" or about.xcolor_space != "CMYK":
                raise Fault(f"{name} is not a CMYK printer's profile; ask your printer for theirs")
            self._transform: Any = ImageCms.buildTransform(
                ImageCms.createProfile("sRGB"),
                opened,
                "RGB",
                "CMYK",
                ImageCms.Intent.RELATIVE_COLORIMETRIC,
                ImageCms.Flags.BLACKPOINTCOMPENSATION,
            )
        except (OSError, ImageCms.PyCMSError):
            raise Fault(f"{name} is damaged, or is not an ICC profile") from None
        self.description = (about.profile_description or name).strip()
        self.version: float = about.version

    def _one(self, rgb: Rgb) -> Inks:
        return self._many([rgb])[0]

    def _many(self, colours: list[Rgb]) -> list[Inks]:
        inks = [byte / 255 for byte in self._transform.apply(_row(colours)).tobytes()]
        return list(zip(inks[::4], inks[1::4], inks[2::4], inks[3::4], strict=True))


def _grid(side: int) -> list[Rgb]:
    levels = range(0, 256, 255 // (side - 1))
    return [(red, green, blue) for blue, green, red in product(levels, repeat=3)]


def _row(colours: list[Rgb]) -> Image.Image:
    return Image.frombytes("RGB", (len(colours), 1), b"".join(map(bytes, colours)))


def _limited(inks: Inks, limit: float) -> Inks:
    """Black is kept, and the others give way."""
    cyan, magenta, yellow, black = inks
    if cyan + magenta + yellow + black <= limit:
        return inks
    share = (limit - black) / (cyan + magenta + yellow)
    return cyan * share, magenta * share, yellow * share, black


def _solved(rgb: Rgb) -> Triple:
    """Finds the darkness of red, green and blue whose inks come nearest, by Gauss-Newton steps."""
    wanted = _weighted(lab_of_rgb(rgb))
    at = [1 - channel / 255 for channel in rgb]
    here = _look(at)
    for _ in range(_ROUNDS):
        slopes = []
        for axis in range(3):
            nudge = _NUDGE if at[axis] < 0.5 else -_NUDGE
            there = _look([*at[:axis], at[axis] + nudge, *at[axis + 1 :]])
            slopes.append([(b - a) / nudge for a, b in zip(here, there, strict=True)])
        step = _bounded_step(at, slopes, [b - a for a, b in zip(here, wanted, strict=True)])
        while max(map(abs, step)) > _CLOSE_ENOUGH:
            tried = [a + b for a, b in zip(at, step, strict=True)]
            there = _look(tried)
            if math.dist(there, wanted) < math.dist(here, wanted):
                at, here = tried, there
                break
            step = [length / 2 for length in step]
        else:
            break
    return at[0], at[1], at[2]


def _look(darkness: list[float]) -> Triple:
    return _weighted(lab_of_inks(_grey_replaced(darkness)))


def _weighted(lab: Triple) -> Triple:
    return lab[0] * _LIGHTNESS_WEIGHT, lab[1], lab[2]


def _bounded_step(at: list[float], slopes: list[list[float]], miss: list[float]) -> list[float]:
    """Least squares, an axis at a time, staying between 0 and 1."""
    step = [0.0, 0.0, 0.0]
    x, y, z = miss
    for axis in (0, 1, 2) * 8:
        a, b, c = slopes[axis]
        move = (a * x + b * y + c * z) / (a * a + b * b + c * c + 1e-9)
        move = max(-at[axis] - step[axis], min(move, 1 - at[axis] - step[axis]))
        step[axis] += move
        x, y, z = x - a * move, y - b * move, z - c * move
    return step


def _grey_replaced(darkness: Sequence[float]) -> Inks:
    red, green, blue = darkness
    black = max(0.0, min(darkness))
    rest = 1 - black or 1
    return (
        max(0, red - black) / rest,
        max(0, green - black) / rest,
        max(0, blue - black) / rest,
        black,
    )
