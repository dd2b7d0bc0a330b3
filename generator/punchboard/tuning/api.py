"""The function that Python programs call. `docs/balance.md` is its contract."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping

from punchboard.model.game import Game
from punchboard.model.problems import UsageError
from punchboard.model.values import shown
from punchboard.playtest.study import StudyRequest
from punchboard.playtest.sweep import Sweep, parse_sweep
from punchboard.tuning.rereading import Rereader
from punchboard.tuning.result import Tuning
from punchboard.tuning.tuner import DEFAULT_GAMES, Tuner


def tune(
    game: str | os.PathLike[str] | Game = ".",
    *,
    vary: Mapping[str, str | Iterable[object]],
    aim: str | Iterable[str],
    games: int = DEFAULT_GAMES,
    players: int | None = None,
    seed: int = 0,
    mode: str | None = None,
    strategy: str | Iterable[str] = (),
    max_turns: int | None = None,
    jobs: int | None = None,
    apply: bool = False,
) -> Tuning:
    """Search for the settings that meet the aims. The keywords are `punchboard tune`'s options.

    An aim that reads `play` runs the game's model, which is code. Raises GameError if the game
    cannot be read or played, and ValueError for a request that makes no sense.
    """
    for name, number in {"players": players, "max_turns": max_turns, "jobs": jobs}.items():
        if number is not None and number < 1:
            raise UsageError(f"{name} must be 1 or more, not {number}")
    reader = Rereader.of(game) if isinstance(game, Game) else Rereader(game, {})
    tuner = Tuner(reader, [_sweep(name, values) for name, values in vary.items()], _several(aim))
    if apply:
        tuner.require_writable()
    request = StudyRequest(games, seed, players, _several(strategy), mode, max_turns, jobs=jobs)
    tuning = tuner.search(request, lambda *_: None)
    if apply:
        tuner.apply(tuning)
    return tuning


def _sweep(name: str, values: str | Iterable[object]) -> Sweep:
    if not isinstance(values, str):
        values = ",".join(repr(one) if isinstance(one, float) else shown(one) for one in values)
    return parse_sweep(f"{name}={values}", "--vary")


def _several(given: str | Iterable[str]) -> tuple[str, ...]:
    return (given,) if isinstance(given, str) else tuple(given)
