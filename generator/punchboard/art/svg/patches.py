"""One object as pixels, for what a display list cannot say.

The renderer is given a plain copy: styles are resolved, text is outlines in our own fonts, and
every link is one that we made. So it agrees with the rest of the art, and can open no file.
"""

from __future__ import annotations

import io
import math
from collections.abc import Sequence
from xml.etree.ElementTree import Element, SubElement, tostring

from PIL.PngImagePlugin import PngImageFile

from punchboard.art.artwork import Artwork, Patch, Sketch
from punchboard.art.svg.cascade import COLOURS, MARKERS, URL
from punchboard.art.svg.geometry import bounds_of, region_of, transform_of
from punchboard.art.svg.paints import GRADIENTS, SERVERS, completed, plain_paint, stops_of
from punchboard.art.svg.parsing import link_of
from punchboard.art.svg.renderer import CannotRender, render
from punchboard.art.svg.shapes import path_of
from punchboard.art.svg.text import phrases_of
from punchboard.art.svg.tree import SHAPES, TEXTS, StyledElement, pixels_of
from punchboard.art.svg.values import NeedsPixels
from punchboard.drawing.bitmaps import Bitmap
from punchboard.drawing.nodes import Picture
from punchboard.drawing.paths import Path, rectangle
from punchboard.drawing.traversal import rewrite
from punchboard.model import limits
from punchboard.model.geometry import Box, Matrix
from punchboard.model.lengths import INCH
from punchboard.model.problems import Fault

DPI = 600

_LONGEST_SIDE_PIXELS = 8000
_STROKE_REACH = 2  # widths, which allows for a pointed corner
_REFERENCES = {
    "clip-path": ("clipPath",), "mask": ("mask",), "filter": ("filter",), "fill": SERVERS,
    "stroke": SERVERS, **dict.fromkeys(MARKERS, ("marker",)),
}  # fmt: skip
_OF_A_GROUP = ("clip-path", "mask", "filter", "opacity")
_OF_A_SHAPE = (
    "fill-opacity", "fill-rule", "clip-rule", "paint-order", "stroke-dasharray",
    "stroke-dashoffset", "stroke-linecap", "stroke-linejoin", "stroke-miterlimit",
    "stroke-opacity", "visibility", *MARKERS,
)  # fmt: skip
_ONLY_IN_CSS = ("mix-blend-mode", "isolation")


def patch_of(node: StyledElement, outer: Matrix, page: Box) -> Patch | None:
    """`outer` maps its parent's coordinates to the page's. None if it lies off the page."""
    try:
        region = _reach(node, transform_of(node).then(outer))
    except NeedsPixels:
        region = None
    if not (region := region.overlap(page) if region else page):
        return None
    across, down = map(str, node.room)
    room = Element("svg", width=across, height=down, overflow="visible")
    _Copier(SubElement(room, "defs")).copy(node, room)
    holder = Element("g", transform=_matrix(outer))
    holder.append(room)
    return Patch(tostring(holder, encoding="unicode"), region)


def finished(sketch: Sketch, size: float, name: str) -> Artwork:
    """With its gaps filled. `size` is its longer side on paper."""
    (art, view), (gaps, patches) = sketch.artwork, zip(*sketch.gaps, strict=True)
    filling = dict(zip(gaps, _pictures(patches, size / max(view[2:]), name), strict=True))
    return Artwork(rewrite(art, lambda item, _: filling.get(item, item)), view)


def _pictures(patches: Sequence[Patch], unit: float, name: str) -> list[Picture | None]:
    """`unit` is the length on paper of one of the page's units. None is a patch with no ink."""
    regions = [patch.region for patch in patches]
    scale = min(
        unit / INCH * DPI,
        _LONGEST_SIDE_PIXELS / max(side for region in regions for side in region[2:]),
        math.sqrt(limits.IMAGE_PIXELS / sum(region.width * region.height for region in regions)),
    )
    sources = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{" ".join(map(str, region))}" '
        f'width="{math.ceil(region.width * scale) or 1}" '
        f'height="{math.ceil(region.height * scale) or 1}" '
        f'preserveAspectRatio="none">{markup}</svg>'
        for markup, region in patches
    ]
    try:
        pngs = render(sources)
    except CannotRender as error:
        raise Fault(f"{name} cannot be drawn: {error}; save it as a PNG") from None
    return [_trimmed(png, region, name) for png, region in zip(pngs, regions, strict=True)]


def _trimmed(png: bytes, region: Box, name: str) -> Picture | None:
    image = PngImageFile(io.BytesIO(png))
    if not (inked := image.getbbox()):
        return None
    part, file = image.crop(inked), io.BytesIO()
    part.save(file, "PNG", compress_level=3)
    box = Matrix.between(Box(0, 0, *image.size), region).box(Box(*inked[:2], *part.size))
    return Picture(Bitmap.made(file.getvalue(), *part.size, name), box)


def _reach(node: StyledElement, matrix: Matrix) -> Box | None:
    """A box that holds all its ink, if that is easily known."""
    if effect := node.referred("filter", "filter"):
        return matrix.box(region_of(effect, node))
    if node.has("filter"):
        return None
    if effect := node.referred("mask", "mask"):
        return matrix.box(region_of(effect, node))
    is_plain = node.tag in (*SHAPES, *TEXTS) and not any(map(node.has, MARKERS))
    return bounds_of(node, matrix, _STROKE_REACH) if is_plain else None


class _Copier:
    def __init__(self, definitions: Element) -> None:
        self._definitions = definitions
        self._ids: dict[Element, str] = {}

    def copy(self, node: StyledElement, parent: Element) -> None:
        group = SubElement(parent, "g", self._properties(node, _OF_A_GROUP))
        group.set("transform", _matrix(transform_of(node)))
        group.set("style", ";".join(f"{k}:{node.style[k]}" for k in _ONLY_IN_CSS if node.has(k)))
        if node.tag in SHAPES:
            self._shape(node, _outline(node), group)
        elif node.tag in TEXTS:
            for phrase in phrases_of(node):
                self._shape(phrase.span, _data(phrase.outline()), group).set("fill-rule", "nonzero")
        else:
            self._content(node, group)
        if parent.tag == "clipPath":  # which may hold no groups
            parent.remove(group)
            for path in group.iter("path"):
                placings = (g.get("transform", "") for g in group.iter("g") if path in g.iter())
                SubElement(parent, "path", group.attrib | path.attrib, transform=" ".join(placings))

    def _content(self, node: StyledElement, group: Element) -> None:
        matrix, window = node.viewport()
        if window:
            clip = self._define("clipPath")
            SubElement(clip, "path", d=_data(rectangle(window)))
            group = SubElement(group, "g", {"clip-path": f"url(#{clip.get('id')})"})
        group = SubElement(group, "g", transform=_matrix(matrix))
        if node.tag == "image" and isinstance(bitmap := node.picture(), Bitmap):
            width, height = map(str, pixels_of(bitmap)[2:])
            SubElement(group, "image", href=_embedded(node, bitmap), width=width, height=height)
        for child in node.children():
            self.copy(child, group)

    def _shape(self, node: StyledElement, data: str, parent: Element) -> Element:
        attributes = self._properties(node, _OF_A_SHAPE)
        attributes["stroke-width"] = str(node.length("stroke-width", 1.0))
        for key in ("fill", "stroke"):
            if node.referred(key, *SERVERS):
                attributes |= self._properties(node, [key])
            elif node.style.get(key, "").startswith("context-"):
                attributes[key] = node.style[key]
            else:
                attributes[key] = _colour(node, plain_paint(node, key))
        return SubElement(parent, "path", attributes, d=data)

    def _properties(self, node: StyledElement, keys: Sequence[str]) -> dict[str, str]:
        found = {}
        for key in keys:
            if key in _REFERENCES and (target := node.referred(key, *_REFERENCES[key])):
                found[key] = f"url(#{self._id_of(target)})"
            elif key in node.style and not URL.search(node.style[key]):
                found[key] = _colour(node, node.style[key]) if key in COLOURS else node.style[key]
        return found

    def _define(self, tag: str) -> Element:
        return SubElement(self._definitions, tag, id=f"d{len(self._definitions)}")

    def _id_of(self, node: StyledElement) -> str:
        if node.element in self._ids:
            return self._ids[node.element]
        copy = self._define(node.tag)
        id_ = self._ids[node.element] = copy.attrib["id"]
        node = completed(node) if node.tag in SERVERS else node
        copy.attrib |= self._attributes(node)
        if node.tag in GRADIENTS:
            for offset, colour in stops_of(node):
                paint = {"stop-color": colour.hex, "stop-opacity": str(colour.alpha)}
                SubElement(copy, "stop", paint, offset=str(offset))
        elif node.tag == "filter":
            self._primitives(node, copy)
        else:
            for child in node.children():
                self.copy(child, copy)
        return id_

    def _attributes(self, node: StyledElement) -> dict[str, str]:
        """Of a definition, without its links, and without what its content has had already."""
        left_out = ("id", "href", "class", "fill", "stroke", *MARKERS)
        keys = [k for k in node.style if k[0].isalpha() and k.replace("-", "").isalnum()]
        return self._properties(node, [key for key in keys if key not in left_out])

    def _primitives(self, node: StyledElement, parent: Element) -> None:
        for child in map(node.child, node.element):
            if not child.tag.startswith("fe"):
                continue
            copy = SubElement(parent, child.tag, self._attributes(child))
            self._primitives(child, copy)
            if child.tag != "feImage":
                continue
            if isinstance(bitmap := child.picture(), Bitmap):
                copy.set("href", _embedded(child, bitmap))
            elif shown := child.definition(link_of(child.element)):
                holder = self._define("g")
                self.copy(shown, holder)
                copy.set("href", f"#{holder.get('id')}")


def _embedded(node: StyledElement, bitmap: Bitmap) -> str:
    url = bitmap.encoded().data_url
    node.reading.spend(len(url) // 1000)
    return url


def _colour(node: StyledElement, text: str) -> str:
    if text == "none":
        return text
    colour = node.colour(text)
    return f"rgba({colour.red},{colour.green},{colour.blue},{colour.alpha})"


def _outline(shape: StyledElement) -> str:
    try:
        path = path_of(shape)
    except NeedsPixels:
        return shape.style["d"]  # The renderer draws it as far as its slip.
    return _data(path) if path else ""


def _data(path: Path) -> str:
    points = (f"{x:.9g} {y:.9g}" for x, y in path.points)
    counts = {"M": 1, "L": 1, "C": 3, "Z": 0}
    return "".join(
        step + " ".join(next(points) for _ in range(counts[step])) for step in path.steps
    )


def _matrix(matrix: Matrix) -> str:
    return f"matrix({' '.join(map(str, matrix))})"
