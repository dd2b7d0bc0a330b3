"""The outlines by which the page trims a picture and draws its guides, in millimetres."""

from __future__ import annotations

from collections.abc import Hashable
from hashlib import sha256

from punchboard.drawing.nodes import Drawing
from punchboard.drawing.outlines import grown
from punchboard.drawing.paths import Path, rectangle
from punchboard.lint.margins import safe_margin
from punchboard.model.geometry import Box
from punchboard.model.values import Value
from punchboard.write.numbers import SVG_PATHS


class Shapes:
    """A deck has one shape, so each is told once and then named."""

    def __init__(self) -> None:
        self.by_name: dict[str, Value] = {}
        self._names: dict[Hashable, str] = {}

    def name_of(self, drawing: Drawing) -> str:
        guides = drawing.guides
        outline = guides and (guides.outline.steps, guides.outline.points, bool(guides.folds))
        key = drawing.size, drawing.bleed, outline
        if key not in self._names:
            name = self._names[key] = sha256(repr(key).encode()).hexdigest()[:10]
            self.by_name = {**self.by_name, name: _shape(drawing)}
        return self._names[key]


def _shape(drawing: Drawing) -> dict[str, Value]:
    guides = drawing.guides

    def moved_out(by: float) -> Path:
        if guides is None:
            return rectangle(drawing.trim.grown(by))
        return grown(guides.outline.polylines, by) if by else guides.outline

    # Each panel of a net has a margin of its own, inside folds that the picture shows.
    is_net = guides and guides.folds
    bleed = moved_out(drawing.bleed)
    return {
        "size": list(drawing.size),
        "bleed": drawing.bleed,
        "cut-mask": _mask(guides.outline, drawing.trim) if guides else "none",
        "bleed-mask": _mask(bleed, drawing.trim.grown(drawing.bleed)) if guides else "none",
        "guides": {
            "bleed": _data(bleed),
            "cut": _data(moved_out(0)),
            "safe": "" if is_net else _data(moved_out(-safe_margin(drawing.size))),
        },
    }


def _mask(path: Path, box: Box) -> str:
    """A CSS polygon. It has one ring, so it goes back to its start after each hole."""
    rings = path.polylines
    points = (point for ring in rings for point in (*ring, ring[0], rings[0][0]))
    shares = (f"{(x - box.x) / box.width:.2%} {(y - box.y) / box.height:.2%}" for x, y in points)
    return f"polygon(evenodd,{','.join(shares)})"


def _data(path: Path) -> str:
    return SVG_PATHS.format(path) if path.points else ""
