"""Changes of colour that treat a picture's pixels and vector art's colours alike."""

from __future__ import annotations

from typing import NamedTuple

from PIL import Image

from punchboard.model.colours import WHITE, Colour


class Tone(NamedTuple):
    """Done in this order."""

    grey: bool = False
    tint: Colour | None = None  # what white becomes, while black stays; its alpha is its strength
    as_mask: bool = False  # white, and as see-through as it was, or else as it was dark

    def colour(self, colour: Colour) -> Colour:
        red, green, blue = colour[:3]
        if self.grey:  # by Pillow's weights
            red = green = blue = round(0.299 * red + 0.587 * green + 0.114 * blue)
        shares = zip((red, green, blue), self._shares, strict=True)
        red, green, blue = (round(level * share) for level, share in shares)
        return Colour(red, green, blue, colour.alpha)

    def pixels(self, image: Image.Image) -> Image.Image:
        """From and to L, RGB or RGBA."""
        alpha = image.getchannel("A") if image.mode == "RGBA" else None
        if self.grey:
            image = image.convert("L")
        if self.tint:
            table = [round(level * share) for share in self._shares for level in range(256)]
            image = image.convert("RGB").point(table)
        if self.as_mask:
            alpha = alpha or image.convert("L")
            image = Image.new("RGB", image.size, "white")
        if alpha and image.mode != "RGBA":
            image = image.convert("RGB")
            image.putalpha(alpha)
        return image

    @property
    def _shares(self) -> list[float]:
        white = WHITE.mixed(self.tint, self.tint.alpha) if self.tint else WHITE
        return [level / 255 for level in white[:3]]


NO_TONE = Tone()
