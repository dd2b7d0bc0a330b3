"""Sets marked-up text in a box, for text elements, tables, rule books and sheet labels."""

from __future__ import annotations

import math
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property, partial

from punchboard.drawing.nodes import Item, Text
from punchboard.layout.icons import draw_icon
from punchboard.layout.styled_lines import styled_items
from punchboard.layout.type_style import ALIGN, CASES, TYPE, TypeStyle
from punchboard.model.geometry import Box
from punchboard.model.lengths import POINT, millimetres
from punchboard.model.problems import Fault
from punchboard.model.wording import quoted
from punchboard.text.blocks import TextBlock
from punchboard.text.chunks import Format
from punchboard.text.fitting import TextArea, fitted_flow
from punchboard.text.hyphenation import Hyphenator, has_hyphenation
from punchboard.text.lines import broken, largest_size
from punchboard.text.markup import MarkedSpan, parse_markup
from punchboard.text.paragraphs import formatted, with_format
from punchboard.text.placing import SHARE_BEFORE, place, placed_lines
from punchboard.text.quotes import with_curly_quotes
from punchboard.text.runs import PLAIN
from punchboard.text.shaping import Paragraph, Shaper
from punchboard.world.world import World

__all__ = ["ALIGN", "TYPE", "Report", "TypeStyle", "Typesetter", "overflow"]

Report = Callable[[Fault], None]


class Typesetter:
    def __init__(self, world: World) -> None:
        self.world = world
        self._shaper = Shaper(world.fonts, world.vocabulary.language)

    def require_font(self, style: TypeStyle) -> None:
        self._shaper.fonts.typeface(*style.lettering[:3])

    def spans(self, text: str, style: TypeStyle) -> list[MarkedSpan]:
        return parse_markup(text, self.world.has_icon) if style.markup else [MarkedSpan(text)]

    def shape(
        self, text: str | Sequence[MarkedSpan], style: TypeStyle, report: Report
    ) -> list[Paragraph]:
        """`report` hears of each unknown icon and missing character. They are set as stand-ins."""
        spans = list(self.spans(text, style) if isinstance(text, str) else text)
        for index, span in enumerate(spans):
            if span.is_icon and not span.inset and not self.world.has_icon(span.text):
                report(Fault(self.world.unknown_icon(span.text) + " (for a plain colon, type \\:)"))
                spans[index] = span._replace(text=f":{span.text}:", is_icon=False)
            elif (case := span.style.case or style.case) and not span.is_icon:
                spans[index] = span._replace(text=CASES[case](span.text))
        if style.curls_quotes:
            spans = with_curly_quotes(spans, self.world.vocabulary.language)
        if style.decoration is not PLAIN:
            spans = [span._replace(style=span.style.within(style.decoration)) for span in spans]
        paragraphs = self._paragraphs(spans, style)
        unusual = [c for p in paragraphs for c in p.chunks if c.missing or c.is_styled]
        if missing := "".join([chunk.missing for chunk in unusual]):
            report(Fault(_no_font_has(missing)))
        return with_format(paragraphs) if any(c.is_styled for c in unusual) else paragraphs

    def _paragraphs(self, spans: list[MarkedSpan], style: TypeStyle) -> list[Paragraph]:
        is_even = style.hyphenates or style.has_even_lines
        if not (is_even or style.has_lists or style.paragraph_gap):
            return self._shaper.paragraphs(spans, style.lettering)
        common = Format(
            style.paragraph_gap,
            split=self._hyphenator if style.hyphenates else None,
            is_even=is_even,
            is_justified=style.is_justified,
        )
        shape = partial(self._shaper.paragraphs, lettering=style.lettering)
        return formatted(spans, shape, common, has_lists=style.has_lists)

    @cached_property
    def _hyphenator(self) -> Hyphenator | None:
        """One template serves every translation, and many languages have no hyphens."""
        words = self.world.vocabulary
        if words.is_translation and not has_hyphenation(words.language):
            return None
        return Hyphenator(self._shaper, words.language)

    def fit(
        self,
        paragraphs: list[Paragraph],
        style: TypeStyle,
        box: Box,
        *,
        wrap: bool = True,
        avoid: Sequence[Box] = (),
        valign: str = "top",
    ) -> TextBlock:
        """As large as fits, and at the smallest size allowed if none does."""
        if avoid or (paragraphs and paragraphs[0].format):
            obstacles = tuple(other.moved(-box.x, -box.y) for other in avoid)
            space = TextArea(box.width, box.height, obstacles, SHARE_BEFORE[valign], wrap)
            smallest = style.min_size or style.size
            return fitted_flow(paragraphs, space, style.size, smallest, style.line_height)

        def at(size: float) -> TextBlock:
            return broken(paragraphs, box.width if wrap else math.inf, size, style.line_height)

        block = at(style.size)
        if style.min_size is None or block.fits(box.width, box.height):
            return block
        return at(largest_size(style.size, style.min_size, lambda size: at(size).fits(*box[2:])))

    def items(
        self,
        block: TextBlock,
        style: TypeStyle,
        box: Box,
        align: str | None = None,
        valign: str = "top",
    ) -> list[Item]:
        cap_height = self._shaper.fonts.typeface(*style.lettering[:3]).cap_height
        if block.is_flowed:
            lines = placed_lines(block, box, cap_height, align, valign)
            return styled_items(self.world, block, lines, style, box, cap_height)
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


def overflow(block: TextBlock, box: Box) -> Fault:
    """Says why the block does not fit, and what would mend it."""
    at = f"at {millimetres(block.size / POINT)} pt"
    if block.width > box.width + 0.01:
        widest = max(block.lines, key=lambda line: line.width)
        words = quoted("".join(chunk.text for chunk in widest.chunks).replace("\ufffc", ""))
        reason = f"{words} is {block.width:.1f} mm wide {at}, and the box is {box.width:.1f} mm"
    else:
        high = "high" if block.top is None else "high, with what it avoids,"
        reason = f"it is {block.height:.1f} mm {high} {at}, and the box is {box.height:.1f} mm"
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
