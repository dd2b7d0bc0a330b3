"""The drawn tree as display list items, with a gap for each object that has to be pixels."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from punchboard.art.artwork import Artwork, Patch, Sketch
from punchboard.art.svg import values
from punchboard.art.svg.areas import union
from punchboard.art.svg.geometry import UNIT_BOX, clips_of, transform_of
from punchboard.art.svg.markers import markers_of
from punchboard.art.svg.paints import completed, paint_of
from punchboard.art.svg.patches import DPI, patch_of
from punchboard.art.svg.shapes import path_of, tight_bounds
from punchboard.art.svg.strokes import stroke_item, stroke_width
from punchboard.art.svg.text import Phrase, phrases_of
from punchboard.art.svg.tree import SHAPES, TEXTS, StyledElement, Viewport, pixels_of
from punchboard.art.svg.values import NeedsPixels
from punchboard.drawing.bitmaps import Bitmap
from punchboard.drawing.extents import inverse
from punchboard.drawing.nodes import BLEND_MODES, Effects, Group, Item, Picture, Shape, Text
from punchboard.drawing.paint import Gradient, Paint
from punchboard.drawing.paths import Path, rectangle
from punchboard.model.colours import CLEAR
from punchboard.model.geometry import IDENTITY, Box, Matrix
from punchboard.model.wording import quoted

_PAINT_ORDER = ("fill", "stroke", "markers")


def sketch(root: StyledElement, view: Box, *, is_picture: bool) -> Sketch:
    """The words in a picture are part of it, so the print checks leave them alone."""
    sketcher = _Sketcher(view, is_picture)
    item = sketcher.whole(root)
    art = Group((item,) if item else (), clip=rectangle(view))
    return Sketch(Artwork(art, view), tuple(sketcher.gaps), tuple(root.reading.problems.values()))


def blend_of(node: StyledElement) -> str:
    mode = node.style.get("mix-blend-mode", "normal")
    if mode in BLEND_MODES:
        return mode
    node.warn(f"the blend mode {quoted(mode)} cannot be printed, so it is ignored")
    return "normal"


class _NeedsBackdrop(Exception):
    """An object blends only with the rest of its picture, so they must become pixels together."""


class _Sketcher:
    """Each `outer` maps the coordinates that the result is in to the page's."""

    def __init__(self, view: Box, is_picture: bool) -> None:
        self._view = view
        self._is_picture = is_picture
        self.gaps: list[tuple[Item, Patch]] = []

    def whole(self, root: StyledElement) -> Item | None:
        try:
            return self._item(root, IDENTITY)
        except _NeedsBackdrop:
            self.gaps.clear()
            return self._gap(root, IDENTITY, "a blend mode")

    def _effects(self, node: StyledElement) -> Effects:
        if self._is_picture and node.has("mix-blend-mode"):
            raise _NeedsBackdrop
        return Effects(node.share("opacity"), blend_of(node))

    def _item(self, node: StyledElement, outer: Matrix) -> Item | None:
        effects, gaps = self._effects(node), len(self.gaps)
        try:
            is_function = node.has("filter") and not node.style["filter"].startswith("url(")
            if is_function or node.referred("filter", "filter"):
                raise NeedsPixels("a filter")
            matrix, clips = transform_of(node), clips_of(node)
            if not matrix.magnification:
                return None
            items = list(self._content(node, matrix.then(outer)))
        except NeedsPixels as reason:
            del self.gaps[gaps:]
            gap = self._gap(node, outer, str(reason))
            return gap and replace(gap, effects=Effects(blend=effects.blend))
        for clip in clips[1:]:
            items = [Group(tuple(items), clip=clip)]
        group = Group(tuple(items), matrix, clips[0] if clips else None, effects)
        return None if not items else items[0] if group.is_plain and len(items) == 1 else group

    def _gap(self, node: StyledElement, outer: Matrix, reason: str) -> Group | None:
        if not (patch := patch_of(node, outer, self._view)):
            return None
        message = f"this uses {reason}, so it prints as a picture of {DPI} dpi, or max_dpi if less"
        node.reading.report("note", node.place, message)
        gap = Shape(rectangle(patch.region))
        self.gaps.append((gap, patch))
        return Group((gap,), inverse(outer))

    def _content(self, node: StyledElement, outer: Matrix) -> Iterator[Item]:
        if node.tag in TEXTS:
            yield from self._text(node, outer)
        elif node.tag in SHAPES:
            if node.is_visible and (path := path_of(node)):
                yield from self._shape(node, path, outer)
        elif node.tag == "foreignObject":
            node.warn("HTML inside an SVG cannot be drawn; export this object as a PNG")
        elif node.tag != "image" or node.is_visible:
            yield from self._inside(node, node.viewport(), outer)

    def _inside(self, node: StyledElement, viewport: Viewport, outer: Matrix) -> list[Item]:
        matrix, window = viewport
        if not matrix.magnification or (window and min(window[2:]) <= 0):
            return []
        inner = matrix.then(outer)
        items = [item for child in node.children() if (item := self._item(child, inner))]
        if node.tag == "image" and isinstance(bitmap := node.picture(), Bitmap):
            items = [Picture(bitmap, matrix.box(pixels_of(bitmap)))]
        elif items and matrix != IDENTITY:
            items = [Group(tuple(items), matrix)]
        return [Group(tuple(items), clip=rectangle(window))] if items and window else items

    def _shape(self, node: StyledElement, path: Path, outer: Matrix) -> list[Item]:
        fill, stroke = self._fill(node, path, outer), self._stroke(node, path, path, outer)
        markers: list[Item] = [
            Group(tuple(self._inside(marker, viewport, matrix.then(outer))), matrix)
            for marker, matrix, viewport in markers_of(node, path)
            if matrix.magnification
        ]
        match _in_paint_order(node, fill, stroke, markers):
            case [Shape(stroke=None) as area, Shape(fill=None) as line, *rest] if (
                area.path is line.path
            ):
                return [replace(area, stroke=line.stroke), *rest]
            case items:
                return items

    def _fill(self, node: StyledElement, path: Path, outer: Matrix) -> list[Item]:
        even_odd = node.style.get("fill-rule") == "evenodd"
        if pattern := node.referred("fill", "pattern"):
            tile = self._only_tile(completed(pattern), tight_bounds(path), outer)
            clip = union([(path, True)]) if even_odd and path.steps.count("M") > 1 else path
            return [Group(tile, clip=clip, effects=Effects(node.share("fill-opacity")))]
        fill = paint_of(node, "fill", path)
        return [Shape(path, fill, None, even_odd)] if fill else []

    def _stroke(self, node: StyledElement, path: Path, whole: Path, outer: Matrix) -> list[Item]:
        paint, width = paint_of(node, "stroke", whole), stroke_width(node, outer.magnification)
        return [stroke_item(node, path, paint, width)] if paint and width > 0 else []

    def _only_tile(self, pattern: StyledElement, bounds: Box, outer: Matrix) -> tuple[Item, ...]:
        """Figma fills a shape with a picture this way. Several tiles would show their seams."""
        style, over_shape = pattern.style, Matrix.between(UNIT_BOX, bounds)
        placing = values.transform(style.get("patternTransform"))
        if style.get("patternUnits") == "userSpaceOnUse":
            tile = pattern.box()
        else:
            tile = over_shape.box(replace(pattern, room=(1.0, 1.0)).box())
        if not tile.contains(inverse(placing).box(bounds), slack=max(tile[2:]) / 1000):
            raise NeedsPixels("a pattern")
        matrix = Matrix.move(tile.x, tile.y)
        if view := values.view_box(style.get("viewBox")):
            matrix = pattern.fitting(view, tile)
        elif style.get("patternContentUnits") == "objectBoundingBox":
            matrix = over_shape._replace(e=tile.x, f=tile.y)
        return tuple(self._inside(pattern, Viewport(matrix.then(placing)), outer))

    def _text(self, node: StyledElement, outer: Matrix) -> Iterator[Item]:
        phrases = [phrase for phrase in phrases_of(node) if phrase.span.is_visible]
        whole = Path.joined(phrase.outline() for phrase in phrases)
        # Phrases that are painted alike make one text, which a search or a check reads whole.
        for _, some in groupby(phrases, lambda p: (p.matrix, _paints(p.span, node))):
            alike = list(some)
            span, matrix = alike[0].span, alike[0].matrix
            outline = Path.joined(phrase.outline() for phrase in alike)
            fill = paint_of(span, "fill", whole)
            letters = self._letters(alike, fill)
            fills: list[Item] = [Group(letters, matrix)] if matrix != IDENTITY else list(letters)
            fills += [Shape(outline, fill)] if isinstance(fill, Gradient) else []
            strokes = [
                replace(item, role="lettering") if fill and isinstance(item, Shape) else item
                for item in self._stroke(span, outline, whole, outer)
            ]
            items = _in_paint_order(span, fills, strokes, [])
            opacity = 1.0 if span is node else span.share("opacity")
            yield from [Group(tuple(items), effects=Effects(opacity))] if opacity < 1 else items

    def _letters(self, phrases: list[Phrase], fill: Paint | None) -> tuple[Item, ...]:
        """Under a gradient or a bare outline they are clear, and there only to be found."""
        colour = CLEAR if fill is None or isinstance(fill, Gradient) else fill
        runs = tuple(
            run._replace(x=run.x + phrase.x, y=run.y + phrase.y, colour=colour)
            for phrase in phrases
            for run in phrase.runs
        )
        lines = groupby(phrases, lambda phrase: phrase.y)
        label = " ".join("".join(phrase.text for phrase in line).strip() for _, line in lines)
        marks = [
            Shape(mark.transformed(Matrix.move(phrase.x, phrase.y)), colour, role="icon")
            for phrase in phrases
            for mark in phrase.marks
        ]
        return (*([Text(runs, label, self._is_picture)] if runs else []), *marks)


def _paints(span: StyledElement, text: StyledElement) -> list[tuple[str, str]]:
    keys = ("fill", "stroke", "color", "paint-order", *["opacity"] * (span is not text))
    return sorted(item for item in span.style.items() if item[0].startswith(keys))


def _in_paint_order(node: StyledElement, *layers: list[Item]) -> list[Item]:
    named = dict(zip(_PAINT_ORDER, layers, strict=True))
    order = dict.fromkeys([*node.style.get("paint-order", "").split(), *_PAINT_ORDER])
    return [item for name in order for item in named.get(name, ())]
