"""Faces with no transparency, for PDF/X-1a.

What is see-through becomes one picture, with all that lies beneath it. Everything else stays as it
was, above the picture. So no shape is half pixels and half curves, and no seam can show.
"""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from PIL import Image

from punchboard.drawing.digest import Digests
from punchboard.drawing.glyphs import Run
from punchboard.drawing.nodes import Bitmap, Drawing, Group, Item, Picture, Shape, Text
from punchboard.drawing.paint import Gradient
from punchboard.model import limits
from punchboard.model.colours import Colour
from punchboard.model.geometry import Box, Matrix
from punchboard.model.lengths import INCH
from punchboard.model.problems import Fault
from punchboard.model.sizes import Size
from punchboard.write.layers import Extents, in_layers
from punchboard.write.pixels import pixels_of
from punchboard.write.png import png_of

_GROUND_PIXELS_A_MM = 2
_MINIATURE = 0.9
# A board is seen from further off, and would be enormous at a card's resolution.
_LARGE_PIXELS = 8_000_000
_LARGE_DPI = 300


class Flattener:
    def __init__(self, dpi: int) -> None:
        self._dpi = dpi
        self._extents = Extents()
        self._digests = Digests()
        self._pictures: dict[str, Picture] = {}
        self._is_clear = cache(self._has_transparency)
        self._done: dict[Drawing, tuple[Drawing, list[Text]]] = {}

    def flattened(self, drawing: Drawing) -> tuple[Drawing, list[Text]]:
        """With the texts that lie under something see-through, and so had to become pixels."""
        if drawing not in self._done:
            self._done[drawing] = self._flattened(drawing)
        return self._done[drawing]

    def _flattened(self, drawing: Drawing) -> tuple[Drawing, list[Text]]:
        if not self._is_clear(drawing.art):
            return drawing, []
        lower, upper, area = in_layers(drawing, self._sinks, self._extents)
        art = Group((self._picture(lower, area), upper) if area else (upper,), is_face=True)
        if self._is_clear(upper):
            art = self._with_solid_text(replace(drawing, art=art))
        return replace(drawing, art=art), list(_own_texts(lower, 1.0))

    def _sinks(self, item: Item) -> bool:
        return not _is_lettering(item) and self._is_clear(item)

    def _has_transparency(self, item: Item) -> bool:
        if isinstance(item, Group):
            return item.opacity < 1 or any(map(self._is_clear, item.items))
        if isinstance(item, Text):
            return any(run.colour.alpha < 1 for run in item.runs)
        if isinstance(item, Shape):
            stops = item.fill.stops if isinstance(item.fill, Gradient) else ()
            paints = (item.fill, item.stroke and item.stroke.colour, *(s.colour for s in stops))
            return any(isinstance(paint, Colour) and paint.alpha < 1 for paint in paints)
        image = item.bitmap.pixels()
        return image.mode == "RGBA" and any(image.getchannel("A").histogram()[:-1])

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
            bitmap = Bitmap(png_of(image, dpi), False, width, height, "flattened art")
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
            box = Box(0, 0, width, height).overlap(matrix.box(self._extents.of_run(run)))
            colour = run.colour._replace(alpha=1.0)
            if box and alpha < 1:
                corners = (box.x, box.y, min(box.right, width), min(box.bottom, height))
                red, green, blue = ground.resize((1, 1), Image.Resampling.BOX, corners).tobytes()
                colour = Colour(red, green, blue).mixed(colour, alpha)
            return run._replace(colour=colour)

        def solid(item: Item, matrix: Matrix, opacity: float) -> Item:
            if isinstance(item, Text):
                return replace(item, runs=tuple(solid_run(r, matrix, opacity) for r in item.runs))
            if isinstance(item, Group) and (opacity < 1 or self._is_clear(item)):
                inner = item.matrix.then(matrix), opacity * item.opacity
                return replace(item, items=tuple(solid(i, *inner) for i in item.items), opacity=1)
            return item

        return Group((solid(drawing.art, onto_ground, 1.0),))


def _own_texts(group: Group, scale: float) -> Iterator[Text]:
    """Not those in a small picture of another piece, which nobody is meant to read."""
    scale *= group.matrix.magnification
    for item in () if group.is_face and scale < _MINIATURE else group.items:
        if isinstance(item, Group):
            yield from _own_texts(item, scale)
        elif isinstance(item, Text):
            yield item


def _is_lettering(item: Item) -> bool:
    if isinstance(item, Group):
        return all(map(_is_lettering, item.items))
    return isinstance(item, Text)


def _wordless(group: Group) -> Group:
    kept = (item for item in group.items if not isinstance(item, Text))
    return replace(group, items=tuple(_wordless(i) if isinstance(i, Group) else i for i in kept))
