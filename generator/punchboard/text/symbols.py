"""A game's symbols: what is typed for each, and finding them in a text or a cost."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from punchboard.expressions.keywords import whole_word
from punchboard.model.wording import nearest, quoted, suggestion

NUMBER = "#"

_BRACKETED = re.compile(r"([{\[(<]+)(.+?)([}\])>]+)|([^\w\s#]+)([\w#].*?)([^\w\s#]*)")
_DIGITS = "([0-9]{1,9})"
_BETWEEN_PIPS = re.compile(r"[\s,]*")
_OTHER_PIP = re.compile(r"\d+|[{\[(<]+[^\s}\])>]*[}\])>]+|[^\W\d_]+|\S")
_LONGEST_NAME = 24


class SymbolUse(NamedTuple):
    token: str  # as the game declares it, or "" for what it does not declare
    start: int
    end: int
    number: str = ""


def parts_of(token: str) -> tuple[str, str, str]:
    """`{`, `F` and `}`."""
    match = _BRACKETED.fullmatch(token)
    groups = [part for part in match.groups() if part is not None] if match else ["", token, ""]
    return groups[0], groups[1], groups[2]


class _Spellings:
    """Finds the longest that matches, and `{2}` before `{#}`."""

    def __init__(self, tokens: dict[str, str], *, in_prose: bool) -> None:
        ordered = sorted(tokens, key=lambda spelling: (-len(spelling), NUMBER in spelling))
        patterns = [_DIGITS.join(map(re.escape, s.split(NUMBER))) for s in ordered]
        if in_prose:
            patterns = list(map(whole_word, patterns, ordered))
        self.any = re.compile("|".join(patterns) or "(?!)")
        self._each = [(re.compile(p), tokens[s]) for p, s in zip(patterns, ordered, strict=True)]

    def at(self, text: str, start: int) -> SymbolUse | None:
        found = (
            SymbolUse(token, start, match.end(), "".join(match.groups()))
            for pattern, token in self._each
            if (match := pattern.match(text, start))
        )
        return max(found, key=lambda use: (use.end, not use.number), default=None)


class Symbols:
    def __init__(self, tokens: Iterable[str]) -> None:
        self.tokens = tuple(tokens)

    def __bool__(self) -> bool:
        return bool(self.tokens)

    def at(self, text: str, start: int) -> SymbolUse | None:
        return self._in_prose.at(text, start)

    def uses(self, text: str) -> Iterator[SymbolUse]:
        at = 0
        while (match := self._in_prose.any.search(text, at)) and (
            use := self.at(text, match.start())
        ):
            yield use
            at = use.end

    def escaped(self, text: str) -> str:
        """So that the stars and colons in symbols are not taken for markup."""
        for token in self._with_markup:
            text = text.replace(token, re.sub("[*:]", r"\\\g<0>", token))
        return text

    def pips(self, cost: str) -> Iterator[SymbolUse]:
        """In a cost, a symbol may go without its brackets, and in capitals or small letters."""
        at = 0
        while (at := _end_of(_BETWEEN_PIPS, cost, at)) < len(cost):
            other = SymbolUse("", at, _end_of(_OTHER_PIP, cost, at))
            word = cost[at : other.end]
            if self._is_row_of_letters(word):
                other = other._replace(end=at + 1)
            use = self._in_a_cost.at(cost, at) or other
            use = other if use.end < other.end else use
            yield use
            at = use.end

    def strays(self, text: str) -> Iterator[re.Match[str]]:
        """What is written as the game's symbols are, whether or not it is one of them."""
        for (opening, closing), (pattern, names) in self._forms.items():
            for match in pattern.finditer(text):
                # Round brackets and colons have their own uses, so these must look more alike.
                is_distinct = closing and opening not in ("(", ":")
                is_alike = match[1].isupper() and any(map(str.isupper, names))
                if is_distinct or is_alike or (len(match[1]) > 2 and nearest(match[1], names)):
                    yield match

    def unknown(self, typed: str) -> str:
        """The message for a stray."""
        by_name = {parts_of(token)[1]: token for token in self.tokens}
        close = nearest(parts_of(typed)[1], by_name)
        hint = f"; did you mean '{by_name[close]}'?" if close else suggestion(typed, self.tokens)
        hint = hint or "; declare it under 'symbols' in game.yaml"
        return f"{quoted(typed)} is not one of the game's symbols, so it prints as typed{hint}"

    def _is_row_of_letters(self, word: str) -> bool:
        """`WU` is two pips, but `Wood` is not a `W` with three letters left over."""
        if not word.isalpha() or len(word) > _LONGEST_NAME:
            return False
        known = [self._in_a_cost.at(word, at) for at in range(len(word))]
        return all(known) or (word.isupper() and (any(known) or not self))

    @cached_property
    def _with_markup(self) -> list[str]:
        return [token for token in self.tokens if "*" in token or ":" in token]

    @cached_property
    def _in_prose(self) -> _Spellings:
        return _Spellings({token: token for token in self.tokens}, in_prose=True)

    @cached_property
    def _in_a_cost(self) -> _Spellings:
        spellings: dict[str, str] = {}
        for change in (str, str.upper, str.lower, str.capitalize):
            for token in self.tokens:
                spellings.setdefault(change(token), token)
                spellings.setdefault(change(parts_of(token)[1]), token)
        return _Spellings(spellings, in_prose=False)

    @cached_property
    def _forms(self) -> dict[tuple[str, str], tuple[re.Pattern[str], list[str]]]:
        forms: dict[tuple[str, str], tuple[re.Pattern[str], list[str]]] = {}
        for opening, name, closing in map(parts_of, self.tokens):
            if opening:
                letter = rf"[^\s{re.escape(opening + closing)}]" if closing else r"\w"
                pattern = f"{re.escape(opening)}({letter}{{1,{_LONGEST_NAME}}}){re.escape(closing)}"
                forms.setdefault((opening, closing), (re.compile(pattern), []))[1].append(name)
        return forms


def _end_of(pattern: re.Pattern[str], text: str, start: int) -> int:
    match = pattern.match(text, start)
    return match.end() if match else start
