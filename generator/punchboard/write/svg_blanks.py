"""SVG elements as svgwrite makes them, each with a gap for what differs from use to use."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from functools import cached_property
from hashlib import blake2b
from typing import Any

from punchboard.drawing.glyphs import Font
from punchboard.drawing.paint import Gradient
from punchboard.model.geometry import Box, Matrix
from punchboard.model.sizes import Size
from punchboard.write.numbers import SVG_PATHS, number, numbers

GAP = "@"
EM = 1000  # the size that glyphs are defined at


class Blanks:
    """Thousands of shapes share a few blanks. `known` may come from an earlier build."""

    def __init__(self, known: dict[Hashable, str]) -> None:
        self._known = known

    def document(self, size: Size) -> str:
        """With a gap for its title, and empty `<defs />`."""

        def make() -> Any:
            width, height = map(number, size)
            root = self._svgwrite.Drawing(
                size=(f"{width}mm", f"{height}mm"), viewBox=f"0 0 {width} {height}", debug=False
            )
            root.set_desc(title=GAP)
            return root

        return self._blank(("svg", size), make)

    def path(self, **attributes: str) -> str:
        """With a gap for its data."""
        key = "path", *attributes.items()
        return self._blank(key, lambda: self._make.path(d=GAP, **attributes))

    def image(self, box: Box) -> str:
        """With a gap for its address."""
        x, y, width, height = map(number, box)
        return self._blank(
            ("image", box),
            lambda: self._make.image(GAP, (x, y), (width, height), preserveAspectRatio="none"),
        )

    # These give an id, which is a hash of what it names, and the definition.

    def glyph(self, font: Font, glyph: int) -> tuple[str, str]:
        """Both are empty if it has no ink."""
        key = "glyph", font.digest, glyph
        if key not in self._known:
            outline = font.outline(glyph).transformed(Matrix.scale(EM, EM))
            data = SVG_PATHS.spell(outline)
            self._known[key] = data and _with_data(self.path(id=GAP), data)
        return _defined(self._known[key]) if self._known[key] else ("", "")

    def clip(self, data: str) -> tuple[str, str]:
        def make() -> Any:
            clip = self._make.clipPath(id=GAP)
            clip.add(self._make.path(d=GAP))
            return clip

        return _defined(_with_data(self._blank("clip", make), data))

    def gradient(self, paint: Gradient) -> tuple[str, str]:
        def make() -> Any:
            placing = {"gradientUnits": "userSpaceOnUse", "gradientTransform": matrix(paint.matrix)}
            if paint.radial:
                gradient = self._make.radialGradient((0, 0), 1, id=GAP, **placing)
            else:
                gradient = self._make.linearGradient((0, 0), (1, 0), id=GAP, **placing)
            for offset, colour in paint.stops:
                gradient.add_stop_color(number(offset), colour.hex, number(colour.alpha))
            return gradient

        return _defined(self._blank(paint, make))

    def _blank(self, key: Hashable, make: Callable[[], Any]) -> str:
        if key not in self._known:
            self._known[key] = make().tostring()
        return self._known[key]

    @cached_property
    def _svgwrite(self) -> Any:
        """Imported late, since it takes longer to load than a changed card takes to write."""
        import svgwrite

        return svgwrite

    @cached_property
    def _make(self) -> Any:
        return self._svgwrite.Drawing(debug=False)


def matrix(transform: Matrix) -> str:
    return f"matrix({numbers(*transform)})"


def _with_data(markup: str, data: str) -> str:
    return markup.replace(f' d="{GAP}"', f' d="{data}"')


def _defined(markup: str) -> tuple[str, str]:
    id_ = "d" + blake2b(markup.encode(), digest_size=5).hexdigest()
    return id_, markup.replace(GAP, id_)
