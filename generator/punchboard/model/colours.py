"""Colours: CSS names and hex values, kept as the 8-bit sRGB that was written, or exact inks."""

from __future__ import annotations

import re
from typing import NamedTuple

from punchboard.model.inks import linear, rgb_of_inks
from punchboard.model.problems import Fault
from punchboard.model.values import Value, described, shown
from punchboard.model.wording import suggestion

_HEX = re.compile(r"#([0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8})")
_AMOUNT = re.compile(r"\s*(\d{1,3}(?:\.\d*)?|\.\d+)\s*+%?\s*")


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

# A game that names no others never waits for Pillow to load.
_PLAINEST = {"black": BLACK, "white": WHITE, "none": CLEAR, "transparent": CLEAR}


def parse_colour(value: Value) -> Colour:
    text = shown(value).strip().lower()
    if _HEX.fullmatch(text):
        digits = text[1:] if len(text) > len("#rgba") else "".join(2 * d for d in text[1:])
        red, green, blue, *alpha = bytes.fromhex(digits)
        return Colour(red, green, blue, round(alpha[0] / 255, 4) if alpha else 1.0)
    if text in _PLAINEST:
        return _PLAINEST[text]
    if text.startswith("cmyk("):
        return _parse_inks(text)

    from PIL import ImageColor

    try:
        red, green, blue, *alpha = ImageColor.getrgb(text)
        if not alpha and all(0 <= channel <= 255 for channel in (red, green, blue)):
            return Colour(red, green, blue)
    except (ValueError, OverflowError):
        pass
    hint = suggestion(text, ImageColor.colormap) or '; use a CSS name or a hex value like "#b3261e"'
    if _HEX.fullmatch(f"#{text}"):
        hint = f'; did you mean "#{text}"?'
    raise Fault(f"{described(value)} is not a colour{hint}")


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
