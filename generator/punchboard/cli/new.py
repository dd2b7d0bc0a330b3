from __future__ import annotations

from pathlib import Path

import click

from punchboard.cli.console import reporting


@click.command("new")
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@click.option(
    "--from", "source", metavar="GAME", help="Copy this game, with its templates, instead."
)
def command(folder: Path, source: str | None) -> None:
    """Start a game in DIR: a small example to edit."""
    from punchboard.builder.new_game import new_game

    with reporting():
        files = new_game(folder, source)
    click.echo("\n".join(["Made:", *(f"  {file}" for file in files)]))
    name = f'"{folder}"' if " " in str(folder) else folder
    click.echo(f"Next: punchboard build {name}")
