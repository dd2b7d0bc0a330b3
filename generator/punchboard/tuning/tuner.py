"""One search, from the request to the offers."""

from __future__ import annotations

import os
from collections.abc import Sequence
from random import Random

from punchboard.builder.options import Progress
from punchboard.model.problems import GameError, UsageError
from punchboard.model.wording import counted, listed
from punchboard.playtest.study import Study, StudyRequest, studying
from punchboard.playtest.sweep import Sweep
from punchboard.playtest.version import Version
from punchboard.read.tables.links import is_link
from punchboard.tuning.aims import Aim, Measurement, combined_verdict, parse_aim
from punchboard.tuning.applying import apply_setting, edits_for
from punchboard.tuning.budget import FEWEST_GAMES, FINALISTS, MOST_GAMES
from punchboard.tuning.dials import UNCHANGED, Dial, SettingGrid, dial_of
from punchboard.tuning.exact_search import allowed, search_exactly
from punchboard.tuning.measuring import Gauge
from punchboard.tuning.racing import Confirmed, Tournament
from punchboard.tuning.rereading import Rereader
from punchboard.tuning.result import Offer, Tuning
from punchboard.tuning.screening import Candidate, Screen, scope_of

DEFAULT_GAMES = 10_000

_MOST_DIALS = 40


class Tuner:
    def __init__(self, reader: Rereader, sweeps: Sequence[Sweep], aims: Sequence[str]) -> None:
        if not sweeps or not aims:
            raise UsageError(
                "give at least one --vary and one --aim, as in --vary hand=3..7 --aim fair"
            )
        if len(sweeps) > _MOST_DIALS:
            raise UsageError(f"--vary may be given at most {_MOST_DIALS} times")
        self._reader, self._game = reader, reader.read({})
        self._cards = list(Version.of(self._game).names())
        self._grid = SettingGrid([self._dial(sweep) for sweep in sweeps])
        self._aims = [parse_aim(text, scope_of(self._game)) for text in aims]
        self._screen = Screen(reader, self._game, self._grid, self._aims)

    def require_writable(self) -> None:
        """Before the search, so that a long one does not end in a refusal."""
        source = os.fspath(self._reader.source)
        if self._reader.changes:
            raise UsageError(
                "--apply does not go with --set; make those changes in the files first"
            )
        if not os.path.exists(source) and not is_link(source):  # noqa: PTH110 (never raises)
            raise UsageError(
                "--apply would change a bundled game; "
                f"copy it first, with `punchboard new DIR --from {source}`"
            )
        dials = self._grid.dials
        others = {dial.name: dial.values[0 if dial.position else 1] for dial in dials}
        edits_for(self._game, dials, others)

    def search(self, request: StudyRequest, progress: Progress) -> Tuning:
        if not any(aim.is_played for aim in self._aims):
            return self._work_out(request, progress)
        if not FEWEST_GAMES <= request.games <= MOST_GAMES:
            raise UsageError(f"--games must be from {FEWEST_GAMES} to {MOST_GAMES:,} for a search")
        with studying(self._game, request, progress) as study:
            return self._play(study, request, progress)

    def apply(self, tuning: Tuning) -> None:
        changes = tuning.offers[0].changes if tuning.offers else {}
        tuning.applied = apply_setting(self._reader, self._game, self._grid.dials, changes)

    def _dial(self, sweep: Sweep) -> Dial:
        if sweep.name == "players" and "players" not in self._game.values:
            raise UsageError(
                "--vary cannot change the number of players; choose one with --players"
            )
        # The values were parted at every comma, so a list leaves one with an open bracket.
        if any(value[0] in "[{" and not {"]", "}"} & set(value) for value in sweep.values):
            raise UsageError(
                f"--vary {sweep.name} takes single values, not lists or mappings; vary each entry "
                f"by its name or its place from 0, as in --vary {sweep.name}.1=1,2"
            )
        try:
            self._reader.read({sweep.name: sweep.values[0]})
        except UsageError as error:
            raise UsageError(str(error).replace("--set", "--vary", 1)) from None
        except GameError:
            pass  # The name is sound, and this value will be rejected in its turn.
        return dial_of(self._game, sweep)

    def _work_out(self, request: StudyRequest, progress: Progress) -> Tuning:
        screen = self._screen
        ranking = search_exactly(screen, Random(request.seed), progress, enough=FINALISTS)
        best = allowed(ranking, FINALISTS, screen.passes_check)
        best.sort(key=lambda one: (one.miss, one.upheaval[0], one.reprint or 0))
        tried = sum(UNCHANGED not in setting for setting in screen.candidates)
        today = screen.candidate(self._grid.today).exact
        return self._tuning([self._offer(one, []) for one in best], today, tried)

    def _play(self, study: Study, request: StudyRequest, progress: Progress) -> Tuning:
        screen = self._screen
        played = [aim for aim in self._aims if aim.is_played]
        gauges = [Gauge(aim, study.setting, request.seed, self._cards) for aim in played]
        tournament = Tournament(screen, study, gauges, request, progress)
        confirmed = tournament.confirm(tournament.finalists(len(played) < len(self._aims)))
        offered = [
            one
            for one in confirmed
            if UNCHANGED not in one.candidate.setting and screen.passes_check(one.candidate)
        ]
        best = sorted(offered, key=_merit)[:FINALISTS]
        now = (one for one in confirmed if one.candidate.setting == self._grid.today)
        tuning = self._tuning(
            [self._offer(one.candidate, one.readings) for one in best],
            next((self._in_order(one.candidate, one.readings) for one in now), []),
            tournament.tried,
        )
        tuning.games, tuning.confirming_games = tournament.played, tournament.confirming_games
        tuning.conditions = _conditions(study, request)
        tuning.warnings = [warning for gauge in gauges for warning in gauge.warnings()]
        return tuning

    def _offer(self, candidate: Candidate, played: list[Measurement]) -> Offer:
        changes = self._grid.changes(candidate.setting)
        return Offer(changes, self._in_order(candidate, played), candidate.reprint or 0)

    def _in_order(self, candidate: Candidate, played: list[Measurement]) -> list[Measurement]:
        readings: dict[Aim, Measurement] = {one.aim: one for one in (*candidate.exact, *played)}
        return [readings[aim] for aim in self._aims]

    def _tuning(self, offers: list[Offer], today: list[Measurement], tried: int) -> Tuning:
        candidates = self._screen.candidates.values()
        return Tuning(
            title=self._game.title,
            dials=self._grid.dials,
            offers=offers,
            today=today,
            possible=self._grid.size,
            tried=tried,
            rejected=[
                one.error for one in candidates if one.error and UNCHANGED not in one.setting
            ],
        )


def _merit(one: Confirmed) -> tuple[float, ...]:
    """Met, undecided, then missed. The least changed that looks met is best, else the closest."""
    candidate = one.candidate
    verdict = combined_verdict([*candidate.exact, *one.readings])
    tier = ("met", "undecided", "missed").index(verdict)
    miss = candidate.miss + sum(reading.miss for reading in one.pooled)
    if candidate.miss or not all(r.is_promising for r in (*one.readings, *one.pooled)):
        return tier, 1, miss, *candidate.upheaval
    changes, distance = candidate.upheaval
    return tier, 0, changes, miss, candidate.reprint or 0, distance


def _conditions(study: Study, request: StudyRequest) -> str:
    setting = study.setting
    mix = list(dict.fromkeys(setting.strategies))
    who = f"all {mix[0]}" if len(mix) == 1 else f"{listed(mix)} in rotation"
    parts = counted(setting.players, "player"), setting.mode, who, f"seed {request.seed}"
    return ", ".join(filter(None, parts))
