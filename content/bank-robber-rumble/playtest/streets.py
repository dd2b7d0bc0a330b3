"""A turn on the outer track or a shortcut: move, mug, and use the space."""

from .players import Player
from .state import Table


class Streets:
    def __init__(self, table: Table, player: Player) -> None:
        self.table, self.match, self.values = table, table.match, table.values
        self.player, self.crook = player, player.crook

    def turn(self) -> None:
        crook = self.crook
        roll = self.match.roll(self.values.die_sides)
        crook.space = self.player.choose_stop(self.table.town.stops[crook.space][roll])
        self.match.log("rolls {} and stops on {}", roll, self.table.town.address(crook.space))
        if crook.space.track == "shortcut":
            self.match.count("Stops on a shortcut")
        self.mug()
        if crook.space.track == "shortcut":
            self.dash()
        match crook.space.kind:
            case "score":
                self.draw()
            case "bus":
                self.ride()
            case "dojo":
                self.train()
            case "home":
                self.burgle()
                self.repack()
            case "shop":
                self.trade()
            case "bank":
                self.enter_bank()
        self.stash_the_excess()

    def mug(self) -> None:
        crook = self.crook
        victims = self.table.victims(crook, crook.space)
        if not victims or not (victim := self.player.choose_victim(victims)):
            return
        self.match.count("Muggings" if victim.space is crook.space else "Muggings by a jump")
        for _ in range(min(self.values.mugging_takes, self.table.room(crook), len(victim.carried))):
            card = self.player.choose_loot(victim.carried, victim)
            victim.carried.remove(card)
            crook.carried.append(card)
            self.match.log("mugs {} for {}", victim, card)

    def draw(self) -> None:
        cards = []
        for _ in range(self.crook.space.draws):
            if not self.table.score.cards:
                self.renew_deck()
            cards += self.table.score.deal(1)
        if len(cards) < self.crook.space.draws:
            self.match.count("Draws cut short by an empty deck")
        self.crook.carried += cards
        self.match.log("draws {}", cards)

    def renew_deck(self) -> None:
        shop, stock = self.table.shop, self.values.shop_stock
        if len(shop) > stock:
            self.match.random.shuffle(shop)
            self.table.score.cards += shop[stock:]
            del shop[stock:]
            self.match.log("makes a new deck of {} from the shop's pile", len(self.table.score))

    def ride(self) -> None:
        stop = self.player.choose_bus_stop(self.table.town.bus_stops)
        if stop is not self.crook.space:
            self.crook.space = stop
            self.match.count("Bus rides")
            self.match.log("rides to {}", self.table.town.address(stop))

    def dash(self) -> None:
        crook = self.crook
        end = self.player.choose_dash([crook.space, *self.table.town.dashes[crook.space]])
        if end is not crook.space:
            crook.space = end
            self.match.count("Dashes down a shortcut")
            self.match.log("dashes to {}", end)

    def train(self) -> None:
        belts = self.table.gear.belts
        if self.crook.rank < len(belts):
            self.match.log("earns the {}", belts[self.crook.rank])
            self.match.count("Belts earned")
            self.crook.rank += 1

    def burgle(self) -> None:
        rivals = [rival for rival in self.table.rivals(self.crook) if rival.stash]
        if not rivals or not (victim := self.player.choose_stash(rivals)):
            return
        self.match.count("Thefts from a stash")
        for _ in range(min(self.values.burglary_takes, len(victim.stash))):
            card = self.player.choose_loot(victim.stash, victim)
            victim.stash.remove(card)
            self.crook.carried.append(card)
            self.match.log("steals {} from the stash of {}", card, victim)

    def repack(self) -> None:
        crook = self.crook
        crook.carried, crook.stash = self.player.pack(crook.carried + crook.stash)
        self.match.log("carries {}; stashes {}", crook.carried, crook.stash)

    def trade(self) -> None:
        table, crook = self.table, self.crook
        for pile, card in self.player.choose_sales():
            if card.shop_pays <= table.till:
                pile.remove(card)
                table.shop.append(card)
                self.pay(-card.shop_pays)
                self.match.count("Cards sold")
                self.match.log("sells {} for {}", card, card.shop_pays)
        while affordable := [card for card in table.shop if card.shop_asks <= crook.vouchers]:
            if not (bought := self.player.choose_purchase(affordable)):
                break
            table.shop.remove(bought)
            crook.carried.append(bought)
            self.pay(bought.shop_asks)
            self.match.drawn(bought)
            self.match.count("Cards bought")
            self.match.log("buys {} for {}", bought, bought.shop_asks)

    def pay(self, amount: int) -> None:
        self.crook.vouchers -= amount
        self.table.till += amount

    def enter_bank(self) -> None:
        table, crook = self.table, self.crook
        may_enter = table.bank_is_empty() and table.gear.complete_sets(crook.carried)
        if may_enter and self.player.dares():
            crook.space = table.town.spaces[crook.space.sends_to[0]]
            self.match.count("Bank jobs")
            self.match.log("goes into the bank with {}", crook.carried)

    def stash_the_excess(self) -> None:
        crook = self.crook
        while self.table.room(crook) < 0:
            card = self.player.choose_spare(crook.carried)
            crook.carried.remove(card)
            crook.stash.append(card)
            self.match.log("stashes {}", card)
