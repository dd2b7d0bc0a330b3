"""The function that Python programs call. `docs/reprints.md` is its contract."""

from __future__ import annotations

import os

from punchboard.builder.options import Options
from punchboard.builder.proof import make_proof
from punchboard.changes.report import Diff, diff_of
from punchboard.changes.versions import Since
from punchboard.model.game import Game
from punchboard.read.game_file import read_game


def diff(game: str | os.PathLike[str] | Game = ".", since: Since = "printed") -> Diff:
    """What changed since `printed`, `git:REVISION`, or the game or table at a path.

    Rules that fail are part of the result. Raises GameError if the game has any other error or the
    old version cannot be read, and ValueError if there is no such version.
    """
    loaded = game if isinstance(game, Game) else read_game(game)
    return diff_of(make_proof(loaded, Options(home_sheets=False)), since)
