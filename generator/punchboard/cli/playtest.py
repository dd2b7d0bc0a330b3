from __future__ import annotations

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from punchboard.cli import completion, options
from punchboard.cli.console import ProgressBar, reporting

_PAGE = "playtest.html"


def _number(
    name: str, least: int, most: int | None, help_: str, **more: Any
) -> Callable[[options.Command], options.Command]:
    kind = click.IntRange(least, most)
    return click.option(name, type=kind, help=help_, **{"metavar": "N", **more})


_PLAYING: tuple[Callable[[Any], Any], ...] = (
    _number("--players", 1, 99, "Default: the most that the game takes."),
    _number("--seed", 0, 10**9, "Another seed gives other games. Default: 0.", default=0),
    click.option("--mode", metavar="NAME", help="One of the model's modes. Default: its first."),
    click.option(
        "--strategy",
        "strategies",
        multiple=True,
        metavar="NAME",
        help="All seats play this. Repeat it for a mix. Default: all of the model's, mixed.",
    ),
    _number("--max-turns", 1, 10**6, "Count a game as never ending after so many turns."),
    _number("--jobs", 1, None, "Cores to use. Default: all. The result is the same."),
)


def playing(command: options.Command) -> options.Command:
    """The options that `tune` has too."""
    for option in reversed(_PLAYING):
        command = option(command)
    return command


def _only_one(_: click.Context, __: click.Parameter, given: tuple[str, ...]) -> str | None:
    if len(given) > 1:
        raise click.UsageError("--sweep tries one thing at a time; hold the others with --set")
    return next(iter(given), None)


@click.command("playtest")
@click.argument("game", default=".", shell_complete=completion.games)
@_number("--games", 1, 100_000, "How many to play. Default: 1000.", default=1000)
@playing
@click.option("--check", is_flag=True, help="Run the model's own checks after every turn.")
@_number("--replay", 0, 10**16, "Print the log of this one game.", metavar="SEED")
@click.option(
    "--sweep",
    multiple=True,
    callback=_only_one,
    metavar="NAME=VALUES",
    help="Try each: hand=3..7, or cards.jab.kind=attack,spell.",
)
@click.option(
    "--since",
    metavar="OLD",
    help="Compare with printed, printed:N, git:REVISION, or the path of a game.",
)
@options.as_json
@options.output
@options.reading
def command(
    game: str,
    replay: int | None,
    sweep: str | None,
    since: str | None,
    as_json: bool,
    output: str,
    changes: dict[str, str],
    **given: Any,
) -> None:
    """Play simulated games, and report who wins and how.

    This runs the game's model (playtest.py or playtest/), which is code: use it only on games
    that you trust.

    \b
      punchboard playtest mygame                     also writes output/mygame/playtest.html
      punchboard playtest mygame --sweep hand=3..7
      punchboard playtest mygame --since git:HEAD    which differences are beyond noise?
      punchboard playtest mygame --replay 17
    """
    from dataclasses import fields, replace

    from punchboard.playtest import reports
    from punchboard.playtest.report.page import page_of
    from punchboard.playtest.report.terminal import lines_of
    from punchboard.playtest.study import StudyRequest
    from punchboard.playtest.sweep import parse_sweep
    from punchboard.read.game_file import read_game
    from punchboard.system.output import write_one

    if sweep is not None and (since is not None or replay is not None):
        raise click.UsageError("--sweep goes with neither --since nor --replay; use --set there")
    if as_json and replay is not None:
        raise click.UsageError("--replay prints a log, so it does not go with --json")
    request = StudyRequest(**{field.name: given.pop(field.name) for field in fields(StudyRequest)})

    def read(more: Any) -> Any:
        return read_game(game, changes={**changes, **more}, **given)

    with reporting():
        loaded = read({})
        if replay is not None:
            for line in reports.replayed(loaded, replay, since, replace(request, games=1)):
                click.echo(line)
            return
        with ProgressBar() as progress:
            if sweep is not None:
                report = reports.swept(loaded, read, parse_sweep(sweep), request, progress)
            elif since is not None:
                report = reports.compared(loaded, since, request, progress)
            else:
                report = reports.playtest(loaded, request, progress)
        click.echo(json.dumps(report.data) if as_json else "\n".join(lines_of(report)))
        page = write_one(Path(output) / loaded.name, _PAGE, lambda: page_of(report).encode())
    click.echo(f"\nWith charts: {page}", err=True)
