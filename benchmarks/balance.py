"""How often `stats` and `tune` are right where the truth is known: docs/balance.md's figures.

python benchmarks/balance.py stats 500     so many decks of each kind
python benchmarks/balance.py tune 50       so many searches of each toy game
"""

import sys
import tempfile
from pathlib import Path
from random import Random

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))

from toys import RACE, SIEGE, cost_model, deck

FIRST_SEED = 1000  # the tests have those below


def measure_stats(folder, runs):
    kinds = [("even", 0), ("growing", 0), ("only", 0), ("even", 2), ("even", 3)]
    for size in (20, 40, 100):
        for noise, discount in kinds:
            found = others = 0
            for seed in range(FIRST_SEED, FIRST_SEED + runs):
                model = cost_model(folder / "deck.csv", deck(Random(seed), size, noise, discount))
                named = [card["id"] for card in model["outliers"]]
                found += "planted" in named
                others += any(name != "planted" for name in named)
            print(
                f"{size} cards, {noise} noise, discount {discount}: of {runs} decks, "
                f"the planted card was named in {found}, and another in {others}"
            )


def measure_tune(folder, runs):
    for name, toy, games in (("race", RACE, 200), ("siege", SIEGE, 200)):
        good, seeds = toy.good_settings(games), range(FIRST_SEED, FIRST_SEED + runs)
        trials = [toy.trial(toy.write(folder / name), games, seed) for seed in seeds]
        firsts = [held for _, covered in trials for held in covered[0]]
        every = [held for _, covered in trials for offer in covered for held in offer]
        print(
            f"{name}: {len(good)} of {len(toy.truth)} settings are within noise of the best, and "
            f"{sum(first in good for first, _ in trials)} of {runs} searches found one; "
            f"{sum(every)} of {len(every)} intervals held the truth, "
            f"and {sum(firsts)} of the first offers' {len(firsts)}"
        )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        {"stats": measure_stats, "tune": measure_tune}[sys.argv[1]](Path(scratch), int(sys.argv[2]))
