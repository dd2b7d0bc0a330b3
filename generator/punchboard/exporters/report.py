"""An export's README: what to order, how to send it, and what was checked."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence

from punchboard.exporters.job import Job

_MARKUP = re.compile(r"[\\|<*\[]")


def report(job: Job, title: str) -> str:
    game = job.game
    trial = ["--set " + " ".join(game.changes)] * bool(game.changes) + ["--draft"] * game.draft
    sections = {
        "What to order": _table(("item", "count", "size", "made as", "files"), job.order),
        "Left out": [f"- {_plain(c.title)}: {_plain(why)}" for c, why in job.left_out.items()],
        "Steps": [f"{number}. {step}" for number, step in enumerate(job.settings.steps, 1)],
        "Preflight": _table(
            ("check", "made", "warnings"),
            [(check, count, job.failed[check]) for check, count in job.made.items()],
        ),
        "Warnings": [f"- {_plain(p)}" for p in job.problems if p.level == "warning"],
    }
    blocks = [
        f"# {_plain(game.title)}: {title}",
        *[f"This is a trial, made with {_plain(' and '.join(trial))}."] * bool(trial),
        *map(_plain, job.remarks),
        *(f"## {name}\n\n" + "\n".join(lines) for name, lines in sections.items() if lines),
    ]
    return "\n\n".join(blocks) + "\n"


def _table(headings: Sequence[str], rows: Sequence[Iterable[object]]) -> list[str]:
    lines = ["| " + " | ".join(map(_plain, row)) + " |" for row in (headings, *rows)]
    return [lines[0], "|---" * len(headings) + "|", *lines[1:]] if rows else []


def _plain(value: object) -> str:
    return _MARKUP.sub(r"\\\g<0>", " ".join(str(value).split()))
