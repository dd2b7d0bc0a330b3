"""A request for games, held against what the game and its model allow, and played."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import NamedTuple

from punchboard.builder.options import Progress
from punchboard.model.game import Game
from punchboard.model.problems import GameError, Problem, UsageError
from punchboard.model.wording import listed, quoted
from punchboard.playtest.figures import Figures
from punchboard.playtest.kit.content import PlainGame
from punchboard.playtest.kit.record import CardKey, Record
from punchboard.playtest.running.faults import ModelError
from punchboard.playtest.running.loading import MODULE_FILE, PACKAGE_FILE, model_file
from punchboard.playtest.running.playing import PlaySetting
from punchboard.playtest.running.pool import BATCH_GAMES, Pool
from punchboard.playtest.running.worker import Played
from punchboard.playtest.version import Version
from punchboard.system.workers import usable_cores

# Run 3 has the games 3000000, 3000001..., so that no two runs share a game.
_SEEDS_IN_A_RUN = 1_000_000
_PLAYERS_IF_UNSAID = 2


@dataclass(frozen=True)
class StudyRequest:
    games: int = 1000
    seed: int = 0
    players: int | None = None
    strategies: Sequence[str] = ()
    mode: str | None = None
    max_turns: int | None = None
    check: bool = False
    jobs: int | None = None

    @property
    def seeds(self) -> range:
        first = self.seed * _SEEDS_IN_A_RUN
        return range(first, first + self.games)


class StudyRun(NamedTuple):
    game: Game
    request: StudyRequest
    setting: PlaySetting
    figures: Figures
    names: dict[CardKey, str]


class Study:
    """Plays one game's model, on that game's content or on another version of it."""

    def __init__(self, pool: Pool, game: Game, request: StudyRequest, progress: Progress) -> None:
        self._pool = pool
        self._request = request
        self._progress = progress
        about = pool.about
        for strategy in request.strategies:
            _require_known("--strategy", strategy, about.strategies)
        if request.mode is not None:
            _require_known("--mode", request.mode, about.modes)
        self.setting = PlaySetting(
            request.players or (game.players[1] if game.players else _PLAYERS_IF_UNSAID),
            tuple(request.strategies) or about.strategies,
            request.mode or next(iter(about.modes), ""),
            request.max_turns or about.max_turns,
            request.check,
        )

    def run(self, version: Version, task: str, players: int = 0) -> StudyRun:
        setting = self.setting._replace(players=players or self.setting.players)
        seeds = self._request.seeds
        try:
            records = self._pool.play(
                version.content, setting, seeds, lambda n: self._progress(task, n, len(seeds))
            )
        except ModelError as error:
            options = [] if error.seed is None else self._options(setting)
            raise GameError(version.problems_of(error, options)) from None
        names = version.names()
        return StudyRun(version.game, self._request, setting, Figures(records, names), names)

    def play_each(
        self,
        contents: Sequence[PlainGame],
        seeds: range,
        progress: Callable[[int], None],
        version_at: Callable[[int], Version],
    ) -> list[list[Record]]:
        """Many versions on the same seeds. `version_at` gives the one to blame for an error."""
        results = self._pool.play_each(contents, self.setting, seeds, progress)
        if results and (error := results[-1].error):
            options = [] if error.seed is None else self._options(self.setting)
            raise GameError(version_at(len(results) - 1).problems_of(error, options))
        return [played.records for played in results]

    def replay(self, version: Version, seed: int) -> Played:
        return self._pool.replay(version.content, self.setting, seed)

    def _options(self, setting: PlaySetting) -> list[str]:
        """Those that a replay needs, to be the same game."""
        request = self._request
        return [
            *("--players", str(setting.players)),
            *(("--mode", request.mode) if request.mode else ()),
            *(word for strategy in request.strategies for word in ("--strategy", strategy)),
            *(("--max-turns", str(request.max_turns)) if request.max_turns else ()),
            *(("--check",) if request.check else ()),
        ]


@contextmanager
def studying(game: Game, request: StudyRequest, progress: Progress) -> Iterator[Study]:
    require_playable(game, request.players)
    folder = game.folders.game
    if game.table or not (folder / model_file(folder)).is_file():
        message = (
            f"this game has no model to play: that is a {MODULE_FILE} or a {PACKAGE_FILE} beside "
            "its game.yaml. `punchboard new` makes a game with a short one to start from"
        )
        raise GameError([Problem("error", message, *game.place)])
    workers = min(request.jobs or usable_cores(), math.ceil(request.games / BATCH_GAMES))
    try:
        with Pool(folder, workers) as pool:
            yield Study(pool, game, request, progress)
    except ModelError as error:
        raise GameError([Problem("error", error.message, *error.place)]) from None


def require_playable(game: Game, players: int | None) -> None:
    if players and game.players and not game.players[0] <= players <= game.players[1]:
        fewest, most = game.players
        allowed = f"{fewest} to {most}" if fewest < most else str(most)
        raise UsageError(f"{game.title} is for {allowed} players, not {players}")


def _require_known(option: str, name: str, known: Sequence[str]) -> None:
    if name not in known:
        has = listed(map(quoted, known)) if known else "none"
        raise UsageError(f"{option}: the model has no {quoted(name)}; it has {has}")
