"""A sensible monster: it goes for whoever it can put out soonest, and bars the way to the Exit."""

from .maze import FAR, Distances, walk
from .moves import in_contact
from .odds import MEAN_ROLL, wound_rate
from .random import MonsterPlayer
from .table import Adventurer

GUARD = 2  # what it is worth, in attacks, to stand over one more who might haul


class Hunter(MonsterPlayer):
    def exit_slots(self) -> list[int]:
        """As long a walk as it can give the adventurers."""
        maze = self.table.maze
        walks = [maze.distances(who.place) for who in self.table.active()]
        return sorted(maze.ends, key=lambda slot: -sum(maze.steps_to(slot, w) for w in walks))

    def move(self, places: list[int]) -> int:
        table, maze = self.table, self.table.maze
        stairs = maze.distances(*maze.exit)

        def off_guard(place: int) -> float:
            return sum(stairs.get(place + part, FAR) for part in maze.base) / len(maze.base)

        def haulers(place: int) -> int:
            return sum(map(table.at_the_gate, in_contact(table, place)))

        strikes = [
            (self._attacks_to_fell(who) + off_guard(place) - GUARD * haulers(place), place)
            for place in places
            for who in in_contact(table, place)
        ]
        if strikes:
            return min(strikes)[1]
        trail = self._trail()
        return min(places, key=lambda place: (trail.get(place, FAR), off_guard(place)))

    def victim(self, touched: list[Adventurer]) -> Adventurer:
        return min(touched, key=self._attacks_to_fell)

    def _attacks_to_fell(self, who: Adventurer) -> float:
        hp = who.hp + sum(item.heals for item in who.holding("healing"))
        return float(hp / wound_rate(self.table, who))

    def _trail(self) -> Distances:
        """The slides from each place to the best prey. Empty if nobody can be reached."""
        maze = self.table.maze
        reach = walk(maze.slides, [self.table.monster.place])
        prey = [
            (self._attacks_to_fell(who) + reach[place] / MEAN_ROLL, place)
            for who in self.table.active()
            for part in maze.rim
            if (place := who.place - part) in reach
        ]
        if not prey:
            return {}
        _, place = min(prey)
        return walk(maze.slides, [place], reach[place] + 1)
