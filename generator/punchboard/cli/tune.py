from __future__ import annotations

import json
import sys
from typing import Any

import click

from punchboard.cli import completion, options
from punchboard.cli.console import ProgressBar, reporting
from punchboard.cli.playtest import playing


@click.command("tune")
@click.argument("game", default=".", shell_complete=completion.games)
@click.option(
    "--vary",
    multiple=True,
    metavar="NAME=VALUES",
    help="What may change: hand=3..7, or cards.jab.cost=1,2,4. Repeat it for more.",
)
@click.option(
    "--aim",
    "aims",
    multiple=True,
    metavar="AIM",
    help='An expression = a number or a range, or "fair" for equal seats. Repeat it for more.',
)
@click.option(
    "--games",
    type=click.IntRange(1),
    default=10_000,
    metavar="N",
    help="How many to play in all, if an aim reads `play`. Default: 10000.",
)
@playing
@click.option("--apply", is_flag=True, help="Write the best setting into the game's files.")
@options.as_json
@options.reading
def command(
    game: str,
    vary: tuple[str, ...],
    aims: tuple[str, ...],
    apply: bool,
    as_json: bool,
    changes: dict[str, str],
    **given: Any,
) -> None:
    """Search for the numbers that meet your aims.

    An aim that reads `play`, or `fair`, runs the game's model (playtest.py or playtest/), which is
    code: use those only on games that you trust.

    \b
      punchboard tune mygame --vary hand=3..7 --vary health=8..16 --aim "play.rounds.mean = 9..11"
      punchboard tune mygame --vary cards.jab.count=2..9 --aim "cards.mean('cost') = 2..2.5"
    """
    from dataclasses import fields

    from punchboard.model.wording import listed
    from punchboard.playtest.study import StudyRequest
    from punchboard.playtest.sweep import parse_sweep
    from punchboard.tuning.rereading import Rereader
    from punchboard.tuning.tuner import Tuner

    playing_keys = [field.name for field in fields(StudyRequest) if field.name in given]
    request = StudyRequest(**{key: given.pop(key) for key in playing_keys})
    with reporting():
        sweeps = [parse_sweep(text, "--vary") for text in vary]
        tuner = Tuner(Rereader(game, changes, **given), sweeps, aims)
        if apply:
            tuner.require_writable()
        with ProgressBar() as progress:
            tuning = tuner.search(request, progress)
        try:
            if apply:
                tuner.apply(tuning)
        finally:  # What the search found is worth having even if it cannot be written.
            click.echo(json.dumps(tuning.as_json()) if as_json else str(tuning))
    for warning in tuning.warnings:
        click.echo(f"warning: {warning}", err=True)
    if tuning.applied:
        click.echo(f"\nWrote the first setting into {listed(tuning.applied)}.", err=True)
    elif apply:
        click.echo("\nNo file was changed.", err=True)
    sys.exit(0 if tuning.offers else 1)
