"""Players who weigh each choice. They see no face-down card but those of their own stash."""

from collections import Counter
from collections.abc import Callable
from typing import TypeVar

from punchboard.playtest import Row

from .judgement import ERRANDS, SPARE, Judgement
from .players import Player
from .state import Crook, Table

Option = TypeVar("Option")

BANK_JOB = 40.0  # in points: more than anything else in town
SPITE = 0.5  # what a rival's loss is worth, shared among the rivals
FUSSY_ROUNDS = 15  # then ever worse odds will do, so that nobody waits for ever for better gear
Hope = tuple[float, float, Row]  # a card's worth, its share of those out of sight, and the card


class Sensible(Player):
    """Collects one tool set and some answers, and goes in when the odds are good enough."""

    nerve = 0.45  # the least chance of cracking the safe that it accepts

    def __init__(self, table: Table, crook: Crook) -> None:
        super().__init__(table, crook)
        self.judge = table.match.content.once(Judgement)
        self.errands = dict.fromkeys(ERRANDS, 0.0)  # this turn's gain at each kind of space

    def choose_stop(self, stops: list[Row]) -> Row:
        table, crook = self.table, self.crook
        hopes = self.hopes()
        a_draw = sum(worth * share for worth, share, _ in hopes)
        self.errands = {
            "bank": BANK_JOB if self.dares() else 0,
            "dojo": self.judge.belt_worth(crook.rank),
            "home": self.home_worth(hopes),
            "shop": self.shop_worth(hopes),
        }

        def worth(stop: Row) -> float:
            gain = a_draw * min(stop.draws, table.cards_to_draw())
            gain += max(map(self.mugging_worth, table.victims(crook, stop)), default=0)
            onward = table.town.bus_stops if stop.kind == "bus" else table.town.dashes[stop]
            return float(gain + max(map(self.arrival_worth, [stop, *onward])))

        return self.best(stops, worth)

    def choose_bus_stop(self, stops: list[Row]) -> Row:
        return self.best(stops, self.prospects)

    def choose_dash(self, ends: list[Row]) -> Row:
        return self.best(ends, self.arrival_worth)

    def choose_victim(self, victims: list[Crook]) -> Crook | None:
        return self.best(victims, self.mugging_worth)

    def choose_stash(self, rivals: list[Crook]) -> Crook | None:
        return self.best(rivals, lambda rival: len(rival.stash))

    def choose_loot(self, cards: list[Row], victim: Crook) -> Row:
        if cards is victim.carried:
            return self.best(cards, lambda card: self.loot_worth(card, victim))
        owned = self.crook.carried + self.crook.stash
        return self.best(cards, lambda card: self.judge.worth(card, owned))

    def choose_spare(self, cards: list[Row]) -> Row:
        return self.best(cards, lambda card: -self.judge.loss(card, cards))

    def pack(self, cards: list[Row]) -> tuple[list[Row], list[Row]]:
        """Stashes all that is of little use, which leaves room to mug."""
        kept, spares = cards.copy(), []
        while kept:
            card = self.choose_spare(kept)
            if len(kept) <= self.table.values.carry_limit and self.judge.loss(card, kept) > SPARE:
                break
            kept.remove(card)
            spares.append(card)
        return kept, spares

    def choose_sales(self) -> list[tuple[list[Row], Row]]:
        """Sells the whole stash, since the shop is at hand and Home is not, and any dead weight."""
        crook = self.crook
        _, spares = self.pack(crook.carried)
        return [(crook.carried, card) for card in spares] + [(crook.stash, c) for c in crook.stash]

    def choose_purchase(self, affordable: list[Row]) -> Row | None:
        carried = self.crook.carried
        card = self.best(affordable, lambda card: self.judge.worth(card, carried))
        # With full hands, it must beat what would be stashed to make room for it.
        losses = sorted(self.judge.loss(other, [*carried, card]) for other in carried)
        excess = -self.table.room(self.crook)
        displaced = losses[excess] if 0 <= excess < len(losses) else 0
        return card if self.judge.worth(card, carried) > max(SPARE, displaced) else None

    def dares(self) -> bool:
        chance = self.judge.chance(self.crook.carried, self.crook.rank)
        return chance > self.nerve * FUSSY_ROUNDS / max(FUSSY_ROUNDS, self.table.match.round)

    def hopes(self) -> list[Hope]:
        """What a face-down card may turn out to be, best first."""
        score = self.table.match.content["score"]
        seen = Counter(self.crook.stash + [c for crook in self.table.crooks for c in crook.carried])
        unseen, cards = max(1, score.total - seen.total()), list(score)
        worths = self.judge.worths(cards, self.crook.carried)
        hopes = [(w, (c.count - seen[c]) / unseen, c) for w, c in zip(worths, cards, strict=True)]
        return sorted(hopes, key=lambda hope: -hope[0])

    def home_worth(self, hopes: list[Hope]) -> float:
        crook = self.crook
        fattest = max(len(rival.stash) for rival in self.table.rivals(crook))
        own = max(self.judge.worths(crook.stash, crook.carried), default=0)
        return own + best_among(fattest, hopes)

    def shop_worth(self, hopes: list[Hope]) -> float:
        crook = self.crook
        takings = sum(card.shop_pays for card in crook.stash + crook.carried)
        takings -= sum(card.shop_pays for card in set(crook.carried))  # keeps one of each
        funds = crook.vouchers + min(self.table.till, takings)
        return best_among(len(self.table.shop), [h for h in hopes if h[2].shop_asks <= funds])

    def mugging_worth(self, victim: Crook) -> float:
        return max(self.loot_worth(card, victim) for card in victim.carried)

    def loot_worth(self, card: Row, victim: Crook) -> float:
        harm = self.judge.loss(card, victim.carried) / (len(self.table.crooks) - 1)
        return self.judge.worth(card, self.crook.carried) + SPITE * harm

    def arrival_worth(self, space: Row) -> float:
        """Of the errand that is run by ending the turn here, and of the next one."""
        if space.kind == "bank" and not self.table.bank_is_empty():
            return self.prospects(space)
        return self.errands.get(space.kind, 0) + self.prospects(space, done=space.kind)

    def prospects(self, space: Row, done: str = "") -> float:
        """The worth of starting the next turn here, for the best errand still to run."""
        nearness, errands = self.judge.nearness, self.errands.items()
        return max(gain * nearness[kind][space] for kind, gain in errands if kind != done)

    def best(self, options: list[Option], worth: Callable[[Option], float]) -> Option:
        """Ties fall at random, so that no seat or tool set is favoured for being listed first."""
        return max(self.random.sample(options, len(options)), key=worth)


class Hasty(Sensible):
    """Makes for the bank as soon as it has a tool set."""

    nerve = 0.0


def best_among(cards: int, hopes: list[Hope]) -> float:
    """The worth to expect of the pick of so many face-down cards."""
    expected, worse = 0.0, 1.0
    for worth, share, _ in hopes:
        expected += worth * (worse**cards - (worse - share) ** cards)
        worse -= share
    return expected
