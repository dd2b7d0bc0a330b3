"""A sensible adventurer: it loots, rescues, fights when the party can win, and otherwise runs."""

from punchboard.playtest import Row

from .maze import FAR, Distances
from .moves import Move
from .odds import damage_rate, firepower, loaded, threats, wound_rate
from .packing import Packer
from .plans import CORRIDOR, Plan
from .sight import apart, in_range

NERVE = 0.8  # it fights when the party's firepower is this many times the monster's HP
CAUTION = 8  # the steps that it would walk to save its last HP
LOOT = 4  # and the steps that it would walk, while it waits for the Exit, to search a room
CHASE = 12  # the turns for which it pursues a monster that it cannot get at
PATIENCE = 0.7  # what is left of its caution after each move that gets it no nearer


class Sensible(Packer):
    stalled = 0  # such moves, in a row
    chased = 0  # turns spent after the monster since its last attack

    # Laying tiles

    def slots(self, tile: Row) -> list[int]:
        """Near itself, and away from the monster."""
        table, maze = self.table, self.table.maze
        steps = maze.distances(self.who.place)
        pull = -1 if tile.locks and not self.who.holding("key") else 1

        def cost(slot: int) -> float:
            return pull * maze.steps_to(slot, steps) - apart(slot, table.monster.place) / 2

        return sorted(maze.ends, key=cost)

    def turned(self, plans: list[Plan], slot: int) -> Plan:
        """So as to join the most, and leave the most corridors open."""
        maze = self.table.maze
        wanted = dict.fromkeys((side for side, _ in maze.empty_beside(slot)), CORRIDOR)
        wanted |= maze.ends[slot]
        self.random.shuffle(plans)
        return max(plans, key=lambda plan: sum(plan.edges[s] == kind for s, kind in wanted.items()))

    # Fighting

    def weapon(self, usable: list[Row]) -> Row:
        self.chased = 0
        return max(usable, key=lambda weapon: damage_rate(self.who, weapon))

    def attacks(self) -> bool:
        if self._fallen_friends():
            return False
        waiting = not self.table.maze.exit and self.who.place not in threats(self.table)
        return waiting or self._fighting()

    def hides(self) -> bool:
        """A lost turn is another attack to face, so only to save its last HP."""
        return bool(self.who.hp <= self.table.damage)

    def _fighting(self) -> bool:
        table = self.table
        if self.chased > CHASE or not loaded(table, self.who):
            return False
        return firepower(table) >= NERVE * table.monster.hp

    # Moving

    def move(self, moves: list[Move]) -> Move:
        table, who = self.table, self.who
        goal, leaving = self._goal()
        danger = threats(table)
        risk = CAUTION * PATIENCE**self.stalled * wound_rate(table, who) / who.hp
        if resting := self._leaves_the_gate_to_others():
            risk = CAUTION * 2
        hunting = self._fighting() and not self._fallen_friends()
        self.chased += hunting
        weapons = loaded(table, who) if hunting else []

        def cost(move: Move) -> float:
            if move.escapes:
                return -FAR if leaving else 2 * FAR
            if move.hauls:
                steps = -2 * move.hauls if leaving else FAR
            elif move.unlocks is not None:
                steps = 2 * FAR if leaving else goal.get(move.unlocks, FAR) - LOOT
            elif any(in_range(table.maze, w, move.place, table.monster.spaces) for w in weapons):
                steps = -LOOT
            else:
                found = not leaving and table.maze.rooms.get(move.place) in table.stashes
                steps = goal.get(move.place, FAR) - LOOT * found
            return steps + risk * (danger.get(move.place, 0) + move.exposed)

        best = min(moves, key=cost)
        nearer = goal.get(best.place, FAR) < goal.get(who.place, FAR) - 1
        self.stalled = (
            0 if nearer or best.hauls or resting or not table.maze.exit else self.stalled + 1
        )
        return best

    def _goal(self) -> tuple[Distances, bool]:
        """The steps to where it wants to be, and whether that is the way out."""
        table, maze = self.table, self.table.maze
        if fallen := self._fallen_friends():
            return maze.distances(*fallen), False
        if table.monster.spaces and self._fighting():
            return maze.distances(*table.monster.spaces), False
        if not maze.exit and (doors := self._unsearched()):
            return maze.distances(*doors), False
        if maze.exit:
            return maze.distances(*(maze.exit if table.gate else maze.stairs)), True
        away = maze.distances(table.monster.place)
        return {place: -steps for place, steps in away.items()}, False

    def _leaves_the_gate_to_others(self) -> bool:
        """One more wound would put it out, and someone stronger is there to haul."""
        table = self.table
        haulers = [other for other in table.active() if table.at_the_gate(other)]
        return self.who.hp <= table.damage < max((other.hp for other in haulers), default=0)

    def _fallen_friends(self) -> list[int]:
        """The spaces beside those whom it could revive."""
        table, who = self.table, self.who
        if not who.holding("healing"):
            return []
        fallen = [o.place for o in table.party if not o.hp and not table.ignores(who, o)]
        return [place for body in fallen for place in table.maze.links[body]]

    def _unsearched(self) -> list[int]:
        locks, keys = self.table.maze.locks, self.who.holding("key")
        doors = [room.door[0] for room in self.table.stashes]
        return [
            outside if outside in locks else inside
            for outside, inside in doors
            if keys or outside not in locks
        ]
