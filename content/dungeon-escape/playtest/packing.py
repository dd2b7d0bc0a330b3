"""How a sensible adventurer shares out items, and when it uses them."""

from punchboard.playtest import Row

from . import items
from .odds import damage_rate, wound_rate
from .random import Player
from .table import Adventurer


class Packer(Player):
    def worth(self, who: Adventurer, item: Row) -> float:
        """Roughly, how much good the item does in those hands."""
        if item.damage:
            loaded = self.table.uses.get(item.id, 1) > 0
            armed = any(held.kind == item.kind and held.damage > item.damage for held in who.items)
            return damage_rate(who, item) * (4 if loaded and not armed else 1)
        if item.heals:
            return float(item.heals + 10 * wound_rate(self.table, who) / who.hp)
        if item.loads:
            return 3 if any(gun.id == item.loads for gun in who.items) else 0.5
        if item.boosts:
            return 3 if any(held.rolls == item.boosts for held in who.items) else 0.7
        if item.kind == "key":
            return 2
        return 9

    def takes(self, item: Row) -> bool:
        return True

    def spare(self) -> Row:
        return min(self.who.items, key=lambda item: self.worth(self.who, item))

    def agrees(self, taker: Adventurer, item: Row) -> bool:
        roomy = items.free_hands(self.table, taker) > 0
        return roomy and self.worth(taker, item) > self.worth(self.who, item)

    def request(self) -> None:
        """Sensible players give unasked, so nobody is refused."""

    def use_items(self) -> None:
        table, who = self.table, self.who
        for item in items.within_reach(table, who):
            if items.free_hands(table, who) > 0 and not self._better_hands(item):
                items.pick_up(table, who, item)
        if not who.items:
            return
        for item in who.holding("ammunition"):
            if items.may_reload(table, who, item):
                items.reload(table, who, item)
        self._heal()
        for key in who.holding("key"):
            if table.at_the_gate(who):
                items.free_gate(table, who, key)
        for item in list(who.items):
            self._hand_over(item)

    def _heal(self) -> None:
        """Those in danger first, and otherwise only when none of it is wasted."""
        table, who = self.table, self.who
        for item in who.holding("healing"):
            fallen = any(not other.hp for other in table.party)
            for other in sorted(table.party, key=lambda other: other.hp):
                urgent = other.hp <= table.damage
                thrifty = not fallen and other.hp + item.heals <= other.card.hp
                if (urgent or thrifty) and items.may_heal(table, who, other):
                    items.heal(table, who, other, item)
                    break

    def _better_hands(self, item: Row) -> Adventurer | None:
        takers = [other for other in self.table.company(self.who) if self.agrees(other, item)]
        reachable = [
            other
            for other in takers
            if items.may_trade(self.table, self.who, other)
            or (
                "shuns-dropped-items" not in other.quirks
                and self.table.floor(other) == self.table.floor(self.who)
            )
        ]
        return max(reachable, key=lambda other: self.worth(other, item), default=None)

    def _hand_over(self, item: Row) -> None:
        """Where a trade is not allowed, a weapon or its load can still be left on the floor."""
        if taker := self._better_hands(item):
            if items.may_trade(self.table, self.who, taker):
                items.give(self.table, self.who, taker, item)
            elif item.damage or item.loads or item.boosts:
                items.drop(self.table, self.who, item)
