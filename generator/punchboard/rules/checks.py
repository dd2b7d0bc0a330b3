"""Every check on what a game's content says."""

from __future__ import annotations

from punchboard.model.game import Game
from punchboard.model.problems import Problems
from punchboard.rules.context import Context
from punchboard.rules.expectations import check_rules
from punchboard.rules.fields import check_fields
from punchboard.rules.figures import work_out_figures


def check_content(game: Game, problems: Problems) -> None:
    context = Context(game, problems)
    check_fields(context)
    check_rules(context)
    work_out_figures(context)
