"""Every check on what a game's content says."""

from __future__ import annotations

from punchboard.model.game import Game
from punchboard.model.problems import Problems
from punchboard.rules import context, expectations, fields, figures


def check_content(game: Game, problems: Problems) -> None:
    if game.rules or game.figures or any(t.field_specs for t in game.collections.values()):
        shared = context.Context(game, problems)
        fields.check_fields(shared)
        expectations.check_rules(shared)
        figures.work_out_figures(shared)
