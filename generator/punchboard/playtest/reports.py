"""The things that `punchboard playtest` can be asked: a run, a sweep, a comparison, a replay."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping

from punchboard.builder.options import Progress
from punchboard.changes.versions import old_version
from punchboard.model.game import Game
from punchboard.model.problems import GameError, UsageError
from punchboard.model.wording import quoted
from punchboard.playtest.report.comparison import comparison_report
from punchboard.playtest.report.log import log_of
from punchboard.playtest.report.report import Report
from punchboard.playtest.report.sections import run_report
from punchboard.playtest.report.trends import sweep_report
from punchboard.playtest.running.plain import plain_game
from punchboard.playtest.study import StudyRequest, require_playable, studying
from punchboard.playtest.sweep import Sweep
from punchboard.playtest.version import Version


def playtest(game: Game, request: StudyRequest, progress: Progress) -> Report:
    with studying(game, request, progress) as study:
        return run_report(study.run(Version.of(game), "Playing"))


def swept(
    game: Game,
    changed: Callable[[Mapping[str, str]], Game],
    sweep: Sweep,
    request: StudyRequest,
    progress: Progress,
) -> Report:
    """`changed` reads the game again, with more changes. All are read before any is played."""
    if sweep.name == "players" and "players" not in game.values:
        version = Version.of(game)
        trials = [(version, _players(game, value, request)) for value in sweep.values]
    else:
        try:
            trials = [(Version.of(changed({sweep.name: value})), 0) for value in sweep.values]
        except UsageError as error:
            raise UsageError(str(error).replace("--set", "--sweep", 1)) from None
    with studying(game, request, progress) as study:
        runs = [
            study.run(version, f"Playing {sweep.name}={value}", players)
            for value, (version, players) in zip(sweep.values, trials, strict=True)
        ]
    return sweep_report(sweep, runs)


def compared(game: Game, since: str, request: StudyRequest, progress: Progress) -> Report:
    """Today's model plays both, so no code from the old version runs."""
    new, old = Version.of(game), _old(game, since)
    with studying(game, request, progress) as study:
        after = study.run(new, "Playing")
        return comparison_report(study.run(old, f"Playing {since}"), after, old)


def replayed(game: Game, seed: int, since: str | None, request: StudyRequest) -> Iterator[str]:
    """A fault in the model is raised after the lines that led up to it."""
    version = _old(game, since) if since else Version.of(game)
    with studying(game, request, lambda *_: None) as study:
        played = study.replay(version, seed)
        yield from log_of(game.title, study.setting, seed, played)
        if played.error:
            raise GameError(version.problems_of(played.error))


def _old(game: Game, since: str) -> Version:
    with old_version(game, since) as old:
        version = Version.of(old, since)
    # Today's model may read values that the game has gained since.
    today = plain_game(game).values
    borrowed = {name: today[name] for name in today if name not in old.values}
    version.content.values.update(borrowed)
    return version._replace(borrowed=tuple(borrowed))


def _players(game: Game, value: str, request: StudyRequest) -> int:
    if request.players:
        raise UsageError("give either --players or --sweep players, not both")
    if not (value.isdecimal() and len(value) < 3 and int(value)):
        raise UsageError(f"--sweep players: {quoted(value)} is not a number of players")
    require_playable(game, int(value))
    return int(value)
