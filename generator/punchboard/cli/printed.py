from __future__ import annotations

from typing import Any

import click

from punchboard.cli import completion, options
from punchboard.cli.console import ProgressBar, reporting, show
from punchboard.cli.paths import from_here


@click.command("printed")
@click.argument("game", default=".", shell_complete=completion.games)
@options.reading
def command(game: str, **reading: Any) -> None:
    """Record this version as the one on the table.

    Keeps a snapshot of the game's files in its folder, under .printed. From then on,
    `punchboard diff` and `punchboard build --since printed` compare against it.
    """
    from punchboard.changes.recording import record_printed

    with reporting(), ProgressBar() as progress:
        recorded = record_printed(game, progress=progress, **reading)
    show(recorded.problems)
    state = "recorded as" if recorded.is_new else "unchanged, and already recorded as"
    folder = from_here(recorded.record.parent)
    click.echo(f"{recorded.title}: {state} printed:{recorded.number}, in {folder}")
