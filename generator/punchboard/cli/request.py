"""The arguments of `build` and `check`, as the engine takes them."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, TypeVar

from punchboard.builder.options import Options, parse_formats, parse_printing
from punchboard.builder.proof import Proof, make_proof
from punchboard.builder.tagged import narrowed
from punchboard.cli.console import ProgressBar
from punchboard.model.problems import GameError, UsageError
from punchboard.model.settings import PRINT_KEYS
from punchboard.read.bundled import bundled_games
from punchboard.read.game_file import read_game
from punchboard.read.locate import locate

T = TypeVar("T")


@dataclass
class Request:
    games: dict[str, str]  # where each is, by what messages call it
    options: Options
    tags: tuple[tuple[str, ...], tuple[str, ...]]  # those wanted, and those skipped
    reading: dict[str, Any]

    @classmethod
    def of(cls, games: tuple[str, ...], every_game: bool, **given: Any) -> Request:
        named = {game: game for game in games}
        if not games and not every_game:
            named = {Path.cwd().name: "."}
        if every_game:
            named |= {name: str(folder) for name, folder in bundled_games().items()}
        for game in named.values():
            locate(game)  # A slip in the last name should not wait for the first game's build.
        options = Options(
            formats=parse_formats(given.pop("formats")),
            printing=parse_printing({key: given.pop(key) for key in PRINT_KEYS}),
            only=given.pop("only"),
            low_ink=given.pop("low_ink"),
            lang=given.pop("lang"),
            strict=given.pop("strict"),
        )
        tags = given.pop("tags"), given.pop("skip_tags")
        if (options.only or any(tags)) and "pdf" not in options.formats:
            option = "--only" if options.only else "a choice of tags"
            raise UsageError(f"{option} writes selection.pdf, so --to must include pdf")
        return cls(named, options, tags, given)

    def each(self, work: Callable[[Proof], T]) -> Iterator[tuple[str, T | GameError]]:
        """For every game, its title and the work's result; or its name and why there is none."""
        for name, source in self.games.items():
            outcome: T | GameError
            try:
                with ProgressBar() as progress:
                    game = read_game(source, **self.reading)
                    only = narrowed(game, self.options.only, *self.tags)
                    outcome = work(
                        make_proof(game, replace(self.options, only=only, progress=progress))
                    )
                    name = game.title or name
            except GameError as error:
                outcome = error
            yield name, outcome
