"""How a search's games are shared between the races and the fresh games that confirm them."""

from __future__ import annotations

import math

from punchboard.tuning.measuring import BLOCKS

FEWEST_GAMES, MOST_GAMES = 100, 1_000_000
FINALISTS = 3

_CONFIRMING_SHARE = 0.08  # of the budget, for each finalist and for the game as it is
_WORTH_CONFIRMING = 200  # games, which know a share to about 7 points


def confirming_budget(games: int) -> int:
    return max(BLOCKS, int(games * _CONFIRMING_SHARE)) * (FINALISTS + 1)


def settings_to_confirm(games: int) -> int:
    """With so many games left. The game as it is counts as one, so there are at least two."""
    return min(max(2, games // _WORTH_CONFIRMING), FINALISTS + 1)


def budget_to_confirm(games: int) -> int:
    """A budget that gives each confirmed setting at least so many games."""
    return 100 * math.ceil(max(games, _WORTH_CONFIRMING) / _CONFIRMING_SHARE / 100)
