from __future__ import annotations

from pathlib import Path
from typing import Any

import click

from punchboard.cli import completion, options
from punchboard.cli.console import reporting, show


@click.command("new")
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@click.option(
    "--from",
    "source",
    metavar="GAME",
    shell_complete=completion.games,
    help="Start from this game, from your own table of cards, or from a layout drawn in SVG.",
)
@options.bare_table
def command(folder: Path, source: str | None, **table_options: Any) -> None:
    """Start a game in DIR: a small example to edit, or your own cards."""
    from punchboard.authoring.new_game import new_game

    with reporting():
        files, problems = new_game(folder, source, **table_options)
    show(problems)
    click.echo("\n".join(["Made:", *(f"  {file}" for file in sorted(files))]))
    name = f'"{folder}"' if " " in str(folder) else folder
    click.echo(f"Next: punchboard build {name}")
