"""Pawnbroker for `punchboard playtest`: the opening draw, a turn, and closing time.

The `keep-unsold` mode is the rule book's variant. Players treat it like the standard game.
Left out: patter and bluffing, jump bids, ganging up on the leader, remembering what went under a
deck, and making change (cash is a sum, not notes). Goods are valued without regard to later trades,
or to where on the board their holder stands.
"""

from collections import Counter
from collections.abc import Iterator
from math import isclose
from typing import NoReturn

from punchboard.playtest import Match, Model, Row

from .players import Player
from .rules import YELLOW, Rules
from .sensible import Eager, Sensible, Wary
from .state import Shop, Table

PLAYERS = {"sensible": Sensible, "eager": Eager, "wary": Wary, "random": Player}


class Pawnbroker(Model):
    strategies = tuple(PLAYERS)
    modes = ("standard", "keep-unsold")

    def __init__(self, match: Match) -> None:
        self.match = match
        self.table = table = Table(match)
        players = [PLAYERS[match.strategies[shop.seat]](table, shop) for shop in table.shops]
        self.rules = Rules(table, players)
        for shop, card in zip(table.shops, table.decks["goods"].deal(match.players), strict=False):
            self.rules.lend(shop, card, "from the opening draw")

    def order(self) -> Iterator[int]:
        return (seat for seat in self.match.seats if seat in self.table.clock.queue)

    def turn(self, seat: int) -> None:
        match, table, clock = self.match, self.table, self.table.clock
        shop = table.shops[seat]
        clock.begin_turn(seat)
        roll = match.roll(table.sides)
        shop.position = table.track.move(shop.position, roll)
        deck = match.content["decks"][table.track[shop.position].deck]
        match.log("has ${:,}, rolls {}, and lands on {}", shop.cash, roll, deck)
        match.label("Squares landed on", deck)
        self.draw(shop, deck.id)
        if len(clock.queue) == 1:
            self._end("Only one player was left")
        if clock.call_time():
            match.log("time is up: everyone has one last turn")
        if clock.last_turns == []:
            self._end("Time was up")

    def draw(self, shop: Shop, name: str) -> None:
        rules, deck = self.rules, self.table.decks[name]
        if name == "goods":
            if card := deck.draw():
                rules.receive(shop, card)
        elif not shop.deals:
            self.match.log("holds no goods, and draws nothing")
            if name == "dispose":
                self.match.label(YELLOW, "nothing")
        elif card := deck.draw():
            act = {"dispose": rules.dispose, "police": rules.police}.get(name, rules.interest)
            act(shop, card)
            deck.put_under(card)

    def held(self, seat: int) -> list[Row]:
        return self.table.shops[seat].goods

    def check(self) -> None:
        table = self.table
        assert table.bank + sum(shop.cash for shop in table.shops) == table.all_money
        on_show = [card for shop in table.shops for card in shop.goods]
        for name, deck in table.decks.items():
            cards = deck.cards + (on_show if name == "goods" else [])
            assert Counter(cards) == Counter(self.match.content[name].copies)
        for shop in table.shops:
            gain = shop.past_gain + sum(deal.gain for deal in shop.deals)
            assert isclose(shop.cash, table.starting_cash + gain, abs_tol=0.001)
            if shop.seat in table.clock.queue:
                assert shop.cash > 0
            else:
                assert shop.cash == 0 and not shop.deals

    def _end(self, how: str) -> NoReturn:
        match, shops = self.match, self.table.shops
        for shop in shops:
            match.log("{} ends with ${:,}", shop, shop.cash)
            match.measure("Cash at the end", shop.cash)
            for deal in shop.deals:
                self.table.report(deal)
        most = max(shop.cash for shop in shops)
        match.measure("The winner's cash", most)
        match.measure("Minutes", self.table.clock.seconds / 60)
        match.end(how, *(shop.seat for shop in shops if shop.cash == most))
