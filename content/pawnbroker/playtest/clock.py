"""The agreed time, whose turn is next, and how many turns a player can expect."""

from punchboard.playtest import Row


class Clock:
    def __init__(self, values: Row, seats: range) -> None:
        self.values = values
        self.limit: float = values.minutes * 60
        self.seconds = 0
        self.turns = 0
        self.queue = list(seats)  # those still in, from the next to play
        self.last_turns: list[int] | None = None  # those still owed one, once the time is up

    def begin_turn(self, seat: int) -> None:
        self.seconds += self.values.turn_seconds
        self.turns += 1
        after = self.queue.index(seat) + 1
        self.queue = self.queue[after:] + self.queue[:after]
        if self.last_turns is not None:
            self.last_turns.remove(seat)

    def hold_auction(self) -> None:
        self.seconds += self.values.auction_seconds

    def drop(self, seat: int) -> None:
        self.queue.remove(seat)
        if self.last_turns and seat in self.last_turns:
            self.last_turns.remove(seat)

    def call_time(self) -> bool:
        """Between turns: true, once, when the time has run out and the last turns begin."""
        if self.last_turns is not None or self.seconds < self.limit:
            return False
        self.last_turns = list(self.queue)
        return True

    def turns_left(self, seat: int) -> int:
        """What a player would expect after this turn, at the pace of the game so far."""
        if self.last_turns is not None:
            return int(seat in self.last_turns)
        pace = self.seconds / self.turns if self.turns else self.values.turn_seconds
        before_time: int = max(0, round((self.limit - self.seconds) / pace))
        whole_rounds, odd_turns = divmod(before_time, len(self.queue))
        return whole_rounds + (self.queue.index(seat) < odd_turns) + 1
