"""The function that Python programs call. `docs/balance.md` is its contract."""

from __future__ import annotations

import os

from punchboard.analysis.summary import GameSummary, summarise
from punchboard.model.game import Game
from punchboard.model.problems import GameError
from punchboard.read.game_file import read_game


def stats(game: str | os.PathLike[str] | Game = ".", *, cost: str | None = None) -> GameSummary:
    """Each column's spread, the counts, and the cards that are furthest from their price.

    Raises GameError if the game cannot be read, and ValueError if it has no column called `cost`.
    """
    loaded = game if isinstance(game, Game) else read_game(game)
    if any(problem.level == "error" for problem in loaded.problems):
        raise GameError(loaded.problems)
    return summarise(loaded, cost)
