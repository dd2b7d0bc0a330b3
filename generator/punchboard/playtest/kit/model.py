"""What a game's `playtest.py` or `playtest/` package defines."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import ClassVar

from punchboard.playtest.kit.content import Row
from punchboard.playtest.kit.match import Match


class Model(ABC):
    """One game, from set-up to its end. A new one is made for each game."""

    strategies: ClassVar[Sequence[str]] = ("random",)
    modes: ClassVar[Sequence[str]] = ()  # the first is the default
    max_turns: ClassVar[int] = 1000  # of all seats together; then the game counts as unfinished

    def __init__(self, match: Match) -> None:
        """Set the game up."""
        self.match = match

    @abstractmethod
    def turn(self, seat: int) -> None:
        """Play one seat's turn, and call `match.end` if that ends the game."""

    def order(self) -> Iterable[int]:
        """The seats that play this round. As a generator, it can also act between turns."""
        return self.match.seats

    def team(self, seat: int) -> str:
        """The name of the seat's side, if the game has sides."""
        return ""

    def held(self, seat: int) -> Iterable[Row]:
        """The cards that a seat holds. Asked of each winner, at the end."""
        return ()

    def check(self) -> None:  # noqa: B027
        """Assert what must always be true. `--check` calls it after set-up and every turn."""
