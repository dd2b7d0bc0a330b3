"""Runs a game's model in the test's own process, so that a test can script a situation."""

import sys

import punchboard
from punchboard.playtest.kit.content import Content
from punchboard.playtest.kit.match import GameOver
from punchboard.playtest.running.loading import is_models, load_model
from punchboard.playtest.running.plain import plain_game
from punchboard.playtest.running.playing import PlaySetting, play, set_up


class Bench:
    """`Bench("bright-night")`, or with changes: `Bench(folder, set={"hand": 6})`."""

    def __init__(self, game, set=None):
        self.game = punchboard.load(game, set=set)
        self.content = Content(plain_game(self.game))
        self.model = load_model(self.game.folders.game)
        self.modules = {name: module for name, module in sys.modules.items() if is_models(name)}

    def setting(self, players=None, strategy=None, mode=None):
        return PlaySetting(
            players or self.game.players[1],
            (strategy,) if strategy else tuple(self.model.strategies),
            mode or next(iter(self.model.modes), ""),
            self.model.max_turns,
            check=True,
        )

    def set_up(self, seed=0, **setting):
        """A model before its first turn."""
        match = self.setting(**setting).match(self.content, seed, logging=True)
        return set_up(self.model, match)

    def play(self, games, logging=True, **setting):
        """The records of whole games, checked after every turn."""
        chosen = self.setting(**setting)
        matches = (chosen.match(self.content, seed, logging=logging) for seed in range(games))
        return [play(self.model, match, chosen) for match in matches]


def script_rolls(model, *rolls):
    """The next rolls are these, and one more is an error."""
    left = list(rolls)
    model.match.roll = lambda sides=6: left.pop(0)
    return left


def take_turn(model, seat):
    """Plays a turn, and gives the game's record: `.ending`, `.winners`, `.counts`..."""
    try:
        model.turn(seat)
    except GameOver:
        return record_of(model)
    return record_of(model)


def record_of(model):
    return model.match._record
