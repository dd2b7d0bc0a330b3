"""The low-ink version of a template that does not design its own: tints, outlines and dark text."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from punchboard.drawing.nodes import Effects, Group, Item, Picture, Shape, Text
from punchboard.drawing.paint import Gradient, Paint, Stroke
from punchboard.drawing.traversal import CachingVisitor, unwrapped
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


class Lightener(CachingVisitor[Item | None]):
    """Gives None for what is left out. `scale` is how much the groups round an item enlarge it."""

    def __init__(self, scale: float = 1.0, family: dict[float, Lightener] | None = None) -> None:
        super().__init__()
        self._scale = scale
        self._family = family or {scale: self}

    def face(self, items: Iterable[Item], trim: Box) -> list[Item]:
        """Without any fill that covers the whole piece."""
        return [*self.items(item for item in items if not _covers(item, trim))]

    def items(self, items: Iterable[Item]) -> tuple[Item, ...]:
        return tuple(filter(None, map(self.visit, items)))

    def group(self, group: Group) -> Group:
        if group.is_face:
            return group  # another piece, and as light as it should be
        scale = self._scale * group.matrix.magnification or 1.0
        if scale not in self._family:
            self._family[scale] = Lightener(scale, self._family)
        items = self._family[scale].items(group.items)
        return replace(group, items=items, effects=_effects(group.effects))

    def shape(self, shape: Shape) -> Shape | None:
        return _shape(shape, self._scale)

    def text(self, text: Text) -> Text:
        runs = tuple(run._replace(colour=_dark(run.colour)) for run in text.runs)
        return replace(text, runs=runs, gradient=None)

    def picture(self, picture: Picture) -> Group:
        return Group((picture,), effects=Effects(_PICTURE_OPACITY))


def _effects(effects: Effects) -> Effects:
    """Shadows go. Any blend multiplies, which neither hides text nor turns it white."""
    if effects.is_only_opacity:
        return effects
    return effects._replace(shadows=(), blend="normal" if effects.blend == "normal" else "multiply")


def _covers(item: Item, trim: Box) -> bool:
    shape, _ = unwrapped(item)
    return bool(
        isinstance(shape, Shape) and shape.fill and shape.path.bounds.contains(trim.grown(0.5))
    )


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
