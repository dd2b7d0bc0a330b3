"""Styled text to chunks of glyphs, each of which may end a line."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, groupby
from typing import NamedTuple

from punchboard.drawing.glyphs import Font, Word
from punchboard.text.breaks import unbreakable_pieces
from punchboard.text.direction import levels_of
from punchboard.text.library import DEFAULT_FAMILY, FontLibrary
from punchboard.text.markup import Span
from punchboard.text.symbols import SYMBOL_ICONS
from punchboard.text.typeface import Typeface

BOLD = 700
ICON_EMS = 1.05

_ICON = "\ufffc"
_SOFT_HYPHEN = "\xad"
_JOINER = "\u200d"
_SKIN_TONES = range(0x1F3FB, 0x1F400)
_STAND_IN = "□"
_BREAKS = str.maketrans({"\t": " ", **dict.fromkeys("\r\v\f\x85\u2028\u2029", "\n")})


class Lettering(NamedTuple):
    """Everything that decides the glyphs, which their size and colour do not."""

    family: str = DEFAULT_FAMILY
    weight: int = 400
    italic: bool = False
    tracking: float = 0.0  # ems
    features: tuple[str, ...] = ()


class InlineIcon(NamedTuple):
    name: str
    width: float = ICON_EMS


Inline = Word | InlineIcon


@dataclass(slots=True, eq=False)
class Chunk:
    """Widths are in ems. `parts` is `ink` and then the spaces that a line's end drops."""

    text: str
    ink: tuple[Inline, ...]
    parts: tuple[Inline, ...]
    ink_width: float
    width: float
    levels: tuple[int, ...] = ()  # of the parts, where a paragraph mixes directions
    hyphen: Word | None = None  # shown if the line ends here
    missing: str = ""  # characters that no font has
    only_font: Font | None = None  # set if it is plain words of one font, as most are


class Paragraph(NamedTuple):
    chunks: list[Chunk]
    rtl: bool = False


class Shaper:
    """Shapes each word once for each lettering."""

    def __init__(self, fonts: FontLibrary, language: str = "en") -> None:
        self.fonts = fonts
        self._language = language
        self._chunks: dict[Lettering, dict[str, Chunk]] = {}
        self._words: dict[tuple[str, Typeface, Lettering, bool], Word] = {}

    def paragraphs(self, spans: Sequence[Span], lettering: Lettering) -> list[Paragraph]:
        if len(spans) == 1 and spans[0].text.isprintable() and _ICON not in spans[0].text:
            return [self._paragraph(spans, lettering)]
        lines: list[list[Span]] = [[]]
        for span in spans:
            first, *rest = span.text.translate(_BREAKS).replace(_ICON, "").split("\n")
            lines[-1].append(Span(first, *span[1:]))
            lines += [[Span(text, *span[1:])] for text in rest]
        return [self._paragraph(line, lettering) for line in lines]

    def _paragraph(self, spans: Sequence[Span], lettering: Lettering) -> Paragraph:
        text = "".join([_ICON if span.is_icon else span.text for span in spans])
        directions = levels_of(text)
        # An icon breaks like a letter, so that it stays with the number before it.
        pieces = unbreakable_pieces(text.replace(_ICON, "a"), self._language)
        if len(spans) == 1 and not spans[0].is_icon and not directions:
            styled = _styled(lettering, spans[0])
            known = self._chunks.setdefault(styled, {})
            return Paragraph([known.get(p) or self._plain_chunk(p, styled) for p in pieces])

        owners = [span for span in spans for _ in range(1 if span.is_icon else len(span.text))]
        base, levels = directions or (0, [0] * len(text))
        chunks = []
        start = 0
        for piece in pieces:
            end = start + len(piece)
            stretches = []
            for (span, level), indices in groupby(
                range(start, end), lambda i: (owners[i], levels[i])
            ):
                chars = "".join(text[i] for i in indices)
                stretches.append((chars, span.text, _styled(lettering, span), level))
            chunks.append(self._chunk(stretches, keep_levels=bool(directions)))
            start = end
        return Paragraph(chunks, rtl=bool(base))

    def _plain_chunk(self, text: str, lettering: Lettering) -> Chunk:
        chunk = self._chunk([(text, "", lettering, 0)], keep_levels=False)
        self._chunks[lettering][text] = chunk
        return chunk

    def _chunk(self, stretches: list[tuple[str, str, Lettering, int]], keep_levels: bool) -> Chunk:
        """Each stretch is its characters, the icon that they may be, their lettering and level."""
        text = "".join(stretch[0] for stretch in stretches)
        ink_left = len(text.rstrip(" "))
        ink: list[Inline] = []
        spaces: list[Inline] = []
        levels: list[int] = []
        missing: list[str] = []
        for chars, icon, lettering, level in stretches:
            for target, some in ((ink, chars[:ink_left]), (spaces, chars[ink_left:])):
                if some.startswith(_ICON):
                    parts: list[Inline] = [InlineIcon(icon)] * len(some)
                else:
                    parts = list(self._parts(some, lettering, level % 2 == 1, missing))
                target += parts
                levels += [level] * len(parts)
            ink_left = max(0, ink_left - len(chars))
        ink_width = sum(part.width for part in ink)
        chunk = Chunk(
            text, tuple(ink), (*ink, *spaces), ink_width, ink_width, missing="".join(missing)
        )
        chunk.width += sum(part.width for part in spaces)
        if keep_levels:
            chunk.levels = tuple(levels)
        elif text.endswith(_SOFT_HYPHEN):
            hyphen = next(self._parts("-", stretches[-1][2], False, []))
            chunk.hyphen = hyphen if isinstance(hyphen, Word) else None
        elif len(fonts := {getattr(part, "font", None) for part in chunk.parts}) == 1:
            chunk.only_font = fonts.pop()
        return chunk

    def _parts(
        self, text: str, lettering: Lettering, rtl: bool, missing: list[str]
    ) -> Iterator[Inline]:
        chosen = self.fonts.typeface(lettering.family, lettering.weight, lettering.italic)
        text = text.replace(_SOFT_HYPHEN, "")
        if all(map(chosen.has, text)):
            if text:
                yield self._word(text, chosen, lettering, rtl)
            return
        clusters = [(self._font_for(c, chosen, lettering), c) for c in _clusters(text)]
        for font, alike in groupby(clusters, lambda pair: pair[0]):
            if font:
                yield self._word("".join(cluster for _, cluster in alike), font, lettering, rtl)
                continue
            for _, cluster in alike:
                if cluster[0] in SYMBOL_ICONS:
                    yield InlineIcon(SYMBOL_ICONS[cluster[0]])
                else:
                    missing.append(cluster[0])
                    yield from self._parts(_STAND_IN, lettering, rtl, [])

    def _font_for(self, cluster: str, chosen: Typeface, lettering: Lettering) -> Typeface | None:
        visible = [char for char in cluster if not _is_invisible(char)]
        others = self.fonts.fallbacks(lettering.weight, lettering.italic)
        fonts = chain([chosen], () if cluster[0] in SYMBOL_ICONS else others)
        return next((font for font in fonts if all(map(font.has, visible))), None)

    def _word(self, text: str, font: Typeface, lettering: Lettering, rtl: bool) -> Word:
        key = text, font, lettering, rtl
        if key not in self._words:
            # Old-style figures, some fonts' default, look wrong as a card's numbers.
            features = {"lnum": "onum" not in lettering.features, "liga": not lettering.tracking}
            features |= {name.lstrip("-"): not name.startswith("-") for name in lettering.features}
            tracking = 0.0 if rtl else lettering.tracking
            self._words[key] = font.shape(text, features, tracking, self._language, rtl)
        return self._words[key]


def _styled(lettering: Lettering, span: Span) -> Lettering:
    if not (span.bold or span.italic):
        return lettering
    weight = min(900, max(BOLD, lettering.weight + 200)) if span.bold else lettering.weight
    return lettering._replace(weight=weight, italic=lettering.italic != span.italic)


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
