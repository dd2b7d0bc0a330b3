"""What lies on the table: the decks, the bank, and each player's shop."""

from dataclasses import dataclass, field

from punchboard.playtest import Match, Row, Track

from .clock import Clock

CAPONE = "capone"
BANKRUPT, BANKRUPT_EARLY = "Bankruptcies", "Bankruptcies before half time"


@dataclass(eq=False)
class Deal:
    """Goods that a player holds, and what they have earned, less their price and any fine.

    A trade changes the card and the deal goes on, so a swap is judged by what comes of it.
    """

    card: Row
    kind: str  # what was taken and how, for the report
    gain: float = 0


@dataclass(eq=False)
class Shop:
    seat: int
    cash: int
    position: int
    deals: list[Deal] = field(default_factory=list)
    past_gain: float = 0  # of the deals that are over

    @property
    def goods(self) -> list[Row]:
        return [deal.card for deal in self.deals]

    def __str__(self) -> str:
        return f"seat {self.seat + 1}"


class Table:
    def __init__(self, match: Match) -> None:
        self.match, content = match, match.content
        self.values = content.values
        self.sides: int = content["die"]["die"].faces
        self.track = Track(content["squares"])
        self.decks = {deck.id: match.deck(content[deck.id]) for deck in content["decks"]}
        self.clock = Clock(self.values, match.seats)

        notes = content["money"]
        self.starting_cash: int = self.values.starting_notes * sum(note.value for note in notes)
        self.all_money: int = sum(note.value for note in notes.copies)
        self.bank = self.all_money - self.starting_cash * match.players  # below 0, it owes IOUs
        start = self.track.position("start")
        self.shops = [Shop(seat, self.starting_cash, start) for seat in match.seats]
        for event in (BANKRUPT, BANKRUPT_EARLY):
            match.count(event, 0)  # so that the report says so if there are none

    def rivals(self, shop: Shop) -> list[Shop]:
        """The others who are still in."""
        return [self.shops[seat] for seat in self.clock.queue if seat != shop.seat]

    def bank_pays(self, shop: Shop, deal: Deal, amount: int) -> None:
        if 0 <= self.bank < amount:
            self.match.count("The bank runs out of notes")
        self.bank -= amount
        shop.cash += amount
        deal.gain += amount

    def take(self, shop: Shop, card: Row, how: str, price: int) -> None:
        """Lay goods face up. Their price goes to the bank."""
        goods = "Capone's goods" if card.mark == CAPONE else "Other goods"
        deal = Deal(card, f"{goods}, {how}")
        shop.deals.append(deal)
        self.match.used(card)
        self.bank_pays(shop, deal, -price)
        self.close_if_broke(shop)

    def settle(self, shop: Shop, deal: Deal) -> None:
        """End a deal, and note how it went."""
        shop.deals.remove(deal)
        shop.past_gain += deal.gain
        self.report(deal)

    def report(self, deal: Deal) -> None:
        self.match.label(deal.kind, "pays" if deal.gain > 0 else "loses" if deal.gain else "even")
        self.match.measure(f"{deal.kind}: gain in dollars", deal.gain)

    def give_up(self, shop: Shop, deal: Deal) -> None:
        self.settle(shop, deal)
        self.decks["goods"].put_under(deal.card)

    def close_if_broke(self, shop: Shop) -> None:
        if shop.cash:
            return
        match, clock = self.match, self.clock
        match.log("{} has no cash left, and is out", shop)
        match.count(BANKRUPT)
        if clock.seconds < clock.limit / 2:
            match.count(BANKRUPT_EARLY)
        for deal in list(shop.deals):
            self.give_up(shop, deal)
        clock.drop(shop.seat)
