from __future__ import annotations

import sys
from pathlib import Path

import click

from punchboard.cli import completion
from punchboard.cli.console import reporting


@click.command("icons")
@click.argument("words", metavar="WORD...", nargs=-1, required=True)
@click.option(
    "--game",
    metavar="GAME",
    shell_complete=completion.games,
    help="Search its icons too. Default: the game in this folder.",
)
@click.option(
    "-o",
    "--output",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Draw them too, in DIR/icons.pdf.",
)
def command(words: tuple[str, ...], game: str | None, output: Path | None) -> None:
    """Find icons by their name, or by a word such as attack or money."""
    from punchboard.authoring.icon_search import IconSearch

    with reporting():
        search = IconSearch(game or ("." if Path("game.yaml").is_file() else None), words)
        if search.is_guess:
            advice = "These are spelt like it:" if search.names else "Try a plainer word."
            click.echo(f"No icon has '{' '.join(words)}' in its name. {advice}", err=True)
        if not search.names:
            sys.exit(1)
        click.echo("\n".join(search.names))
        if output:
            click.echo(f"Drawn in {search.write_sheet(output)}", err=True)
