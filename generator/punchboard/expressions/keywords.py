"""Finding a game's keywords in a text, for rules to ask about and for cards to set."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import NamedTuple

from punchboard.expressions.access import Miswritten
from punchboard.model.wording import quoted, suggestion

# What a keyword may hold in place of a value: its name in a reminder, and what it matches.
PARAMETERS = {"#": ("number", r"\d+|(?-i:[XN])"), "@": ("word", r"[^\s,.;:!?]+")}
PARAMETER = re.compile("([#@])")

_LOOK_BACK = 12
_OPENS = re.compile(r"(?:(?:\A|\n) *(?:[-•] +)?|[.!?,;。、，][\"”’)]? *)\Z")
_CLOSES = re.compile(r" *(?:$|[.!?,;。、，])", re.MULTILINE)
_INTRODUCES = re.compile(r" *(?:[:：(—–]|- )")
_MARKUP = re.compile(r"\*+|\]\{[\w#-]+\}|\[(?=[^\[\]]*\]\{)")
_WORD = re.compile(r"(?<!\w)(?=[^\W\d_])")
_VALUE = re.compile(r" +(?:\d+|X)\b")
_SHORTEST_ANYWHERE = 5


class KeywordUse(NamedTuple):
    keyword: str  # as the game declares it
    start: int
    end: int
    arguments: tuple[str, ...]
    stands_alone: bool  # as a line, a sentence, or an item of a list with commas
    is_heading: bool  # it opens an ability, as in `Ambush: draw a card`


class Keywords:
    def __init__(self, spellings: Mapping[str, str]) -> None:
        """Each keyword by the ways that it is written: its own, and perhaps a translation."""
        self._spellings = {s: spellings[s] for s in sorted(spellings, key=len, reverse=True)}

    def __bool__(self) -> bool:
        return bool(self._spellings)

    def named(self, name: str) -> str:
        """The keyword that an expression means, with or without its `#`."""
        names = {n: k for s, k in self._spellings.items() for n in (s, _stem(s))}
        if name not in names:
            hint = suggestion(name, names) or "; declare it under 'keywords' in game.yaml"
            raise Miswritten(f"there is no keyword {quoted(name)}{hint}")
        return names[name]

    def uses(self, text: str) -> Iterator[KeywordUse]:
        for match in self._any.finditer(text) if self else ():
            start, end = match.span()
            keyword, own = next(
                (keyword, own)
                for pattern, keyword in self._each
                if (own := pattern.match(text, start))
            )
            opens = _opens(text, start)
            is_alone, is_heading = (bool(p.match(text, end)) for p in (_CLOSES, _INTRODUCES))
            yield KeywordUse(
                keyword, start, end, own.groups(), opens and is_alone, opens and is_heading
            )

    def uses_as_typed(self, text: str) -> Iterator[KeywordUse]:
        """For a field that still has its markup."""
        text = _MARKUP.sub("", text)
        return (use for use in self.uses(text) if text[use.start - 1 : use.start] != "\\")

    def borne_by(self, text: str) -> list[KeywordUse]:
        """Those that a field gives to its card, and does not merely speak of."""
        return [use for use in self.uses_as_typed(text) if use.stands_alone or use.is_heading]

    def near_misses(self, text: str) -> Iterator[tuple[int, str, str]]:
        """Where a word is one slip away from a keyword, with the word and the keyword.

        Many real words are one wrong letter from another, so that counts only if it stands alone.
        """
        for start in (match.start() for match in _WORD.finditer(text)):
            for stem, words in self._stems.get(text[start].lower(), ()):
                match = words.match(text, start)
                if not match or not (slip := _slip(match[0].lower(), stem.lower())):
                    continue
                end = (_VALUE.match(text, match.end()) or match).end()
                is_alone = _opens(text, start) and _CLOSES.match(text, end)
                is_plain = slip != "wrong" and len(stem) >= _SHORTEST_ANYWHERE
                if (is_alone or (is_plain and text[start].isupper())) and not self._any.match(
                    text, start
                ):
                    yield start, match[0], stem

    @cached_property
    def _each(self) -> list[tuple[re.Pattern[str], str]]:
        return [(re.compile(_pattern(s), re.IGNORECASE), k) for s, k in self._spellings.items()]

    @cached_property
    def _any(self) -> re.Pattern[str]:
        return re.compile("|".join(map(_pattern, self._spellings)), re.IGNORECASE)

    @cached_property
    def _stems(self) -> dict[str, list[tuple[str, re.Pattern[str]]]]:
        """By first letter, each with a pattern for as many words."""
        stems: dict[str, list[tuple[str, re.Pattern[str]]]] = {}
        for stem in map(_stem, self._spellings):
            words = re.compile(r"[\w'’-]+" + r" [\w'’-]+" * stem.count(" "))
            stems.setdefault(stem[:1].lower(), []).append((stem, words))
        return stems


def whole_word(pattern: str, typed: str) -> str:
    """The pattern, kept from matching inside a longer word, in a script that has spaces."""
    opens, closes = (
        (char.isalnum() or char in PARAMETERS) and unicodedata.east_asian_width(char) != "W"
        for char in (typed[0], typed[-1])
    )
    return r"(?<!\w)" * opens + pattern + r"(?!\w)" * closes


def _pattern(spelling: str) -> str:
    parts = (
        f"({PARAMETERS[part][1]})" if part in PARAMETERS else re.escape(part)
        for part in PARAMETER.split(spelling)
    )
    return whole_word("".join(parts).replace("\\ ", "[ \xa0]").replace("'", "['’]"), spelling)


def _stem(spelling: str) -> str:
    return " ".join(PARAMETER.sub("", spelling).split())


def _opens(text: str, start: int) -> bool:
    # `\A` matches only at the true start, wherever the search begins.
    return bool(_OPENS.search(text, max(0, start - _LOOK_BACK), start))


def _slip(typed: str, meant: str) -> str | None:
    """What one slip of the fingers would make the one from the other. An ending is none."""
    if typed.startswith(meant) and typed[len(meant) :] in ("", "s", "d", "r", "n", "e", "y"):
        return None
    pairs = enumerate(zip(typed, meant, strict=False))
    at = next((i for i, (a, b) in pairs if a != b), min(len(typed), len(meant)))
    typed, meant = typed[at:], meant[at:]
    slips = {
        "missing": typed == meant[1:],
        "extra": typed[1:] == meant,
        "swapped": typed[1::-1] + typed[2:] == meant,
        "wrong": typed[1:] == meant[1:],
    }
    return next((name for name, holds in slips.items() if holds), None)
