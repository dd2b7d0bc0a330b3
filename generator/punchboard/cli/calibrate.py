from __future__ import annotations

from pathlib import Path

import click

from punchboard.cli import options
from punchboard.cli.console import reporting


@click.command("calibrate")
@options.output
@options.paper_and_flip
@click.option(
    "--save",
    metavar="X,Y",
    help="Keep this back offset, and any --paper and --flip, for every build.",
)
def command(output: str, paper: str | None, flip: str | None, save: str | None) -> None:
    """Write a sheet that measures your printer's back offset."""
    from punchboard.authoring.calibration import save_settings, spelt, write_calibration
    from punchboard.builder.options import Options, parse_printing

    with reporting():
        printing = parse_printing({"paper": paper, "flip": flip, "back_offset": save})
        if save is not None:
            offset = spelt(printing["back_offset"])
            given = {"back_offset": f"[{offset}]", "paper": paper, "flip": flip}
            path = save_settings({key: value for key, value in given.items() if value})
            click.echo(f"Saved in {path}. Backs will be moved by {offset} mm.")
            return
        settings = Options(printing=printing).settings_for(None)
        path = write_calibration(settings, Path(output))
    click.echo(
        f"{path}\nPrint it on {settings.paper.name} paper at actual size, double-sided, "
        f"flipping on the {settings.flip} edge, and follow the steps on it."
    )
