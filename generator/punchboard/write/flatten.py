"""Faces with no transparency, for PDF/X-1a.

What is see-through becomes one picture, with all that lies beneath it. Everything else stays as it
was, above the picture. So no shape is half pixels and half curves, and no seam can show.
"""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import replace

from PIL import Image

from punchboard.drawing.bitmaps import Bitmap
from punchboard.drawing.digest import Digests
from punchboard.drawing.glyphs import Run
from punchboard.drawing.ink_boxes import InkBoxes
from punchboard.drawing.nodes import (
    NO_EFFECTS,
    Drawing,
    Effects,
    Group,
    Item,
    Picture,
    Primitive,
    Shape,
    Text,
)
from punchboard.drawing.paint import colours_of
from punchboard.drawing.traversal import (
    CachingVisitor,
    HoldsEffect,
    Placing,
    find,
    is_blank,
    rewrite,
    walk,
    with_items,
)
from punchboard.model import limits
from punchboard.model.colours import Colour
from punchboard.model.geometry import Box, Matrix
from punchboard.model.lengths import INCH
from punchboard.model.problems import Fault, Place
from punchboard.model.sizes import Size
from punchboard.write.layers import in_layers
from punchboard.write.pdf.baking import Baker
from punchboard.write.pixels import pixels_of
from punchboard.write.png import png_of

_GROUND_PIXELS_A_MM = 2
_MINIATURE = 0.9
# A board is seen from further off, and would be enormous at a card's resolution.
_LARGE_PIXELS = 8_000_000
_LARGE_DPI = 300


BuriedText = tuple[Text, Place | None]  # with where its element was typed


class Flattener:
    def __init__(self, dpi: int, only: Callable[[Effects], bool] | None = None) -> None:
        """`only` picks the effects to flatten, for a format that has other transparency."""
        self._baker = Baker()
        self._only = only and HoldsEffect(only)
        self._dpi = dpi
        self._ink_boxes = InkBoxes()
        self._digests = Digests()
        self._pictures: dict[str, Picture] = {}
        self._has_transparency = _Transparency().visit
        self._done: dict[Drawing, tuple[Drawing, list[BuriedText]]] = {}

    def flattened(self, drawing: Drawing) -> tuple[Drawing, list[BuriedText]]:
        """With the texts that lie under something see-through, and so had to become pixels."""
        if drawing not in self._done:
            self._done[drawing] = self._flattened(drawing)
        return self._done[drawing]

    def _flattened(self, drawing: Drawing) -> tuple[Drawing, list[BuriedText]]:
        if not (self._only or self._has_transparency)(drawing.art):
            return drawing, []
        drawing = self._baker.baked(drawing)
        lower, upper, area = in_layers(drawing, self._only or self._sinks, self._ink_boxes)
        art = Group((self._picture(lower, area), upper) if area else (upper,), is_face=True)
        if not self._only and self._has_transparency(upper):
            art = self._with_solid_text(replace(drawing, art=art))
        return replace(drawing, art=art), _own_texts(lower)

    def _sinks(self, item: Item) -> bool:
        return not _is_lettering(item) and self._has_transparency(item)

    def _picture(self, art: Group, area: Box) -> Picture:
        window = Drawing(Size(*area[2:]), Group((art,), Matrix.move(-area.x, -area.y)))
        key = self._digests.of(window)
        if key not in self._pictures:
            inches = area.width * area.height / INCH**2
            is_large = inches * self._dpi**2 > _LARGE_PIXELS
            dpi = min(self._dpi, _LARGE_DPI) if is_large else self._dpi
            if inches * dpi**2 > limits.IMAGE_PIXELS:
                raise Fault(
                    "this is too large to flatten for PDF/X-1a; give the printer's profile with "
                    "--profile, for PDF/X-4, or draw it with nothing see-through"
                )
            width, height = (math.ceil(side / INCH * dpi) for side in area[2:])
            (image,) = pixels_of([window], [(width, height)])
            bitmap = Bitmap.made(png_of(image, dpi), width, height, "flattened art")
            self._pictures[key] = Picture(bitmap, area)
        return self._pictures[key]

    def _with_solid_text(self, drawing: Drawing) -> Group:
        """See-through text stays text, in the colour that it makes with the ground beneath it."""
        page = drawing.trim.grown(drawing.bleed)
        width, height = (math.ceil(side * _GROUND_PIXELS_A_MM) for side in page[2:])
        (ground,) = pixels_of([replace(drawing, art=_wordless(drawing.art))], [(width, height)])
        onto_ground = Matrix.between(page, Box(0, 0, width, height))

        def solid_run(run: Run, matrix: Matrix, opacity: float) -> Run:
            alpha = run.colour.alpha * opacity
            box = Box(0, 0, width, height).overlap(matrix.box(self._ink_boxes.run(run)))
            colour = run.colour._replace(alpha=1.0)
            if box and alpha < 1:
                corners = (box.x, box.y, min(box.right, width), min(box.bottom, height))
                red, green, blue = ground.resize((1, 1), Image.Resampling.BOX, corners).tobytes()
                colour = Colour(red, green, blue).mixed(colour, alpha)
            return run._replace(colour=colour)

        def solid(leaf: Primitive, placing: Placing) -> Primitive:
            if not (
                isinstance(leaf, Text) and (placing.opacity < 1 or self._has_transparency(leaf))
            ):
                return leaf
            runs = (solid_run(run, placing.matrix, placing.opacity) for run in leaf.runs)
            return replace(leaf, runs=tuple(runs))

        return Group((_without_effects(rewrite(drawing.art, solid, Placing(onto_ground))),))


class _Transparency(CachingVisitor[bool]):
    """Whether anything in an item is see-through."""

    def __init__(self) -> None:
        super().__init__()
        self._files: dict[bytes, bool] = {}  # by digest

    def group(self, group: Group) -> bool:
        has_effects = group.effects != NO_EFFECTS and not is_blank(group)
        return has_effects or any(map(self.visit, group.items))

    def shape(self, shape: Shape) -> bool:
        return any(colour.alpha < 1 for colour in colours_of(shape.fill, shape.stroke))

    def text(self, text: Text) -> bool:
        return any(c.alpha < 1 for run in text.runs for c in colours_of(text.paint_of(run)))

    def picture(self, picture: Picture) -> bool:
        bitmap = picture.bitmap
        if bitmap.digest not in self._files:
            self._files[bitmap.digest] = bitmap.is_see_through()
        return self._files[bitmap.digest]


def blends(effects: Effects) -> bool:
    """Inks blend otherwise than light does, so a press must be given the result."""
    return effects.blend != "normal"


def _own_texts(art: Group) -> list[BuriedText]:
    """Not those in a small picture of another piece, which nobody is meant to read."""

    def is_full_size(group: Group, placing: Placing) -> bool:
        return not group.is_face or placing.matrix.magnification >= _MINIATURE

    return [(text, placing.origin) for text, placing in find(Text, art, enters=is_full_size)]


def _is_lettering(item: Item) -> bool:
    """Text that may be faded, and is otherwise plain."""
    return all(
        (isinstance(inner, Text) and not inner.gradient)
        or (isinstance(inner, Group) and inner.effects.is_only_opacity)
        for inner, _ in walk([item])
    )


def _wordless(art: Group) -> Group:
    return rewrite(art, lambda leaf, _: None if isinstance(leaf, Text) else leaf)


def _without_effects(group: Group) -> Group:
    inner = (_without_effects(item) if isinstance(item, Group) else item for item in group.items)
    group = with_items(group, inner)
    return group if group.effects == NO_EFFECTS else replace(group, effects=NO_EFFECTS)
