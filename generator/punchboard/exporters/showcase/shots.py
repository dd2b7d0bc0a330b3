"""The pictures themselves: the table, a hand of cards, the box, and single cards."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping, Sequence

from PIL import Image, ImageFilter

from punchboard.drawing.cutout import Cutout
from punchboard.drawing.nodes import Drawing
from punchboard.exporters.screen.pictures import pictures_of
from punchboard.exporters.screen.pieces import CARD_CORNER_MM
from punchboard.exporters.showcase.camera import Camera, photograph
from punchboard.exporters.showcase.samples import fan
from punchboard.exporters.showcase.solids import closed_box, moved
from punchboard.exporters.showcase.spread import spread
from punchboard.model.colours import BLACK, WHITE, Colour
from punchboard.model.game import Component
from punchboard.write.pictures.quality import Quality

_OVER_THE_TABLE = Camera(elevation=56, distance=2.2, margin=0.02)
_FROM_ABOVE = Camera(elevation=90, distance=20)
_BEFORE_THE_BOX = Camera(elevation=13, distance=3.4, margin=0.07, light=(0.05, 0.88, 0.47))
_TABLE_SHAPE = 3 / 2
_BOX_TURN = -30
_FAN_DEGREES = 13
_WIDEST_FAN = 70
# Of a single card's longer side.
_BLUR, _DROP, _MARGIN = 0.014, 0.01, 0.055
_DARKNESS = 0.45


def table_shot(
    components: Mapping[Component, list[Cutout]], width: int, ground: Colour, quality: Quality
) -> Image.Image:
    size = width, round(width / _TABLE_SHAPE)
    # A table that is seen at a slant looks shallower than it is.
    scene = spread(components, _TABLE_SHAPE * math.sin(math.radians(_OVER_THE_TABLE.elevation)))
    lit, dim = (
        Image.new("RGBA", size, c[:3])
        for c in (ground.mixed(WHITE, 0.12), ground.mixed(BLACK, 0.22))
    )
    table = Image.composite(dim, lit, Image.radial_gradient("L").resize(size))
    table.alpha_composite(photograph(scene, _OVER_THE_TABLE, size, quality))
    return table.convert("RGB")


def hand_shot(faces: Sequence[Drawing], width: int, quality: Quality) -> Image.Image:
    scene = fan(faces, min(_FAN_DEGREES, _WIDEST_FAN / len(faces)), 2.0)
    return photograph(scene, _FROM_ABOVE, (width, round(width * 0.6)), quality)


def box_shot(box: Cutout, width: int, quality: Quality) -> Image.Image:
    side = round(width * 0.75)
    scene = moved(closed_box(box, standing=True), 0, 0, _BOX_TURN)
    return photograph(scene, _BEFORE_THE_BOX, (side, side), quality)


def card_shots(faces: Sequence[Drawing], side: int, quality: Quality) -> Iterator[Image.Image]:
    """Cards of one deck, each `side` pixels long, with room round it for its shadow."""
    scale, margin = side / max(faces[0].size), math.ceil(_MARGIN * side)
    width, height = (max(1, round(length * scale)) for length in faces[0].size)
    for card in pictures_of(
        faces, [(width, height)] * len(faces), quality, clear=True, corner=CARD_CORNER_MM
    ):
        mask = Image.new("L", (width + 2 * margin, height + 2 * margin))
        mask.paste(round(255 * _DARKNESS), (margin, margin + round(_DROP * side)), card)
        shot = Image.new("RGBA", mask.size)
        shot.putalpha(mask.filter(ImageFilter.GaussianBlur(_BLUR * side)))
        shot.alpha_composite(card, (margin, margin))
        yield shot
