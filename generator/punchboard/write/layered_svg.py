"""A face as SVG for an illustrator: with its bleed, in layers, and with text that can be edited."""

from __future__ import annotations

import unicodedata
from dataclasses import replace
from xml.sax.saxutils import escape, quoteattr

from punchboard.drawing.extents import inverse
from punchboard.drawing.glyphs import Font, Run
from punchboard.drawing.ink_boxes import InkBoxes
from punchboard.drawing.nodes import Drawing, Effects, Group, Item, Text
from punchboard.drawing.paint import Gradient, Paint
from punchboard.drawing.paths import rectangle
from punchboard.model.geometry import Matrix
from punchboard.model.settings import EXPORT_DPI
from punchboard.write.flatten import Flattener, blends
from punchboard.write.layers import in_layers
from punchboard.write.numbers import number, numbers
from punchboard.write.pictures.quality import EXPORT, Quality
from punchboard.write.svg import Fragment, SvgWriter, in_xml

_NAMESPACES = (
    'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
    'xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape"'
)
# Type is set large and scaled down, since some programs round small sizes.
_EM = 100


class LayeredSvgWriter:
    def __init__(self, quality: Quality = EXPORT) -> None:
        self._outlined = SvgWriter(quality)
        self._editable = _EditableText(quality)
        self._flattener = Flattener(EXPORT_DPI, only=_is_beyond_postscript)
        self._ink_boxes = InkBoxes()
        self.families = self._editable.families

    def write(self, drawing: Drawing, guides: Group, title: str) -> bytes:
        """Text that art is painted over stays in the art's layer, and can be edited there."""
        art, text, _ = in_layers(self._editable.baker.baked(drawing), _is_art, self._ink_boxes)
        (lower,) = self._editable.pictures.prepared([replace(drawing, art=art)])
        layers = (
            ("Art", self._editable.group(lower.art), True),
            ("Text", self._editable.group(text), True),
            ("Text as outlines", self._outlined.group(text), False),
            ("Guides", self._outlined.group(guides), False),
        )
        body = "\n".join(
            f'<g id="{name.replace(" ", "_")}" inkscape:groupmode="layer" inkscape:label="{name}"'
            + ("" if shows else ' style="display:none"')
            + f">\n{markup}\n</g>"
            for name, (markup, _), shows in layers
        )
        return _document(drawing, title, (body, tuple(d for _, f, _ in layers for d in f[1])))

    def write_outlined(self, drawing: Drawing, title: str) -> bytes:
        """One layer, which needs no font, and which can be turned into EPS."""
        baked = self._outlined.baker.baked(self._flattener.flattened(drawing)[0])
        (drawing,) = self._outlined.pictures.prepared([baked])
        page = rectangle(drawing.trim.grown(drawing.bleed))
        return _document(drawing, title, self._outlined.group(Group((drawing.art,), clip=page)))


class _EditableText(SvgWriter):
    def __init__(self, quality: Quality) -> None:
        super().__init__(quality)
        self.families: dict[str, None] = {}

    def text(self, text: Text) -> Fragment:
        typed = [self._typed(run, text.paint_of(run)) for run in text.runs]
        return f"<g>{''.join(t[0] for t in typed)}</g>", tuple(d for t in typed for d in t[1])

    def _typed(self, run: Run, paint: Paint) -> Fragment:
        glyphs = [glyph for word in run.words for glyph in word.glyphs]
        clusters = [glyph.text for glyph in glyphs]
        if any(unicodedata.bidirectional(char) in ("R", "AL") for char in "".join(clusters)):
            clusters.reverse()
        family, weight, is_italic = _described(run.font)
        self.families[family] = None
        # Marks have no advance, and kerning varies, so what is usual among the rest is tracking.
        gaps = sorted(g.advance - run.font.advance(g.id) for g in glyphs if g.advance) or [0.0]
        tracking, scale = round(gaps[len(gaps) * 3 // 4] * _EM, 1), run.size / _EM
        matrix = Matrix(scale, 0, 0, scale, run.x, run.y)
        if isinstance(paint, Gradient):
            paint = paint._replace(matrix=paint.matrix.then(inverse(matrix)))
        fill, definitions = self._paint("fill", paint)
        attributes = {
            "transform": f"matrix({numbers(*matrix)})",
            "font-family": f"'{family}'",
            "font-size": str(_EM),
            "font-weight": weight,
            "font-style": "italic" if is_italic else "",
            "letter-spacing": number(tracking) if tracking else "",
            "xml:space": "preserve",
            **fill,
        }
        written = " ".join(f"{k}={quoteattr(in_xml(v))}" for k, v in attributes.items() if v)
        return f"<text {written}>{escape(in_xml(''.join(clusters)))}</text>", definitions


def _described(font: Font) -> tuple[str, str, bool]:
    family, _, style = font.name.rpartition("-")
    return family.replace("'", ""), style.removesuffix("Italic"), style.endswith("Italic")


def _is_beyond_postscript(effects: Effects) -> bool:
    return blends(effects) or effects.mask is not None


def _is_art(item: Item) -> bool:
    return not isinstance(item, Text)


def _document(drawing: Drawing, title: str, fragment: Fragment) -> bytes:
    page = drawing.trim.grown(drawing.bleed)
    size = f'width="{number(page.width)}mm" height="{number(page.height)}mm"'
    definitions = "\n".join(dict.fromkeys(fragment[1]))
    return (
        f'<?xml version="1.0" encoding="utf-8"?>\n'
        f'<svg {_NAMESPACES} {size} viewBox="{numbers(*page)}">\n'
        f"<title>{escape(in_xml(title))}</title>\n<defs>\n{definitions}\n</defs>\n"
        f"{fragment[0]}\n</svg>\n"
    ).encode()
