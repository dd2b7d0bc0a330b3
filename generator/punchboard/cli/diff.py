from __future__ import annotations

import json
import sys
from pathlib import Path
from typing import Any

import click

from punchboard.cli import completion, options
from punchboard.cli.console import ProgressBar, reporting, show

_COLOURS = {
    "added": "green", "now passes": "green", "removed": "red", "now fails": "red",
    "still fails": "red", "changed": "yellow", "renamed": "cyan",
}  # fmt: skip
_PAGE = "changes.html"


@click.command("diff")
@click.argument("game", default=".", shell_complete=completion.games)
@click.option(
    "--since",
    default="printed",
    show_default=True,
    metavar="OLD",
    help="printed, printed:N, git:REVISION, or the path of a game or a table.",
)
@options.as_json
@click.option("--markdown", is_flag=True, help="Put patch notes on standard output.")
@click.option("--html", is_flag=True, help=f"Also write {_PAGE}: each piece before and after.")
@options.output
@click.option("--paper", metavar="SIZE", help="The paper that a board's sheets are named for.")
@click.option("--lang", metavar="CODE", help="Compare the pieces in this language.")
@options.reading
def command(
    game: str, since: str, as_json: bool, markdown: bool, html: bool, output: str, **given: Any
) -> None:
    """Show what changed: pieces, counts, figures and rules.

    \b
      punchboard diff mygame                   since `punchboard printed`
      punchboard diff mygame --since git:HEAD
      punchboard diff mygame --set hand=6      what would this do?
    """
    from punchboard.builder.options import Options, parse_printing
    from punchboard.builder.proof import make_proof
    from punchboard.changes.notes import terminal_lines
    from punchboard.changes.report import diff_of
    from punchboard.read.game_file import read_game
    from punchboard.system.output import write_one

    if as_json and markdown:
        raise click.UsageError("--json and --markdown both need standard output; choose one")
    with reporting():
        with ProgressBar() as progress:
            printing = parse_printing({"paper": given.pop("paper")})
            asked = Options(
                printing=printing, lang=given.pop("lang"), home_sheets=False, progress=progress
            )
            proof = make_proof(read_game(game, **given), asked)
            diff = diff_of(proof, since)
        folder = Path(output, asked.folder_name(proof.game.name))
        page = write_one(folder, _PAGE, lambda: diff.as_html().encode()) if html else None
    show(diff.problems)
    if as_json:
        click.echo(json.dumps(diff.as_json()))
    elif markdown:
        click.echo(diff.as_markdown().encode(), nl=False)
    else:
        for line in terminal_lines(diff, lambda kind: click.style(f"{kind:7}", _COLOURS[kind])):
            click.echo(line)
    if page:
        click.echo(f"Before and after: {page}", err=as_json or markdown)
    sys.exit(int(not proof.passes))
