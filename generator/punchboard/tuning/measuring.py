"""A played aim's value over some games, and its 95% interval."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from itertools import cycle, islice
from statistics import NormalDist, fmean
from typing import Any

from jinja2 import nodes

from punchboard.expressions.access import Miswritten
from punchboard.expressions.language import Language
from punchboard.expressions.scope import Scope
from punchboard.model.problems import Fault
from punchboard.model.wording import quoted, suggestion
from punchboard.playtest.estimates import Series
from punchboard.playtest.figures import Count, Figures
from punchboard.playtest.kit.record import CardKey, Record
from punchboard.playtest.report.data import count_as_json, json_entries, share_as_json
from punchboard.playtest.running.playing import PlaySetting
from punchboard.tuning.aims import PLAY, Aim, Measurement

BLOCKS = 16
_STUDENTS_T = 2.131  # at 95%, with one degree of freedom fewer than there are blocks
# Where `play` leaves out what never happened, and how many names deep that is.
_OCCASIONAL = {"endings": 1, "counts": 1, "labels": 2}


class Gauge:
    """Measures one played aim, for any setting."""

    def __init__(self, aim: Aim, setting: PlaySetting, seed: int, cards: Sequence[CardKey]) -> None:
        self.aim = aim
        self.fault: Fault | None = None  # the first time that it could not be worked out
        self._setting, self._seed, self._cards = setting, seed, cards
        self._paths = list(aim.paths())
        keys = list(json_entries(Figures([], cards), setting, seed))
        self._keys = {key for path in self._paths for key in path[:1] or keys}
        for key in sorted(self._keys.difference(keys)):
            raise aim.refusal(Fault(f"play has no {quoted(key)}{suggestion(key, keys)}"))
        # For each place where the aim may name what never happened, the names that did.
        self._seen: dict[tuple[str, ...], set[str]] = {}

    def value(self, scope: Scope, records: Sequence[Record]) -> float | None:
        figures = Figures(records, self._cards)
        if self.aim.expression is None:
            return max(abs(seat.value - figures.fair_share) for seat in figures.seats)
        try:
            return self.aim.value_in(self._with_play(scope, figures))
        except Miswritten as fault:
            raise self.aim.refusal(fault) from None
        except Fault as fault:
            self.fault = self.fault or fault
            return None

    def reading(self, scope: Scope, records: Sequence[Record]) -> Measurement:
        value = self.value(scope, records)
        if value is None:
            return Measurement(self.aim, None)
        if self.aim.expression is None:
            return Measurement(self.aim, value, _interval_of_gap(Figures(records, self._cards)))
        interval = self._own_interval(scope, records) or self._by_halves(scope, records, value)
        return Measurement(self.aim, value if interval else None, interval)

    def warnings(self) -> Iterator[str]:
        """A name that no game ever gave may be a slip of the fingers."""
        for *owner, name in dict.fromkeys(self._occasional()):
            if name not in (seen := self._seen.get(tuple(owner), set())):
                yield (
                    f"no game had {quoted(name)} among play.{'.'.join(owner)}, so it counted as 0"
                    + suggestion(name, sorted(seen))
                )

    def _occasional(self) -> Iterator[tuple[str, ...]]:
        for path in self._paths:
            depth = _OCCASIONAL.get(path[0], 0) if path else 0
            # The last step of `play.counts.values()` is a method, and has nothing after it.
            if depth and len(path) > depth + 1:
                yield path[: depth + 1]

    def _with_play(self, scope: Scope, figures: Figures) -> Scope:
        entries = json_entries(figures, self._setting, self._seed)
        play: dict[str, Any] = {key: entries[key]() for key in entries if key in self._keys}
        absent = []
        for *owner, name in self._occasional():
            holder = play
            for step in owner:
                holder = holder.setdefault(step, {})
            self._seen.setdefault(tuple(owner), set()).update(holder)
            absent.append((owner[0], holder, name))
        never = Series({}, [1] * figures.games, True)
        for key, holder, name in absent:
            if name not in holder:
                is_count = key == "counts"
                holder[name] = (
                    count_as_json(Count(never, never)) if is_count else share_as_json(never)
                )
        return scope.with_locals({PLAY: play})

    def _own_interval(self, scope: Scope, records: Sequence[Record]) -> tuple[float, float] | None:
        """A plain mean or share has one in the playtest, which is right for rare events too."""
        assert self.aim.expression
        syntax = self.aim.expression.syntax()
        if name := self._event_in_share_of_games(syntax):
            count = Figures(records, self._cards).counts.get(name)
            _, low, high = (count.games if count else Series({}, [1] * len(records), True)).estimate
            return low, high
        source, _, last = self.aim.expression.source.rpartition(".")
        if not (isinstance(syntax, nodes.Getattr) and last in ("mean", "share")):
            return None
        scope = self._with_play(scope, Figures(records, self._cards))
        figure = Language().expression(source).evaluate(scope)
        if isinstance(figure, dict) and "interval" in figure:
            return figure["interval"][0], figure["interval"][1]
        return None

    def _event_in_share_of_games(self, syntax: nodes.Node) -> str | None:
        """`play.counts.NAME.games / play.games` is a plain share too, though it is spelt out."""
        match syntax, self._paths:
            case (
                nodes.Div(left=nodes.Getattr(), right=nodes.Getattr()),
                [("counts", name, "games"), ("games",)],
            ):
                return name
        return None

    def _by_halves(
        self, scope: Scope, records: Sequence[Record], value: float
    ) -> tuple[float, float] | None:
        """Balanced repeated replication: how much any expression differs on halves of the games."""
        values = [self.value(scope, half) for half in _halves(records)]
        squares = [(other - value) ** 2 for other in values if other is not None]
        if not squares:
            return None
        reach = _STUDENTS_T * math.sqrt(fmean(squares))
        return value - reach, value + reach


def _halves(records: Sequence[Record]) -> Iterator[list[Record]]:
    """The rows of a Hadamard matrix choose the blocks. Each half is doubled, to keep its totals."""
    for row in range(1, BLOCKS):
        half = [
            record
            for position, record in enumerate(records)
            if (row & (position * BLOCKS // len(records))).bit_count() % 2 == 0
        ]
        yield list(islice(cycle(half), len(records)))


def _interval_of_gap(figures: Figures) -> tuple[float, float]:
    """For the seat that is furthest from an even share. Any seat may be, so it allows for all."""
    seats = len(figures.seats)
    z = NormalDist().inv_cdf(1 - 0.025 / (seats if seats > 2 else 1))
    residuals = [seat.pulls() for seat in figures.seats]
    shared = [sum(game) / seats for game in zip(*residuals, strict=True)]
    low = high = 0.0
    for seat, own in zip(figures.seats, residuals, strict=True):
        gap, reach = abs(seat.value - figures.fair_share), z * math.dist(own, shared)
        low, high = max(low, gap - reach), max(high, gap + reach)
    return low, min(high, 1)
