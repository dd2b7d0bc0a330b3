"""Everything on the table, and what must always be true of it."""

from collections import Counter
from dataclasses import dataclass, field

from punchboard.playtest import Match, Row

from .gear import Gear
from .town import Town


@dataclass(eq=False)
class Crook:
    seat: int
    space: Row
    carried: list[Row] = field(default_factory=list)
    stash: list[Row] = field(default_factory=list)
    vouchers: int = 0  # their value in all
    rank: int = 0  # of the belt; 0 is none

    def __str__(self) -> str:
        return f"seat {self.seat + 1}"


class Table:
    def __init__(self, match: Match) -> None:
        content = match.content
        self.match, self.values = match, content.values
        self.town, self.gear = content.once(Town), content.once(Gear)
        self.score = match.deck(content["score"])
        self.trouble = match.deck(content["trouble"])
        # Not dealt, so that the report counts a card as drawn only when a crook gets it.
        self.shop = self.score.cards[: self.values.shop_stock]
        del self.score.cards[: self.values.shop_stock]
        self.till = self.all_vouchers = sum(note.value for note in content["vouchers"].copies)
        self.crooks = [Crook(seat, self.town.spaces["home"]) for seat in match.seats]

    def rivals(self, crook: Crook) -> list[Crook]:
        return [other for other in self.crooks if other is not crook]

    def room(self, crook: Crook) -> int:
        return int(self.values.carry_limit - len(crook.carried))

    def bank_is_empty(self) -> bool:
        return all(crook.space.track != "bank" for crook in self.crooks)

    def cards_to_draw(self) -> int:
        """Those in the deck, and those that the shop would give up for a new one."""
        return len(self.score) + max(0, len(self.shop) - int(self.values.shop_stock))

    def victims(self, mugger: Crook, stop: Row) -> list[Crook]:
        """Those whom the mugger may rob after walking to this space."""
        if self.room(mugger) <= 0:
            return []
        near = [
            rival for rival in self.rivals(mugger) if rival.space in self.town.within_reach[stop]
        ]
        return [
            rival
            for rival in near
            if rival.carried
            and rival.rank <= mugger.rank
            and not rival.space.safe
            and sum(other.space is rival.space for other in near) == 1
        ]

    def check(self) -> None:
        content, crooks = self.match.content, self.crooks
        owned = [card for crook in crooks for card in crook.carried + crook.stash]
        assert Counter(self.score.cards + self.shop + owned) == Counter(content["score"].copies)
        assert Counter(self.trouble.cards) == Counter(content["trouble"].copies)
        purses = [self.till, *(crook.vouchers for crook in crooks)]
        assert sum(purses) == self.all_vouchers and min(purses) >= 0
        assert all(self.room(crook) >= 0 for crook in crooks)
        assert all(0 <= crook.rank <= len(self.gear.belts) for crook in crooks)
        assert sum(crook.space.track == "bank" for crook in crooks) <= 1
        held_by_law = ("court", "jail", "sanatorium")
        assert not any(crook.carried for crook in crooks if crook.space.track in held_by_law)
