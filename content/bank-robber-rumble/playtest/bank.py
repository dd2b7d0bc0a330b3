"""The turns with no choice in them: in the bank, in the Courthouse, and doing time."""

from punchboard.playtest import Row

from .state import Crook, Table


class BankJob:
    def __init__(self, table: Table, crook: Crook) -> None:
        self.table, self.match, self.crook = table, table.match, crook
        self.gear, self.spaces = table.gear, table.town.spaces

    def turn_in_bank(self) -> None:
        crook = self.crook
        self.follow_arrows()
        sets = self.gear.complete_sets(crook.carried)
        if crook.space.kind == "trouble":
            self.face_trouble()
        elif crook.space.kind == "crack" and sets:
            self.win(self.match.random.choice(sets))
        elif crook.space.kind == "go" and not sets:
            crook.space = self.spaces[crook.space.sends_to[0]]
            self.match.count("Getaways")
            self.match.log("gets away")

    def turn_in_court(self) -> None:
        self.follow_arrows()
        if self.crook.space.kind == "verdict":
            verdict = self.match.spin(self.match.content["verdicts"], weight="degrees")
            self.crook.space = self.spaces[verdict.goes_to]
            self.match.label("Verdict", verdict)
            self.match.log("spins {} and goes to {}", verdict, self.crook.space)

    def do_time(self) -> None:
        [self.crook.space] = self.table.town.steps[self.crook.space]
        self.match.log("loses the turn, and moves to {}", self.crook.space)

    def follow_arrows(self) -> None:
        roll = self.match.roll(self.table.values.die_sides)
        [self.crook.space] = self.table.town.stops[self.crook.space][roll]
        self.match.log("rolls {} and stops on {}", roll, self.crook.space)

    def face_trouble(self) -> None:
        deck = self.table.trouble
        for _ in range(len(deck)):
            [card] = deck.deal(1)
            deck.put_under(card)
            if card.kind == "safeguard":
                self.face_safeguard(card)
                return
            if (part := self.gear.breaks[card]) in self.crook.carried:
                self.match.used(card)
                self.match.log("{}: loses {}", card, part)
                self.give_up(part)
                return
            self.match.log("{} does not apply", card)

    def face_safeguard(self, card: Row) -> None:
        crook = self.crook
        self.match.used(card)
        if not self.gear.answers(card, crook.carried, crook.rank):
            self.be_caught(card)
            return
        self.match.log("{}: answers with {}", card, self.gear.needs[card] or "karate")
        for item in self.gear.needs[card]:
            self.match.used(item)
            if item.spent:
                self.give_up(item)

    def be_caught(self, safeguard: Row) -> None:
        crook = self.crook
        self.match.count("Arrests")
        self.match.label("Caught by", safeguard)
        self.match.log("{}: is caught, and loses {}", safeguard, crook.carried)
        for card in self.match.random.sample(crook.carried, len(crook.carried)):
            self.give_up(card)
        crook.space = self.spaces[crook.space.sends_to[0]]

    def give_up(self, card: Row) -> None:
        self.crook.carried.remove(card)
        self.table.score.put_under(card)

    def win(self, tool_set: Row) -> None:
        match, values = self.match, self.table.values
        for part in self.gear.parts[tool_set]:
            match.used(part)
        minutes = match.turns * values.turn_seconds / 60
        shortest, longest = values.minutes
        length = "Shorter" if minutes < shortest else "Longer" if minutes > longest else "Within"
        match.measure("Minutes", minutes)
        match.label("Against the recorded lengths", length)
        match.label("Winning tool set", tool_set)
        match.log("cracks the safe with the {}", tool_set)
        match.end("Cracked the safe", self.crook.seat)
