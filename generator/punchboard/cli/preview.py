from __future__ import annotations

import sys
import time
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from typing import Any

import click

from punchboard.cli import completion, options
from punchboard.cli.console import reporting


def page_options(command: Callable[..., None]) -> Callable[..., None]:
    """GAME and the options that `preview` and `edit` share."""
    decorators = (
        click.argument("game", default=".", shell_complete=completion.games),
        click.option(
            "--port",
            type=click.IntRange(0, 65535),
            metavar="N",
            help="Default: the first that is free, from 8350. 0: any.",
        ),
        click.option("--no-open", is_flag=True, help="Do not open the page in a browser."),
        options.printing,
        options.reading,
    )
    for decorate in reversed(decorators):
        command = decorate(command)
    return command


def show_page(
    serve: Callable[..., AbstractContextManager[str]], greeting: str, given: dict[str, Any]
) -> None:
    """Prints the page's address, and serves it until Ctrl+C."""
    from punchboard.builder.options import Options, parse_printing
    from punchboard.model.settings import PRINT_KEYS

    game, port, no_open, low_ink, lang = map(
        given.pop, ("game", "port", "no_open", "low_ink", "lang")
    )
    with reporting(), suppress(KeyboardInterrupt):
        printing = parse_printing({key: given.pop(key) for key in PRINT_KEYS})
        wanted = Options(formats=("pdf",), printing=printing, low_ink=low_ink, lang=lang)
        with serve(game, given, wanted, port) as address:
            click.echo(address)
            click.echo(f"{greeting} Ctrl+C stops.", err=True)
            if sys.stdout.isatty() and not no_open:
                click.launch(address)
            while True:
                time.sleep(60)


@click.command("preview")
@page_options
def command(**given: Any) -> None:
    """Show a game in the browser, and follow every save.

    The page is for this computer only, and no file is written. Stop it with Ctrl+C.
    """
    from punchboard.preview.server import previewing

    show_page(previewing, "Following every save.", given)
