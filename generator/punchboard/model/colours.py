"""Colours: CSS names and hex values, kept as the 8-bit sRGB that was written."""

from __future__ import annotations

import re
from typing import NamedTuple

from punchboard.model.problems import Fault
from punchboard.model.values import Value, described, shown
from punchboard.model.wording import suggestion

_HEX = re.compile(r"#([0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8})")


class Colour(NamedTuple):
    red: int
    green: int
    blue: int
    alpha: float = 1.0

    @property
    def hex(self) -> str:
        """Without the alpha."""
        return f"#{self.red:02x}{self.green:02x}{self.blue:02x}"

    @property
    def luminance(self) -> float:
        """Relative luminance, as WCAG defines it."""
        red, green, blue = (_linear(channel / 255) for channel in self[:3])
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue

    def contrast(self, other: Colour) -> float:
        darker, lighter = sorted((self.luminance, other.luminance))
        return (lighter + 0.05) / (darker + 0.05)

    def mixed(self, other: Colour, share: float) -> Colour:
        """This colour with `share` of the other in it."""
        red, green, blue, alpha = (a + (b - a) * share for a, b in zip(self, other, strict=True))
        return Colour(round(red), round(green), round(blue), alpha)

    def __str__(self) -> str:
        return self.hex if self.alpha == 1 else f"{self.hex}{round(self.alpha * 255):02x}"


BLACK = Colour(0, 0, 0)
WHITE = Colour(255, 255, 255)
CLEAR = Colour(0, 0, 0, 0.0)


def parse_colour(value: Value) -> Colour:
    text = shown(value).strip().lower()
    if _HEX.fullmatch(text):
        digits = text[1:] if len(text) > len("#rgba") else "".join(2 * d for d in text[1:])
        red, green, blue, *alpha = bytes.fromhex(digits)
        return Colour(red, green, blue, round(alpha[0] / 255, 4) if alpha else 1.0)
    if text in ("none", "transparent"):
        return CLEAR

    from PIL import ImageColor

    try:
        red, green, blue, *alpha = ImageColor.getrgb(text)
        if not alpha and max(red, green, blue) <= 255:
            return Colour(red, green, blue)
    except ValueError:
        pass
    hint = suggestion(text, ImageColor.colormap) or '; use a CSS name or a hex value like "#b3261e"'
    if _HEX.fullmatch(f"#{text}"):
        hint = f'; did you mean "#{text}"?'
    raise Fault(f"{described(value)} is not a colour{hint}")


def _linear(channel: float) -> float:
    return channel / 12.92 if channel <= 0.04045 else float(((channel + 0.055) / 1.055) ** 2.4)
