from __future__ import annotations

import json
import sys
from typing import Any

import click

from punchboard.cli import completion, options
from punchboard.cli.console import reporting, show


@click.command("stats")
@click.argument("game", default=".", shell_complete=completion.games)
@click.option("--cost", metavar="COLUMN", help="The column of costs. Default: one headed like it.")
@options.as_json
@options.reading
def command(game: str, cost: str | None, as_json: bool, **reading: Any) -> None:
    """Count a game's cards, and find those furthest from their price.

    \b
    It needs no set-up:
      punchboard stats mygame
      punchboard stats cards.csv --cost Energy
    """
    from punchboard.analysis.api import stats
    from punchboard.analysis.terminal import lines_of
    from punchboard.read.game_file import read_game

    with reporting():
        loaded = read_game(game, **reading)
        summary = stats(loaded, cost=cost)
    show(loaded.problems)
    if as_json:
        click.echo(json.dumps(summary.as_json()))
        return
    for line in lines_of(summary, sys.stdout.encoding or "ascii"):
        # A terminal would obey control characters, and a cell may hold them.
        click.echo("".join(char if char.isprintable() else " " for char in line))
