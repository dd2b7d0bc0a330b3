"""Skirmish for `punchboard playtest`: draw, gain energy, play a card. The last one left wins."""

from punchboard.playtest import Match, Model, Row


class Skirmish(Model):
    strategies = ("greedy", "random")

    def __init__(self, match: Match) -> None:
        self.match, self.values = match, match.content.values
        self.deck = match.deck(match.content["cards"])
        self.hands = [self.deck.deal(self.values.hand) for _ in match.seats]
        self.health = [self.values.health for _ in match.seats]
        self.energy = [0 for _ in match.seats]
        self.shielded: set[int] = set()
        self.frozen: set[int] = set()

    def turn(self, seat: int) -> None:
        match, hand = self.match, self.hands[seat]
        if self.health[seat] <= 0:
            return
        hand += self.deck.deal(0 if seat in self.frozen else 1)
        self.frozen.discard(seat)
        self.energy[seat] += self.values.income
        if playable := [card for card in hand if card.cost <= self.energy[seat]]:
            hardest = max(playable, key=lambda card: card.damage or 0)
            card = hardest if match.strategies[seat] == "greedy" else match.random.choice(playable)
            match.log("plays {} from {}", card, hand)
            match.used(card)
            hand.remove(card)
            self.energy[seat] -= card.cost
            self.play(seat, card)
            self.deck.discard(card)
        if sum(health > 0 for health in self.health) == 1:
            match.end("Last one standing", seat)

    def play(self, seat: int, card: Row) -> None:
        rivals = [other for other in self.match.seats if other != seat and self.health[other] > 0]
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
