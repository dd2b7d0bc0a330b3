from __future__ import annotations

from typing import Any

import click

from punchboard.cli import options
from punchboard.cli.console import reporting


@click.command("odds")
@click.argument("game")
@click.argument("expression")
@options.reading
def command(game: str, expression: str, **reading: Any) -> None:
    """Print an expression's value."""
    from punchboard.expressions.language import Language
    from punchboard.expressions.scope import Scope
    from punchboard.read.game_file import read_game

    with reporting():
        click.echo(Language().expression(expression).evaluate(Scope.of(read_game(game, **reading))))
