from __future__ import annotations

from typing import Any

import click

from punchboard.cli import options
from punchboard.cli.console import reporting


@click.command("translate")
@click.argument("game")
@click.argument("code")
@options.reading
def command(game: str, code: str, **reading: Any) -> None:
    """Write translations/CODE.yaml for a translator, or add the game's new text to it."""
    from punchboard.builder.translation_file import extend_translation
    from punchboard.model.wording import counted
    from punchboard.read.game_file import read_game

    with reporting():
        path, added = extend_translation(read_game(game, **reading), code)
    click.echo(f"{path}: {counted(added, 'text')} added.")
    click.echo(f"Fill it in, then build with --lang {code}.")
