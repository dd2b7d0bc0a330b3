"""What happens when a card of each deck is drawn."""

from punchboard.playtest import Row

from .players import Player, Swap, auctioned_by
from .state import CAPONE, Deal, Shop, Table

YELLOW = "A yellow square brings"
OUTCOMES = {"sell": "a sale", "trade": "a trade", "pledge": "an auction", "secured": "an auction"}


def named(card: Row) -> str:
    return f"{card} (${card.value:,}, {card.mark.title() if card.mark else 'secured'})"


class Rules:
    def __init__(self, table: Table, players: list[Player]) -> None:
        self.table, self.match, self.players = table, table.match, players

    def lend(self, shop: Shop, card: Row, how: str) -> None:
        self.match.log("{} lends ${:,} on {}", shop, card.advance, named(card))
        self.table.take(shop, card, how, card.advance)

    def receive(self, shop: Shop, card: Row) -> None:
        table, match = self.table, self.match
        if card.advance <= shop.cash and self.players[shop.seat].lends(card):
            match.count("Loans")
            self.lend(shop, card, "lent on by choice")
            return
        match.log("passes, and auctions {} for the bank", named(card))
        match.count("Auctions for the bank")
        if sold := self.auction(shop, for_bank=True):
            buyer, price = sold
            table.take(buyer, card, "bought blind", price)
        elif match.mode == "keep-unsold":
            match.log("keeps the goods for nothing")
            table.take(shop, card, "kept unsold", 0)
        else:
            table.decks["goods"].put_under(card)

    def dispose(self, shop: Shop, order: Row) -> None:
        if order.type:
            self.match.log("draws {} {}", order, self.match.content["types"][order.type])
            deals = [deal for deal in shop.deals if deal.card.type == order.type]
        else:
            self.match.log("draws {}, ${:,}", order, order.value)
            deals = [deal for deal in shop.deals if auctioned_by(order, deal.card)]
        act = {"sell": self.sell, "trade": self.trade}.get(order.action, self.auction_own)
        if deals and act(shop, deals):
            self.match.used(order)
            self.match.label(YELLOW, OUTCOMES[order.action])
        else:
            self.match.label(YELLOW, "nothing")
            self.match.log("lets it go" if deals else "holds no such goods")

    def sell(self, shop: Shop, deals: list[Deal]) -> bool:
        if not (deal := self.players[shop.seat].sale(deals)):
            return False
        self.match.log("sells {} to the bank", named(deal.card))
        self.match.count("Sales")
        self.table.bank_pays(shop, deal, deal.card.value)
        self.table.give_up(shop, deal)
        return True

    def trade(self, shop: Shop, deals: list[Deal]) -> bool:
        swaps = [
            Swap(mine, rival, theirs)
            for mine in deals
            for rival in self.table.rivals(shop)
            for theirs in rival.deals
            if theirs.card.type == mine.card.type and theirs.card.value > mine.card.value
        ]
        if not swaps or not (swap := self.players[shop.seat].swap(swaps)):
            return False
        mine, rival, theirs = swap
        self.match.log("swaps {} for {}'s {}", named(mine.card), rival, named(theirs.card))
        self.match.count("Trades")
        mine.card, theirs.card = theirs.card, mine.card
        return True

    def auction_own(self, shop: Shop, deals: list[Deal]) -> bool:
        deal = self.players[shop.seat].lot(deals)
        self.match.log("must auction {}", named(deal.card))
        self.match.count("Auctions of a player's goods")
        if sold := self.auction(shop, for_bank=False):
            buyer, price = sold
            self.table.take(buyer, deal.card, "bought blind", price)
            self.table.bank_pays(shop, deal, price)  # the banker hands the bid on
            self.table.settle(shop, deal)
        return True

    def auction(self, auctioneer: Shop, *, for_bank: bool) -> tuple[Shop, int] | None:
        """The buyer and the price. Bids rise a step at a time until one bidder is left."""
        self.table.clock.hold_auction()
        step: int = self.table.values.least_bid
        bidders = self.table.rivals(auctioneer)
        self.match.random.shuffle(bidders)  # of those with equal limits, anyone may call first
        limits = {}
        for shop in bidders:
            limit = min(shop.cash, self.players[shop.seat].bid_limit(auctioneer, for_bank))
            limits[shop] = max(0, int(limit // step)) * step
        buyer = max(limits, key=limits.__getitem__)
        top = limits.pop(buyer)
        if not top:
            self.match.log("nobody bids")
            self.match.count("Auctions with no bid")
            return None
        price = min(top, max(limits.values(), default=0) + step)
        self.match.log("{} buys blind for ${:,}", buyer, price)
        return buyer, price

    def police(self, shop: Shop, criminal: Row) -> None:
        stolen = [deal for deal in shop.deals if deal.card.mark == criminal.id]
        if not stolen:
            self.match.log("the police want {}: no match", criminal)
            return
        pips = self.match.roll(self.table.sides)
        fine = min(shop.cash, pips * criminal.fine)
        seized = [named(deal.card) for deal in stolen]
        self.match.log("the police seize {}; rolls {}, and pays ${:,}", seized, pips, fine)
        self.match.used(criminal)
        self.match.count("Fines for Capone" if criminal.id == CAPONE else "Fines for a letter")
        shop.cash -= fine
        self.table.bank += fine
        for deal in stolen:
            deal.gain -= fine / len(stolen)
            self.table.give_up(shop, deal)
        self.table.close_if_broke(shop)

    def interest(self, shop: Shop, card: Row) -> None:
        before = shop.cash
        for deal in shop.deals:
            self.table.bank_pays(shop, deal, deal.card.principal * card.rate // 100)
        self.match.log("draws {}, and collects ${:,}", card, shop.cash - before)
        if card.rate:
            self.match.used(card)
