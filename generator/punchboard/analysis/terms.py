"""The keywords and symbols on each card, and its cost as one number."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Mapping

from punchboard.analysis.columns import number_in
from punchboard.expressions.keywords import Keywords
from punchboard.model.game import Game, Row
from punchboard.model.values import Value, as_list, shown
from punchboard.text.symbols import Symbols

# For each term, how much of it each card has: 2 for `Armour 2`, and 1 for `Flying`.
Amounts = dict[str, dict[Row, float]]

FEWEST_BEARERS = 3

_SENTENCE_END = re.compile(r"[\n;!?]|\.(?![0-9])")
_DECORATION = re.compile(r"[*_]+|\([^()]{12,}\)|</?\w+>")  # emphasis, and reminders in brackets
_DIGITS = re.compile(r"[0-9]{1,9}")
_LONGEST_PHRASE, _LONGEST_ITEM = 4, 2  # in words
_IN_BRACES = re.compile(r"\{[^\s{}]{1,12}\}")
_ICON = re.compile(r"(?<![\w:]):[a-z][a-z0-9-]{1,40}:")
_PIP = re.compile(r"\{[^\s{}]{1,12}\}|[0-9]{1,9}|[A-Z]")
_MANA = re.compile(r"(?:\{[^\s{}]{1,12}\} ?){1,20}|[0-9]{0,2}[A-Z]{1,8}")
_WITH_UNIT = re.compile(r"[$€£¥]? ?([0-9]{1,9}(?:\.[0-9]{1,6})?) ?(?:[$€£¥]|[^\W\d_]{1,12})?")
_VARIABLE = ("X", "{X}")


class CardTerms:
    """A game that declares no keywords or symbols has them guessed from what its cards repeat."""

    def __init__(self, game: Game) -> None:
        self._keywords = Keywords({keyword: keyword for keyword in game.keywords})
        self._symbols = Symbols(game.symbols)
        self.are_keywords_guessed = not game.keywords

    def keywords(self, texts: Mapping[Row, str], lists: Mapping[Row, str]) -> Amounts:
        """From the cards' text, and from a column that lists them."""
        found: Amounts = {}
        certain = set()
        for row, text in texts.items():
            own = [term for item in lists[row].split(",") for term in _phrases(item)]
            certain |= {name for name, _ in own}
            for name, number in (
                *(self._declared(text) if self._keywords else _phrases(text)),
                *own,
            ):
                found.setdefault(name, {})[row] = (
                    float(number) if _DIGITS.fullmatch(number) else 1.0
                )
        fewest = FEWEST_BEARERS if self.are_keywords_guessed else 1
        return {
            name: rows for name, rows in found.items() if len(rows) >= fewest or name in certain
        }

    def symbols(self, texts: Mapping[Row, str], costs: Mapping[Row, Value]) -> Amounts:
        found: dict[str, Counter[Row]] = {}
        for row, text in texts.items():
            tokens = [use.token for use in self._symbols.uses(text)] + _ICON.findall(text)
            for token in tokens if self._symbols else tokens + _IN_BRACES.findall(text):
                found.setdefault(token, Counter())[row] += 1
        for row, cost in costs.items():
            for token, _ in self._pips(cost) if number_in(cost) is None else []:
                if not token.strip("{}").isdecimal():
                    found.setdefault(token, Counter())[row] += 1
        return {token: dict(rows) for token, rows in found.items()}

    def price(self, cost: Value) -> float | None:
        """`3FF` costs 5, and `2 gold` 2. A cost with an X in it has no one price."""
        if (number := number_in(cost)) is not None:
            return number
        if isinstance(cost, dict):
            amounts = [amount for part in cost.values() if (amount := number_in(part)) is not None]
            return sum(amounts) if len(amounts) == len(cost) else None
        if pips := self._pips(cost):
            is_variable = any(token in _VARIABLE for token, _ in pips)
            return None if is_variable else sum(amount for _, amount in pips)
        plain = _WITH_UNIT.fullmatch(shown(cost))
        return float(plain[1]) if plain and not plain[0].endswith("X") else None

    def _pips(self, cost: Value) -> list[tuple[str, float]]:
        """Empty unless the whole cost is made of symbols and numbers."""
        text = " ".join(map(shown, as_list(cost)))
        if not self._symbols:
            tokens = _PIP.findall(text) if _MANA.fullmatch(text) else []
            return [(t, float(n) if (n := t.strip("{}")).isdecimal() else 1) for t in tokens]
        pips = []
        for use in self._symbols.pips(text):
            typed = text[use.start : use.end]
            if not (use.token or _DIGITS.fullmatch(typed)):
                return []
            digits = _DIGITS.fullmatch(typed.strip("{}"))
            pips.append((use.token or typed, float(use.number or (digits[0] if digits else 1))))
        return pips

    def _declared(self, text: str) -> Iterator[tuple[str, str]]:
        """Those that the card has, as `having` finds them, and not those that it speaks of."""
        for use in self._keywords.uses_as_typed(text):
            if use.stands_alone or use.is_heading:
                is_counted = "#" in use.keyword and "@" not in use.keyword
                yield use.keyword, use.arguments[0] if is_counted else ""


def _phrases(text: str) -> Iterator[tuple[str, str]]:
    """Short sentences and items of lists, with `#` for a number: `Flying`, `Draw # cards`."""
    for sentence in _SENTENCE_END.split(_DECORATION.sub("", text)):
        items = [item.split() for item in sentence.split(",")]
        if max(map(len, items)) <= (_LONGEST_PHRASE if len(items) == 1 else _LONGEST_ITEM):
            for phrase in map(" ".join, items):
                numbers = _DIGITS.findall(phrase)
                if len(numbers) < 2 and any(map(str.isalpha, phrase)):
                    name = _DIGITS.sub("#", phrase)
                    yield name[0].upper() + name[1:], "".join(numbers)
