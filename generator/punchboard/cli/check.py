from __future__ import annotations

import json
import sys
from typing import TYPE_CHECKING, Any

import click

from punchboard.cli import options
from punchboard.cli.console import reporting, show, tally

if TYPE_CHECKING:
    from punchboard.builder.proof import Proof
    from punchboard.model.problems import Problem


@click.command("check")
@options.games
@options.as_json
@options.building
@options.reading
def command(as_json: bool, **given: Any) -> None:
    """Report what build would object to, and write nothing."""
    from punchboard.cli.request import Request
    from punchboard.model.problems import GameError

    failed = False
    found = []
    with reporting():
        for name, outcome in Request.of(**given).each(_verdict):
            passes, problems = (
                (False, outcome.problems) if isinstance(outcome, GameError) else outcome
            )
            failed = failed or not passes
            found += [_as_json(problem) for problem in problems if problem.level != "note"]
            show(problem for problem in problems if problem.level == "note" or not as_json)
            if not as_json:
                click.echo(f"{name}: {tally(problems)}.")
    if as_json:
        click.echo(json.dumps({"problems": found}))
    sys.exit(int(failed))


def _verdict(proof: Proof) -> tuple[bool, tuple[Problem, ...]]:
    return proof.passes, tuple(proof.problems)


def _as_json(problem: Problem) -> dict[str, object]:
    return {key: getattr(problem, key) for key in ("level", "message", "file", "line", "column")}
