from __future__ import annotations

import json
from typing import Any

import click

from punchboard.cli import completion, options
from punchboard.cli.console import ProgressBar, reporting


@click.command("playtest")
@click.argument("game", shell_complete=completion.games)
@click.option("--games", type=click.IntRange(1, 100_000), default=1000, metavar="N")
@click.option("--players", type=click.IntRange(1, 100), metavar="N")
@click.option("--seed", type=click.IntRange(0, 10**9), default=0, metavar="N")
@click.option("--mode", metavar="NAME")
@click.option("--strategy", "strategies", multiple=True, metavar="NAME")
@click.option("--max-turns", type=click.IntRange(1, 1_000_000), metavar="N")
@click.option("--check", is_flag=True)
@click.option("--jobs", type=click.IntRange(1), metavar="N")
@click.option("--replay", type=click.IntRange(0), metavar="SEED")
@options.as_json
@options.reading
def command(game: str, replay: int | None, as_json: bool, **given: Any) -> None:
    """Play simulated games. This runs the game's playtest.py."""
    from dataclasses import fields

    from punchboard.playtest.report.data import run_as_json
    from punchboard.playtest.report.log import log_of
    from punchboard.playtest.report.sections import conditions, sections_of
    from punchboard.playtest.report.terminal import lines_of
    from punchboard.playtest.study import Request, studying
    from punchboard.read.game_file import read_game

    if replay is not None:
        given["games"] = 1
    request = Request(**{field.name: given.pop(field.name) for field in fields(Request)})
    with reporting():
        loaded = read_game(game, **given)
        with ProgressBar() as progress, studying(loaded, request, progress) as study:
            if replay is not None:
                played = study.replay(loaded, replay)
                click.echo("\n".join(log_of(loaded.title, study.setting, replay, played)))
                if played.error:
                    raise played.error
                return
            run = study.run(loaded)
    lines = lines_of([f"{loaded.title}: {conditions(run)}"], sections_of(run))
    click.echo(json.dumps(run_as_json(run)) if as_json else "\n".join(lines))
