"""Every choice that the rules offer, made at random. Better players extend this one."""

from punchboard.playtest import Row

from .state import Crook, Table


class Player:
    def __init__(self, table: Table, crook: Crook) -> None:
        self.table, self.crook, self.random = table, crook, table.match.random

    def choose_stop(self, stops: list[Row]) -> Row:
        return self.random.choice(stops)

    def choose_bus_stop(self, stops: list[Row]) -> Row:
        """Choosing the crook's own stop is staying put."""
        return self.random.choice(stops)

    def choose_dash(self, ends: list[Row]) -> Row:
        """The first is the crook's own space, which is staying put."""
        return self.random.choice(ends)

    def choose_victim(self, victims: list[Crook]) -> Crook | None:
        return self.random.choice([*victims, None])

    def choose_stash(self, rivals: list[Crook]) -> Crook | None:
        """Whose stash to rob, named before looking."""
        return self.random.choice([*rivals, None])

    def choose_loot(self, cards: list[Row], victim: Crook) -> Row:
        return self.random.choice(cards)

    def choose_spare(self, cards: list[Row]) -> Row:
        """The card to stash when there are too many to carry."""
        return self.random.choice(cards)

    def pack(self, cards: list[Row]) -> tuple[list[Row], list[Row]]:
        """On Home: what to carry, and what to stash."""
        cards, limit = self.random.sample(cards, len(cards)), self.table.values.carry_limit
        return cards[:limit], cards[limit:]

    def choose_sales(self) -> list[tuple[list[Row], Row]]:
        """Each card to sell, after the pile that it comes from."""
        piles = self.crook.carried, self.crook.stash
        return [(pile, card) for pile in piles for card in pile if self.tosses_heads()]

    def choose_purchase(self, affordable: list[Row]) -> Row | None:
        return self.random.choice([*affordable, None])

    def dares(self) -> bool:
        """Whether to go into the bank."""
        return self.tosses_heads()

    def tosses_heads(self) -> bool:
        return self.random.random() < 0.5
