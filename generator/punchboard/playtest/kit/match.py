"""One game in play: its seats, its chance, and what is noted for the report."""

from __future__ import annotations

import math
from collections.abc import Iterable
from random import Random
from typing import NoReturn

from punchboard.model.problems import Fault
from punchboard.playtest.kit.content import Content, Row, Rows
from punchboard.playtest.kit.deck import Deck
from punchboard.playtest.kit.record import CardKey, Record

_MOST_LINES = 200_000


class GameOver(BaseException):
    """Leaves the turn. It is no Exception, so that a model's own `except` lets it pass."""


class Match:
    """Seats are numbered from 0 in turn order. Reports and logs number them from 1."""

    def __init__(
        self, content: Content, seed: int, strategies: tuple[str, ...], mode: str, logging: bool
    ) -> None:
        self.content = content
        self.players = len(strategies)
        self.seats = range(self.players)
        self.strategies = strategies
        self.mode = mode
        self.logging = logging
        # Dice and each deck have chance of their own, so that two versions of a game still get the
        # same rolls and deals after their players have chosen differently.
        self.random = Random(f"{seed} choices")
        self._dice = Random(f"{seed} dice").random
        self._decks = 0
        self._record = Record(seed, strategies)
        self._lines: list[str] = []

    @property
    def round(self) -> int:
        """From 1, or 0 during set-up."""
        return self._record.rounds

    @property
    def turns(self) -> int:
        """How many have begun, of all seats together."""
        return self._record.turns

    # Chance

    def roll(self, sides: int = 6) -> int:
        if sides < 1:
            raise Fault(f"a die needs at least one side, not {sides}")
        return int(self._dice() * sides) + 1

    def spin(self, rows: Iterable[Row], weight: str = "count") -> Row:
        """One of the rows, each as likely as that field says."""
        sectors = [row for row in rows if row[weight]]
        if not sectors or min(row[weight] for row in sectors) < 0:
            raise Fault(f"to spin, some row's {weight} must be above 0, and none below")
        left = self._dice() * sum(row[weight] for row in sectors)
        for row in sectors:
            left -= row[weight]
            if left < 0:
                break
        return row

    def deck(self, cards: Rows | Iterable[Row]) -> Deck:
        """Shuffled, with every copy of the rows. Its draws are counted."""
        if isinstance(cards, str):
            raise Fault(f'a deck is made of rows: write match.deck(match.content["{cards}"])')
        self._decks += 1
        random = Random(f"{self._record.seed} deck {self._decks}")
        return Deck(cards.copies if isinstance(cards, Rows) else cards, random, self.drawn)

    # The report

    def drawn(self, card: Row) -> None:
        """Count a card that was taken from somewhere other than a deck."""
        key, drawn = key_of(card), self._record.drawn
        drawn[key] = drawn.get(key, 0) + 1

    def used(self, card: Row) -> None:
        key, used = key_of(card), self._record.used
        used[key] = used.get(key, 0) + 1

    def count(self, name: str, amount: float = 1) -> None:
        """Add to this game's total of an event."""
        counts = self._record.counts
        counts[name] = counts.get(name, 0) + _finite(amount)

    def measure(self, name: str, value: float) -> None:
        """Note a number, such as minutes of play, as often in a game as you like."""
        self._record.measures.setdefault(name, []).append(_finite(value))

    def label(self, name: str, value: object) -> None:
        """Note which of several things happened, such as the set that won."""
        self._record.labels.setdefault(name, []).append(str(value))

    def log(self, text: str, *values: object) -> None:
        """A line for a replay. Only then is each `{}` filled in with one of the values."""
        if self.logging:
            try:
                line = text.format(*map(_readable, values)) if values else text
            except (IndexError, KeyError):
                raise Fault("this line of the log needs one value for each {}") from None
            self._lines.append(f"  {line}")
            if len(self._lines) > _MOST_LINES:
                raise Fault(f"the log has passed {_MOST_LINES:,} lines; does this loop ever end?")

    def end(self, how: str, *winners: int) -> NoReturn:
        """End the game at once. `how` is one of a few fixed phrases, by which games are counted."""
        if not isinstance(how, str) or not how:
            raise Fault('say first how the game ended, as in match.end("last one standing", seat)')
        for seat in winners:
            if type(seat) is not int or seat not in self.seats:
                raise Fault(
                    f"a winner is a seat from 0 to {self.players - 1}, not {seat!r}; "
                    "for a list of them, write match.end(how, *winners)"
                )
        self._record.ending, self._record.winners = how, tuple(sorted(set(winners)))
        raise GameOver


def key_of(card: Row) -> CardKey:
    if not isinstance(card, Row):
        raise Fault(f"expected a row of the game's content, not {card!r}")
    return card._key


def _finite(number: float) -> float:
    if not isinstance(number, int | float) or not math.isfinite(number):
        raise Fault(f"expected a number, not {number!r}")
    return number


def _readable(value: object) -> object:
    if isinstance(value, list):
        return ", ".join(map(str, value)) or "nothing"
    return "nothing" if value is None else value
