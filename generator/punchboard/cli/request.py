"""The arguments of `build` and `check`, as the engine takes them."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from concurrent.futures import wait
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from punchboard.builder.cache.store import Stores
from punchboard.builder.options import Options, Progress, parse_formats, parse_printing
from punchboard.builder.proof import Proof, make_proof
from punchboard.builder.tagged import narrowed
from punchboard.cli.console import ProgressBar
from punchboard.model.problems import GameError, UsageError
from punchboard.model.settings import PRINT_KEYS
from punchboard.read.bundled import bundled_games
from punchboard.read.game_file import read_game
from punchboard.read.locate import GAME_FILES, locate
from punchboard.system.workers import side_by_side

T = TypeVar("T")

_SECONDS_BETWEEN_LOOKS = 0.2


@dataclass
class Request:
    """Some games, and what is asked of each."""

    games: dict[str, str]  # where each is, by what messages call it
    options: Options
    tags: tuple[tuple[str, ...], tuple[str, ...]]  # those wanted, and those skipped
    reading: dict[str, Any]

    @classmethod
    def of(
        cls, games: tuple[str, ...], every_game: bool, output: Path | None = None, **given: Any
    ) -> Request:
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
            essentials=given.pop("essentials"),
            low_ink=given.pop("low_ink"),
            lang=given.pop("lang"),
            strict=given.pop("strict"),
            stores=Stores(output) if output else None,
        )
        tags = given.pop("tags"), given.pop("skip_tags")
        if (options.only or any(tags)) and "pdf" not in options.formats:
            option = "--only" if options.only else "a choice of tags"
            raise UsageError(f"{option} writes selection.pdf, so --to must include pdf")
        return cls(named, options, tags, given)

    def each(self, work: Callable[[Proof], T]) -> Iterator[tuple[str, T | GameError]]:
        """For every game, its title and the work's result; or its name and why there is none.

        `work` and its result must pickle, since several games are shared among the cores.
        """
        if self._are_independent():
            yield from self._side_by_side(work)
            return
        for name in self.games:
            with ProgressBar() as progress:
                outcome = self._one(name, work, progress)
            yield outcome

    def _one(
        self, name: str, work: Callable[[Proof], T], progress: Progress | None = None
    ) -> tuple[str, T | GameError]:
        try:
            store = self.options.store_for(locate(self.games[name])[0].game.name)
            parsed = store.caches.parsed if store else None
            game = read_game(self.games[name], parsed=parsed, **self.reading)
            only = narrowed(game, self.options.only, *self.tags)
            proof = make_proof(game, replace(self.options, only=only, progress=progress))
            return game.title or name, work(proof)
        except GameError as error:
            return name, error

    def _are_independent(self) -> bool:
        """Whether there are several game folders, and no two would be written to one place."""
        mains = [locate(source)[1] for source in self.games.values()]
        names = {main.parent.name.casefold() for main in mains if main.name in GAME_FILES}
        return len(names) == len(mains) > 1

    def _side_by_side(self, work: Callable[[Proof], T]) -> Iterator[tuple[str, T | GameError]]:
        with side_by_side([partial(self._one, name, work) for name in self.games]) as futures:
            for name, future in zip(self.games, futures, strict=True):
                with ProgressBar() as progress:
                    while wait([future], _SECONDS_BETWEEN_LOOKS).not_done:
                        progress(name, sum(each.done() for each in futures), len(futures))
                yield future.result()
