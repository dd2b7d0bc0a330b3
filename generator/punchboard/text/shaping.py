"""Styled text to chunks of glyphs, each of which may end a line."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import chain, groupby

from punchboard.drawing.glyphs import Run, Word
from punchboard.model.colours import BLACK
from punchboard.text.breaks import unbreakable_pieces
from punchboard.text.chunks import Chunk, Inline, InlineIcon, Lettering, Paragraph, Stretch, Styled
from punchboard.text.direction import levels_of
from punchboard.text.library import FontLibrary
from punchboard.text.markup import MarkedSpan
from punchboard.text.runs import PLAIN
from punchboard.text.stand_ins import SYMBOL_ICONS, coloured_icon
from punchboard.text.typeface import Typeface

__all__ = ["BOLD", "ICON", "SOFT_HYPHEN", "Lettering", "Paragraph", "Shaper", "lines_of"]

BOLD = 700
ICON = "\ufffc"  # stands for an icon or an inset among characters
SOFT_HYPHEN = "\xad"

_AS_EMOJI = "\ufe0f"
_SPACE_BY_A_NUMBER = re.compile(r"(?<=[\d\ufffc]) (?=[+\-−×]?[\d\ufffc])|(?<=\D) (?=\d)")
_JOINER = "\u200d"
_SKIN_TONES = range(0x1F3FB, 0x1F400)
_STAND_IN = "□"
_BREAKS = str.maketrans({"\t": " ", **dict.fromkeys("\r\v\f\x85\u2028\u2029", "\n")})


class Shaper:
    """Shapes each word once for each lettering."""

    def __init__(self, fonts: FontLibrary, language: str = "en") -> None:
        self.fonts = fonts
        self._language = language
        self._chunks: dict[Lettering, dict[str, Chunk]] = {}
        self._words: dict[tuple[str, Typeface, Lettering, bool], Word] = {}

    def paragraphs(self, spans: Sequence[MarkedSpan], lettering: Lettering) -> list[Paragraph]:
        if len(spans) == 1 and spans[0].text.isprintable() and ICON not in spans[0].text:
            return [self._paragraph(spans, lettering)]
        return [self._paragraph(line, lettering) for line in lines_of(spans)]

    def _paragraph(self, spans: Sequence[MarkedSpan], lettering: Lettering) -> Paragraph:
        text = "".join([ICON if span.is_icon else span.text for span in spans])
        directions = levels_of(text)
        if len(spans) == 1 and not spans[0].is_icon and spans[0].style is PLAIN and not directions:
            styled = _styled(lettering, spans[0])
            known = self._chunks.setdefault(styled, {})
            pieces = unbreakable_pieces(text, self._language)
            return Paragraph([known.get(p) or self._plain_chunk(p, styled) for p in pieces])

        owners = [span for span in spans for _ in range(1 if span.is_icon else len(span.text))]
        base, levels = directions or (0, [0] * len(text))
        chunks = []
        start = 0
        for piece in unbreakable_pieces(_for_breaking(text, owners), self._language):
            end = start + len(piece)
            stretches = []
            for (span, level), indices in groupby(
                range(start, end), lambda i: (owners[i], levels[i])
            ):
                chars = "".join(text[i] for i in indices)
                stretches.append(Stretch(chars, span, _styled(lettering, span), level))
            chunks.append(self.chunk(stretches, keep_levels=bool(directions)))
            start = end
        return Paragraph(chunks, rtl=bool(base))

    def _plain_chunk(self, text: str, lettering: Lettering) -> Chunk:
        chunk = self.chunk([Stretch(text, MarkedSpan(""), lettering)])
        self._chunks[lettering][text] = chunk
        return chunk

    def chunk(self, stretches: Sequence[Stretch], keep_levels: bool = False) -> Chunk:
        text = "".join(stretch.text for stretch in stretches)
        ink_left = len(text.rstrip(" "))
        ink: list[Inline] = []
        spaces: list[Inline] = []
        levels: list[int] = []
        missing: list[str] = []
        for stretch in stretches:
            chars = stretch.text
            for target, some in ((ink, chars[:ink_left]), (spaces, chars[ink_left:])):
                parts = self._styled_parts(some, stretch, missing) if some else []
                target += parts
                levels += [stretch.level] * len(parts)
            ink_left = max(0, ink_left - len(chars))
        ink_width = sum(part.width for part in ink)
        chunk = Chunk(
            text, tuple(ink), (*ink, *spaces), ink_width, ink_width, stretches, "".join(missing)
        )
        chunk.width += sum(part.width for part in spaces)
        if any(isinstance(part, Styled) for part in chunk.parts):
            chunk.measure_height()
        if keep_levels:
            chunk.levels = tuple(levels)
        elif text.endswith(SOFT_HYPHEN):
            chunk.hyphen = self._styled_parts("-", stretches[-1], [])[0]
        elif len(fonts := {getattr(part, "font", None) for part in chunk.parts}) == 1:
            chunk.only_font = fonts.pop()
        return chunk

    def _styled_parts(self, text: str, stretch: Stretch, missing: list[str]) -> list[Inline]:
        _, span, lettering, level = stretch
        style, scale = span.style, span.style.scale or 1.0
        if span.inset:
            return [Styled(span.inset, style, span.inset.width * scale)] * len(text)
        parts: list[Word | InlineIcon]
        if span.is_icon:
            parts = [InlineIcon(span.text)] * len(text)
        else:
            parts = list(self._parts(text, lettering, level % 2 == 1, missing))
        return [
            part
            if style is PLAIN and not _has_colours(part)
            else Styled(part, style, part.width * scale)
            for part in parts
        ]

    def _parts(
        self, text: str, lettering: Lettering, rtl: bool, missing: list[str]
    ) -> Iterator[Word | InlineIcon]:
        chosen = self.fonts.typeface(lettering.family, lettering.weight, lettering.italic)
        text = text.replace(SOFT_HYPHEN, "")
        if all(map(chosen.has, text)) and (text.isascii() or not _is_enclosed(text)):
            if text:
                yield self._word(text, chosen, lettering, rtl)
            return
        clusters = [(self._font_for(c, chosen, lettering), c) for c in _clusters(text)]
        # An enclosed character is shaped alone, to be given the room that its ring needs.
        for (font, _), alike in groupby(clusters, lambda p: (p[0], _is_enclosed(p[1]) and p[1])):
            if font:
                yield self._word("".join(cluster for _, cluster in alike), font, lettering, rtl)
                continue
            for _, cluster in alike:
                if coloured := coloured_icon(cluster):
                    yield InlineIcon(coloured[0], colour=coloured[1])
                elif cluster[0] in SYMBOL_ICONS:
                    yield InlineIcon(SYMBOL_ICONS[cluster[0]])
                else:
                    missing.append(cluster[0])
                    yield from self._parts(_STAND_IN, lettering, rtl, [])

    def _font_for(self, cluster: str, chosen: Typeface, lettering: Lettering) -> Typeface | None:
        visible = [char for char in cluster if not _is_invisible(char)]
        others = self.fonts.fallbacks(lettering.weight, lettering.italic)
        fonts = chain([chosen], () if cluster[0] in SYMBOL_ICONS else others)
        if coloured_icon(cluster):
            fonts = chain(self.fonts.colour_fonts, [chosen])
        elif _AS_EMOJI in cluster:
            fonts = chain(self.fonts.colour_fonts, fonts)
        return next((font for font in fonts if all(map(font.has, visible))), None)

    def _word(self, text: str, font: Typeface, lettering: Lettering, rtl: bool) -> Word:
        key = text, font, lettering, rtl
        if key not in self._words:
            # Old-style figures, some fonts' default, look wrong as a card's numbers.
            features = {"lnum": "onum" not in lettering.features, "liga": not lettering.tracking}
            features |= {name.lstrip("-"): not name.startswith("-") for name in lettering.features}
            tracking = 0.0 if rtl else lettering.tracking
            word = font.shape(text, features, tracking, self._language, rtl)
            self._words[key] = word if text.isascii() or not _is_enclosed(text) else _widened(word)
        return self._words[key]


def lines_of(spans: Sequence[MarkedSpan]) -> list[list[MarkedSpan]]:
    """Divided at each line break that was typed."""
    lines: list[list[MarkedSpan]] = [[]]
    for span in spans:
        first, *rest = span.text.translate(_BREAKS).replace(ICON, "").split("\n")
        lines[-1].append(MarkedSpan(first, *span[1:]))
        lines += [[MarkedSpan(text, *span[1:])] for text in rest]
    return lines


def _for_breaking(text: str, owners: list[MarkedSpan]) -> str:
    """An icon breaks like a letter. A symbol or a keyword also keeps a number beyond a space."""

    def space(match: re.Match[str]) -> str:
        before, own, after = owners[match.start() - 1 : match.end() + 1]
        is_held = bool(before.inset) != bool(after.inset) or own.style.keeps_number
        return "\xa0" if is_held else " "

    return _SPACE_BY_A_NUMBER.sub(space, text).replace(ICON, "a")


def _styled(lettering: Lettering, span: MarkedSpan) -> Lettering:
    if span.style is not PLAIN:
        own = ((name, getattr(span.style, name)) for name in Lettering._fields)
        lettering = lettering._replace(**{name: v for name, v in own if v is not None})
    if not (span.bold or span.italic):
        return lettering
    weight = min(900, max(BOLD, lettering.weight + 200)) if span.bold else lettering.weight
    return lettering._replace(weight=weight, italic=lettering.italic != span.italic)


def _has_colours(part: Word | InlineIcon) -> bool:
    if isinstance(part, InlineIcon):
        return part.colour is not None
    return isinstance(part.font, Typeface) and part.font.has_colours


def _is_enclosed(text: str) -> bool:
    return any(unicodedata.category(char) == "Me" for char in text)


def _widened(word: Word) -> Word:
    """With all its ink inside its width. An enclosing mark has no width of its own."""
    ink = Run(0, 0, 1, BLACK, (word,)).outline().bounds
    before, after = max(0.0, -ink.x), max(0.0, ink.right - word.width)
    *most, last = (glyph._replace(dx=glyph.dx + before) for glyph in word.glyphs)
    glyphs = *most, last._replace(advance=last.advance + before + after)
    return Word(word.font, glyphs, word.width + before + after)


def _clusters(text: str) -> list[str]:
    """Characters with their accents and joiners, which must come from the same font."""
    clusters: list[str] = []
    for char in text:
        joins = unicodedata.category(char) in ("Mn", "Mc", "Me", "Cf") or ord(char) in _SKIN_TONES
        if clusters and (joins or clusters[-1].endswith(_JOINER)):
            clusters[-1] += char
        else:
            clusters.append(char)
    return clusters


def _is_invisible(char: str) -> bool:
    """HarfBuzz needs no glyph for these: joiners, variation selectors and odd spaces."""
    return unicodedata.category(char) in ("Cf", "Zs") or "\ufe00" <= char <= "\ufe0f"
