"""The spaces and walls of each tile, from the geometry at the top of tiles.yaml."""

from typing import NamedTuple

from punchboard.playtest import Content, Row

SIZE = 4  # spaces along a tile
ROW = 1024  # a space is the number x + y * ROW, so a step is an addition
STEPS = (-ROW, 1, ROW, -1)  # north, east, south, west
CORRIDOR, ROOM, ROCK = "corridor", "room", "rock"


def space(x: int, y: int, turns: int = 0) -> int:
    """A space of a tile, after so many quarter turns clockwise."""
    for _ in range(turns % 4):
        x, y = SIZE - 1 - y, x
    return x + y * ROW


def tile_of(place: int) -> int:
    """A tile's slot is its top left space."""
    return place - place % SIZE - place // ROW % SIZE * ROW


class Room(NamedTuple):
    name: str
    cards: int
    spaces: frozenset[int]
    door: tuple[tuple[int, int], ...]  # pairs of spaces: outside, inside
    locked: bool


class Plan:
    """A tile, turned one way."""

    def __init__(self, tile: Row, turns: int, values: Row) -> None:
        self.tile, self.turns = tile, turns
        facing = {side: (index + turns) % 4 for index, side in enumerate(values.sides)}
        openings = [facing[side] for side in tile.openings]
        rooms = {facing[room["side"]]: room for room in tile.rooms or ()}
        middle = range(*values.opening)
        self.mouths = [[space(x, 0, side) for x in middle] for side in range(4)]
        self.edges = [CORRIDOR if side in openings else ROCK for side in range(4)]

        self.rooms: list[Room] = []
        for side, room in rooms.items():
            wide = SIZE - 1 if (side + 1) % 4 in rooms else SIZE
            deep = 2 if openings == [(side + 2) % 4] else 1
            spaces = frozenset(space(x, y, side) for x in range(wide) for y in range(deep))
            gap = middle[: values.door_widths[room["door"]]]
            door = tuple((space(x, deep, side), space(x, deep - 1, side)) for x in gap)
            locked = room["door"] == "locked"
            self.rooms.append(Room(room["name"], room["cards"], spaces, door, locked))
            self.edges[side] = ROCK if locked else ROOM

        corridor = {space(x, y) for x in middle for y in middle}
        corridor.update(*(self.mouths[side] for side in openings))
        corridor.difference_update(*(room.spaces for room in self.rooms))
        self.links = {
            here: [here + step for step in STEPS if here + step in area]
            for area in (corridor, *(room.spaces for room in self.rooms))
            for here in sorted(area)
        }
        for outside, inside in (way for room in self.rooms if not room.locked for way in room.door):
            self.links[outside].append(inside)
            self.links[inside].append(outside)


def all_plans(content: Content) -> dict[Row, list[Plan]]:
    return {
        tile: [Plan(tile, turns, content.values) for turns in range(4)] for tile in content["tiles"]
    }
