"""Bank Robber Rumble for `punchboard playtest`.

It follows the whole rule book, and leaves out:
- the roll to start: seat 1 is whoever won it;
- making change: vouchers are one sum for each crook, and one for the shop;
- table talk, and memory: nobody recalls what went into a stash, the shop's pile or a deck;
- caution: nobody picks a space to keep out of a mugger's way.

Minutes are turns times `turn_seconds`, whatever happens in the turn.
"""

from punchboard.playtest import Match, Model, Row

from .bank import BankJob
from .players import Player
from .sensible import Hasty, Sensible
from .state import Table
from .streets import Streets

PLAYERS = {"sensible": Sensible, "hasty": Hasty, "random": Player}


class BankRobberRumble(Model):
    strategies = tuple(PLAYERS)
    max_turns = 10_000  # a table of random players often needs a few thousand

    def __init__(self, match: Match) -> None:
        self.match, self.table = match, Table(match)
        self.players = [
            PLAYERS[match.strategies[crook.seat]](self.table, crook) for crook in self.table.crooks
        ]

    def turn(self, seat: int) -> None:
        crook = self.table.crooks[seat]
        match crook.space.track:
            case "outer" | "shortcut":
                Streets(self.table, self.players[seat]).turn()
            case "bank":
                BankJob(self.table, crook).turn_in_bank()
            case "court":
                BankJob(self.table, crook).turn_in_court()
            case _:
                BankJob(self.table, crook).do_time()

    def held(self, seat: int) -> list[Row]:
        return self.table.crooks[seat].carried

    def check(self) -> None:
        self.table.check()
