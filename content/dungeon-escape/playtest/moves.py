"""Where a roll can take an adventurer, or the monster."""

from typing import NamedTuple

from .maze import FAR, walk
from .sight import apart
from .table import Adventurer, Table


class Move(NamedTuple):
    place: int
    exposed: bool = False  # to a free attack, for crossing the monster or hauling beside it
    unlocks: int | None = None  # the space outside a door that takes a key
    escapes: bool = False  # up the stairs, so that `place` is only where the move began
    hauls: int = 0  # the notches by which it raises the gate, in place of any steps


def adventurer_moves(table: Table, who: Adventurer, roll: int) -> list[Move]:
    """The monster is crossed only on the way to somewhere that cannot be reached otherwise."""
    moves = _endings(table, who, roll, crosses=False)
    if any(apart(who.place, place) < roll for place in table.monster.spaces):
        safe = {(move.place, move.escapes) for move in moves}
        risky = _endings(table, who, roll, crosses=True)
        moves += [move for move in risky if (move.place, move.escapes) not in safe]
    moves = moves or [Move(who.place)]
    if table.at_the_gate(who):
        exposed = any(place in table.monster.spaces for place in table.maze.links[who.place])
        moves.append(Move(who.place, exposed, hauls=table.values.hauls[roll - 1]))
    return moves


def _endings(table: Table, who: Adventurer, roll: int, *, crosses: bool) -> list[Move]:
    """A move that enters a room with face-down cards ends there, to search it."""
    maze, monster = table.maze, table.monster.spaces
    others = [other.place for other in table.party if other is not who and not other.escaped]
    taken = {*others, *monster}
    short = {place for other in others for place in maze.links[other]}
    unsearched = {place for room in table.stashes for place in room.spaces}
    reach = walk(maze.links, [who.place], roll, unsearched.union(() if crosses else monster))

    # Doubling back spends steps two at a time.
    ends = [place for place, steps in reach.items() if (roll - steps) % 2 == 0 or place in short]
    ends += [inside for outside, inside in maze.doorways if reach.get(outside, FAR) < roll]
    moves = [Move(place, crosses) for place in dict.fromkeys(ends) if place not in taken]
    for outside, inside in maze.locks.items() if who.holding("key") else ():
        if reach.get(outside, FAR) < roll:
            moves.append(Move(inside, crosses, unlocks=outside))
    if not table.gate and any(reach.get(foot, FAR) < roll for foot in maze.stairs):
        moves.append(Move(who.place, crosses, escapes=True))
    return moves


def in_contact(table: Table, place: int) -> list[Adventurer]:
    """Those whom the monster would touch from there, walls or no walls."""
    return [who for who in table.party if who.place - place in table.maze.rim and who.active]


def monster_moves(table: Table, roll: int) -> list[int]:
    """It stops after any step that leaves it in contact, and may stay if it starts so."""
    maze, start = table.maze, table.monster.place
    places = [who.place for who in table.active()]
    blocked = {place - part for place in places for part in maze.base}
    contact = {place - part for place in places for part in maze.rim} - blocked
    free = walk(maze.slides, [start], roll, blocked | contact)
    stops = {
        there: None
        for here, steps in free.items()
        for there in maze.slides[here]
        if steps < roll and there in contact
    }
    ends = [here for here, steps in free.items() if (roll - steps) % 2 == 0 or here in contact]
    return [*stops, *ends] or [start]
