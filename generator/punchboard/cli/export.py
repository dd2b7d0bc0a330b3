from __future__ import annotations

from pathlib import Path
from typing import Any

import click

from punchboard.cli import completion, options
from punchboard.cli.console import ProgressBar, reporting, show, tally
from punchboard.exporters.names import TARGETS

_SETTINGS = ("to", "dpi", "profile", "paper", "base_url")


@click.command("export")
@click.argument("game", default=".", shell_complete=completion.games)
@click.option("--for", "target", type=click.Choice(TARGETS), required=True, help="The target.")
@options.output
@click.option("--to", metavar="FORMATS", help="For art: any of svg, pdf, eps and png.")
@click.option("--dpi", metavar="N", help="For art, tts, vtt and screentop: the resolution.")
@click.option(
    "--profile",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="For offset and drivethru: the printer's ICC profile.",
)
@click.option("--paper", metavar="SIZE", help="For cutter: a4, letter, a3, 300x300...")
@click.option("--base-url", metavar="URL", help="For tts: where you will host the files.")
@click.option("--lang", metavar="CODE", help="In this language, from translations/CODE.yaml.")
@click.option("--strict", is_flag=True, help="Treat warnings as errors.")
@options.reading
def command(
    game: str, target: str, output: str, lang: str | None, strict: bool, **given: Any
) -> None:
    """Write the files for a manufacturer, a cutter, a virtual table or a web page.

    They are read back and checked first. If there is any error, no file is changed.
    """
    from punchboard.builder.options import Options
    from punchboard.exporters.run import PROOF, REPORT, run_export
    from punchboard.model.problems import GameError
    from punchboard.model.wording import counted
    from punchboard.read.game_file import read_game

    settings = {key: given.pop(key) for key in _SETTINGS}
    with reporting():
        try:
            with ProgressBar() as progress:
                loaded = read_game(game, **given)
                how = Options(lang=lang, strict=strict, progress=progress)
                result = run_export(loaded, target, Path(output), how, settings)
        except GameError as error:
            show(error.problems)
            click.echo(f"{game}: {tally(error.problems)}, so nothing was written.", err=True)
            raise SystemExit(1) from None
    show(result.problems)
    click.echo(
        f"{loaded.title}:\n  {result.folder}  ({counted(len(result.files), 'file')})\n"
        f"Look through {PROOF}, then follow the steps in {REPORT}."
    )
