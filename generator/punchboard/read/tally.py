"""How much a game's rows hold. A few lines can ask for more than any file could."""

from __future__ import annotations

from collections.abc import Iterable

from punchboard.model import limits
from punchboard.model.problems import Fault, Place
from punchboard.model.values import Value


class Tally:
    """Once a limit is passed, all that follows is refused with that one fault."""

    def __init__(self) -> None:
        self._rows = self._values = self._characters = 0
        self._fault: Fault | None = None

    def add(self, values: Iterable[Value], place: Place, rows: int = 0) -> None:
        self._rows += rows
        if self._weigh(values) > limits.NESTING + 1:
            raise too_deep(place)
        if self._rows > limits.ROWS_IN_A_GAME:
            limit = f"{limits.ROWS_IN_A_GAME:,} rows"
            self._fault = Fault(f"this takes the game past the limit of {limit}", place)
        elif self._values > limits.VALUES_IN_A_FILE:
            self._fault = too_many_values(place)
        elif self._characters > limits.CHARACTERS_IN_A_FILE:
            self._fault = too_much_text(place)
        self.require_room()

    def require_room(self) -> None:
        if self._fault:
            raise Fault(self._fault.message, self._fault.place)

    def _weigh(self, values: Iterable[Value]) -> int:
        """Gives the levels of nesting."""
        count = characters = below = 0
        for value in values:
            count += 1
            kind = type(value)
            if kind is str:
                characters += len(value)
            elif kind is list or kind is dict:
                below = max(below, self._weigh(value.values() if kind is dict else value))
        self._values += count
        self._characters += characters
        return below + 1


def too_many_rows(place: Place) -> Fault:
    return Fault(f"this passes the limit of {limits.PIECES_IN_A_GAME:,} rows", place)


def too_many_values(place: Place) -> Fault:
    return Fault(f"this passes the limit of {limits.VALUES_IN_A_FILE:,} values", place)


def too_much_text(place: Place) -> Fault:
    limit = f"{limits.CHARACTERS_IN_A_FILE:,} characters"
    return Fault(f"with its repeats written out, this passes the limit of {limit}", place)


def too_deep(place: Place) -> Fault:
    return Fault(f"this passes the limit of {limits.NESTING} levels of nesting", place)
