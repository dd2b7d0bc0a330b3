"""The choices that each side has, made by chance."""

from punchboard.playtest import Row

from . import items
from .maze import FAR
from .moves import Move
from .plans import Plan
from .table import Adventurer, Table


class Player:
    """Tosses a coin for everything, but drifts towards the Exit so that its games end."""

    def __init__(self, table: Table, who: Adventurer) -> None:
        self.table, self.who, self.random = table, who, table.match.random

    def toss(self) -> bool:
        return self.random.random() < 0.5

    def slots(self, tile: Row) -> list[int]:
        """Where to lay the tile, best first."""
        return self.random.sample(list(self.table.maze.ends), len(self.table.maze.ends))

    def turned(self, plans: list[Plan], slot: int) -> Plan:
        return self.random.choice(plans)

    def weapon(self, usable: list[Row]) -> Row:
        return self.random.choice(usable)

    def attacks(self) -> bool:
        return self.toss()

    def move(self, moves: list[Move]) -> Move:
        maze = self.table.maze
        if not maze.exit or self.toss():
            return self.random.choice(moves)
        steps = maze.distances(*maze.exit)
        return min(
            moves, key=lambda move: (not move.escapes, -move.hauls, steps.get(move.place, FAR))
        )

    def hides(self) -> bool:
        return self.toss()

    def takes(self, item: Row) -> bool:
        return self.toss()

    def spare(self) -> Row:
        """What to drop from full hands."""
        return self.random.choice(self.who.items)

    def agrees(self, taker: Adventurer, item: Row) -> bool:
        """Whether to give up an item when asked."""
        return self.toss()

    def request(self) -> tuple[Adventurer, Row] | None:
        """Whom to ask for what."""
        company = self.table.company(self.who)
        wishes = [(other, item) for other in company for item in other.items]
        return self.random.choice(wishes) if wishes and self.toss() else None

    def use_items(self) -> None:
        """The free actions, before and after moving."""
        table, who = self.table, self.who
        for item in items.within_reach(table, who):
            if items.free_hands(table, who) > 0 and self.toss():
                items.pick_up(table, who, item)
        for item in who.holding("healing"):
            patients = [other for other in table.party if items.may_heal(table, who, other)]
            if patients and self.toss():
                items.heal(table, who, self.random.choice(patients), item)
        for item in who.holding("ammunition"):
            if items.may_reload(table, who, item) and self.toss():
                items.reload(table, who, item)
        for item in who.holding("key"):
            if table.at_the_gate(who) and self.toss():
                items.free_gate(table, who, item)


class MonsterPlayer:
    def __init__(self, table: Table) -> None:
        self.table = table

    def exit_slots(self) -> list[int]:
        """Where to put the Exit, best first."""
        ends = list(self.table.maze.ends)
        return self.table.match.random.sample(ends, len(ends))

    def move(self, places: list[int]) -> int:
        return self.table.match.random.choice(places)

    def victim(self, touched: list[Adventurer]) -> Adventurer:
        return self.table.match.random.choice(touched)
