from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import click

from punchboard.cli import completion, options
from punchboard.cli.console import reporting, show

if TYPE_CHECKING:
    from punchboard.model.game import Game


@click.command("list")
@click.argument("game", required=False, shell_complete=completion.games)
@options.reading
def command(game: str | None, **reading: Any) -> None:
    """List the bundled games, or one game's parts."""
    from punchboard.model.problems import GameError
    from punchboard.read.bundled import bundled_games
    from punchboard.read.game_file import read_game

    with reporting():
        if game is None:
            games = {name: read_game(folder) for name, folder in bundled_games().items()}
            click.echo(table([(name, each.title, _players(each)) for name, each in games.items()]))
            return
        loaded = read_game(game, **reading)
        if any(problem.level == "error" for problem in loaded.problems):
            raise GameError(loaded.problems)
    show(loaded.problems)
    click.echo(", ".join(filter(None, (loaded.title, _players(loaded)))))
    rows = [
        (
            f"  {id_}",
            c.title,
            c.amount,
            f"{len(c.rows)} different" * (len(c.rows) > 1),
            str(c.size or ""),
            c.stock or "bought",
        )
        for id_, c in loaded.components.items()
    ]
    click.echo(table(rows))


def table(rows: Sequence[Sequence[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)


def _players(game: Game) -> str:
    if not game.players:
        return ""
    fewest, most = game.players
    return f"{fewest} to {most} players" if fewest < most else f"{most} player{'s' * (most > 1)}"
