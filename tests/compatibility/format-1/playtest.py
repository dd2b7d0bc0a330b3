from punchboard.playtest import Match, Model, Row, Track


class Harbour(Model):
    strategies = ("eager",)
    modes = ("calm",)
    max_turns = 50

    def __init__(self, match: Match) -> None:
        self.match = match
        self.deck = match.deck(match.content["cards"])
        self.track = Track(match.content["quay"], loop=False)
        self.hands = [self.deck.deal(1) for _ in match.seats]
        self.positions = [0 for _ in match.seats]

    def turn(self, seat: int) -> None:
        match = self.match
        self.positions[seat] = self.track.move(self.positions[seat], match.roll(2))
        match.used(self.hands[seat][0])
        match.count("Moves")
        if self.track[self.positions[seat]].id == "light":
            match.measure("Hand", match.content.values.hand)
            match.label("Cargo", self.hands[seat][0].kind)
            match.end("Reached the light", seat)

    def team(self, seat: int) -> str:
        return "Port" if seat else "Starboard"

    def held(self, seat: int) -> list[Row]:
        return self.hands[seat]
