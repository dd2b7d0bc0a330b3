"""The tiles on the table, as spaces that are joined or walled apart."""

from collections.abc import Container, Iterable, Iterator, Mapping

from .plans import CORRIDOR, ROCK, ROW, SIZE, STEPS, Plan, Room, space

HOME = ROW // 2 * (ROW + 1)  # the middle of the table
FAR = 999  # steps to somewhere that cannot be reached
THRESHOLDS = [space(1, -1, side) for side in range(4)]  # just outside each side of a tile

Distances = dict[int, int]


def walk(
    links: Mapping[int, list[int]],
    starts: Iterable[int],
    most: int = FAR,
    avoid: Container[int] = (),
) -> Distances:
    """The steps to each place that so many can reach, nearest first."""
    found = dict.fromkeys(starts, 0)
    queue = list(found)
    for here in queue:
        steps = found[here] + 1
        if steps > most:
            break
        for there in links[here]:
            if there not in found and there not in avoid:
                found[there] = steps
                queue.append(there)
    return found


def corridors_from_home(tiles: Mapping[int, Plan]) -> Iterator[int]:
    """The slots, filled or empty, that can be reached without passing through a room."""
    found = [HOME]
    for slot in found:
        for side, step in enumerate(STEPS):
            beside = slot + SIZE * step
            if tiles[slot].edges[side] != CORRIDOR or beside in found:
                continue
            if beside not in tiles:
                yield beside
            elif tiles[beside].edges[(side + 2) % 4] == CORRIDOR:
                found.append(beside)
                yield beside


class Maze:
    """`links` are an adventurer's steps. `slides` are the monster's, by its top left space."""

    def __init__(self, footprint: int) -> None:
        self.tiles: dict[int, Plan] = {}
        self.links: dict[int, list[int]] = {}
        self.slides: dict[int, list[int]] = {}
        self.ends: dict[int, dict[int, str]] = {}  # what each side of an empty slot could join
        self.rooms: dict[int, Room] = {}  # for each space in one
        self.doorways: list[tuple[int, int]] = []  # every step that enters a room
        self.locks: dict[int, int] = {}  # the spaces outside and inside each locked door
        self.exit: list[int] = []  # that tile's spaces, once it is laid
        self.stairs: list[int] = []  # and the two of them from which a step leads out
        self.base = [x + y * ROW for y in range(footprint) for x in range(footprint)]
        self.rim = sorted({part + step for part in self.base for step in STEPS} - {*self.base})
        self._seams = [(a, b) for a in self.base for b in (a + 1, a + ROW) if b in self.base]
        self._distances: dict[tuple[int, ...], Distances] = {}

    def fits(self, plan: Plan, slot: int) -> bool:
        """It must join on one side. The Exit joins a corridor from Home, so one is kept open."""
        if not any(plan.edges[side] == kind for side, kind in self.ends.get(slot, {}).items()):
            return False
        if self.exit:
            return True
        tiles = self.tiles | {slot: plan}
        if plan.tile.role == "exit":
            return slot in corridors_from_home(tiles)
        return any(end not in tiles for end in corridors_from_home(tiles))

    def empty_beside(self, slot: int) -> Iterator[tuple[int, int]]:
        for side, step in enumerate(STEPS):
            if slot + SIZE * step not in self.tiles:
                yield side, slot + SIZE * step

    def lay(self, plan: Plan, slot: int) -> list[Room]:
        """Gives the new rooms, with their spaces on the table."""
        self.tiles[slot] = plan
        self._distances.clear()
        rooms = [self._add_room(room, slot) for room in plan.rooms]
        for here, others in plan.links.items():
            self.links[slot + here] = [slot + there for there in others]
        for side, kind in self.ends.pop(slot, {}).items():
            for here in plan.mouths[side] if plan.edges[side] == kind else ():
                self._join(slot + here, slot + here + STEPS[side])
        for side, beside in self.empty_beside(slot):
            if plan.edges[side] != ROCK:
                self.ends.setdefault(beside, {})[(side + 2) % 4] = plan.edges[side]
        if plan.tile.role == "exit":
            self.exit += [slot + here for here in plan.links]
            side = plan.edges.index(ROCK)
            self.stairs += [slot + step - STEPS[side] for step in plan.mouths[side]]
        self._add_slides(slot + here for here in plan.links)
        return rooms

    def unlock(self, outside: int) -> None:
        self._join(outside, self.locks.pop(outside))
        self._distances.clear()

    def distances(self, *starts: int) -> Distances:
        """An adventurer's steps from the nearest of these, kept until the maze changes."""
        if starts not in self._distances:
            self._distances[starts] = walk(self.links, starts)
        return self._distances[starts]

    def steps_to(self, slot: int, steps: Distances) -> int:
        """To the nearest way into an empty slot."""
        return min(steps[slot + THRESHOLDS[side]] for side in self.ends[slot])

    def _join(self, here: int, there: int) -> None:
        self.links[here].append(there)
        self.links[there].append(here)
        self.doorways += [step for step in ((here, there), (there, here)) if step[1] in self.rooms]

    def _add_room(self, planned: Room, slot: int) -> Room:
        spaces = frozenset(slot + here for here in planned.spaces)
        door = tuple((slot + outside, slot + inside) for outside, inside in planned.door)
        room = Room(planned.name, planned.cards, spaces, door, planned.locked)
        self.rooms.update(dict.fromkeys(spaces, room))
        if room.locked:
            self.locks.update(door)
        else:
            self.doorways += door
        return room

    def _add_slides(self, spaces: Iterable[int]) -> None:
        """The monster fits wherever no wall would pass under its base."""
        links, slides = self.links, self.slides
        for corner in {here - part for here in spaces for part in self.base} & links.keys():
            for a, b in self._seams:
                if corner + b not in links.get(corner + a, ()):
                    break
            else:
                slides[corner] = [corner + step for step in STEPS if corner + step in slides]
                for there in slides[corner]:
                    slides[there].append(corner)
