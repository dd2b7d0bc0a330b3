"""SVG's shapes, groups, clips and gradients as display list items."""

from __future__ import annotations

import base64
import math
import re
from functools import cache
from xml.etree.ElementTree import Element

from punchboard.art import svg_style as svg
from punchboard.art.svg_links import too_many_shapes
from punchboard.art.svg_style import NeedsPixels, Style, length, tag_of
from punchboard.drawing.bitmaps import Bitmap
from punchboard.drawing.nodes import Effects, Group, Item, Picture, Shape
from punchboard.drawing.paint import Gradient, Paint, Stop, Stroke, spanning
from punchboard.drawing.path_data import parse_path
from punchboard.drawing.paths import Path, ellipse, polygon, polyline, rectangle
from punchboard.model import limits
from punchboard.model.colours import Colour
from punchboard.model.geometry import IDENTITY, Box, Matrix
from punchboard.model.problems import Fault

_INHERITED = (
    "color", "fill", "fill-opacity", "fill-rule", "marker", "marker-end", "marker-mid",
    "marker-start", "paint-order", "stroke", "stroke-dasharray", "stroke-dashoffset",
    "stroke-linecap", "stroke-linejoin", "stroke-opacity", "stroke-width", "visibility",
)  # fmt: skip
_EFFECTS = (
    "filter", "mask", "marker", "marker-start", "marker-mid", "marker-end", "mix-blend-mode",
    "transform-origin", "vector-effect",
)  # fmt: skip
_ONLY_AS_PIXELS = ("text", "switch", "foreignObject")
_URL = re.compile(r"""url\(\s*['"]?#([^'")\s]+)['"]?\s*\)\s*(.*)""")


class SvgVectors:
    def __init__(self, root: Element, name: str, colour: Colour) -> None:
        self._root = root
        self._name = name
        self._colour = colour
        self._styles = svg.styles_of(root)
        self._by_id = {e.attrib["id"]: e for e in root.iter() if "id" in e.attrib}
        self._view = svg.view_of(root)
        self._drawn = 0
        self._bitmap_of = cache(self._decoded)

    def group(self, view: Box) -> Group:
        art = self._item(self._root, {"fill": "currentColor"}, 0)
        return Group((art,) if art else (), clip=rectangle(view))

    def _item(self, element: Element, inherited: Style, depth: int) -> Item | None:
        self._drawn += 1
        if self._drawn > limits.ELEMENTS_ON_A_FACE or depth > limits.NESTING:
            raise too_many_shapes(self._name)
        own = {key: text for key, text in self._styles[element].items() if text != "inherit"}
        if own.get("color", "").lower() == "currentcolor":
            del own["color"]
        style = {key: inherited[key] for key in _INHERITED if key in inherited} | own
        if style.get("display") == "none" or not (items := self._content(element, style, depth)):
            return None
        for effect in _EFFECTS:
            if style.get(effect, "none") not in ("none", "normal"):
                raise NeedsPixels(f"'{effect}'")
        matrix, opacity = svg.transform(style.get("transform")), svg.share(style.get("opacity"))
        clip = self._clip(style.get("clip-path", "none"))
        if matrix is IDENTITY and clip is None and opacity == 1 and len(items) == 1:
            return items[0]
        return Group(tuple(items), matrix, clip, Effects(opacity)) if matrix.magnification else None

    def _content(self, element: Element, style: Style, depth: int) -> list[Item]:
        tag = tag_of(element)
        if tag in _ONLY_AS_PIXELS:
            raise NeedsPixels(f"<{tag}>")
        if tag in ("g", "a") or element is self._root:
            return self._children(element, style, depth)
        if tag == "svg":
            return self._in_viewport(element, self._box(style, 1), style, depth)
        if tag == "use":
            return self._use(element, style, depth)
        if style.get("visibility", "visible") != "visible":
            return []
        if tag == "image":
            return self._image(element, style)
        path = self._path(tag, style)
        return self._shapes(path, style) if path and path.points else []

    def _children(self, element: Element, style: Style, depth: int) -> list[Item]:
        return [item for child in element if (item := self._item(child, style, depth + 1))]

    def _box(self, style: Style, default_share: float = 0) -> Box:
        across, down = self._view[2:]
        return Box(
            length(style.get("x"), across),
            length(style.get("y"), down),
            length(style.get("width"), across, across * default_share),
            length(style.get("height"), down, down * default_share),
        )

    def _in_viewport(self, element: Element, box: Box, style: Style, depth: int) -> list[Item]:
        matrix = Matrix.move(box.x, box.y)
        if "viewBox" in element.attrib:
            matrix = svg.viewport(svg.view_of(element), box, element.get("preserveAspectRatio", ""))
        inner = Group(tuple(self._children(element, style, depth)), matrix)
        is_clipped = self._styles[element].get("overflow") not in ("visible", "auto")
        return [Group((inner,), clip=rectangle(box) if is_clipped else None)]

    def _use(self, element: Element, style: Style, depth: int) -> list[Item]:
        target = self._by_id.get(svg.link_of(element).removeprefix("#"))
        if target is None:
            return []
        if tag_of(target) == "symbol":
            style = self._styles[target] | style
            return self._in_viewport(target, self._box(style, 1), style, depth)
        item = self._item(target, style, depth + 1)
        return [Group((item,), Matrix.move(*self._box(style)[:2]))] if item else []

    def _decoded(self, link: str) -> Bitmap:
        return Bitmap.of(base64.b64decode(link.partition(",")[2]), self._name)

    def _image(self, element: Element, style: Style) -> list[Item]:
        if not (link := svg.link_of(element)):
            return []
        bitmap = self._bitmap_of(link)
        view, box = Box(0, 0, bitmap.width, bitmap.height), self._box(style)
        box = box._replace(width=box.width or view.width, height=box.height or view.height)
        matrix = svg.viewport(view, box, style.get("preserveAspectRatio", ""))
        return [Group((Picture(bitmap, matrix.box(view)),), clip=rectangle(box))]

    def _path(self, tag: str, style: Style) -> Path | None:
        across, down = self._view[2:]

        def point(x: str, y: str) -> tuple[float, float]:
            return length(style.get(x), across), length(style.get(y), down)

        rx, ry = point("rx", "ry")
        rx, ry = rx or ry, ry or rx
        if tag == "rect" and min((box := self._box(style))[2:]) > 0:
            rx, ry = min(rx, box.width / 2), min(ry, box.height / 2)
            squash = ry / rx if rx > 0 and ry > 0 else 1.0
            round_box = Box(box.x, box.y / squash, box.width, box.height / squash)
            return rectangle(round_box, [max(rx, 0)]).transformed(Matrix.scale(1, squash))
        if tag == "circle":
            rx = ry = length(style.get("r"), self._diagonal)
        if tag in ("circle", "ellipse") and min(rx, ry) > 0:
            return ellipse(Box.centred(point("cx", "cy"), 2 * rx, 2 * ry))
        if tag == "line":
            return polyline([point("x1", "y1"), point("x2", "y2")])
        if (
            tag in ("polygon", "polyline")
            and len(found := svg.numbers(style.get("points", ""))) > 3
        ):
            points = list(zip(found[::2], found[1::2], strict=False))
            return polygon(points) if tag == "polygon" else polyline(points)
        if tag == "path" and style.get("d"):
            try:
                return parse_path(style["d"])
            except Fault:
                raise NeedsPixels("a path with a slip in it") from None
        return None

    @property
    def _diagonal(self) -> float:
        return math.hypot(*self._view[2:]) / math.sqrt(2)

    def _shapes(self, path: Path, style: Style) -> list[Item]:
        fill, line = (self._paint(style, key, path) for key in ("fill", "stroke"))
        width = length(style.get("stroke-width"), self._diagonal, 1.0)
        stroke = None
        if isinstance(line, Gradient) or (line and length(style.get("stroke-dashoffset"))):
            raise NeedsPixels("a stroke with a gradient or a shifted dash")
        if line and width > 0:
            cap, join = style.get("stroke-linecap", ""), style.get("stroke-linejoin", "")
            dash = tuple(map(abs, svg.numbers(style.get("stroke-dasharray", ""))))
            stroke = Stroke(
                line,
                width,
                cap if cap in ("round", "square") else "butt",
                join if join in ("round", "bevel") else "miter",
                dash if any(dash) else (),
            )
        even_odd = style.get("fill-rule") == "evenodd"
        if fill and stroke and re.match(r"(markers\s+)?stroke", style.get("paint-order", "")):
            return [Shape(path, None, stroke), Shape(path, fill, None, even_odd)]
        return [Shape(path, fill, stroke, even_odd)] if fill or stroke else []

    def _paint(self, style: Style, key: str, path: Path) -> Paint | None:
        text, opacity = style.get(key, "none"), svg.share(style.get(f"{key}-opacity"))
        if reference := _URL.match(text):
            if reference[1] in self._by_id:
                return self._gradient(self._by_id[reference[1]], path, opacity)
            text = reference[2] or "none"
        return None if text == "none" else self._solid(text, style, opacity)

    def _solid(self, text: str, style: Style, opacity: float) -> Colour:
        colour = svg.colour(text, svg.colour(style.get("color", "currentColor"), self._colour))
        return colour._replace(alpha=colour.alpha * opacity)

    def _gradient(self, element: Element, path: Path, opacity: float) -> Paint | None:
        radial = tag_of(element) == "radialGradient"
        if not radial and tag_of(element) != "linearGradient":
            raise NeedsPixels(f"<{tag_of(element)}>")
        style, stops = self._gradient_parts(element, opacity)
        if len(stops) < 2:
            return stops[0].colour if stops else None
        if style.get("spreadMethod", "pad") != "pad":
            raise NeedsPixels("a repeating gradient")
        on_page = style.get("gradientUnits") == "userSpaceOnUse"
        across, down = self._view[2:] if on_page else (1.0, 1.0)

        def point(x: str, y: str, default: tuple[float, float]) -> tuple[float, float]:
            return length(style.get(x), across, default[0]), length(style.get(y), down, default[1])

        if radial:
            centre = point("cx", "cy", (across / 2, down / 2))
            whole = self._diagonal if on_page else 1.0
            radius = length(style.get("r"), whole, whole / 2)
            if math.dist(point("fx", "fy", centre), centre) > radius / 100 or length(
                style.get("fr")
            ):
                raise NeedsPixels("a gradient with a shifted focus")
            matrix = Matrix(radius, 0, 0, radius, *centre)
        else:
            (x, y), (x2, y2) = point("x1", "y1", (0, 0)), point("x2", "y2", (across, 0))
            matrix = Matrix(x2 - x, y2 - y, y - y2, x2 - x, x, y)
        matrix = matrix.then(svg.transform(style.get("gradientTransform")))
        if not on_page:
            bounds = Box.around(point for line in path.polylines for point in line)
            matrix = matrix.then(Matrix.between(Box(0, 0, 1, 1), bounds))
        return (
            Gradient(radial, spanning(stops), matrix) if matrix.magnification else stops[-1].colour
        )

    def _gradient_parts(self, element: Element, opacity: float) -> tuple[Style, list[Stop]]:
        """Its attributes and stops, taking what it lacks from the gradients that it refers to."""
        chain = [element]
        while (
            base := self._by_id.get(svg.link_of(chain[-1])[1:])
        ) is not None and base not in chain:
            chain.append(base)
        style = {key: text for link in reversed(chain) for key, text in self._styles[link].items()}
        owner = next((link for link in chain if len(link)), element)
        stops = []
        for stop in (self._styles[child] for child in owner if tag_of(child) == "stop"):
            alpha = opacity * svg.share(stop.get("stop-opacity"))
            colour = self._solid(stop.get("stop-color", "black"), stop, alpha)
            stops.append(Stop(length(stop.get("offset")), colour))
        return style, stops

    def _clip(self, text: str) -> Path | None:
        reference = _URL.match(text)
        if not reference or reference[1] not in self._by_id:
            return None
        holder = self._by_id[reference[1]]
        shapes = [child for child in holder if tag_of(child) not in ("title", "desc")]
        shape = shapes[0] if len(shapes) == 1 else holder
        matrix = svg.transform(holder.get("transform"))
        if tag_of(shape) == "use":
            shift = Matrix.move(*self._box(self._styles[shape])[:2])
            matrix = shift.then(svg.transform(shape.get("transform"))).then(matrix)
            shape = self._by_id.get(svg.link_of(shape)[1:], holder)
        style = self._styles[holder] | self._styles[shape]
        path = self._path(tag_of(shape), style)
        is_simple = "clip-path" not in style and style.get("clipPathUnits") != "objectBoundingBox"
        if not (path and is_simple) or (
            style.get("clip-rule") == "evenodd" and path.steps.count("M") > 1
        ):
            raise NeedsPixels("a clip of several shapes")
        return path.transformed(svg.transform(shape.get("transform")).then(matrix))
