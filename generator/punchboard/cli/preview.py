from __future__ import annotations

import sys
import time
from contextlib import suppress
from typing import Any

import click

from punchboard.cli import completion, options
from punchboard.cli.console import reporting


@click.command("preview")
@click.argument("game", default=".", shell_complete=completion.games)
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="N",
    help="Default: the first that is free, from 8350. 0: any.",
)
@click.option("--no-open", is_flag=True, help="Do not open the page in a browser.")
@options.printing
@options.reading
def command(
    game: str, port: int | None, no_open: bool, low_ink: bool, lang: str | None, **given: Any
) -> None:
    """Show a game in the browser, and follow every save.

    The page is for this computer only, and no file is written. Stop it with Ctrl+C.
    """
    from punchboard.builder.options import Options, parse_printing
    from punchboard.model.settings import PRINT_KEYS
    from punchboard.preview.server import previewing

    with reporting(), suppress(KeyboardInterrupt):
        printing = parse_printing({key: given.pop(key) for key in PRINT_KEYS})
        wanted = Options(formats=("pdf",), printing=printing, low_ink=low_ink, lang=lang)
        with previewing(game, given, wanted, port) as address:
            click.echo(address)
            click.echo("Following every save. Ctrl+C stops.", err=True)
            if sys.stdout.isatty() and not no_open:
                click.launch(address)
            while True:
                time.sleep(60)
