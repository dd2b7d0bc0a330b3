"""Games and decks whose truth is known, for testing `tune` and `stats`, and for measuring them."""

import csv
import math
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from itertools import product

import punchboard

RACE_MODEL = """
from punchboard.playtest import Model

class Race(Model):
    def __init__(self, match):
        self.values = match.content.values
        self.goal, self.sides = self.values.goal, self.values.sides
        self.places = [0, self.values.start]

    def turn(self, seat):
        self.places[seat] += self.match.roll(self.sides)
        if self.places[seat] >= self.goal:
            self.match.end("Home", seat)
"""

SIEGE_MODEL = """
from punchboard.playtest import Model

class Siege(Model):
    def __init__(self, match):
        self.values = match.content.values

    def turn(self, seat):
        values, target = self.values, self.values.target
        if sum(self.match.roll() >= target for _ in range(values.pool)) >= values.need:
            self.match.end("Breach", seat)
        if self.match.round == values.days:
            self.match.end("Relief")
"""


def turns_to(distance, sides):
    """The chance of arriving on each turn."""
    places, chances = {0: 1.0}, {}
    for turn in range(1, distance + 1):
        moved = Counter()
        for (place, chance), roll in product(places.items(), range(1, sides + 1)):
            moved[place + roll] += chance / sides
        chances[turn] = sum(chance for place, chance in moved.items() if place >= distance)
        places = {place: chance for place, chance in moved.items() if place < distance}
    return chances


def race_outcomes(goal, sides, start):
    """Each way that a game can go: its chance, and then what each aim measures in it."""
    pairs = product(turns_to(goal, sides).items(), turns_to(goal - start, sides).items())
    return [(p * q, min(a, b), 1 if a <= b else -1) for (a, p), (b, q) in pairs]


def siege_outcomes(pool, target, need, days):
    hit = (7 - target) / 6
    p = sum(math.comb(pool, n) * hit**n * (1 - hit) ** (pool - n) for n in range(need, pool + 1))
    wins = [((1 - p) ** (day - 1) * p, day, 1) for day in range(1, days + 1)]
    return [*wins, ((1 - p) ** days, days, 0)]


@dataclass
class Toy:
    model: str
    players: int
    today: dict
    vary: dict
    targets: dict  # for each aim's expression
    outcomes: Callable

    def write(self, folder):
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "playtest.py").write_text(self.model)
        (folder / "templates").mkdir(exist_ok=True)
        (folder / "templates/blank.yaml").write_text("draw: []")
        (folder / "game.yaml").write_text(
            f"format: 1\ntitle: Toy\nplayers: {self.players}\nvalues: {self.today}\n"
            "components: {card: {template: blank}}\n"
        )
        return folder

    @cached_property
    def truth(self):
        """For each setting, each aim's true value, and its deviation from game to game."""
        found = {}
        for setting in product(*self.vary.values()):
            chances, *columns = zip(*self.outcomes(*setting), strict=True)
            found[setting] = []
            for column in columns:
                mean = sum(p * x for p, x in zip(chances, column, strict=True))
                variance = sum(p * (x - mean) ** 2 for p, x in zip(chances, column, strict=True))
                found[setting].append((mean, math.sqrt(variance)))
        return found

    def miss(self, setting):
        pairs = zip(self.truth[setting], self.targets.values(), strict=True)
        return sum(abs(mean - target) / (target or 1) for (mean, _), target in pairs)

    def good_settings(self, games):
        """The best, and those within the 95% noise of a sweep that gives each so many games."""
        best = min(self.truth, key=self.miss)
        pairs = zip(self.truth[best], self.targets.values(), strict=True)
        noise = 1.96 * math.hypot(*(sd / (target or 1) for (_, sd), target in pairs)) / games**0.5
        return {setting for setting in self.truth if self.miss(setting) <= self.miss(best) + noise}

    def trial(self, folder, games, seed):
        """With a tenth of that sweep's games: the first offer, and whether each interval is true."""
        budget = len(self.truth) * games // 10
        aims = [f"{source} = {target}" for source, target in self.targets.items()]
        found = punchboard.tune(folder, vary=self.vary, aim=aims, games=budget, seed=seed, jobs=1)
        data = found.as_json()
        assert data["games"] <= budget
        assert data["confirming_games"] >= games
        settings = [tuple(offer["set"].values()) for offer in data["settings"]]
        covered = [
            [
                aim["interval"][0] <= mean <= aim["interval"][1]
                for aim, (mean, _) in zip(offer["aims"], self.truth[setting], strict=True)
            ]
            for offer, setting in zip(data["settings"], settings, strict=True)
        ]
        return settings[0], covered


RACE = Toy(
    RACE_MODEL,
    2,
    {"goal": 40, "sides": 4, "start": 0},
    {"goal": range(15, 41, 5), "sides": range(4, 11, 2), "start": range(8)},
    {"play.rounds.mean": 6, "play.seats[0].share - play.seats[1].share": 0},
    race_outcomes,
)
SIEGE = Toy(
    SIEGE_MODEL,
    1,
    {"pool": 3, "target": 3, "need": 1, "days": 2},
    {"pool": range(3, 9), "target": range(3, 7), "need": range(1, 5), "days": range(2, 9)},
    {"play.rounds.mean": 4, "play.endings.Breach.share": 0.6},
    siege_outcomes,
)


def deck(random, size, noise="even", discount=0):
    """Priced by a formula, blurred and rounded. The row called `Planted` costs `discount` less."""
    rows = []
    for number in range(size):
        attack, health = random.randint(0, 8), random.randint(1, 8)
        flying, armour = random.random() < 0.3, random.choice([0, 0, 0, 1, 2])
        worth = 0.5 * attack + 0.4 * health + flying + 0.6 * armour
        blur = random.gauss(0, {"growing": 0.08 * worth, "none": 0}.get(noise, 0.3))
        cost = random.randint(1, 8) if noise == "only" else max(0, round(worth + blur))
        text = ", ".join(["Flying"] * flying + [f"Armour {armour}"] * bool(armour))
        kind = random.choice(["beast", "knight", "spirit"])
        rows.append({"name": f"Card {number}", "type": kind, "cost": cost, "attack": attack, "health": health, "text": text})  # fmt: skip
    if discount:
        planted = random.choice([row for row in rows if row["cost"] >= discount])
        planted.update(name="Planted", cost=planted["cost"] - discount)
    return rows


def cost_model(path, rows):
    with path.open("w", newline="", encoding="utf-8") as file:
        writer = csv.DictWriter(file, list(rows[0]))
        writer.writeheader()
        writer.writerows(rows)
    return punchboard.stats(path).as_json()["components"]["cards"]["cost_model"]
