"""Finds a game's own terms in marked-up text: `[styled]{words}`, symbols and keywords."""

from __future__ import annotations

import re
from collections import deque
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Protocol

from punchboard.expressions.keywords import Keywords, KeywordUse
from punchboard.model.wording import quoted
from punchboard.text.markup import MarkedSpan
from punchboard.text.runs import PLAIN, Inset, RunStyle
from punchboard.text.shaping import ICON
from punchboard.text.symbols import Symbols, SymbolUse

STYLE_MARK = "]{"

_BRACKET = re.compile(r"\[|\](?:\{([^{}\[\]\n]{1,80})\})?")
# A name that is not plainly there, as in `']{' ~ kind ~ '}'`, may turn out to be any.
_STYLE_NAME = re.compile(r"\]\{(?:([\w #-]+)\}|(?![{%]))")
_DEEPEST_STYLE = 8  # Brackets further out print as typed.
_ESCAPE = "\\"
_FULL_STOPS = (".", "!", "?", "。")


class Terms(Protocol):
    """What the terms mean where a text stands."""

    symbols: Symbols
    keywords: Keywords

    def style(self, name: str) -> RunStyle | None: ...

    def inset(self, use: SymbolUse) -> Inset | None: ...

    def reminder(self, use: KeywordUse) -> list[MarkedSpan]:
        """With its brackets, or empty if none is wanted here."""

    def warn(self, message: str) -> None: ...


def styles_named_in(texts: Iterable[str]) -> set[str]:
    """Holds "" if any style may be meant."""
    return {name for text in texts if STYLE_MARK in text for name in _STYLE_NAME.findall(text)}


def with_terms(
    spans: Sequence[MarkedSpan], terms: Terms, *, keywords: bool = True
) -> list[MarkedSpan]:
    letters = _Letters(spans)
    if STYLE_MARK in letters.text:
        _apply_styles(letters, terms)
        letters = _Letters(letters.spans())
    if terms.symbols:
        _apply_symbols(letters, terms)
    if terms.keywords and keywords:
        _apply_keywords(letters, terms)
    return letters.spans()


class _Letters:
    """Spans, opened up so that any character can be changed. `text` stays as it was."""

    def __init__(self, spans: Sequence[MarkedSpan]) -> None:
        self.text = "".join(ICON if span.is_icon else span.text for span in spans)
        self.owners: list[MarkedSpan] = []
        for span in spans:
            self.owners += [span] if span.is_icon else [span._replace(text="")] * len(span.text)
        self.dropped: set[int] = set()
        self.taken = {at for at, owner in enumerate(self.owners) if owner.is_literal}
        self.after: dict[int, list[MarkedSpan]] = {}

    def claim(self, start: int, end: int) -> bool:
        """Whether a term may start here. A backslash says no, and is dropped."""
        if start in self.taken:
            return False
        self.taken.update(range(start, end))
        if self.text[start - 1 : start] == _ESCAPE:
            self.dropped.add(start - 1)
            return False
        return True

    def restyle(self, start: int, end: int, style: RunStyle) -> None:
        """What has a style already was set further in, and keeps it."""
        made: dict[MarkedSpan, MarkedSpan] = {}
        for at in range(start, end):
            owner = self.owners[at]
            if owner not in made:
                made[owner] = owner._replace(style=owner.style.within(style))
            self.owners[at] = made[owner]

    def spans(self) -> list[MarkedSpan]:
        single: list[tuple[MarkedSpan, str]] = []
        for at, letter in enumerate(zip(self.owners, self.text, strict=True)):
            if at not in self.dropped:
                single.append(letter)
            if at in self.after:
                single += [(span, span.text) for span in self.after[at]]
        spans: list[MarkedSpan] = []
        for owner, alike in groupby(single, lambda letter: letter[0]):
            texts = [text for _, text in alike]
            spans += (
                [owner] * len(texts) if owner.is_icon else [owner._replace(text="".join(texts))]
            )
        return spans


def _apply_styles(letters: _Letters, terms: Terms) -> None:
    opened: deque[int] = deque(maxlen=_DEEPEST_STYLE)
    for match in _BRACKET.finditer(letters.text):
        start, end = match.span()
        if start in letters.taken:
            continue
        if match[0] == "[":
            opened.append(start)
        elif opened:
            first = opened.pop()
            is_named = match[1] and not terms.symbols.at(letters.text, start + 1)
            style = terms.style(match[1].strip()) if is_named else None
            if style is not None and letters.claim(first, first + 1):
                letters.restyle(first + 1, start, style)
                letters.dropped.update((first, *range(start, end)))


def _apply_symbols(letters: _Letters, terms: Terms) -> None:
    for use in terms.symbols.uses(letters.text):
        if letters.claim(use.start, use.end) and (inset := terms.inset(use)):
            owner = letters.owners[use.start]
            letters.owners[use.start] = owner._replace(text=use.token, is_icon=True, inset=inset)
            letters.dropped.update(range(use.start + 1, use.end))
    for stray in terms.symbols.strays(letters.text):
        if not letters.claim(*stray.span()):
            continue
        if letters.text.startswith(STYLE_MARK, max(0, stray.start() - 1)):
            terms.warn(
                f"{quoted(stray[1])} is not a style of the template, a colour or a symbol, "
                "so it prints as typed"
            )
        else:
            terms.warn(terms.symbols.unknown(stray[0]))


def _apply_keywords(letters: _Letters, terms: Terms) -> None:
    for use in terms.keywords.uses(letters.text):
        if not letters.claim(use.start, use.end):
            continue
        round_about = letters.owners[use.start].style
        style = terms.style("keyword") or PLAIN
        letters.restyle(use.start, use.end, style._replace(keeps_number=True))
        if use.stands_alone and (reminder := terms.reminder(use)):
            end = use.end + letters.text.startswith(_FULL_STOPS, use.end)
            letters.after[end - 1] = [
                span._replace(style=span.style.within(round_about))
                for span in (MarkedSpan(" "), *reminder)
            ]
    for start, typed, keyword in terms.keywords.near_misses(letters.text):
        if letters.claim(start, start + len(typed)):
            terms.warn(
                f"{quoted(typed)} is not a keyword; did you mean '{keyword}'? "
                f"If it is right, type \\{typed}"
            )
