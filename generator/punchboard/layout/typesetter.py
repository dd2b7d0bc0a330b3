"""Sets marked-up text in a box, for text elements, tables, rule books and sheet labels."""

from __future__ import annotations

import math
import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from punchboard.drawing.nodes import Item, Text
from punchboard.layout.icons import draw_icon
from punchboard.layout.properties import Property, integer, list_of, number
from punchboard.model.colours import BLACK, Colour, parse_colour
from punchboard.model.geometry import Box
from punchboard.model.lengths import POINT, millimetres, parse_type_size
from punchboard.model.problems import Fault
from punchboard.model.source import one_of
from punchboard.model.values import Value, as_flag, as_text, described, is_number
from punchboard.model.wording import quoted
from punchboard.text.library import DEFAULT_FAMILY
from punchboard.text.lines import Block, broken, largest_size
from punchboard.text.markup import Span, parse_markup
from punchboard.text.placing import place
from punchboard.text.shaping import Lettering, Paragraph, Shaper
from punchboard.world.world import World

_WEIGHTS = {
    "thin": 100, "light": 300, "normal": 400, "regular": 400, "medium": 500, "semibold": 600,
    "bold": 700, "extrabold": 800, "black": 900,
}  # fmt: skip
_CASES: dict[str, Callable[[str], str]] = {"upper": str.upper, "lower": str.lower}

Report = Callable[[Fault], None]


def _weight(value: Value) -> int:
    return integer(100, 900)(value) if is_number(value) else _WEIGHTS[one_of(*_WEIGHTS)(value)]


def _feature(value: Value) -> str:
    if not re.fullmatch("-?[a-z0-9]{4}", as_text(value)):
        raise Fault(f"expected an OpenType feature such as smcp or tnum, not {described(value)}")
    return as_text(value)


TYPE = {
    "size": Property(parse_type_size, 9 * POINT),
    "min_size": Property(parse_type_size),
    "color": Property(parse_colour, BLACK),
    "font": Property(as_text, DEFAULT_FAMILY),
    "weight": Property(_weight, 400),
    "italic": Property(as_flag, False),
    "line_height": Property(number(0.5, 5), 1.2),
    "tracking": Property(number(-0.2, 2), 0.0),
    "case": Property(one_of(*_CASES)),
    "features": Property(list_of(_feature), ()),
    "icon_color": Property(parse_colour),
    "markup": Property(as_flag, True),
}
ALIGN = one_of("left", "center", "right", "justify")


class TypeStyle(NamedTuple):
    lettering: Lettering = Lettering()
    size: float = 9 * POINT
    colour: Colour = BLACK
    line_height: float = 1.2
    min_size: float | None = None
    case: str | None = None
    icon_colour: Colour | None = None
    markup: bool = True

    @classmethod
    def of(cls, values: Mapping[str, Value]) -> TypeStyle:
        """From the properties in TYPE."""
        v = values
        lettering = Lettering(v["font"], v["weight"], v["italic"], v["tracking"], v["features"])
        return cls(
            lettering, v["size"], v["color"], v["line_height"], v["min_size"], v["case"],
            v["icon_color"], v["markup"],
        )  # fmt: skip


class Typesetter:
    def __init__(self, world: World) -> None:
        self.world = world
        self._shaper = Shaper(world.fonts, world.translator.code if world.translator else "en")

    def require_font(self, style: TypeStyle) -> None:
        self._shaper.fonts.typeface(*style.lettering[:3])

    def spans(self, text: str, style: TypeStyle) -> list[Span]:
        return parse_markup(text, self.world.has_icon) if style.markup else [Span(text)]

    def shape(
        self, text: str | Sequence[Span], style: TypeStyle, report: Report
    ) -> list[Paragraph]:
        """`report` hears of each unknown icon and missing character. They are set as stand-ins."""
        spans = list(self.spans(text, style) if isinstance(text, str) else text)
        for index, span in enumerate(spans):
            if span.is_icon and not self.world.has_icon(span.text):
                report(Fault(self.world.unknown_icon(span.text) + " (for a plain colon, type \\:)"))
                spans[index] = span._replace(text=f":{span.text}:", is_icon=False)
            elif style.case and not span.is_icon:
                spans[index] = span._replace(text=_CASES[style.case](span.text))
        paragraphs = self._shaper.paragraphs(spans, style.lettering)
        if missing := "".join([c.missing for paragraph in paragraphs for c in paragraph.chunks]):
            report(Fault(_no_font_has(missing)))
        return paragraphs

    def fit(
        self, paragraphs: list[Paragraph], style: TypeStyle, box: Box, *, wrap: bool = True
    ) -> Block:
        """As large as fits, and at the smallest size allowed if none does."""

        def at(size: float) -> Block:
            return broken(paragraphs, box.width if wrap else math.inf, size, style.line_height)

        block = at(style.size)
        if style.min_size is None or block.fits(box.width, box.height):
            return block
        return at(largest_size(style.size, style.min_size, lambda size: at(size).fits(*box[2:])))

    def items(
        self,
        block: Block,
        style: TypeStyle,
        box: Box,
        align: str | None = None,
        valign: str = "top",
    ) -> list[Item]:
        cap_height = self._shaper.fonts.typeface(*style.lettering[:3]).cap_height
        runs, icons = place(block, box, style.colour, cap_height, align, valign)
        label = " ".join(["".join([c.text for c in line.chunks]).strip() for line in block.lines])
        items: list[Item] = [Text(tuple(runs), label.replace("\ufffc", ""))] if runs else []
        colour = style.icon_colour or style.colour
        return items + [draw_icon(self.world, name, where, colour) for name, where in icons]

    def require_glyphs(self, text: str, report: Report) -> None:
        """For a user's words that go into captions, which never complain themselves."""
        self.shape(text, TypeStyle(markup=False), report)

    def caption(self, text: str, style: TypeStyle, box: Box, align: str = "left") -> list[Item]:
        """One line of the engine's own labelling: never an error, and shortened if it must be."""
        key = "caption", text, style, box, align
        return [*self.world.cached(key, partial(self._caption, text, style, box, align))]

    def _caption(self, text: str, style: TypeStyle, box: Box, align: str) -> list[Item]:
        style = style._replace(markup=False)
        text = " ".join(text.split())[:400]
        while True:
            block = self.fit(self.shape(text, style, lambda _: None), style, box, wrap=False)
            if block.width <= box.width + 0.01 or len(text) <= 1:
                items = self.items(block, style, box, align, "middle")
                return [replace(t, is_caption=True) for t in items if isinstance(t, Text)]
            text = text[: min(len(text) - 2, int(len(text) * box.width / block.width))] + "…"


def overflow(block: Block, box: Box) -> Fault:
    """Says why the block does not fit, and what would mend it."""
    at = f"at {millimetres(block.size / POINT)} pt"
    if block.width > box.width + 0.01:
        widest = max(block.lines, key=lambda line: line.width)
        words = quoted("".join(chunk.text for chunk in widest.chunks).replace("\ufffc", ""))
        reason = f"{words} is {block.width:.1f} mm wide {at}, and the box is {box.width:.1f} mm"
    else:
        reason = f"it is {block.height:.1f} mm high {at}, and the box is {box.height:.1f} mm"
    return Fault(f"the text does not fit: {reason}; shorten it, enlarge the box or lower min_size")


def _no_font_has(chars: str) -> str:
    first, others = chars[0], len(set(chars)) - 1
    if unicodedata.category(first) == "Cc":
        return f"remove the invisible character U+{ord(first):04X}"
    name = f"U+{ord(first):04X} {unicodedata.name(first, '')}".strip()
    more = f" and {others} more" if others else ""
    return (
        f"no font has {quoted(first)} ({name}){more}; put a font that does in the game's fonts "
        "folder"
    )
