"""`**bold**`, `*italic*` and `:icon:`. Whatever is not clearly markup prints as typed."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from punchboard.model import limits
from punchboard.model.problems import Fault
from punchboard.text.runs import PLAIN, Inset, RunStyle

_TOKEN = re.compile(r"\\(?P<escaped>[*:\\])|(?P<stars>\*+)|:(?P<icon>[A-Za-z][A-Za-z0-9_-]{0,60}):")
_MOST_STARS = 3


class MarkedSpan(NamedTuple):
    text: str  # an icon's name, if `is_icon`
    bold: bool = False
    italic: bool = False
    is_icon: bool = False
    style: RunStyle = PLAIN
    inset: Inset | None = None  # drawn in place of an icon
    is_literal: bool = False  # no symbol, keyword or style is looked for in it


@dataclass
class _Stars:
    """A run of stars. Those that find a partner turn into a change of style."""

    unpaired: int
    can_open: bool
    can_close: bool
    bold: int = 0
    italic: int = 0


def parse_markup(text: str, is_icon: Callable[[str], bool]) -> list[MarkedSpan]:
    """A `:name:` that stands apart is taken for an icon even if unknown, so a slip is reported."""
    if len(text) > limits.EXPRESSION_ITEMS:
        raise Fault(f"this text passes the limit of {limits.EXPRESSION_ITEMS:,} characters")
    if "*" not in text and ":" not in text:
        return [MarkedSpan(text)]
    tokens = _tokens(text, is_icon)
    _pair(tokens)
    spans: list[MarkedSpan] = []
    bold = italic = 0
    for token in tokens:
        if isinstance(token, _Stars):
            bold, italic = bold + token.bold, italic + token.italic
            token = MarkedSpan("*" * token.unpaired)
        if token.text:
            spans.append(MarkedSpan(token.text, bold > 0, italic > 0, token.is_icon))
    joined: list[MarkedSpan] = []
    for (is_bold, is_italic, are_icons), alike in groupby(spans, key=lambda span: span[1:4]):
        texts = [span.text for span in alike]
        texts = texts if are_icons else ["".join(texts)]
        joined += [MarkedSpan(text, is_bold, is_italic, are_icons) for text in texts]
    return joined


def _tokens(text: str, is_icon: Callable[[str], bool]) -> list[MarkedSpan | _Stars]:
    tokens: list[MarkedSpan | _Stars] = []
    done = at = 0
    while match := _TOKEN.search(text, at):
        start, end = match.span()
        before, after = text[start - 1 : start] or " ", text[end : end + 1] or " "
        token: MarkedSpan | _Stars = MarkedSpan(match["escaped"] or match[0])
        if match["icon"]:
            if (before.isalnum() or after.isalnum()) and not is_icon(match["icon"]):
                at = start + 1
                continue
            token = MarkedSpan(match["icon"], is_icon=True)
        elif match["stars"] and end - start <= _MOST_STARS:
            # Between two letters or digits, a lone star multiplies: 2*3*4.
            multiplies = end - start == 1 and all(
                c.isascii() and c.isalnum() for c in before + after
            )
            if not multiplies:
                token = _Stars(end - start, not after.isspace(), not before.isspace())
        tokens += [MarkedSpan(text[done:start]), token]
        done = at = end
    return [*tokens, MarkedSpan(text[done:])]


def _pair(tokens: list[MarkedSpan | _Stars]) -> None:
    waiting: list[_Stars] = []
    for token in tokens:
        if not isinstance(token, _Stars):
            if "\n" in token.text:
                # One line's stray star must not pair with another's.
                waiting = [stars for stars in waiting[-_MOST_STARS:] if stars.unpaired > 1]
            continue
        while token.can_close and token.unpaired and waiting:
            opener = waiting[-1]
            if token.can_open and opener.unpaired + token.unpaired == _MOST_STARS:
                break
            taken = min(2, opener.unpaired, token.unpaired)
            for stars, change in ((opener, 1), (token, -1)):
                stars.unpaired -= taken
                stars.bold += change * (taken == 2)
                stars.italic += change * (taken == 1)
            if not opener.unpaired:
                waiting.pop()
        if token.can_open and token.unpaired:
            waiting.append(token)
