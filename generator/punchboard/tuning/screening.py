"""All that can be known of a setting without playing it: its exact aims, and if it is allowed."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from punchboard.builder.options import Options
from punchboard.builder.proof import Proof, make_proof
from punchboard.changes.compare import compare
from punchboard.expressions.access import Miswritten
from punchboard.expressions.scope import Scope
from punchboard.model.cache import Caches
from punchboard.model.game import Game
from punchboard.model.problems import Fault, GameError, Problem, Problems
from punchboard.rules.checks import check_content
from punchboard.rules.context import Context
from punchboard.tuning.aims import Aim, Measurement
from punchboard.tuning.dials import Setting, SettingGrid
from punchboard.tuning.rereading import Rereader


@dataclass(eq=False)
class Candidate:
    setting: Setting
    upheaval: tuple[int, float]
    exact: list[Measurement] = field(default_factory=list)
    error: Problem | None = None  # why `check` would reject it, once that is known
    are_rules_checked: bool = False
    reprint: int | None = None  # known once it has passed the whole of `check`

    @property
    def miss(self) -> float:
        return round(sum(reading.miss for reading in self.exact), 12)


class Screen:
    """The checks get dearer, so each is made only of the settings that still matter."""

    def __init__(
        self, reader: Rereader, today: Game, grid: SettingGrid, aims: Sequence[Aim]
    ) -> None:
        self.grid = grid
        self.candidates: dict[Setting, Candidate] = {}
        self._reader, self._today = reader, today
        self._aims = [aim for aim in aims if not aim.is_played]
        self._faults: dict[Aim, Fault] = {}
        self._caches = Caches()
        self._last = grid.today, today

    def game(self, setting: Setting) -> Game:
        if self._last[0] != setting:
            self._last = setting, self._reader.read(self.grid.changes(setting))
        return self._last[1]

    def candidate(self, setting: Setting) -> Candidate:
        if setting not in self.candidates:
            candidate = self.candidates[setting] = Candidate(setting, self.grid.upheaval(setting))
            try:
                game = self.game(setting)
            except GameError as error:
                candidate.error = _first_error(error.problems)
            else:
                candidate.error = _first_error(game.problems)
                candidate.exact = [self._reading(aim, scope_of(game)) for aim in self._aims]
        return self.candidates[setting]

    def keeps_rules(self, candidate: Candidate) -> bool:
        if not (candidate.error or candidate.are_rules_checked):
            problems = Problems()
            check_content(self.game(candidate.setting), problems)
            candidate.error, candidate.are_rules_checked = _first_error(problems), True
        return not candidate.error

    def passes_check(self, candidate: Candidate) -> bool:
        """This draws every piece, and so also finds how many would be printed again."""
        if self.keeps_rules(candidate) and candidate.reprint is None:
            before = self._todays_proof
            is_today = candidate.setting == self.grid.today
            proof = before if is_today else self._proof(self.game(candidate.setting))
            candidate.error = _first_error(proof.problems)
            if not candidate.error:
                changes = [] if is_today else compare(before, proof)
                candidate.reprint = sum(change.print for change in changes)
        return not candidate.error

    def require_workable_aims(self) -> None:
        """An aim may fail for some settings. One that fails for all of them is a mistake."""
        readings = (reading for one in self.candidates.values() for reading in one.exact)
        workable = {reading.aim for reading in readings if reading.value is not None}
        for aim, fault in self._faults.items():
            if aim not in workable:
                raise aim.refusal(fault)

    @cached_property
    def _todays_proof(self) -> Proof:
        return self._proof(self._today)

    def _proof(self, game: Game) -> Proof:
        proof = make_proof(game, Options(caches=self._caches))
        self._caches = proof.reusable_caches.handed_on()
        return proof

    def _reading(self, aim: Aim, scope: Scope) -> Measurement:
        try:
            return Measurement(aim, aim.value_in(scope))
        except Miswritten as fault:
            raise aim.refusal(fault) from None
        except Fault as fault:
            self._faults.setdefault(aim, fault)
            return Measurement(aim, None)


def scope_of(game: Game) -> Scope:
    """An aim sees what a rule sees."""
    return Context(game, Problems()).scope()


def _first_error(problems: Iterable[Problem]) -> Problem | None:
    return next((problem for problem in problems if problem.level == "error"), None)
