"""Drawings as pictures for the browser, each made only when it is first looked at."""

from __future__ import annotations

import math
from collections import OrderedDict
from dataclasses import dataclass, replace
from hashlib import sha256
from typing import NamedTuple
from weakref import WeakValueDictionary

from punchboard.drawing.digest import Digests
from punchboard.drawing.nodes import Drawing, Group, Picture, Shape, Text
from punchboard.drawing.outlines import guide_marks
from punchboard.drawing.traversal import CachingVisitor
from punchboard.model.geometry import Matrix
from punchboard.model.lengths import INCH
from punchboard.model.sizes import Size
from punchboard.write.png import write_pngs
from punchboard.write.svg import SvgWriter

# Along the longer side. The page asks for the first that is enough.
PIXELS = (400, 1000, 2000, 4000)

# A browser draws an SVG anew at every scroll and zoom. Past this many points, pixels are kinder.
_HEAVY = 12_000
_POINTS_A_GLYPH = 10
_PIXELS_A_POINT = 10
_BYTES_TO_KEEP = 100_000_000


@dataclass(eq=False)
class Exhibit:
    """A drawing that a page may ask for. Its name changes if and only if its looks do."""

    name: str
    drawing: Drawing

    def __str__(self) -> str:
        return self.name


class Image(NamedTuple):
    data: bytes
    media_type: str


class Pictures:
    def __init__(self) -> None:
        # An exhibit lasts for as long as something that was told to a page names it.
        self._exhibits: WeakValueDictionary[str, Exhibit] = WeakValueDictionary()
        self._rasters: OrderedDict[tuple[str, int], bytes] = OrderedDict()

    def exhibit(self, drawing: Drawing, digests: Digests) -> Exhibit:
        name = sha256(f"{digests.of(drawing)} {drawing.bleed}".encode()).hexdigest()[:20]
        exhibit = self._exhibits.setdefault(name, Exhibit(name, drawing))
        exhibit.drawing = drawing  # lets go of an older proof's fonts and art
        return exhibit

    def find(self, name: str) -> Exhibit | None:
        return self._exhibits.get(name)

    def raster(self, exhibit: Exhibit, pixels: int) -> Image:
        """For one thread only, which keeps the recent ones."""
        key, kept = (exhibit.name, pixels), self._rasters
        if key not in kept:
            whole = _with_bleed(exhibit.drawing)
            (kept[key],) = write_pngs([whole], max(1, round(pixels * INCH / max(whole.size))))
        kept.move_to_end(key)
        while len(kept) > 1 and sum(map(len, kept.values())) > _BYTES_TO_KEEP:
            kept.popitem(last=False)
        return Image(kept[key], "image/png")


def vector(exhibit: Exhibit, pixels: int) -> Image | None:
    """None if it would be slow to send or to paint, as a screenful of small ones always is."""
    if pixels == PIXELS[0]:
        return None
    if _Weights().visit(exhibit.drawing.art) > _HEAVY:
        return None
    return Image(SvgWriter().write(_with_bleed(exhibit.drawing), ""), "image/svg+xml")


class _Weights(CachingVisitor[int]):
    """How much work an item is for a browser, in points of a path."""

    def group(self, group: Group) -> int:
        # An SVG's effects would be baked into pictures, which is as slow as a raster.
        is_baked = not group.effects.is_only_opacity
        return _HEAVY + 1 if is_baked else sum(map(self.visit, group.items))

    def shape(self, shape: Shape) -> int:
        return len(shape.path.points)

    def text(self, text: Text) -> int:
        return _POINTS_A_GLYPH * sum(len(word.glyphs) for run in text.runs for word in run.words)

    def picture(self, picture: Picture) -> int:
        return math.prod(picture.pixel_size) // _PIXELS_A_POINT


def _with_bleed(drawing: Drawing) -> Drawing:
    """The page does the trimming, so one picture serves with guides and without."""
    bleed, guides = drawing.bleed, drawing.guides
    marks = guide_marks(guides) if guides and guides.folds else []
    return replace(
        drawing,
        size=Size(*drawing.trim.grown(bleed)[2:]),
        art=Group((Group((drawing.art, *marks), Matrix.move(bleed, bleed)),)),
        bleed=0.0,
        guides=None,
    )
