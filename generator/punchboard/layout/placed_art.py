"""A picture file's art in its place: toned, and mirrored wherever it falls short."""

from __future__ import annotations

import math
from dataclasses import replace

from punchboard.art.artwork import Artwork
from punchboard.drawing.bitmaps import Crop
from punchboard.drawing.mirroring import reflections
from punchboard.drawing.nodes import Item, Picture, Primitive, Text
from punchboard.drawing.paint import recoloured
from punchboard.drawing.tones import NO_TONE, Tone
from punchboard.drawing.traversal import rewrite
from punchboard.model.geometry import EPSILON, Box, Matrix

# A sliver of a box could otherwise ask for thousands of reflections.
_MOST_REFLECTIONS = 8


def bitmap_of(artwork: Artwork) -> Picture | None:
    """None for vector art."""
    only = artwork.art.items[0] if len(artwork.art.items) == 1 else None
    is_whole = isinstance(only, Picture) and only.box == artwork.view and artwork.art.is_plain
    return only if is_whole and isinstance(only, Picture) and not only.crop else None


def placed_art(artwork: Artwork, target: Box, wanted: Box, tone: Tone = NO_TONE) -> list[Item]:
    """Stretched over `target`. It covers at least `wanted`, and so may need a clip."""
    if picture := bitmap_of(artwork):
        return [placed_bitmap(picture, target, wanted, tone)]
    art = artwork.placed(target)
    if tone != NO_TONE:
        art = rewrite(art, lambda leaf, _: _toned(leaf, tone))
    return [art] if target.contains(wanted) else [*reflections(art, target, wanted), art]


def placed_bitmap(picture: Picture, target: Box, wanted: Box, tone: Tone) -> Picture:
    whole = picture.bitmap.whole
    if target.contains(wanted):
        return Picture(picture.bitmap, target, tone=tone)
    pixels = Box(0, 0, *whole.size)
    needed = Matrix.between(target, pixels).box(wanted).grown(-EPSILON)
    across, down = (_MOST_REFLECTIONS * side for side in whole.size)
    crop = Crop(
        max(-across, math.floor(needed.x)),
        max(-down, math.floor(needed.y)),
        min(whole.right + across, math.ceil(needed.right)),
        min(whole.bottom + down, math.ceil(needed.bottom)),
    )
    box = Matrix.between(pixels, target).box(Box(crop.left, crop.top, *crop.size))
    return Picture(picture.bitmap, box, crop, tone)


def _toned(leaf: Primitive, tone: Tone) -> Item:
    if isinstance(leaf, Picture):
        return replace(leaf, tone=tone)
    if isinstance(leaf, Text):
        runs = tuple(run._replace(colour=tone.colour(run.colour)) for run in leaf.runs)
        return replace(leaf, runs=runs)
    stroke = leaf.stroke and leaf.stroke._replace(colour=tone.colour(leaf.stroke.colour))
    return replace(leaf, fill=leaf.fill and recoloured(leaf.fill, tone.colour), stroke=stroke)
