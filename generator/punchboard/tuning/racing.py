"""The search for played aims: successive halving on shared seeds, then fresh seeds to confirm."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import chain
from random import Random
from statistics import fmean
from typing import NamedTuple

from punchboard.builder.options import Progress
from punchboard.expressions.scope import Scope
from punchboard.playtest.kit.content import PlainGame
from punchboard.playtest.kit.record import Record
from punchboard.playtest.running.plain import plain_game
from punchboard.playtest.study import Study, StudyRequest
from punchboard.playtest.version import Version
from punchboard.tuning.aims import Measurement
from punchboard.tuning.budget import FINALISTS, confirming_budget, settings_to_confirm
from punchboard.tuning.dials import UNCHANGED, Setting
from punchboard.tuning.exact_search import MOST_SETTINGS, allowed, rank, search_exactly
from punchboard.tuning.measuring import Gauge
from punchboard.tuning.screening import Candidate, Screen, scope_of

_FIRST_HEAT_SHARE = 0.4  # of a race's games, at most
_FEWEST_GAMES = 8
_MOST_ENTRANTS = 1000
_CLIMBS = 3
_NOISE_SAMPLE = 6
_LEAST_NOISE = 1e-9
_LEVEL = 0.25  # a surprise of one standard error
# A run has a million seeds. The first of these stretches confirms, and each race has the next.
_SEEDS_IN_A_STRETCH = 100_000


@dataclass(eq=False)
class Entrant:
    candidate: Candidate
    content: PlainGame
    scope: Scope
    records: list[Record] = field(default_factory=list)  # of its latest race


class Standing(NamedTuple):
    """Less is better. An aim that is still mostly noise must not outvote one that is clear."""

    sure_miss: float  # what is left of the misses when luck is allowed for
    surprise: float  # the sum of their squares, each measured in its own noise
    offset: float

    def is_level_with(self, leader: Standing) -> bool:
        return self.sure_miss <= leader.sure_miss and self.surprise <= leader.surprise + _LEVEL


class Confirmed(NamedTuple):
    candidate: Candidate
    readings: list[Measurement]  # from the fresh seeds alone, so these are the ones to report
    pooled: list[Measurement]  # with its last race's games too, to settle the order


class Tournament:
    def __init__(
        self,
        screen: Screen,
        study: Study,
        gauges: Sequence[Gauge],
        request: StudyRequest,
        progress: Progress,
    ) -> None:
        self._screen, self._study, self._gauges = screen, study, gauges
        self._request, self._progress = request, progress
        self._random = Random(request.seed)
        self._stretches = 0
        self._bar = 0.0  # the most by which an entrant may miss the exact aims
        self.played = 0
        self._raced: set[Setting] = set()
        self.confirming_games = 0

    @property
    def tried(self) -> int:
        """How many settings were played, or ruled out with no need to play them."""
        return sum(
            setting in self._raced or bool(one.error) or one.miss > self._bar
            for setting, one in self._screen.candidates.items()
            if UNCHANGED not in setting
        )

    def finalists(self, has_exact_aims: bool) -> list[Entrant]:
        budget = self._request.games - confirming_budget(self._request.games)
        room = min(_room_for(budget), _MOST_ENTRANTS)
        qualifiers = self._qualifiers(room, has_exact_aims)
        is_everyone = len(qualifiers) <= room and self._has_seen_all()
        if is_everyone:
            ranking = self._race(self._entered(qualifiers), budget)
        else:
            ranking = self._race(self._entered(qualifiers[: _room_for(budget // 2)]), budget // 2)
            for climbs_left in range(_CLIMBS, 0, -1):
                ranking = self._climb(ranking, (budget - self.played) // climbs_left)
        self._progress("Checking the best", self.played, self._request.games)
        by_candidate = {entrant.candidate: entrant for entrant in ranking}
        passed = allowed(by_candidate, FINALISTS, self._screen.passes_check)
        return [by_candidate[candidate] for candidate in passed]

    def confirm(self, finalists: Sequence[Entrant]) -> list[Confirmed]:
        """The finalists and the game as it is, on the seeds that `playtest` would use."""
        today = self._screen.candidate(self._screen.grid.today)
        entrants = self._affordable(finalists, today)
        if today not in (entrant.candidate for entrant in entrants) and not today.error:
            entrants += self._entered([today])
        if not entrants:
            return []
        games = min((self._request.games - self.played) // len(entrants), _SEEDS_IN_A_STRETCH)
        self.confirming_games = games
        fresh = self._play(entrants, self._request.seeds[:games], "Confirming on fresh seeds")
        confirmed = [
            Confirmed(
                entrant.candidate,
                [gauge.reading(entrant.scope, records) for gauge in self._gauges],
                [gauge.reading(entrant.scope, records + entrant.records) for gauge in self._gauges],
            )
            for entrant, records in zip(entrants, fresh, strict=True)
        ]
        for index, gauge in enumerate(self._gauges):
            if gauge.fault and all(one.readings[index].value is None for one in confirmed):
                raise gauge.aim.refusal(gauge.fault)
        return confirmed

    def _affordable(self, finalists: Sequence[Entrant], today: Candidate) -> list[Entrant]:
        """A few games spread over many settings would say nothing about any of them."""
        places = settings_to_confirm(self._request.games - self.played) - (not today.error)
        others = [entrant for entrant in finalists if entrant.candidate is not today]
        if len(others) <= places or not all(entrant.records for entrant in others):
            return list(finalists)  # Without a race, nothing says which to leave out.
        dropped = sorted(others, key=self._changes_if_on_target)[places:]
        return [entrant for entrant in finalists if entrant not in dropped]

    def _changes_if_on_target(self, entrant: Entrant) -> float:
        misses = (g.aim.miss(g.value(entrant.scope, entrant.records)) for g in self._gauges)
        return math.inf if entrant.candidate.miss or any(misses) else entrant.candidate.upheaval[0]

    def _qualifiers(self, room: int, has_exact_aims: bool) -> list[Candidate]:
        """Games are spent only on allowed settings that meet the exact aims, or come closest."""
        screen = self._screen
        if has_exact_aims:
            ranking = search_exactly(screen, self._random, self._progress)
            closest = allowed(ranking, FINALISTS, screen.keeps_rules)
            self._bar = closest[-1].miss if closest and closest[0].miss else 0
            settings = [one.setting for one in ranking if one.miss <= self._bar]
        else:
            settings = screen.grid.sample(MOST_SETTINGS, self._random)
        # One more than there is room for shows that not all of them can race.
        near, far = settings[: room // 6], settings[room // 6 :]
        self._random.shuffle(far)
        return self._admitted([*near, *far], room + 1)

    def _has_seen_all(self) -> bool:
        seen = sum(UNCHANGED not in setting for setting in self._screen.candidates)
        return seen == self._screen.grid.size

    def _admitted(self, settings: Iterable[Setting], room: int) -> list[Candidate]:
        admitted: list[Candidate] = []
        for setting in settings:
            if len(admitted) == room:
                break
            self._progress("Checking the rules", len(admitted), room)
            candidate = self._screen.candidate(setting)
            if candidate.miss <= self._bar and self._screen.keeps_rules(candidate):
                admitted.append(candidate)
        return admitted

    def _entered(self, candidates: Iterable[Candidate]) -> list[Entrant]:
        games = ((one, self._screen.game(one.setting)) for one in sorted(candidates, key=rank))
        return [Entrant(one, plain_game(game), scope_of(game)) for one, game in games]

    def _climb(self, ranking: list[Entrant], budget: int) -> list[Entrant]:
        """Where not every setting could race, the leaders race again with their neighbours."""
        leaders = ranking[:FINALISTS]
        own = [leader.candidate.setting for leader in leaders]
        nearby = (other for setting in own for other in self._screen.grid.neighbours(setting))
        settings = (other for other in dict.fromkeys(nearby) if other not in own)
        newcomers = self._admitted(settings, max(0, _room_for(budget) - len(leaders)))
        if not newcomers:
            return ranking
        ahead = self._race([*leaders, *self._entered(newcomers)], budget)
        again = {entrant.candidate for entrant in ahead}
        return [*ahead, *(entrant for entrant in ranking if entrant.candidate not in again)]

    def _race(self, entrants: list[Entrant], budget: int) -> list[Entrant]:
        """Best first. After each heat the worse half drop out, and the rest play more games."""
        self._raced.update(entrant.candidate.setting for entrant in entrants)
        self._stretches += 1
        first = self._request.seeds.start + self._stretches * _SEEDS_IN_A_STRETCH
        seeds = range(first, first + _SEEDS_IN_A_STRETCH)
        for entrant in entrants:
            entrant.records = []
        out: list[Entrant] = []
        while len(entrants) > FINALISTS:
            heats = math.ceil(math.log2(len(entrants) / FINALISTS))
            games = budget // heats // len(entrants)
            if not out:
                games = max(games, min(_FEWEST_GAMES, budget // len(entrants)), 1)
            heat, seeds = seeds[:games], seeds[games:]
            budget -= len(heat) * len(entrants)
            task = f"Racing {len(entrants)} settings"
            for entrant, records in zip(entrants, self._play(entrants, heat, task), strict=True):
                entrant.records += records
            ranking = self._ranked(entrants)
            staying = max(FINALISTS, math.ceil(len(entrants) / 2))
            entrants, out = ranking[:staying], ranking[staying:] + out
        return entrants + out

    def _ranked(self, entrants: list[Entrant]) -> list[Entrant]:
        """Every third place goes to the least changed of those that luck could have held back."""
        noises = [self._noise(gauge, entrants) for gauge in self._gauges]
        standings = {entrant: self._standing(entrant, noises) for entrant in entrants}
        by_aims = sorted(entrants, key=standings.__getitem__)
        leader = standings[by_aims[0]]
        modest = sorted(
            (entrant for entrant in by_aims if standings[entrant].is_level_with(leader)),
            key=lambda entrant: entrant.candidate.upheaval[0],
        )
        ranking: dict[Entrant, None] = {}
        queues = [iter(by_aims), chain(modest, by_aims)]
        for place in range(len(entrants)):
            queue = queues[place % 3 == 1]
            ranking[next(entrant for entrant in queue if entrant not in ranking)] = None
        return list(ranking)

    def _standing(self, entrant: Entrant, noises: Sequence[float]) -> Standing:
        sure_miss, surprise, offset = entrant.candidate.miss, 0.0, 0.0
        for gauge, noise in zip(self._gauges, noises, strict=True):
            value = gauge.value(entrant.scope, entrant.records)
            sure_miss += max(0, gauge.aim.miss(value) - noise)
            surprise += (gauge.aim.miss(value) / noise) ** 2
            offset += gauge.aim.offset(value)
        return Standing(sure_miss, surprise, offset)

    def _noise(self, gauge: Gauge, entrants: list[Entrant]) -> float:
        """How far luck may move a miss: half of an interval, for a few of the entrants."""
        some = entrants[:: math.ceil(len(entrants) / _NOISE_SAMPLE)]
        intervals = (gauge.reading(entrant.scope, entrant.records).interval for entrant in some)
        reaches = [(interval[1] - interval[0]) / 2 for interval in intervals if interval]
        return max(fmean(reaches or [0]) / gauge.aim.scale, _LEAST_NOISE)

    def _play(self, entrants: Sequence[Entrant], seeds: range, task: str) -> list[list[Record]]:
        before = self.played
        self.played += len(seeds) * len(entrants)
        return self._study.play_each(
            [entrant.content for entrant in entrants],
            seeds,
            lambda done: self._progress(task, before + done, self._request.games),
            lambda index: Version.of(self._screen.game(entrants[index].candidate.setting)),
        )


def _room_for(budget: int) -> int:
    """How many settings a race of so many games can tell apart."""
    return max(FINALISTS, int(budget * _FIRST_HEAT_SHARE) // _FEWEST_GAMES)
