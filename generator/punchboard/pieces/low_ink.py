"""The low-ink version of a template that does not design its own: tints, outlines and dark text."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from punchboard.drawing.nodes import Group, Item, Picture, Shape, Text
from punchboard.drawing.paint import Gradient, Paint, Stroke
from punchboard.model.colours import BLACK, WHITE, Colour
from punchboard.model.geometry import Box

_TINT = 0.1
_TEXTURE_TINT = 0.22
_PICTURE_OPACITY = 0.3
_OUTLINE_MM = 0.2
_WIDEST_STROKE_MM = 0.5
# Below these sizes a shape is a mark or a symbol, which must stay solid to be seen.
_MARK_MM = 1.5
_SYMBOL_MM = 9.0
_TEXT_CONTRAST = 7.0


class Lightener:
    def __init__(self) -> None:
        self._done: dict[tuple[Item, float], Item | None] = {}

    def items(self, items: Iterable[Item], trim: Box | None, scale: float = 1.0) -> list[Item]:
        """`trim` is the piece, where the items are in its own coordinates."""
        lighter = []
        for item in items:
            if (
                isinstance(item, Shape)
                and trim
                and item.fill
                and item.path.bounds.contains(trim.grown(0.5))
            ):
                continue
            if (item, scale) not in self._done:
                self._done[item, scale] = self._item(item, scale)
            if result := self._done[item, scale]:
                lighter.append(result)
        return lighter

    def _item(self, item: Item, scale: float) -> Item | None:
        if isinstance(item, Group):
            if item.is_face:
                return item  # another piece, and as light as it should be
            inner = scale * item.matrix.magnification or 1.0
            return replace(item, items=tuple(self.items(item.items, None, inner)))
        if isinstance(item, Text):
            return replace(
                item, runs=tuple(run._replace(colour=_dark(run.colour)) for run in item.runs)
            )
        if isinstance(item, Picture):
            return Group((item,), opacity=_PICTURE_OPACITY)
        return _shape(item, scale)


def _shape(shape: Shape, scale: float) -> Shape | None:
    colour = _one_colour(shape.fill) if shape.fill else None
    stroke = shape.stroke
    if shape.role == "lettering":
        return None
    if shape.role == "texture":
        stroke = stroke and stroke._replace(colour=_tint(stroke.colour, _TEXTURE_TINT))
        return replace(shape, fill=colour and _tint(colour, _TINT), stroke=stroke)
    if stroke:
        stroke = stroke._replace(
            colour=_dark(stroke.colour, 2), width=min(stroke.width, _WIDEST_STROKE_MM / scale)
        )
    if colour is None:
        return replace(shape, stroke=stroke)
    width, height = (side * scale for side in shape.path.bounds[2:])
    if min(width, height) < _MARK_MM or (shape.role == "icon" and max(width, height) < _SYMBOL_MM):
        return replace(shape, fill=_dark(colour, 3), stroke=stroke)
    if colour.alpha > 0.5:
        stroke = stroke or Stroke(
            _dark(colour, 2, Colour(150, 150, 150)), _OUTLINE_MM / scale, join="round"
        )
    return replace(shape, fill=_tint(colour, _TINT), stroke=stroke)


def _one_colour(paint: Paint) -> Colour:
    if isinstance(paint, Gradient):
        return paint.stops[0].colour.mixed(paint.stops[-1].colour, 0.5)
    return paint


def _tint(colour: Colour, strength: float) -> Colour:
    return WHITE.mixed(colour, strength)._replace(alpha=colour.alpha)


def _dark(colour: Colour, contrast: float = _TEXT_CONTRAST, for_white: Colour = BLACK) -> Colour:
    """The same hue, dark enough to see on white paper."""
    if min(colour[:3]) > 215:
        return for_white._replace(alpha=colour.alpha)
    while colour.contrast(WHITE) < contrast:
        colour = colour.mixed(BLACK._replace(alpha=colour.alpha), 0.12)
    return colour
