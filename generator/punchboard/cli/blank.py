from __future__ import annotations

from pathlib import Path

import click

from punchboard.cli import completion
from punchboard.cli.console import reporting


@click.command("blank")
@click.argument("file", metavar="FILE.svg", type=click.Path(dir_okay=False, path_type=Path))
@click.option(
    "--size",
    default="poker",
    metavar="SIZE",
    shell_complete=completion.sizes,
    help="poker (default), tarot, 63x88...",
)
@click.option("--bleed", default="0.125in", metavar="MM", help="Default: 0.125in.")
def command(file: Path, size: str, bleed: str) -> None:
    """Write an empty SVG to draw a layout in, with guides that do not print."""
    from punchboard.authoring.blank_svg import write_blank_svg

    with reporting():
        path = write_blank_svg(file, size, bleed)
    name = f'"{path}"' if " " in str(path) else path
    click.echo(f"Made {path}. Draw in it, and type {{{{ name }}}} where each card's name goes.")
    click.echo(f"Next: punchboard new mygame --from {name}")
