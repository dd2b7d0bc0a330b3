"""A glyph of a COLR font as shapes, from HarfBuzz's calls to paint it."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import uharfbuzz as hb

from punchboard.drawing.nodes import Effects, Group, Item, Shape
from punchboard.drawing.paint import Gradient, Paint, Stop, spanning
from punchboard.drawing.paths import Path, rectangle
from punchboard.model.colours import Colour
from punchboard.model.geometry import Box, Matrix

_MODE = hb.PaintCompositeMode
_Outline = Callable[[int], Path]


def paint_glyph(font: Any, glyph: int, foreground: Colour, outline: _Outline) -> Item:
    """In ems, with y downwards, as `outline` gives each layer."""
    canvas, calls = _Canvas(font.face.upem, outline), hb.PaintFuncs()
    for name in (
        "push_transform", "pop_transform", "push_clip_glyph", "push_clip_rectangle", "pop_clip",
        "color", "linear_gradient", "radial_gradient", "sweep_gradient", "push_group", "pop_group",
    ):  # fmt: skip
        getattr(calls, f"set_{name}_func")(getattr(canvas, name))
    ink = hb.Color(*foreground[:3], round(255 * foreground.alpha))
    font.paint_glyph(glyph, calls, None, 0, ink)
    return Group(tuple(canvas.layers[0]))


@dataclass
class _Clip:
    path: Path
    is_glyph: bool  # A rectangle only says how far the glyph reaches.


@dataclass
class _Canvas:
    """HarfBuzz ends each call with its own state, and some with a font, which `_` takes."""

    em: int
    outline: _Outline
    layers: list[list[Item]] = field(default_factory=lambda: [[]])
    clips: list[_Clip] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.matrices = [Matrix.scale(1 / self.em, -1 / self.em)]

    def push_transform(self, *entries: Any) -> None:
        self.matrices.append(Matrix(*entries[:6]).then(self.matrices[-1]))

    def pop_transform(self, *_: Any) -> None:
        self.matrices.pop()

    def push_clip_glyph(self, glyph: int, *_: Any) -> None:
        matrix = Matrix.scale(self.em, -self.em).then(self.matrices[-1])
        self.clips.append(_Clip(self.outline(glyph).transformed(matrix), True))

    def push_clip_rectangle(self, x0: float, y0: float, x1: float, y1: float, *_: Any) -> None:
        path = rectangle(Box(x0, y0, x1 - x0, y1 - y0)).transformed(self.matrices[-1])
        self.clips.append(_Clip(path, False))

    def pop_clip(self, *_: Any) -> None:
        self.clips.pop()

    def push_group(self, *_: Any) -> None:
        self.layers.append([])

    def pop_group(self, mode: Any, *_: Any) -> None:
        source, backdrop = self.layers.pop(), self.layers[-1]
        if mode in (_MODE.SRC_IN, _MODE.DEST_IN):
            art, mask = (source, backdrop) if mode == _MODE.SRC_IN else (backdrop, source)
            backdrop[:] = [_masked(art, mask)]
        elif mode == _MODE.DEST_OVER:
            backdrop[:0] = source
        elif mode == _MODE.SRC:
            backdrop[:] = source
        elif mode in (_MODE.SRC_OVER, _MODE.SRC_ATOP):
            backdrop += source
        # The other modes only shade what is there, as on a waving flag, and are left out.

    def color(self, colour: Any, *_: Any) -> None:
        self._fill(_colour(colour))

    def linear_gradient(self, line: Any, *points: Any) -> None:
        """The colours are constant along the line from the first point to the third."""
        x0, y0, x1, y1, x2, y2 = points[:6]
        self._gradient(line, False, Matrix(x1 - x0, y1 - y0, x2 - x0, y2 - y0, x0, y0))

    def radial_gradient(self, line: Any, *circles: Any) -> None:
        """As if the first circle had the centre of the second."""
        _, _, inner, x, y, outer = circles[:6]
        self._gradient(line, True, Matrix(outer, 0, 0, outer, x, y), inner / (outer or 1))

    def sweep_gradient(self, line: Any, *_: Any) -> None:
        """The display list has none, so its middle colour serves."""
        self._gradient(line, False, Matrix(0, 0, 0, 0))

    def _gradient(self, line: Any, is_radial: bool, unit: Matrix, start: float = 0.0) -> None:
        given = sorted(line.color_stops, key=lambda stop: stop.offset)
        stops = [Stop(start + s.offset * (1 - start), _colour(s.color)) for s in given]
        matrix = unit.then(self.matrices[-1])
        if stops and math.isclose(matrix.magnification, 0, abs_tol=1e-9):
            self._fill(stops[len(stops) // 2].colour)
        elif stops:
            self._fill(Gradient(is_radial, spanning(stops), matrix))

    def _fill(self, paint: Paint) -> None:
        paths = [c.path for c in self.clips if c.is_glyph] or [c.path for c in self.clips]
        if paths and all(path.points for path in paths):
            item: Item = Shape(paths.pop(), paint)
            for path in reversed(paths):
                item = Group((item,), clip=path)
            self.layers[-1].append(item)


def _masked(art: list[Item], mask: list[Item]) -> Item:
    """Fonts use a mask to cut art to a shape, or to fade it evenly."""
    shapes = [item for item in mask if isinstance(item, Shape)]
    alphas = [shape.fill.alpha for shape in shapes if isinstance(shape.fill, Colour)]
    clip = Path.joined(shape.path for shape in shapes) if shapes else None
    return Group(tuple(art), clip=clip, effects=Effects(max(alphas, default=1.0)))


def _colour(colour: Any) -> Colour:
    return Colour(colour.red, colour.green, colour.blue, round(colour.alpha / 255, 4))
