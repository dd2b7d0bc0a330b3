"""An export's README: what to order, how to send it, and what was checked."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence

from punchboard.exporters.job import ExportJob
from punchboard.exporters.target import Target
from punchboard.model.game import Game

_MARKUP = re.compile(r"[\\|<*\[]")


def report(job: ExportJob, target: Target) -> str:
    game = job.game
    sections = {
        target.heading: _table(("item", "count", "size", "made as", "files"), job.order),
        **{name: _table(headings, rows) for name, (headings, *rows) in job.tables.items()},
        "Left out": [f"- {_plain(c.title)}: {_plain(why)}" for c, why in job.left_out.items()],
        "Steps": [f"{number}. {step}" for number, step in enumerate(job.settings.steps, 1)],
        "Preflight": _table(
            ("check", "made", "warnings"),
            [(check, count, job.failed[check]) for check, count in job.made.items()],
        ),
        "Warnings": [f"- {_plain(p)}" for p in job.problems if p.level == "warning"],
    }
    blocks = [
        f"# {_plain(game.title)}: {target.title}",
        *map(_plain, [*_trials(game), *job.remarks]),
        *(f"## {name}\n\n" + "\n".join(lines) for name, lines in sections.items() if lines),
    ]
    return "\n\n".join(blocks) + "\n"


def _trials(game: Game) -> Iterator[str]:
    if game.changes:
        yield f"This is a trial, made with --set {' '.join(game.changes)}."
    if game.draft:
        yield "This is a draft, so some faces may have placeholders."


def _table(headings: Sequence[object], rows: Sequence[Iterable[object]]) -> list[str]:
    lines = ["| " + " | ".join(map(_plain, row)) + " |" for row in (headings, *rows)]
    return [lines[0], "|---" * len(headings) + "|", *lines[1:]] if rows else []


def _plain(value: object) -> str:
    return _MARKUP.sub(r"\\\g<0>", " ".join(str(value).split()))
