"""What a practised player knows: the odds in the bank, the worth of a card, the way round town.

Worth is in points. One point is an answer to one Trouble card.
"""

from collections import Counter
from statistics import fmean

from punchboard.playtest import Content, Row

from .gear import Gear
from .town import Town

PATIENCE = 0.85  # what a gain keeps of its worth for each turn that it is put off
PART = 3.0  # the first part of the leading tool set; the second is worth twice that, and so on
SPARE = 0.25  # a card that may come in useful later
SWEEPS = 40  # enough for the tables below to settle
ERRANDS = ("bank", "dojo", "home", "shop")


class Judgement:
    def __init__(self, content: Content) -> None:
        self.town, self.gear = content.once(Town), content.once(Gear)
        gear = self.gear
        self.set_of = {part: parts for parts in gear.parts.values() for part in parts}
        self.stops = {
            item: [card for card in gear.safeguards if item in gear.needs[card]]
            for item in content["score"]
        }
        self.faults: Counter[Row] = Counter()
        for malfunction, part in gear.breaks.items():
            self.faults[part] += malfunction.count
        self.nearness = {kind: self._nearness(kind) for kind in ERRANDS}
        self.troubles_before_crack = self._troubles_before_crack()

    def worths(self, cards: list[Row], held: list[Row]) -> list[float]:
        """What each of the cards would add to those held."""
        kinds = set(held)
        lead = max(len(parts & kinds) for parts in self.gear.parts.values())
        return [self._worth(card, held, kinds, lead) for card in cards]

    def worth(self, card: Row, held: list[Row]) -> float:
        return self.worths([card], held)[0]

    def loss(self, card: Row, held: list[Row]) -> float:
        """What one of the cards held adds to the rest."""
        rest = held.copy()
        rest.remove(card)
        return self.worth(card, rest)

    def belt_worth(self, rank: int) -> float:
        """Of the next belt: a share of each guard that it leads to, and a little for muggers."""
        if rank == len(self.gear.belts):
            return 0
        guards = self.gear.least_rank.items()
        return 1 + float(sum(card.count / (need - rank) for card, need in guards if need > rank))

    def chance(self, cards: list[Row], rank: int) -> float:
        """Roughly, of cracking the safe: as if Trouble were shuffled and nothing were spent."""
        gear, sets = self.gear, self.gear.complete_sets(cards)
        if not sets:
            return 0
        met = passed = 0
        for safeguard in gear.safeguards:
            met += safeguard.count
            passed += safeguard.count * gear.answers(safeguard, cards, rank)
        for part, faults in self.faults.items():
            if part in cards:
                is_vital = len(sets) == 1 and part in gear.parts[sets[0]] and cards.count(part) == 1
                met += faults
                passed += 0 if is_vital else faults
        survival = passed / met if met else 1
        return sum(share * survival**n for n, share in enumerate(self.troubles_before_crack))

    def _worth(self, card: Row, held: list[Row], kinds: set[Row], lead: int) -> float:
        if card in kinds and held.count(card) > 1:
            return 0  # one spare is enough
        if card.kind == "tool":
            parts = len(self.set_of[card] & kinds)
            if card in kinds:
                return max(SPARE, self.faults[card] * (parts == lead > 1))
            if lead == self.gear.set_size:
                return SPARE * (parts + 1)
            return (parts + 1) * (PART if parts == lead else 1)
        if card in kinds:
            return 2 * SPARE if card.spent else 0
        return sum(
            safeguard.count / sum(need not in kinds for need in self.gear.needs[safeguard])
            for safeguard in self.stops[card]
        )

    def _nearness(self, kind: str) -> dict[Row, float]:
        """For each street space, what a gain at this kind of space is worth from there."""
        town = self.town
        nearness = dict.fromkeys(town.streets, 0.0)
        for _ in range(SWEEPS):
            by_bus = max(nearness[stop] for stop in town.bus_stops)
            on_arrival = {
                space: 1 if space.kind == kind else by_bus if space.kind == "bus" else near
                for space, near in nearness.items()
            }
            for space, dashes in town.dashes.items():
                on_arrival[space] = max(on_arrival[end] for end in [space, *dashes])
            for space in town.streets:
                best = [
                    max(on_arrival[stop] for stop in ends) for ends in town.stops[space].values()
                ]
                nearness[space] = PATIENCE * fmean(best)
        return nearness

    def _troubles_before_crack(self) -> list[float]:
        """The chances of stopping on T no times, once, twice... between GO and CRACK."""
        town, shares = self.town, [0.0] * (SWEEPS + 1)
        walkers = {(town.spaces["bank-go"], 0): 1.0}
        for _ in range(SWEEPS):
            before, walkers = walkers, {}
            for (space, troubles), share in before.items():
                for [stop] in town.stops[space].values():
                    after = stop, troubles + (stop.kind == "trouble")
                    if stop.kind == "crack":
                        shares[troubles] += share / len(town.rolls)
                    else:
                        walkers[after] = walkers.get(after, 0) + share / len(town.rolls)
        return shares
