"""Players who weigh goods by what they should earn in the time that is left."""

from statistics import fmean

from punchboard.playtest import Row

from .players import Player, Swap, auctioned_by
from .state import CAPONE, Deal, Shop, Table
from .worth import Worth


class Sensible(Player):
    """Lends and bids up to what goods are worth, and keeps cash for the worst fine in sight."""

    def __init__(self, table: Table, shop: Shop) -> None:
        super().__init__(table, shop)
        self.content = table.match.content
        self.worths = self.content.once(Worth)

    def lends(self, card: Row) -> bool:
        return bool(card.advance < min(self.worth(card), self.spare_cash([card])))

    def bid_limit(self, auctioneer: Shop, for_bank: bool) -> float:
        lots = self.refused_by(auctioneer) if for_bank else self.unloaded_by(auctioneer)
        return min(fmean(self.worth_of_each(lots)), self.spare_cash(lots))

    def lot(self, deals: list[Deal]) -> Deal:
        return min(deals, key=lambda deal: self.worth(deal.card))

    def sale(self, deals: list[Deal]) -> Deal | None:
        gains = {deal: deal.card.value - self.worth(deal.card) for deal in deals}
        best = max(gains, key=gains.__getitem__)
        return best if gains[best] > 0 else None

    def swap(self, swaps: list[Swap]) -> Swap | None:
        gains = {swap: self.worth(swap.theirs.card) - self.worth(swap.mine.card) for swap in swaps}
        best = max(gains, key=gains.__getitem__)
        return best if gains[best] > 0 else None

    def worth(self, card: Row, holder: Shop | None = None) -> float:
        return self.worth_of_each([card], holder)[0]

    def worth_of_each(self, cards: list[Row], holder: Shop | None = None) -> list[float]:
        holder = holder or self.shop
        turns, goods = self.table.clock.turns_left(holder.seat), holder.goods
        marks = [card.mark for card in goods]
        return [
            self.worths.of(card, turns, fined=marks.count(card.mark) == goods.count(card))
            for card in cards
        ]

    def spare_cash(self, new_goods: list[Row]) -> int:
        """The most that can be spent without one roll of the die being able to close the shop."""
        marks = {card.mark for card in self.shop.goods + new_goods if card.mark}
        fine: int = max((self.content["police"][mark].fine for mark in marks), default=0)
        return self.shop.cash - fine * self.table.sides - 1

    def refused_by(self, rival: Shop) -> list[Row]:
        """What a lot for the bank may be: goods not on show that were not worth their advance."""
        on_show = {deal.card.id for shop in self.table.shops for deal in shop.deals}
        unseen = [card for card in self.content["goods"].copies if card.id not in on_show]
        worths = zip(unseen, self.worth_of_each(unseen, rival), strict=True)
        refused = [card for card, worth in worths if card.advance >= min(worth, rival.cash)]
        return refused or unseen or list(self.content["goods"])

    def unloaded_by(self, rival: Shop) -> list[Row]:
        """What a rival's own lot may be: for each card that could force it, their worst goods."""
        goods = rival.goods
        worst_first = sorted(goods, key=lambda card: self.worth(card, rival))
        lots = []
        for order in self.content["dispose"]:
            if lot := next((card for card in worst_first if auctioned_by(order, card)), None):
                lots += [lot] * order.count
        return lots


class Eager(Sensible):
    """Lends on everything, whatever its mark and however late it is."""

    def lends(self, card: Row) -> bool:
        return bool(card.advance < self.shop.cash)


class Wary(Sensible):
    """Never lends on Al Capone's goods, or trades for them."""

    def lends(self, card: Row) -> bool:
        return card.mark != CAPONE and super().lends(card)

    def swap(self, swaps: list[Swap]) -> Swap | None:
        safer = [swap for swap in swaps if swap.theirs.card.mark != CAPONE]
        return super().swap(safer) if safer else None
