"""The board as a graph: where a roll or a dash can end, and what a Jump Point reaches."""

from collections.abc import Iterator
from itertools import pairwise

from punchboard.playtest import Content, Row, Track


class Town:
    def __init__(self, content: Content) -> None:
        self.spaces = spaces = content["spaces"]
        self.rolls = range(1, content.values.die_sides + 1)
        self.bus_stops = list(spaces.where(kind="bus"))
        self.streets = [space for space in spaces if space.track in ("outer", "shortcut")]

        self.steps = {space: [spaces[to] for to in space.leads_to or ()] for space in spaces}
        for track in ("outer", "bank", "court", "jail", "sanatorium"):
            run = list(spaces.where(track=track))
            is_loop = track not in ("jail", "sanatorium")
            for here, there in pairwise(run + run[:1] if is_loop else run):
                self.steps[here].append(there)
                if track == "outer":
                    self.steps[there].append(here)

        self.stops = {
            space: {roll: list(dict.fromkeys(self._walk(space, roll))) for roll in self.rolls}
            for space in spaces
        }

        self.dashes = {
            space: list(self._ends(space)) if space.track == "shortcut" else []
            for space in self.streets
        }

        outer, reach = Track(spaces.where(track="outer")), content.values.jump_reach
        self.within_reach = {space: {space} for space in self.streets}
        for jump in spaces.where(kind="jump"):
            start = outer.position(jump.id)
            self.within_reach[jump] = {
                outer[outer.move(start, steps)] for steps in range(-reach, reach + 1)
            }

    def address(self, space: Row) -> str:
        """For replays: many spaces share a name, so they are numbered from Home."""
        return f"{space.name} (space {self.streets.index(space)})"

    def _ends(self, here: Row) -> Iterator[Row]:
        """Where the arrows from a space on a shortcut meet the outer track."""
        for there in self.steps[here]:
            yield from self._ends(there) if there.track == "shortcut" else [there]

    def _walk(self, here: Row, steps: int, came_from: Row | None = None) -> Iterator[Row]:
        """Every end of a move of exactly so many steps that never turns back."""
        if not steps:
            yield here
            return
        for there in self.steps[here]:
            if there is not came_from:
                yield from self._walk(there, steps - 1, here)
