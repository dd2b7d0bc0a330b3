from __future__ import annotations

from typing import Any

import click

from punchboard.cli import completion, options
from punchboard.cli.console import reporting
from punchboard.cli.paths import from_here


@click.command("translate")
@click.argument("game", shell_complete=completion.games)
@click.argument("code")
@options.reading
def command(game: str, code: str, **reading: Any) -> None:
    """Write translations/CODE.yaml for a translator, or add the game's new text to it.

    CODE is a language's code, such as fr or pt-BR. For the game in this folder, GAME is a dot.
    """
    from punchboard.authoring.translation_file import extend_translation
    from punchboard.model.wording import counted
    from punchboard.read.game_file import read_game

    with reporting():
        path, added = extend_translation(read_game(game, **reading), code)
    click.echo(f"{from_here(path)}: {counted(added, 'text')} added.")
    click.echo(f"Fill it in, then build with --lang {code}.")
