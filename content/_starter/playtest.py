"""Skirmish for `punchboard playtest`: draw, gain energy, play a card. The last one left wins."""

from collections.abc import Iterator

from punchboard.playtest import Match, Model, Row


class Skirmish(Model):
    strategies = ("fierce", "random")

    def __init__(self, match: Match) -> None:
        self.match, self.values = match, match.content.values
        self.deck = match.deck(match.content["cards"])
        self.hands = [self.deck.deal(self.values.hand) for _ in match.seats]
        self.health = [self.values.health for _ in match.seats]
        self.energy = [0 for _ in match.seats]
        self.shielded: set[int] = set()
        self.frozen: set[int] = set()

    def order(self) -> Iterator[int]:
        return (seat for seat in self.match.seats if self.health[seat] > 0)

    def turn(self, seat: int) -> None:
        match, hand = self.match, self.hands[seat]
        hand += self.deck.deal(0 if seat in self.frozen else 1)
        self.frozen.discard(seat)
        self.energy[seat] += self.values.income
        card = match.random.choice(hand) if hand else None
        if match.strategies[seat] == "fierce":  # saves up for its hardest blow
            card = max(hand, key=lambda card: card.damage or 0, default=None)
        if card and card.cost <= self.energy[seat]:
            match.log("plays {} from {}", card, hand)
            match.used(card)
            hand.remove(card)
            self.energy[seat] -= card.cost
            self.play(seat, card)
            self.deck.discard(card)
        if list(self.order()) == [seat]:
            match.end("Last one standing", seat)

    def play(self, seat: int, card: Row) -> None:
        rivals = [other for other in self.order() if other != seat]
        self.match.random.shuffle(rivals)
        if card.id == "shield-wall":
            self.shielded.add(seat)
        elif card.id == "second-wind":
            self.hands[seat] += self.deck.deal(self.values.hand - len(self.hands[seat]))
        for target in rivals[: 2 if card.id == "cleave" else 1] if card.damage else []:
            if card.kind == "attack" and target in self.shielded:
                self.shielded.remove(target)
                self.match.count("Attacks blocked")
            else:
                self.health[target] -= card.damage
            if card.id == "frostbite":
                self.frozen.add(target)
            self.match.log("seat {} has {} health", target + 1, self.health[target])

    def held(self, seat: int) -> list[Row]:
        return self.hands[seat]
