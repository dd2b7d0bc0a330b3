from __future__ import annotations

import sys
from collections import Counter
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from punchboard.cli import options
from punchboard.cli.console import reporting, show, tally

if TYPE_CHECKING:
    from punchboard.builder.proof import Proof
    from punchboard.builder.writing import Build


@click.command("build")
@options.games
@options.output
@click.option(
    "--since",
    metavar="OLD",
    help="Only what changed since printed, git:REVISION or a path, in reprint.pdf.",
)
@options.building
@options.reading
def command(output: str, since: str | None, **given: Any) -> None:
    """Check a game, then write its PDF and SVG files.

    With no GAME, builds the game in this folder. If there is any error, no file is changed.
    """
    from punchboard.cli.request import Request
    from punchboard.model.problems import GameError

    write = partial(_write, since=since, output=Path(output), taken=set())
    failed = False
    with reporting():
        for name, outcome in Request.of(output=Path(output), **given).each(write):
            show(outcome.problems)
            if isinstance(outcome, GameError):
                click.echo(f"{name}: {tally(outcome.problems)}, so nothing was written.", err=True)
                failed = True
            else:
                click.echo(_summary(name, outcome))
    sys.exit(int(failed))


def _write(proof: Proof, since: str | None, output: Path, taken: set[str]) -> Build:
    from punchboard.model.problems import UsageError

    if proof.game.name.casefold() in taken:
        raise UsageError(f"two games are called '{proof.game.name}'; give each its own -o")
    taken.add(proof.game.name.casefold())
    if since is None:
        from punchboard.builder.writing import write_proof

        return write_proof(proof)

    from punchboard.changes.reprint import write_reprint

    return write_reprint(proof, since, output)


def _summary(title: str, result: Build) -> str:
    from punchboard.model.wording import counted

    lines = [f"{title}:"]
    depth = len(result.folder.parts)
    places = Counter(path.parts[depth] for path in result.files)
    for place, files in places.items():
        path = result.folder / place
        about = (
            counted(result.sheets, "sheet") if place.endswith(".pdf") else counted(files, "file")
        )
        lines.append(f"  {path}" if place.endswith((".json", ".txt")) else f"  {path}  ({about})")
    return "\n".join([*lines, *filter(None, [result.advice])])
