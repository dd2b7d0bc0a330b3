"""Every check on what a game's content says."""

from __future__ import annotations

from punchboard.model.game import Game
from punchboard.model.problems import Problems
from punchboard.rules.expectations import check_rules


def check_content(game: Game, problems: Problems) -> None:
    check_rules(game, problems)
