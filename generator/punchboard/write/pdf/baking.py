"""Effects in terms that PDF and SVG both have, so that the two look the same.

A soft shadow becomes a picture beneath the items that cast it, and a blur a picture in their place.
Opacity, blending, hard shadows and gradient masks stay vector.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from PIL import Image, ImageFilter

from punchboard.drawing.bitmaps import Bitmap, EncodedImage
from punchboard.drawing.digest import Digests
from punchboard.drawing.ink_boxes import InkBoxes
from punchboard.drawing.nodes import (
    NO_EFFECTS,
    Drawing,
    Effects,
    Group,
    Item,
    Picture,
    Primitive,
    Shadow,
    Shape,
    Text,
)
from punchboard.drawing.paint import recoloured
from punchboard.drawing.paths import rectangle
from punchboard.drawing.tones import Tone
from punchboard.drawing.traversal import Holds, HoldsEffect, rewrite, with_items
from punchboard.model.cache import Cache
from punchboard.model.colours import WHITE, Colour
from punchboard.model.geometry import Box, Matrix
from punchboard.model.lengths import INCH
from punchboard.model.sizes import Size
from punchboard.write.pdf.rendering import rendered

# A soft edge needs few pixels: so many across its blur, but within these resolutions.
_PIXELS_A_BLUR = 8
_LEAST_DPI, _MOST_DPI = 150, 600
_MOST_PIXELS = 16_000_000
_LONGEST_SIDE = 8000


class Baker:
    def __init__(self, cache: Cache | None = None) -> None:
        self._cache = cache or Cache()
        self._needs_work = HoldsEffect(lambda effects: not effects.is_only_opacity)
        self._holds_picture = Holds(Picture)
        self._ink_boxes = _ClippedInkBoxes()
        self._digests = Digests()
        self._baked: dict[tuple[Group, float], Group] = {}

    def baked(self, drawing: Drawing) -> Drawing:
        if not self._needs_work(drawing.art):
            return drawing
        art = self._group(drawing.art, 1.0)
        return replace(drawing, art=art if art.is_face else self._on_paper(art))

    def _group(self, group: Group, scale: float) -> Group:
        """`scale` is the length on its face of one of the units round it."""
        if not self._needs_work(group):
            return group
        scale = 1.0 if group.is_face else round(scale * group.matrix.magnification, 6)
        if (group, scale) not in self._baked:
            inner = (self._group(i, scale) if isinstance(i, Group) else i for i in group.items)
            baked = self._own_effects(with_items(group, inner), scale)
            self._baked[group, scale] = (
                self._on_paper(baked) if group.is_face else _unclipped(baked)
            )
        return self._baked[group, scale]

    def _own_effects(self, group: Group, scale: float) -> Group:
        effects, items, mask = group.effects, group.items, group.effects.mask
        if isinstance(mask, Group):
            mask = self._picture(mask, 0, scale, _as_it_is, "mask")
            mask, items = mask and replace(mask, tone=Tone(as_mask=True)), items if mask else ()
        if effects.blur:
            blurred = self._picture(Group(items), effects.blur, scale, _blurred, "blur")
            items = (blurred,) if blurred else ()
        shadows = (self._shadow(Group(items), shadow, scale) for shadow in effects.shadows[::-1])
        left = effects._replace(blur=0.0, shadows=(), mask=mask)
        if left == effects:
            return group
        return replace(group, items=(*filter(None, shadows), *items), effects=left)

    def _shadow(self, art: Group, shadow: Shadow, scale: float) -> Item | None:
        offset, colour = Matrix.move(shadow.x, shadow.y), shadow.colour
        if shadow.blur or self._holds_picture(art):
            cast = self._picture(art, shadow.blur, scale, partial(_cast, colour), str(colour))
            return cast and Group((cast,), offset)
        outline = rewrite(_without_blending(art), lambda leaf, _: _silhouette(leaf, colour))
        return Group((outline,), offset, effects=Effects(colour.alpha))

    def _picture(
        self,
        art: Group,
        blur: float,
        scale: float,
        change: Callable[[Image.Image, float], Image.Image],
        purpose: str,
    ) -> Picture | None:
        """`change` takes the art's pixels, and a standard deviation in them. `purpose` names it."""
        ink = self._ink_boxes.visit(art)
        if ink is None or min((area := ink.grown(Effects.reach_of(blur)))[2:]) <= 0 or not scale:
            return None
        dpi = min(_MOST_DPI, max(_LEAST_DPI, _PIXELS_A_BLUR * INCH / (blur * scale or 1e-9)))
        density = min(
            dpi / INCH * scale,
            math.sqrt(_MOST_PIXELS / (area.width * area.height)),
            _LONGEST_SIDE / max(area[2:]),
        )
        size = math.ceil(area.width * density), math.ceil(area.height * density)

        def png() -> bytes:
            # Outlines spare it the embedding of a font, which would take longer than all the rest.
            placed = Group((rewrite(art, _outlined),), Matrix.between(area, Box(0, 0, *page)))
            # pdfium widens a rectangle to whole pixels, which would show in coarse ones.
            times = 2 if dpi < _MOST_DPI / 2 and 4 * math.prod(size) < _MOST_PIXELS else 1
            finer = times * size[0], times * size[1]
            (pixels,) = rendered([Drawing(page, placed)], [finer], clear=True)
            image = Image.frombytes("RGBA", finer, pixels).reduce(times)
            return EncodedImage.lossless(change(image, blur / 2 * density)).data

        page = Size(size[0] * INCH / _MOST_DPI, size[1] * INCH / _MOST_DPI)
        key = "baked", purpose, self._digests.of_item(art), blur, area, size, dpi
        return Picture(Bitmap.made(self._cache.of(key, png), *size, "an effect"), area)

    def _on_paper(self, face: Group) -> Group:
        """With white beneath whatever blends, since readers differ on what a bare page is."""
        parts = [part for item in face.items for blend, part in _parts(item) if blend != "normal"]
        area = self._ink_boxes.visit(Group(tuple(parts)))
        return with_items(face, (Shape(rectangle(area), WHITE), *face.items)) if area else face


class _ClippedInkBoxes(InkBoxes):
    def group(self, group: Group) -> Box | None:
        box = super().group(group)
        return box.overlap(group.matrix.box(group.clip.bounds)) if box and group.clip else box


def _unclipped(group: Group) -> Group:
    """With blending outside the clip, which in SVG would keep it from the art beneath."""
    if not group.clip or group.effects != NO_EFFECTS:
        return group
    parts = list(_parts(group))
    if all(blend == "normal" for blend, _ in parts):
        return group
    return Group(tuple(Group((part,), effects=Effects(blend=blend)) for blend, part in parts))


def _parts(item: Item) -> Iterator[tuple[str, Item]]:
    """An item as a series of items that do not blend, each with how it should."""
    if not isinstance(item, Group) or item.is_face:
        yield "normal", item
    elif item.effects != NO_EFFECTS:
        yield item.effects.blend, replace(item, effects=item.effects._replace(blend="normal"))
    else:
        parts = [part for inner in item.items for part in _parts(inner)]
        if all(blend == "normal" for blend, _ in parts):
            yield "normal", item
        else:
            yield from ((blend, with_items(item, [part])) for blend, part in parts)


def _without_blending(group: Group) -> Group:
    items = (_without_blending(i) if isinstance(i, Group) else i for i in group.items)
    return replace(group, items=tuple(items), effects=group.effects._replace(blend="normal"))


def _outlined(leaf: Primitive, *_: object) -> Item:
    if not isinstance(leaf, Text):
        return leaf
    return Group(tuple(Shape(run.outline(), leaf.paint_of(run)) for run in leaf.runs))


def _silhouette(leaf: Primitive, colour: Colour) -> Item:
    """Text becomes outlines, so that a search finds it only once."""

    def change(own: Colour) -> Colour:
        return colour._replace(alpha=own.alpha)

    if isinstance(leaf, Text):
        shapes = (Shape(run.outline(), leaf.paint_of(run)) for run in leaf.runs)
        return Group(tuple(_silhouette(shape, colour) for shape in shapes))
    assert isinstance(leaf, Shape)
    stroke = leaf.stroke and leaf.stroke._replace(colour=change(leaf.stroke.colour))
    return replace(leaf, fill=leaf.fill and recoloured(leaf.fill, change), stroke=stroke)


def _as_it_is(image: Image.Image, deviation: float) -> Image.Image:
    return image


def _blurred(image: Image.Image, deviation: float) -> Image.Image:
    return image.convert("RGBa").filter(ImageFilter.GaussianBlur(deviation)).convert("RGBA")


def _cast(colour: Colour, image: Image.Image, deviation: float) -> Image.Image:
    alpha = image.getchannel("A").filter(ImageFilter.GaussianBlur(deviation))
    shadow = Image.new("RGB", image.size, colour[:3])
    shadow.putalpha(alpha.point(lambda level: round(level * colour.alpha)))
    return shadow
