"""The choices that the rules leave to a player, and a player who makes them by chance."""

from typing import NamedTuple

from punchboard.playtest import Row

from .state import Deal, Shop, Table


class Swap(NamedTuple):
    mine: Deal
    rival: Shop
    theirs: Deal


def auctioned_by(order: Row, card: Row) -> bool:
    """Whether a Dispose Goods card puts these goods under the hammer."""
    if order.action == "secured":
        return bool(card.secured)
    return order.action == "pledge" and not card.secured and card.value == order.value


class Player:
    """Chooses at random."""

    def __init__(self, table: Table, shop: Shop) -> None:
        self.table, self.shop = table, shop
        self.random = table.match.random

    def lends(self, card: Row) -> bool:
        """Asked only if there is cash for the advance."""
        return self.random.random() < 0.5

    def bid_limit(self, auctioneer: Shop, for_bank: bool) -> float:
        """The most to bid. The lot is face down, so a bidder is told only who is selling."""
        if self.random.random() < 0.5:
            return 0
        unrelated: Row = self.random.choice(self.table.match.content["goods"].copies)
        return self.random.uniform(0, unrelated.value)

    def lot(self, deals: list[Deal]) -> Deal:
        return self.random.choice(deals)

    def sale(self, deals: list[Deal]) -> Deal | None:
        return self.random.choice([*deals, None])

    def swap(self, swaps: list[Swap]) -> Swap | None:
        return self.random.choice([*swaps, None])
