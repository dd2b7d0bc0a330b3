"""A face as SVG, at trim size. Text is outlines with a label, so it looks the same anywhere."""

from __future__ import annotations

import re
from collections.abc import Hashable, Iterable
from functools import cache
from html import escape

from punchboard.drawing.glyphs import Font, Run
from punchboard.drawing.nodes import Drawing, Group, Item, Picture, Shape, Text
from punchboard.drawing.outlines import cut_out
from punchboard.drawing.paint import Gradient, Paint, Stroke
from punchboard.drawing.paths import Path, rectangle
from punchboard.model.geometry import IDENTITY
from punchboard.write.numbers import SVG_PATHS, number, numbers
from punchboard.write.svg_blanks import EM, GAP, Blanks, matrix

_DECLARATION = '<?xml version="1.0" encoding="utf-8"?>'
_NOT_XML = re.compile("[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]")

# Markup, and the definitions that it refers to.
Fragment = tuple[str, tuple[str, ...]]


class SvgWriter:
    """An id is a hash of what it names, so a file is the same whatever was written before it."""

    def __init__(self, blanks: dict[Hashable, str] | None = None) -> None:
        self._blanks = Blanks({} if blanks is None else blanks)
        self._met: dict[Item, Fragment | None] = {}
        self._glyphs: dict[Font, dict[int, tuple[str, str]]] = {}
        self._styled = cache(self._blank_path)

    def write(self, drawing: Drawing, title: str) -> bytes:
        body, definitions = self.fragment(
            Group(tuple(cut_out(drawing)), clip=rectangle(drawing.trim))
        )
        # Markup is kept as strings, to be reused from face to face, and joins the document here.
        head, _, tail = self._blanks.document(drawing.size).partition("<defs />")
        head = head.replace(GAP, escape(in_xml(title), quote=False))
        defs = "\n".join(dict.fromkeys(definitions))
        return f"{_DECLARATION}\n{head}\n<defs>\n{defs}\n</defs>\n{body}\n{tail}\n".encode()

    def _all(self, items: Iterable[Item]) -> Fragment:
        fragments = [self._met.get(item) or self._fragment(item) for item in items]
        return "\n".join([f[0] for f in fragments]), tuple({d: 0 for f in fragments for d in f[1]})

    def _fragment(self, item: Item) -> Fragment:
        if isinstance(item, Text):
            fragment = self._text(item)
        elif isinstance(item, Shape):
            fragment = self._shape(item)
        else:
            fragment = self._picture(item) if isinstance(item, Picture) else self.fragment(item)
        self._met[item] = fragment if item in self._met else None
        return fragment

    def fragment(self, group: Group) -> Fragment:
        markup, definitions = self._all(group.items)
        if group.clip:
            id_, definition = self._blanks.clip(_data(group.clip))
            markup, definitions = (
                f'<g clip-path="url(#{id_})">{markup}</g>',
                (*definitions, definition),
            )
        attributes = f' transform="{matrix(group.matrix)}"' if group.matrix != IDENTITY else ""
        attributes += f' opacity="{number(group.opacity)}"' if group.opacity < 1 else ""
        return f"<g{attributes}>{markup}</g>" if attributes else markup, definitions

    def _shape(self, shape: Shape) -> Fragment:
        if not shape.path.points:
            return "", ()
        markup, definitions = self._styled(shape.fill, shape.stroke, shape.even_odd)
        return markup.replace(GAP, _data(shape.path)), definitions

    def _blank_path(self, fill: Paint | None, stroke: Stroke | None, even_odd: bool) -> Fragment:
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
        return self._blanks.path(**attributes), definitions

    def _paint(self, key: str, paint: Paint | None) -> tuple[dict[str, str], tuple[str, ...]]:
        if paint is None:
            return {key: "none"}, ()
        if not isinstance(paint, Gradient):
            return {
                key: paint.hex,
                **({f"{key}-opacity": number(paint.alpha)} if paint.alpha < 1 else {}),
            }, ()
        id_, definition = self._blanks.gradient(paint)
        return {key: f"url(#{id_})"}, (definition,)

    def _text(self, text: Text) -> Fragment:
        definitions: dict[str, None] = {}
        runs = "".join([self._run(run, definitions) for run in text.runs])
        return (
            f'<g role="img" aria-label="{escape(in_xml(text.label))}">{runs}</g>',
            tuple(definitions),
        )

    def _run(self, run: Run, definitions: dict[str, None]) -> str:
        known = self._glyphs.setdefault(run.font, {})
        uses = []
        for glyph, x, y in run.positions():
            if glyph not in known:
                known[glyph] = self._blanks.glyph(run.font, glyph)
            id_, definition = known[glyph]
            if id_:
                definitions[definition] = None
                lift = f' y="{y * EM:.1f}"' if y else ""
                uses.append(f'<use xlink:href="#{id_}" x="{x * EM:.1f}"{lift}/>')
        scale = f"{run.size / EM:.9f}"
        paint = "".join(
            f' {key}="{value}"' for key, value in self._paint("fill", run.colour)[0].items()
        )
        placing = f"matrix({scale} 0 0 {scale} {numbers(run.x, run.y)})"
        return f'<g transform="{placing}"{paint}>{"".join(uses)}</g>'

    def _picture(self, picture: Picture) -> Fragment:
        return self._blanks.image(picture.box).replace(GAP, picture.bitmap.data_address), ()


def in_xml(text: str) -> str:
    """Without the characters that XML cannot hold."""
    return _NOT_XML.sub("", text)


def _data(path: Path) -> str:
    return SVG_PATHS.spell(path) or "M0 0"
