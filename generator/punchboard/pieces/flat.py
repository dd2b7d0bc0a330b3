"""Pieces that lie flat: cards, tiles, tokens, money, boards and spinners."""

from __future__ import annotations

from dataclasses import replace

from punchboard.drawing.cutout import Cutout
from punchboard.drawing.nodes import Drawing, Guides
from punchboard.drawing.path_data import parse_path
from punchboard.drawing.paths import Path, ellipse, hexagon, polygon, rectangle
from punchboard.model.game import Component, Reference, Row
from punchboard.model.geometry import Box, Matrix
from punchboard.model.kinds import AUTOMATIC_CARD
from punchboard.model.lengths import parse_mm
from punchboard.model.problems import Fault
from punchboard.model.sizes import Size
from punchboard.model.source import one_of
from punchboard.model.values import Value, as_text
from punchboard.pieces.automatic.card import automatic_card
from punchboard.pieces.faces import FaceRenderer
from punchboard.template.compiler import Template

SHAPES = ("rect", "rounded", "round", "hex")

_CORNER_MM = 3.0
# A spinner's arrow, as shares of its own box. It turns about the middle.
_ARROW = (
    (0.5, 0), (1, 0.24), (0.76, 0.24), (0.76, 0.82), (1, 1), (0.5, 0.93), (0, 1), (0.24, 0.82),
    (0.24, 0.24), (0, 0.24),
)  # fmt: skip
_ARROW_SHARES = (0.2, 0.62)


class FlatPieces:
    def __init__(self, renderer: FaceRenderer, component: Component) -> None:
        assert component.size
        self._renderer = renderer
        self._component = component
        self._size = component.size
        self._front = _front(renderer, component)
        self._back = renderer.template(component.back) if component.back else None
        self._shape, outline = _outline(component, Box(0, 0, *self._size))
        mirror = Matrix.scale(-1, 1, (self._size.width / 2, 0))
        self._guides = {
            "front": Guides(outline) if outline else None,
            "back": Guides(outline.transformed(mirror)) if outline else None,
        }
        self._shaped: dict[tuple[Drawing, str], Drawing] = {}

    def cutouts(self, row: Row) -> list[Cutout]:
        back = self._side(row, "back") if self._component.back else None
        main = Cutout(row, self._side(row, "front"), back, shape=self._shape)
        return [main, self._arrow(row)] if self._component.kind == "spinner" else [main]

    def _side(self, row: Row, side: str) -> Drawing:
        template = self._front if side == "front" else self._back
        face = self._renderer.face(
            template, self._size, self._renderer.scope_for(row, self._size, side=side)
        )
        if self._guides[side] is None:
            return face
        return self._shaped.setdefault((face, side), replace(face, guides=self._guides[side]))

    def _arrow(self, row: Row) -> Cutout:
        given = self._component.options.get("arrow")
        place = given.place if given else self._component.place
        template = self._renderer.template(
            Reference(given.parsed(as_text) if given else "builtin:arrow", place)
        )
        size = Size(*(round(min(self._size) * share, 2) for share in _ARROW_SHARES))
        face = self._renderer.face(
            template, size, self._renderer.scope_for(row, size, side="arrow")
        )
        outline = polygon([(x * size.width, y * size.height) for x, y in _ARROW])
        return Cutout(row, replace(face, guides=Guides(outline)), name="arrow", shape="free")


def _front(renderer: FaceRenderer, component: Component) -> Template | None:
    name = component.template.name if component.template else AUTOMATIC_CARD
    if component.kind != "card" or name != AUTOMATIC_CARD:
        return renderer.template_of(component)

    return automatic_card(renderer, component)


def _outline(component: Component, trim: Box) -> tuple[str, Path | None]:
    options = component.options
    if "outline" in options:
        if "shape" in options:
            raise Fault("give a shape or an outline, not both", options["outline"].place)
        return "free", options["outline"].parsed(lambda value: _stretched(value, trim))
    shape = options["shape"].parsed(one_of(*SHAPES)) if "shape" in options else "rect"
    if shape in ("round", "hex"):
        return shape, ellipse(trim) if shape == "round" else hexagon(trim)
    corner = (
        options["corner"].parsed(parse_mm)
        if "corner" in options
        else _CORNER_MM * (shape == "rounded")
    )
    return "rect", rectangle(trim, [corner]) if corner else None


def _stretched(value: Value, trim: Box) -> Path:
    path = parse_path(as_text(value))
    bounds = Box.around(point for line in path.polylines for point in line)
    if min(bounds[2:]) <= 0 or not path.steps.endswith("Z"):
        raise Fault("an outline must enclose an area, and end with Z")
    return path.transformed(Matrix.between(bounds, trim))
