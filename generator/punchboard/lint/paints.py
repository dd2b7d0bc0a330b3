"""The colour that is painted at a point of a face."""

from __future__ import annotations

import math
from collections.abc import Hashable, Iterable, Sequence
from typing import cast

from PIL import Image

from punchboard.drawing.extents import Extent, grown, inverse, mapped
from punchboard.drawing.nodes import Picture, Shape
from punchboard.drawing.paint import Gradient, colours_of
from punchboard.drawing.traversal import Placing
from punchboard.lint.effects import blend_of, blended
from punchboard.lint.marks import HAIRLINE_MM, Layer
from punchboard.lint.regions import Regions
from punchboard.model.colours import BLACK, WHITE, Colour
from punchboard.model.geometry import Matrix
from punchboard.model.problems import Fault

_THUMBNAIL = 192


class Paints:
    """Layers are shapes and pictures, listed from the top down. Beneath them all is white paper."""

    def __init__(self) -> None:
        self.regions = Regions()
        self._views: dict[Layer, tuple[Matrix, float]] = {}  # the map to its units, and its scale
        self._thumbnails: dict[Hashable, Image.Image] = {}

    def colour_at(self, layers: Iterable[Layer], x: float, y: float) -> Colour:
        coats = []
        for layer in layers:
            left, top, right, bottom = layer.extent
            if left <= x <= right and top <= y <= bottom and (coat := self.coat(layer, x, y)):
                blend = blend_of(layer.placing) if layer.placing.effects else "normal"
                coats.append((coat, blend))
                if coat.alpha == 1 and blend == "normal":
                    break
        colour = WHITE
        for coat, blend in reversed(coats):
            colour = over(blended(coat, colour, blend), colour)
        return colour

    def hides(self, layers: Iterable[Layer], x: float, y: float) -> bool:
        covering = (layer for layer in layers if blend_of(layer.placing) == "normal")
        return any((coat := self.coat(layer, x, y)) and coat.alpha > 0.8 for layer in covering)

    def coat(self, layer: Layer, x: float, y: float) -> Colour | None:
        """What one layer puts on the point."""
        item, placing = layer.item, layer.placing
        if layer not in self._views:
            self._views[layer] = inverse(placing.matrix), placing.matrix.magnification
        back, scale = self._views[layer]
        own = back.point(x, y)
        if isinstance(item, Picture):
            colour = self._pixel(item, *own)
        else:
            assert isinstance(item, Shape)
            colour = self._shape(item, *own, scale)
        if colour is None or not self.is_unclipped(placing, x, y):
            return None
        return _faded(colour, placing.opacity * self.unmasked(placing, x, y))

    def unmasked(self, placing: Placing, x: float, y: float) -> float:
        """How much the masks round an item let through. One of vector art is taken to be clear."""
        share = 1.0
        for effects, back in placing.effects:
            if isinstance(effects.mask, Picture):
                coat = self._pixel(effects.mask, *back.point(x, y))
                share *= coat.alpha if coat else 0.0
            elif isinstance(effects.mask, Shape) and isinstance(effects.mask.fill, Gradient):
                share *= along(effects.mask.fill, *back.point(x, y)).alpha
        return share

    def is_unclipped(self, placing: Placing, x: float, y: float) -> bool:
        clips = placing.clips
        return not clips or all(self.regions[c].contains(*back.point(x, y)) for c, back in clips)

    def ground(self, layers: Iterable[Layer], extent: Extent) -> tuple[list[Layer], Colour, Colour]:
        """The layers that may show in a box, and bounds on its darkest and its lightest colour."""
        showing, coats = [], []
        for layer in layers:
            colours, is_whole = self._coats_in(layer, extent)
            if colours:
                showing.append(layer)
                coats.append((colours, is_whole))
                if is_whole and all(colour.alpha == 1 for colour in colours):
                    break
        dark = light = WHITE
        for colours, is_whole in reversed(coats):
            darks = [over(colour, dark) for colour in colours] + [dark] * (not is_whole)
            lights = [over(colour, light) for colour in colours] + [light] * (not is_whole)
            dark = Colour(*map(min, zip(*darks, strict=True)))
            light = Colour(*map(max, zip(*lights, strict=True)))
        return showing, dark, light

    def _coats_in(self, layer: Layer, extent: Extent) -> tuple[Sequence[Colour], bool]:
        """The colours that a layer may put in a box, and whether it surely covers all of it."""
        item, placing = layer.item, layer.placing
        is_altered = any(e.mask or e.blend != "normal" for e, _ in placing.effects)
        if is_altered or not isinstance(item, Shape):
            return (BLACK, WHITE), False
        fill, stroke = item.fill, item.stroke
        colours = colours_of(fill)
        own = mapped(extent, inverse(placing.matrix))
        region = self.regions[item.path]
        is_whole = item.role != "texture" and not region.may_cross(
            grown(own, stroke.width / 2) if stroke else own
        )
        if is_whole and not (fill and region.contains(*own[:2], even_odd=item.even_odd)):
            return (), False
        if not is_whole and stroke and stroke.width * placing.matrix.magnification >= HAIRLINE_MM:
            colours.append(stroke.colour)
        for clip, back in placing.clips if is_whole else ():
            own, region = mapped(extent, back), self.regions[clip]
            is_whole = is_whole and not region.may_cross(own) and region.contains(*own[:2])
        return [_faded(colour, placing.opacity) for colour in colours], is_whole

    def _shape(self, shape: Shape, x: float, y: float, scale: float) -> Colour | None:
        region, fill, stroke = self.regions[shape.path], shape.fill, shape.stroke
        colour = None
        if fill and region.contains(x, y, even_odd=shape.even_odd):
            colour = along(fill, x, y) if isinstance(fill, Gradient) else fill
        if stroke and stroke.width * scale >= HAIRLINE_MM:
            reach = stroke.width / 2
            if region.distance(x, y, reach, butt=stroke.cap == "butt") < reach:
                return over(stroke.colour, colour) if colour else stroke.colour
        return colour

    def _pixel(self, picture: Picture, x: float, y: float) -> Colour | None:
        box = picture.box
        if not (box.x <= x < box.right and box.y <= y < box.bottom):
            return None
        image = self._thumbnail(picture)
        column = min(image.width - 1, int((x - box.x) / box.width * image.width))
        row = min(image.height - 1, int((y - box.y) / box.height * image.height))
        red, green, blue, alpha = cast("tuple[int, ...]", image.getpixel((column, row)))
        return Colour(red, green, blue, alpha / 255)

    def _thumbnail(self, picture: Picture) -> Image.Image:
        key = picture.bitmap.digest, picture.crop, picture.tone
        if key not in self._thumbnails:
            crop = picture.crop or picture.bitmap.whole
            scale = min(1.0, _THUMBNAIL / max(crop.size))
            width, height = (max(1, round(side * scale)) for side in crop.size)
            try:
                image = picture.bitmap.pixels(crop, (width, height), picture.tone)
            except Fault:  # Whoever writes it will meet this too, and report it.
                image = Image.new("RGBA", (1, 1))
            self._thumbnails[key] = image.convert("RGBA")
        return self._thumbnails[key]


def over(coat: Colour, ground: Colour) -> Colour:
    if coat.alpha == 1:
        return coat
    alpha = coat.alpha + ground.alpha * (1 - coat.alpha)
    share = coat.alpha / alpha if alpha else 0.0
    return Colour(
        round(ground.red + (coat.red - ground.red) * share),
        round(ground.green + (coat.green - ground.green) * share),
        round(ground.blue + (coat.blue - ground.blue) * share),
        1.0 if ground.alpha == 1 else alpha,
    )


def _faded(colour: Colour, opacity: float) -> Colour:
    return colour if opacity == 1 else colour._replace(alpha=colour.alpha * opacity)


def along(gradient: Gradient, x: float, y: float) -> Colour:
    x, y = inverse(gradient.matrix).point(x, y)
    return gradient.at(max(0.0, math.hypot(x, y) if gradient.radial else x))
