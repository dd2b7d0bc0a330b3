"""Spaces in a line or a ring."""

from __future__ import annotations

from collections.abc import Iterable

from punchboard.model.problems import Fault
from punchboard.model.wording import quoted, suggestion
from punchboard.playtest.kit.content import Row, Rows


class Track:
    """A position is a number from 0, and `track[position]` is the row of the space there."""

    def __init__(self, spaces: Rows | Iterable[Row], *, loop: bool = True) -> None:
        self._spaces = spaces.copies if isinstance(spaces, Rows) else tuple(spaces)
        self._loop = loop
        if not self._spaces:
            raise Fault("a track needs at least one space")

    def move(self, position: int, steps: int) -> int:
        """Where the steps lead, backwards if below 0. With no loop, they stop at either end."""
        if self._loop:
            return (position + steps) % len(self._spaces)
        return max(0, min(position + steps, len(self._spaces) - 1))

    def position(self, id_: str) -> int:
        """Where the first space with this id is."""
        ids = [space.id for space in self._spaces]
        if id_ not in ids:
            raise Fault(f"the track has no space {quoted(str(id_))}{suggestion(str(id_), ids)}")
        return ids.index(id_)

    def __getitem__(self, position: int) -> Row:
        return self._spaces[position]

    def __len__(self) -> int:
        return len(self._spaces)
