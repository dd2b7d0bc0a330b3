from __future__ import annotations

import json
import sys
from typing import Any

import click

from punchboard.cli import completion, options
from punchboard.cli.console import reporting, show


@click.command("odds")
@click.argument("game", default=".", shell_complete=completion.games)
@click.argument("expression", required=False)
@options.as_json
@options.reading
def command(game: str, expression: str | None, as_json: bool, **reading: Any) -> None:
    """Print a game's figures, or one expression's value.

    \b
    Every chance is exact:
      punchboard odds mygame
      punchboard odds mygame "cards.chance(5, cards.where(cost=1))"
      punchboard odds mygame "dice(2)"
    """
    from punchboard.model.problems import GameError, Place, Problems
    from punchboard.model.source import Node
    from punchboard.read.game_file import read_game
    from punchboard.rules import figure_table
    from punchboard.rules.context import Context, evaluated
    from punchboard.rules.figures import figure_as_json, work_out_figures

    with reporting():
        loaded = read_game(game, **reading)
        problems = Problems(loaded.problems)
        if problems.count("error"):
            raise GameError(problems)
    context = Context(loaded, problems)
    encoding = sys.stdout.encoding or "ascii"
    if expression is None:
        figures = work_out_figures(context)
        answer: Any = {"figures": {name: figure_as_json(figures[name]) for name in figures}}
        lines = figure_table.table(figures, encoding)
        if not loaded.figures:
            lines = [
                f"{loaded.title or game} has no figures. Give an expression, or add `figures`."
            ]
    else:
        answer, lines, place = None, [], Place("expression")
        with context.catching(place):
            value = evaluated(context.compiled(Node(expression, place)), context.scope(), place)
            answer, lines = figure_as_json(value), figure_table.alone(value, encoding)
    show(problems)
    if as_json:
        lines = [json.dumps(answer)] if answer else []
    for line in lines:
        click.echo(line)
    sys.exit(int(problems.count("error") > 0))
