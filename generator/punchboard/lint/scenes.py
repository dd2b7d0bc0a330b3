"""A face's display list as a flat list of marks. Faces share items, so each is read once."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator
from typing import NamedTuple

from punchboard.drawing.extents import NOWHERE, Extent, extent_of, grown, mapped, meet, union
from punchboard.drawing.nodes import Drawing, Group, Item, Picture, Shape, Text
from punchboard.drawing.paint import Stroke
from punchboard.drawing.traversal import (
    OUTERMOST,
    CachingVisitor,
    Holds,
    Placing,
    is_blank,
    unwrapped,
)
from punchboard.lint.marks import HAIRLINE_MM, Layer, Mark, Passage
from punchboard.lint.regions import FEW_POINTS
from punchboard.lint.stacks import Stack
from punchboard.model.geometry import IDENTITY
from punchboard.model.lengths import POINT

# How far a glyph may lean out of its line, in ems.
_OVERHANG = 0.15
# Text so large and so faint is a watermark, which nobody has to read.
_WATERMARK_SIZE = 20 * POINT
_WATERMARK_OPACITY = 0.35
_MOST_LOOKS = 2_000_000  # at one face's marks, which take a few seconds


class Scene(NamedTuple):
    layers: Stack[Layer]
    passages: dict[Passage, int]  # each with the number of layers that lie beneath it
    texts: Stack[Passage]  # the same passages, to search by place
    clipped_away: list[Passage]  # which lie wholly outside a clip


class Scenes:
    def __init__(self) -> None:
        self._marks: dict[Item, list[Mark]] = {}
        # A miniature of another face holds no text: it is a picture.
        self._holds_text = Holds(Text, within_faces=False)
        self._extents = ArtExtents()
        self._plain: dict[Hashable, Layer] = {}
        self._opened: dict[Layer, Stack[Layer]] = {}

    def of(self, drawing: Drawing) -> Scene:
        layers: list[Layer] = []
        passages: dict[Passage, int] = {}
        clipped_away: list[Passage] = []
        for item in drawing.art.items:
            marks = self._marks.get(item)
            if marks is None:
                marks = self._marks[item] = self._read((item,), OUTERMOST)
            for mark in marks:
                if isinstance(mark, Layer):
                    layers.append(mark)
                elif mark.extent is NOWHERE:
                    clipped_away.append(mark)
                else:
                    passages[mark] = len(layers)
        texts = Stack(list(passages), _MOST_LOOKS)
        return Scene(Stack(layers, _MOST_LOOKS), passages, texts, clipped_away)

    def leaves(self, layers: list[Layer], extent: Extent) -> Iterator[Layer]:
        """Their shapes and pictures, from the top down. Groups give only those near the box."""
        for layer in reversed(layers):
            if isinstance(layer.item, Group):
                yield from self.leaves(self.opened(layer).near(extent), extent)
            else:
                yield layer

    def above(self, scene: Scene, passage: Passage, x: float, y: float) -> Iterator[Layer]:
        spot = x, y, x, y
        return self.leaves(scene.layers.near(spot, scene.passages[passage]), spot)

    def opened(self, layer: Layer) -> Stack[Layer]:
        assert isinstance(layer.item, Group)
        if layer not in self._opened:
            placing = layer.placing.inside(layer.item)
            inner = (unwrapped(item, placing) for item in layer.item.items)
            art = ((item, at) for item, at in inner if not _is_border(item))
            self._opened[layer] = Stack(
                [self._layer(item, at) for item, at in art if not isinstance(item, Text)]
            )
        return self._opened[layer]

    def _read(self, items: Iterable[Item], outer: Placing) -> list[Mark]:
        marks: list[Mark] = []
        borders: list[Shape] = []  # All of an element's come first, one for each of its texts.
        curved: Passage | None = None
        for wrapped in items:
            item, placing = unwrapped(wrapped, outer)
            # Curved text is a turned group for each glyph, after another for each glyph's border.
            only = item.items[0] if isinstance(item, Group) and len(item.items) == 1 else item
            if isinstance(only, Shape) and _is_border(only):
                borders.append(only)
            elif isinstance(only, Text):
                inner = placing.inside(item) if isinstance(item, Group) else placing
                passage = _passage(only, inner, borders.pop() if borders else None)
                is_glyph = _is_turned_glyph(item, only)
                if is_glyph and curved and _follows(passage, curved):
                    curved.parts += passage.parts
                    curved.label += passage.label
                    curved.extent = union((curved.extent, passage.extent))
                elif _is_to_read(passage):
                    marks.append(passage)
                    curved = passage if is_glyph else None
            elif isinstance(item, Group) and self._holds_text(item):
                marks += self._read(item.items, placing.inside(item))
            elif not (isinstance(item, Text) or is_blank(item)):
                marks.append(self._layer(item, placing))
        return marks

    def _layer(self, item: Shape | Picture | Group, placing: Placing) -> Layer:
        if not isinstance(item, Shape) or len(item.path.points) > FEW_POINTS:
            return self._new_layer(item, placing)
        # A column draws its panels anew for each card. As one layer, they are judged once.
        path = item.path
        key = path.steps, path.points, item.fill, item.stroke, item.even_odd, placing
        layer = self._plain.get(key)
        if layer is None:
            layer = self._plain[key] = self._new_layer(item, placing)
        return layer

    def _new_layer(self, item: Shape | Picture | Group, placing: Placing) -> Layer:
        if placing.window and isinstance(item, Shape) and item.role == "texture":
            return Layer(item, placing, placing.window)  # a pattern fills its clip
        return Layer(item, placing, placing.seen(mapped(self._extents.visit(item), placing.matrix)))


class ArtExtents(CachingVisitor[Extent]):
    """Where an item may be the ground of something. Text and the finest engraving never are."""

    def group(self, group: Group) -> Extent:
        if is_blank(group):
            return NOWHERE
        # A clip is bound enough, and spares measuring a pattern's many points.
        inner = extent_of(group.clip) if group.clip else self.of_items(group)
        return mapped(inner, group.matrix)

    def of_items(self, group: Group) -> Extent:
        return union(map(self.visit, group.items))

    def shape(self, shape: Shape) -> Extent:
        width = shape.stroke.width if shape.stroke else 0.0
        is_engraving = shape.role == "texture" and not shape.fill and width < HAIRLINE_MM
        return NOWHERE if is_engraving else grown(extent_of(shape.path), width / 2)

    def text(self, text: Text) -> Extent:
        return NOWHERE

    def picture(self, picture: Picture) -> Extent:
        return extent_of(picture.box)


def _passage(text: Text, placing: Placing, border: Shape | None) -> Passage:
    first, last = text.runs[0], text.runs[-1]
    size, colour, font = first.size, first.colour, first.words[0].font
    left = right = first.x
    for x, _, em, _, words in text.runs:
        end = x + em * sum([word.width for word in words])
        if x < left:
            left = x
        if end > right:
            right = end
    lean = _OVERHANG * size
    extent = left - lean, first.y - font.ascent * size, right + lean, last.y + font.descent * size
    matrix, scale = placing.matrix, 1.0
    if matrix is not IDENTITY:
        extent, scale = mapped(extent, matrix), matrix.magnification
    if placing.opacity < 1:
        colour = colour._replace(alpha=colour.alpha * placing.opacity)
    stroke: Stroke | None = None
    if border and border.stroke:
        edge = border.stroke.colour
        edge = edge._replace(alpha=edge.alpha * placing.opacity)
        stroke = Stroke(edge, border.stroke.width / 2 * scale)
    parts = [(text, matrix)]
    return Passage(parts, placing, placing.seen(extent), text.label, size * scale, colour, stroke)


def _is_to_read(passage: Passage) -> bool:
    alpha = max(passage.colour.alpha, passage.border.colour.alpha if passage.border else 0.0)
    is_watermark = alpha <= _WATERMARK_OPACITY and passage.size >= _WATERMARK_SIZE
    is_the_games = not passage.parts[0][0].is_caption
    return is_the_games and alpha > 0 and not is_watermark


def _is_border(item: Item) -> bool:
    return isinstance(item, Shape) and item.role == "lettering"


def _follows(glyph: Passage, curved: Passage) -> bool:
    return glyph.origin == curved.origin and meet(grown(glyph.extent, glyph.size), curved.extent)


def _is_turned_glyph(holder: Item, text: Text) -> bool:
    words = text.runs[0].words
    is_turned = isinstance(holder, Group) and not (holder.space or holder.source)
    return is_turned and len(text.runs) == len(words) == len(words[0].glyphs) == 1
