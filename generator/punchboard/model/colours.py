"""Colours: CSS names and hex values, kept as the 8-bit sRGB that was written, or exact inks."""

from __future__ import annotations

import re
from collections.abc import Sequence
from colorsys import hsv_to_rgb
from typing import NamedTuple

from punchboard.model.colour_spaces import mixed_in_oklab, srgb_of
from punchboard.model.inks import linear, rgb_of_inks
from punchboard.model.problems import Fault
from punchboard.model.values import Value, described, shown
from punchboard.model.wording import suggestion

_HEX = re.compile(r"#([0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8})")
_HSV = re.compile(r"hs[bv]\(\s*(\d{1,9}\.?\d*)\s*,\s*(\d{1,3}\.?\d*)%\s*,\s*(\d{1,3}\.?\d*)%\s*\)")
_LONGEST_COLOUR = 200
_BRIGHTEST = 10.0  # times sRGB's white, which keeps sums of absurd colours finite
_AMOUNT = re.compile(r"\s*(\d{1,3}(?:\.\d*)?|\.\d+)\s*+%?\s*")
_PLAINER_SPACES = {
    "hsl": "srgb", "hwb": "srgb", "lab": "xyz-d50", "lch": "xyz-d50", "oklab": "xyz-d65",
    "oklch": "xyz-d65",
}  # fmt: skip


class Colour(NamedTuple):
    red: int
    green: int
    blue: int
    alpha: float = 1.0
    # Percentages for a press, if a template gave them. The rest is then how they look on a screen.
    cmyk: tuple[float, ...] = ()

    @property
    def hex(self) -> str:
        """Without the alpha."""
        return f"#{self.red:02x}{self.green:02x}{self.blue:02x}"

    @property
    def luminance(self) -> float:
        """Relative luminance, as WCAG defines it."""
        red, green, blue = (linear(channel / 255) for channel in self[:3])
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue

    def contrast(self, other: Colour) -> float:
        darker, lighter = sorted((self.luminance, other.luminance))
        return (lighter + 0.05) / (darker + 0.05)

    def mixed(self, other: Colour, share: float) -> Colour:
        """This colour with `share` of the other in it."""
        red, green, blue, alpha = _blend(self[:4], other[:4], share)
        if self.cmyk and other.cmyk:
            return _of_inks(_blend(self.cmyk, other.cmyk, share), alpha)
        return Colour(round(red), round(green), round(blue), alpha)

    def __str__(self) -> str:
        if self.cmyk:
            amounts = (*self.cmyk, *[self.alpha] * (self.alpha < 1))
            return f"cmyk({', '.join(f'{round(amount, 4):g}' for amount in amounts)})"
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
    if text == "none":
        return CLEAR
    if text.startswith("cmyk("):
        return _parse_inks(text)
    if colour := css_colour(text, clamp=False) or _hsv(text):
        return colour
    from PIL.ImageColor import colormap  # Reading a game needs Pillow for nothing else.

    hint = suggestion(text, colormap) or '; use a CSS name or a hex value like "#b3261e"'
    if _HEX.fullmatch(f"#{text}"):
        hint = f'; did you mean "#{text}"?'
    raise Fault(f"{described(value)} is not a colour{hint}")


def css_colour(text: str, *, clamp: bool = True) -> Colour | None:
    """Any colour of CSS Color 4. Without `clamp`, one that lies outside sRGB is refused."""
    found = _css_shares(text)
    return _of_shares(*found, clamp) if found else None


def css_ramp(start: str, end: str, steps: int) -> list[Colour]:
    """The solid colours between two of CSS's, blended in Oklab."""
    one, other = (found[0] if (found := _css_shares(t)) else (0, 0, 0) for t in (start, end))
    return [_clamped(mixed_in_oklab(one, other, step / steps), 1.0) for step in range(1, steps)]


def _css_shares(text: str) -> tuple[Sequence[float], float] | None:
    from tinycss2 import color4  # A game whose colours are all hex need not wait for it.

    parsed = color4.parse_color(text) if len(text) <= _LONGEST_COLOUR else None
    if not isinstance(parsed, color4.Color):
        return None
    try:
        plain = parsed.to(_PLAINER_SPACES.get(parsed.space, parsed.space))
        shares = srgb_of(plain.space, plain.coordinates)
    except (ArithmeticError, ValueError):
        return None
    return [min(_BRIGHTEST, max(-_BRIGHTEST, share)) for share in shares], float(parsed.alpha)


def _hsv(text: str) -> Colour | None:
    """Not CSS, but format 1 takes it."""
    if not (match := _HSV.fullmatch(text)):
        return None
    hue, saturation, value = map(float, match.groups())
    return _of_shares(hsv_to_rgb(hue / 360, saturation / 100, value / 100), 1.0, clamp=False)


def _of_shares(shares: Sequence[float], alpha: float, clamp: bool) -> Colour | None:
    if not (clamp or all(-0.001 < share < 1.001 for share in shares)):
        return None
    return _clamped(shares, alpha)


def _clamped(shares: Sequence[float], alpha: float) -> Colour:
    red, green, blue = (int(min(1.0, max(0.0, share)) * 255 + 0.5) for share in shares)
    return Colour(red, green, blue, alpha)


def _parse_inks(text: str) -> Colour:
    """Four percentages, and perhaps an alpha."""
    found = [_AMOUNT.fullmatch(part) for part in text[len("cmyk(") : -1].split(",")]
    amounts = [float(match[1]) for match in found if match]
    if text.endswith(")") and len(amounts) == len(found) in (4, 5):
        inks, (alpha,) = amounts[:4], amounts[4:] or [1.0]
        if max(inks) <= 100 and alpha <= 1:
            return _of_inks(inks, alpha)
    raise Fault(
        f'{described(text)} needs four inks from 0 to 100, in quotes, such as "cmyk(0, 90, 80, 10)"'
    )


def _of_inks(inks: list[float], alpha: float) -> Colour:
    red, green, blue = rgb_of_inks([ink / 100 for ink in inks])
    return Colour(red, green, blue, alpha, tuple(inks))


def _blend(one: tuple[float, ...], other: tuple[float, ...], share: float) -> list[float]:
    return [a + (b - a) * share for a, b in zip(one, other, strict=True)]
