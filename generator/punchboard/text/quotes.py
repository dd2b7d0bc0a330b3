"""Straight quotes to the curly ones of a language."""

from __future__ import annotations

import re
from collections.abc import Sequence

from punchboard.text.markup import MarkedSpan

# What opens and closes a quotation, and then one inside it. Any other language has English's.
_MARKS = {
    "„“‚‘": "bg cs de et hr is lt sk sl sr",
    "„”«»": "pl ro",
    "„”»«": "hu",
    "«»“”": "ca el es eu it pt-pt",
    "«»„“": "be ru uk",
    "«»‘’": "nb nn no",
    "«»‹›": "de-ch fa",
    "””’’": "fi he sv",
    "「」『』": "ja zh-hant zh-tw",
}
_BY_LANGUAGE: dict[str, Sequence[str]] = {
    "fr": ("«\xa0", "\xa0»", "“", "”"),
    **{code: marks for marks, codes in _MARKS.items() for code in codes.split()},
}
_ENGLISH = "“”‘’"
_APOSTROPHE = "’"
_BEFORE_AN_OPENING = "([{—–-/\"'"
_QUOTE = re.compile("[\"']")
_SHORTENED = re.compile(r"(tis|twas|em|til|n|\d\ds?)\b", re.IGNORECASE)


def with_curly_quotes(spans: Sequence[MarkedSpan], language: str) -> list[MarkedSpan]:
    code = language.lower().replace("_", "-")
    marks = _BY_LANGUAGE.get(code) or _BY_LANGUAGE.get(code.partition("-")[0], _ENGLISH)
    text = "".join("a" if span.is_icon else span.text for span in spans)
    curly = iter(_curled(text, marks))

    def changed(span: MarkedSpan) -> MarkedSpan:
        new = _QUOTE.sub(lambda _: next(curly), span.text)
        return span if span.is_literal else span._replace(text=new)

    return [span if span.is_icon else changed(span) for span in spans]


def _curled(text: str, marks: Sequence[str]) -> list[str]:
    """What each straight quote becomes."""
    is_open = {'"': False, "'": False}
    found = []
    for match in _QUOTE.finditer(text):
        quote, at = match[0], match.start()
        before, after = text[at - 1 : at] or " ", text[at + 1 : at + 2] or " "
        opening, closing = marks[:2] if quote == '"' else marks[2:]
        may_open = before.isspace() or before in _BEFORE_AN_OPENING or quote == '"'
        is_inside_a_word = quote == "'" and before.isalnum() and after.isalpha()
        if is_inside_a_word or (quote == "'" and may_open and _SHORTENED.match(text, at + 1)):
            found.append(_APOSTROPHE)
        elif is_open[quote] and not (before.isspace() and after.isalnum()):
            found.append(closing)
            is_open[quote] = False
        elif before.isdigit():  # inches and feet
            found.append(quote)
        elif may_open and not after.isspace():
            found.append(opening)
            is_open[quote] = True
        else:
            found.append(closing if quote == '"' else _APOSTROPHE)
    return found
