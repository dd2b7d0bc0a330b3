"""One version of a game's content, ready to be played."""

from __future__ import annotations

import shlex
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from punchboard.model.game import Game
from punchboard.model.problems import GameError, Problem, Problems
from punchboard.model.values import is_empty, shown
from punchboard.playtest.kit.content import PlainGame
from punchboard.playtest.kit.record import CardKey
from punchboard.playtest.running.faults import ModelError
from punchboard.playtest.running.plain import plain_game
from punchboard.rules.context import Context
from punchboard.rules.fields import check_fields


class Version(NamedTuple):
    game: Game
    content: PlainGame
    since: str  # what the user called it, if it is an old one
    borrowed: tuple[str, ...] = ()  # values that it lacks, and takes from today's

    @classmethod
    def of(cls, game: Game, since: str = "") -> Version:
        if any(problem.level == "error" for problem in game.problems):
            raise GameError(_within(since, game.problems))
        return cls(game, plain_game(game), since)

    def names(self) -> dict[CardKey, str]:
        return {
            (table.id, row.id): row.id if is_empty(name := row.fields.get("name")) else shown(name)
            for table in self.game.collections.values()
            for row in table.rows
            if row.count
        }

    def problems_of(self, error: ModelError, options: Sequence[str] = ()) -> list[Problem]:
        """With any values that their fields forbid, since those may be the cause."""
        message = (
            f"with the content of {self.since}, {error.message}" if self.since else error.message
        )
        if options:
            changes = [word for change in self.game.changes for word in ("--set", change)]
            choice = ["--since", self.since] if self.since else changes
            message += (
                f" (to watch that game: --replay {error.seed} {shlex.join([*options, *choice])})"
            )
        causes = Problems()
        check_fields(Context(self.game, causes))
        return [Problem("error", message, *error.place), *_within(self.since, causes)]


def _within(since: str, problems: Iterable[Problem]) -> list[Problem]:
    prefix = f"{since.rstrip('/')}/" if since else ""
    return [replace(problem, file=prefix + problem.file) for problem in problems]
