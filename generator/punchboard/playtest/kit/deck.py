"""A pile to draw from, with its discards."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from random import Random

from punchboard.playtest.kit.content import Row


class Deck:
    """Made by `Match.deck`. `cards` and `discards` are plain lists, with the top card last."""

    def __init__(self, cards: Iterable[Row], random: Random, drawn: Callable[[Row], None]) -> None:
        self.cards = list(cards)
        self.discards: list[Row] = []
        self._random = random
        self._drawn = drawn
        self.shuffle()

    def draw(self) -> Row | None:
        """The top card, or None if none is left even after shuffling the discards back in."""
        if not self.cards:
            if not self.discards:
                return None
            self.cards += self.discards
            self.discards.clear()
            self.shuffle()
        card = self.cards.pop()
        self._drawn(card)
        return card

    def deal(self, count: int) -> list[Row]:
        """So many cards, or as many as there are."""
        return [card for _ in range(count) if (card := self.draw()) is not None]

    def discard(self, card: Row) -> None:
        self.discards.append(card)

    def put_under(self, card: Row) -> None:
        self.cards.insert(0, card)

    def shuffle(self) -> None:
        """Shuffle `cards`. The discards stay where they are."""
        self._random.shuffle(self.cards)

    def __len__(self) -> int:
        return len(self.cards)
