"""Where a roll can take an adventurer, or the monster."""

from typing import NamedTuple

from playtest_maze import FAR, Distances, walk
from playtest_table import Adventurer, Table


class Move(NamedTuple):
    place: int
    crosses: bool = False  # the monster's spaces, which gives it a free attack
    unlocks: int | None = None  # the space outside a door that takes a key
    escapes: bool = False  # from `place`, up the stairs


def adventurer_moves(table: Table, who: Adventurer, roll: int) -> list[Move]:
    links, monster = table.maze.links, table.monster.spaces
    moves = _endings(table, who, roll, walk(links, [who.place], roll, monster), crosses=False)
    if monster:
        over = walk(links, [who.place], roll)
        if any(place in over for place in monster):
            moves += _endings(table, who, roll, over, crosses=True)
    return moves or [Move(who.place)]


def _endings(
    table: Table, who: Adventurer, roll: int, reach: Distances, *, crosses: bool
) -> list[Move]:
    maze = table.maze
    others = [other.place for other in table.party if other is not who and not other.escaped]
    taken = {*others, *table.monster.spaces}
    short = {place for other in others for place in maze.links[other]}

    def enters_room(place: int) -> bool:
        return place in maze.rooms and any(
            reach.get(before, FAR) < roll and before not in maze.rooms[place].spaces
            for before in maze.links[place]
        )

    # Doubling back spends steps two at a time.
    moves = [
        Move(place, crosses)
        for place, steps in reach.items()
        if place not in taken and ((roll - steps) % 2 == 0 or place in short or enters_room(place))
    ]
    for outside, inside in maze.locks.items() if who.holding("key") else ():
        if reach.get(outside, FAR) < roll:
            moves.append(Move(inside, crosses, unlocks=outside))
    for place in maze.below_stairs:
        if reach.get(place, FAR) + table.values.stairs <= roll:
            moves.append(Move(place, crosses, escapes=True))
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
