"""Problems and progress, on standard error."""

from __future__ import annotations

import re
import sys
import time
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

import click

if TYPE_CHECKING:
    from punchboard.model.problems import Problem

_COLOURS = {"error": "red", "warning": "yellow", "note": "cyan"}
_PATIENCE_SECONDS = 0.4
# A terminal would obey these, and a game's files can put them into a message.
_CONTROL = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f]")


def show(problems: Iterable[Problem]) -> None:
    from punchboard.model.problems import without_repeats

    for problem in without_repeats(list(problems)):
        level = click.style(f"{problem.level}:", fg=_COLOURS[problem.level], bold=True)
        file, message = (_CONTROL.sub(_escaped, text) for text in (problem.file, problem.message))
        click.echo(f"{file}:{problem.line}:{problem.column}: {level} {message}", err=True)


def _escaped(control: re.Match[str]) -> str:
    return ascii(control[0])[1:-1]


def tally(problems: Iterable[Problem]) -> str:
    from punchboard.model.wording import counted

    levels = Counter(problem.level for problem in problems)
    return (
        " and ".join(counted(levels[name], name) for name in ("error", "warning") if levels[name])
        or "no problems"
    )


@contextmanager
def reporting() -> Iterator[None]:
    """Wrong usage ends the command with status 2, and a game's errors with status 1."""
    from traceback import clear_frames

    from punchboard.model.problems import GameError, UsageError

    try:
        yield
    except UsageError as error:
        raise click.UsageError(str(error)) from None
    except GameError as error:
        show(error.problems)
        sys.exit(1)
    except MemoryError as error:
        clear_frames(error.__traceback__)  # or there may be no room for the message
        message = "there is not enough memory for this; try fewer pieces or smaller pictures"
        raise click.ClickException(message) from None


class ProgressBar:
    """Appears only on a terminal, and only once the work has proved to be slow."""

    def __init__(self) -> None:
        self._due = time.monotonic() + _PATIENCE_SECONDS if sys.stderr.isatty() else float("inf")
        self._bar: Any = None

    def __call__(self, task: str, done: int, total: int) -> None:
        if self._bar is None:
            if time.monotonic() < self._due:
                return
            from rich.console import Console
            from rich.progress import Progress

            self._bar = Progress(console=Console(stderr=True), transient=True)
            self._bar.add_task(task)
            self._bar.start()
        self._bar.update(self._bar.task_ids[0], description=task, completed=done, total=total)

    def __enter__(self) -> ProgressBar:
        return self

    def __exit__(self, *_: object) -> None:
        if self._bar is not None:
            self._bar.stop()
