"""What a search found, as JSON and in words."""

from __future__ import annotations

import math
import shlex
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from punchboard.model.problems import Problem
from punchboard.model.values import interpret, is_empty, shown, to_json
from punchboard.model.wording import counted, listed
from punchboard.tuning.aims import Measurement, Verdict, combined_verdict
from punchboard.tuning.budget import MOST_GAMES, budget_to_confirm
from punchboard.tuning.dials import Dial

_DECIMALS = 6


@dataclass
class Offer:
    changes: dict[str, str]
    readings: list[Measurement]  # in the order that the aims were given
    reprint: int

    @property
    def verdict(self) -> Verdict:
        return combined_verdict(self.readings)


@dataclass(kw_only=True)
class Tuning:
    title: str
    dials: Sequence[Dial]
    offers: list[Offer]  # best first
    today: list[Measurement]
    possible: int
    tried: int
    rejected: list[Problem]  # the first error of each setting that `check` would reject
    games: int = 0
    confirming_games: int = 0
    conditions: str = ""  # who played
    warnings: list[str] = field(default_factory=list)
    applied: list[str] | None = None  # the files that were changed, if that was asked for

    @property
    def met(self) -> bool:
        return bool(self.offers) and self.offers[0].verdict == "met"

    @property
    def games_to_settle(self) -> int | None:
        """The fresh games that should decide the first offer, if it is open and a search could."""
        if not self.offers or self.offers[0].verdict != "undecided":
            return None
        games = self.confirming_games * max(one.shortfall for one in self.offers[0].readings)
        if games > MOST_GAMES:
            return None
        step = 10 ** max(1, len(str(int(games))) - 2)  # It is an estimate, so two figures will do.
        rounded: int = math.ceil(games / step) * step
        return rounded if budget_to_confirm(rounded) <= MOST_GAMES else None

    def as_json(self) -> dict[str, Any]:
        return {
            "settings": [
                {
                    "set": self._values(offer.changes),
                    "aims": list(map(_as_json, offer.readings)),
                    "met": offer.verdict == "met",
                    "verdict": offer.verdict,
                    "changes": list(offer.changes),
                    "reprint": offer.reprint,
                }
                for offer in self.offers
            ],
            "met": self.met,
            "now": {"set": self._values({}), "aims": list(map(_as_json, self.today))},
            "possible": self.possible,
            "tried": self.tried,
            "rejected": len(self.rejected),
            "games": self.games,
            "confirming_games": self.confirming_games,
            "games_to_settle": self.games_to_settle,
            "warnings": self.warnings,
            "applied": self.applied,
        }

    def __str__(self) -> str:
        return "\n".join(self._lines())

    def _values(self, changes: dict[str, str]) -> dict[str, Any]:
        return {
            dial.name: to_json(
                interpret(changes[dial.name]) if dial.name in changes else dial.today
            )
            for dial in self.dials
        }

    def _lines(self) -> Iterator[str]:
        yield f"{self.title}: tried {self.tried:,} of {counted(self.possible, 'setting')}."
        if self.rejected:
            yield f"{len(self.rejected):,} would fail `check`, with errors such as this:"
            yield f"   {self.rejected[0].message}"
        if self.games:
            yield f"Played {counted(self.games, 'game')}: {self.conditions}."
            yield (
                f"Each played figure below is from {self.confirming_games:,} fresh games that had "
                "no part in the search, with its 95% interval."
            )
        if self.today:
            yield from ("", "As it is now")
            yield from _table(self.today)
        if not self.offers:
            yield from ("", "No setting can be offered, since `check` rejects all that were tried.")
            return
        if not self.met:
            yield from ("", self._what_is_known())
        for number, offer in enumerate(self.offers, 1):
            yield from ("", f"{number}. {self._heading(offer)}")
            yield from _table(offer.readings)
        best = self.offers[0]
        if best.verdict == "undecided":
            yield from ("", *self._how_to_settle())
        if best.changes and self.applied is None:
            words = [word for pair in best.changes.items() for word in ("--set", "=".join(pair))]
            yield from ("", f"To try the first, give any command {shlex.join(words)}")

    def _what_is_known(self) -> str:
        if self.offers[0].verdict == "undecided":
            return (
                f"Undecided: {self.confirming_games:,} games each are too few to say whether "
                "the first of these meets the aims."
            )
        if self.games:  # The others lost their races on a few games, which proves nothing of them.
            return "What came closest in the search misses the aims."
        which = "No setting" if self.tried == self.possible else "No setting that was tried"
        return f"{which} meets the aims. These come closest."

    def _how_to_settle(self) -> Iterator[str]:
        yield '"Undecided" means that the interval allows both meeting the aim and missing it.'
        if games := self.games_to_settle:
            yield (
                f"If its figures hold, about {games:,} fresh games would settle the first setting. "
                f"--games {budget_to_confirm(games)} gives it enough."
            )
        else:
            yield "The first is too near the edge of an aim for a search to settle. Widen that aim."

    def _heading(self, offer: Offer) -> str:
        if not offer.changes:
            return "Change nothing"
        moves = [
            f"{dial.name} from {'nothing' if is_empty(dial.today) else shown(dial.today)} "
            f"to {offer.changes[dial.name]}"
            for dial in self.dials
            if dial.name in offer.changes
        ]
        pieces = counted(offer.reprint, "piece") if offer.reprint else "nothing"
        return f"Change {listed(moves)} ({pieces} to reprint)"


def _as_json(reading: Measurement) -> dict[str, Any]:
    value, interval = reading.value, reading.interval
    return {
        "aim": reading.aim.text,
        "value": None if value is None else _tidy(value),
        "met": reading.verdict == "met",
        "verdict": reading.verdict,
        "interval": list(map(_tidy, interval)) if interval else None,
        "certain": reading.verdict != "undecided",
    }


def _tidy(value: float) -> float:
    return int(value) if value == int(value) else round(value, _DECIMALS)


def _table(readings: Sequence[Measurement]) -> Iterator[str]:
    rows = [(reading.aim.text, _figure(reading), _verdict(reading)) for reading in readings]
    aims, figures = (max(len(row[column]) for row in rows) for column in (0, 1))
    for aim, figure, verdict in rows:
        yield f"   {aim:<{aims}}   {figure:<{figures}}   {verdict}"


def _figure(reading: Measurement) -> str:
    if reading.value is None:
        return "cannot be worked out"
    if not reading.interval:
        return shown(reading.value)
    if reading.aim.expression is None:
        value, low, high = (f"{100 * n:.1f}" for n in (reading.value, *reading.interval))
        return f"a seat is {value} points off ({low} to {high})"
    places = 2 if max(map(abs, reading.interval)) >= 1 else 3
    value, low, high = (f"{n:.{places}f}" for n in (reading.value, *reading.interval))
    return f"{value} ({low} to {high})"


def _verdict(reading: Measurement) -> str:
    if reading.verdict != "undecided" or reading.aim.is_point or not reading.aim.expression:
        return reading.verdict
    return f"undecided, but more likely {'missed' if reading.miss else 'met'}"
