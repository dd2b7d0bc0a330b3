"""A face as SVG, at trim size. Text is outlines with a label, so it looks the same anywhere."""

from __future__ import annotations

import functools
import re
from collections.abc import Iterable, Iterator
from hashlib import blake2b
from html import escape
from typing import Any

import svgwrite
from PIL import Image

from punchboard.drawing.bitmaps import EncodedImage
from punchboard.drawing.glyphs import Font, Run
from punchboard.drawing.nodes import Drawing, Group, Item, Picture, Shape, Text
from punchboard.drawing.outlines import cut_out
from punchboard.drawing.paint import Gradient, Paint, Stroke
from punchboard.drawing.paths import Path, rectangle
from punchboard.drawing.traversal import Visitor
from punchboard.model.cache import Cache
from punchboard.model.geometry import IDENTITY, Box, Matrix
from punchboard.write.numbers import SVG_PATHS, number, numbers
from punchboard.write.pdf.baking import Baker
from punchboard.write.pictures.pipeline import PicturePipeline
from punchboard.write.pictures.quality import BUILD, Quality
from punchboard.write.pictures.renditions import Rendition

_DECLARATION = '<?xml version="1.0" encoding="utf-8"?>'
_NOT_XML = re.compile("[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]")
_EM = 1000  # the size that glyphs are defined at
_ID_TO_COME = "@"

# Markup, and the definitions that it refers to.
Fragment = tuple[str, tuple[str, ...]]
_NOTHING: Fragment = "", ()


class SvgWriter(Visitor[Fragment]):
    """svgwrite makes the document and its definitions. The body is text, reused from face to face.

    An id is a hash of what it names, so a file is the same whatever was written before it.
    """

    def __init__(self, quality: Quality = BUILD, cache: Cache | None = None) -> None:
        self.baker = Baker(cache)
        self.pictures = PicturePipeline(quality)
        self._make = svgwrite.Drawing(debug=False)
        self._met: dict[Item, Fragment | None] = {}
        self._glyph = functools.cache(self._define_glyph)
        self._clip = functools.cache(self._define_clip)
        self._gradient = functools.cache(self._define_gradient)
        self._style = functools.cache(self._style_attributes)

    def write(self, drawing: Drawing, title: str) -> bytes:
        (svg,) = self.write_each([drawing], [title])
        return svg

    def write_each(self, drawings: Iterable[Drawing], titles: Iterable[str]) -> Iterator[bytes]:
        """The next ones' pictures are made while one is written."""
        prepared = self.pictures.prepared(map(self.baker.baked, drawings))
        return (self._file(*face) for face in zip(prepared, titles, strict=True))

    def _file(self, drawing: Drawing, title: str) -> bytes:
        body, definitions = self.group(Group(tuple(cut_out(drawing)), clip=rectangle(drawing.trim)))
        width, height = map(number, drawing.size)
        root = svgwrite.Drawing(
            size=(f"{width}mm", f"{height}mm"), viewBox=f"0 0 {width} {height}", debug=False
        )
        root.set_desc(title=in_xml(title))
        head, _, tail = root.tostring().partition("<defs />")
        defs = "\n".join(dict.fromkeys(definitions))
        return f"{_DECLARATION}\n{head}\n<defs>\n{defs}\n</defs>\n{body}\n{tail}\n".encode()

    def visit(self, item: Item) -> Fragment:
        """Most items are on one face alone, so markup is kept only once it is needed again."""
        if (fragment := self._met.get(item)) is None:
            fragment = super().visit(item)
            self._met[item] = fragment if item in self._met else None
        return fragment

    def group(self, group: Group) -> Fragment:
        fragments = [fragment for fragment in map(self.visit, group.items) if fragment[0]]
        if not fragments or (len(fragments) == 1 and group.is_plain):
            return fragments[0] if fragments else _NOTHING
        markup = "\n".join([f[0] for f in fragments])
        definitions = tuple({d: 0 for f in fragments for d in f[1]})
        if group.clip:
            id_, definition = self._clip(_data(group.clip))
            markup = f'<g clip-path="url(#{id_})">{markup}</g>'
            definitions += (definition,)
        effects = group.effects
        if effects.mask:
            markup, definitions = _masked(
                (markup, definitions), self.visit(effects.mask), _box_of(effects.mask)
            )
        attributes = f' transform="{_matrix(group.matrix)}"' if group.matrix != IDENTITY else ""
        if effects.opacity < 1:
            attributes += f' opacity="{number(effects.opacity)}"'
        if effects.blend != "normal":
            attributes += f' style="mix-blend-mode:{effects.blend}"'
        return f"<g{attributes}>{markup}</g>" if attributes else markup, definitions

    def shape(self, shape: Shape) -> Fragment:
        if not shape.path.points:
            return _NOTHING
        attributes, definitions = self._style(shape.fill, shape.stroke, shape.even_odd)
        return f'<path d="{_data(shape.path)}"{attributes} />', definitions

    def text(self, text: Text) -> Fragment:
        definitions: dict[str, None] = {}
        if text.gradient:
            shapes = [self.shape(Shape(run.outline(), text.paint_of(run))) for run in text.runs]
            runs = "".join(markup for markup, _ in shapes)
            definitions = {definition: None for _, needed in shapes for definition in needed}
        else:
            runs = "".join([self._run(run, definitions) for run in text.runs])
        label = escape(in_xml(text.label))
        return f'<g role="img" aria-label="{label}">{runs}</g>', tuple(definitions)

    def picture(self, picture: Picture) -> Fragment:
        rendition, box = self.pictures.rendition(picture), picture.box
        if not rendition.is_jpeg:
            return self._image(EncodedImage.lossless(_with_alpha(rendition)), box), ()
        colours = self._image(EncodedImage(rendition.colours, True), box), ()
        if not rendition.alpha:
            return colours
        # White and see-through, since some readers take a mask's lightness and some its alpha.
        white = Image.merge("LA", (Image.new("L", rendition.size, 255), rendition.alpha_pixels()))
        return _masked(colours, (self._image(EncodedImage.lossless(white), box), ()), box)

    def _image(self, file: EncodedImage, box: Box) -> str:
        return f'<image {_placing(box)} preserveAspectRatio="none" xlink:href="{file.data_url}" />'

    def _style_attributes(
        self, fill: Paint | None, stroke: Stroke | None = None, even_odd: bool = False
    ) -> Fragment:
        attributes, definitions = self._paint("fill", fill)
        if even_odd:
            attributes["fill-rule"] = "evenodd"
        if stroke:
            attributes |= self._paint("stroke", stroke.colour)[0]
            attributes |= {
                "stroke-width": number(stroke.width),
                "stroke-linecap": stroke.cap,
                "stroke-linejoin": stroke.join,
            }
            if stroke.dash:
                attributes["stroke-dasharray"] = numbers(*stroke.dash)
        return "".join(f' {key}="{attributes[key]}"' for key in sorted(attributes)), definitions

    def _paint(self, key: str, paint: Paint | None) -> tuple[dict[str, str], tuple[str, ...]]:
        if paint is None:
            return {key: "none"}, ()
        if isinstance(paint, Gradient):
            id_, definition = self._gradient(paint)
            return {key: f"url(#{id_})"}, (definition,)
        opacity = {f"{key}-opacity": number(paint.alpha)} if paint.alpha < 1 else {}
        return {key: paint.hex, **opacity}, ()

    def _run(self, run: Run, definitions: dict[str, None]) -> str:
        font, uses = run.font, []
        for glyph, x, y in run.positions():
            id_, definition = self._glyph(font, glyph)
            if id_:
                definitions[definition] = None
                lift = f' y="{y * _EM:.1f}"' if y else ""
                uses.append(f'<use xlink:href="#{id_}" x="{x * _EM:.1f}"{lift}/>')
        scale = f"{run.size / _EM:.9f}"
        placing = f"matrix({scale} 0 0 {scale} {numbers(run.x, run.y)})"
        return f'<g transform="{placing}"{self._style(run.colour)[0]}>{"".join(uses)}</g>'

    # Each of these gives an id and its definition.

    def _define_glyph(self, font: Font, glyph: int) -> tuple[str, str]:
        """Both are empty if it has no ink."""
        data = SVG_PATHS.format(font.outline(glyph).transformed(Matrix.scale(_EM, _EM)))
        return _defined(self._make.path(d=data, id=_ID_TO_COME)) if data else ("", "")

    def _define_clip(self, data: str) -> tuple[str, str]:
        clip = self._make.clipPath(id=_ID_TO_COME)
        clip.add(self._make.path(d=data))
        return _defined(clip)

    def _define_gradient(self, paint: Gradient) -> tuple[str, str]:
        placing = {"gradientUnits": "userSpaceOnUse", "gradientTransform": _matrix(paint.matrix)}
        if paint.radial:
            gradient = self._make.radialGradient((0, 0), 1, id=_ID_TO_COME, **placing)
        else:
            gradient = self._make.linearGradient((0, 0), (1, 0), id=_ID_TO_COME, **placing)
        for offset, colour in paint.stops:
            gradient.add_stop_color(number(offset), colour.hex, number(colour.alpha))
        return _defined(gradient)


def in_xml(text: str) -> str:
    """Without the characters that XML cannot hold."""
    return _NOT_XML.sub("", text)


def _with_alpha(rendition: Rendition) -> Image.Image:
    image = rendition.colour_pixels()
    if rendition.alpha:
        image.putalpha(rendition.alpha_pixels())
    return image


def _masked(art: Fragment, mask: Fragment, box: Box) -> Fragment:
    content = f'maskUnits="userSpaceOnUse" {_placing(box)}>{mask[0]}'
    id_ = _id_of(content)
    definitions = *art[1], *mask[1], f'<mask id="{id_}" {content}</mask>'
    return f'<g mask="url(#{id_})">{art[0]}</g>', definitions


def _box_of(mask: Item) -> Box:
    assert isinstance(mask, Shape | Picture), "any other is baked"
    return mask.path.bounds if isinstance(mask, Shape) else mask.box


def _placing(box: Box) -> str:
    return 'x="{}" y="{}" width="{}" height="{}"'.format(*map(number, box))


def _data(path: Path) -> str:
    return SVG_PATHS.format(path) or "M0 0"


def _matrix(transform: Matrix) -> str:
    return f"matrix({numbers(*transform)})"


def _defined(element: Any) -> tuple[str, str]:
    markup: str = element.tostring()
    id_ = _id_of(markup)
    return id_, markup.replace(_ID_TO_COME, id_)


def _id_of(markup: str) -> str:
    return "d" + blake2b(markup.encode(), digest_size=5).hexdigest()
