"""The figures of one run."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from statistics import median
from typing import NamedTuple, TypeVar

from punchboard.playtest.estimates import Series
from punchboard.playtest.kit.record import CardKey, Record

Name = TypeVar("Name")


class Spread(NamedTuple):
    mean: Series
    values: list[float]  # in order

    def quantile(self, share: float) -> float:
        return self.values[round(share * (len(self.values) - 1))]

    @property
    def median(self) -> float:
        return median(self.values)


class Count(NamedTuple):
    mean: Series  # in a game
    games: Series  # the share in which it happened


class Card(NamedTuple):
    drawn: Series  # times in a game
    used: Series
    held: Series | None  # the share of won games in which a winner ended with it


class Figures:
    """Each is worked out when it is first asked for, since a search reads few of them.

    `cards` are all of the game's rows. Those of components that saw no play are left out.
    """

    def __init__(self, records: Sequence[Record], cards: Iterable[CardKey]) -> None:
        self._records, self._card_keys = records, cards
        self.games = len(records)
        self._once = [1] * len(records)
        self._never = Series({}, self._once, True)

    @cached_property
    def unfinished(self) -> list[int]:
        """Their seeds."""
        return [record.seed for record in self._records if record.ending is None]

    @cached_property
    def stopped(self) -> Series:
        return self._shares(lambda record: [record.ending is None]).get(True, self._never)

    @cached_property
    def rounds(self) -> Spread:
        """A game that was stopped counts as long as it got."""
        return _spread([[record.rounds] for record in self._records])

    @cached_property
    def turns(self) -> Spread:
        return _spread([[record.turns] for record in self._records])

    @cached_property
    def seats(self) -> list[Series]:
        wins = self._shares(lambda record: record.winners)
        return [wins.get(seat, self._never) for seat in range(len(self._records[0].strategies))]

    @property
    def fair_share(self) -> float:
        """What each seat would win if none were favoured."""
        return sum(seat.value for seat in self.seats) / len(self.seats)

    @cached_property
    def strategies(self) -> dict[str, Series]:
        return _strategies(self._records)

    @cached_property
    def teams(self) -> dict[str, Series]:
        wins = self._shares(lambda record: (record.teams[seat] for seat in record.winners))
        teams = _names(record.teams for record in self._records)
        return {team: wins.get(team, self._never) for team in teams if team}

    @cached_property
    def endings(self) -> dict[str, Series]:
        return _commonest(self._shares(lambda record: [record.ending] if record.ending else []))

    @cached_property
    def counts(self) -> dict[str, Count]:
        happened = self._shares(lambda record: (name for name, n in record.counts.items() if n))
        means = _series((record.counts for record in self._records), self._once, False)
        return {name: Count(means[name], happened.get(name, self._never)) for name in sorted(means)}

    @cached_property
    def measures(self) -> dict[str, Spread]:
        return {
            name: _spread([record.measures.get(name, []) for record in self._records])
            for name in sorted(_names(record.measures for record in self._records))
        }

    @cached_property
    def labels(self) -> dict[str, dict[str, Series]]:
        return {
            name: _labels([record.labels.get(name, []) for record in self._records])
            for name in sorted(_names(record.labels for record in self._records))
        }

    @cached_property
    def cards(self) -> dict[CardKey, Card]:
        return _cards(self._records, self._card_keys, self._once)

    def _shares(self, names: Callable[[Record], Iterable[Name]]) -> dict[Name, Series]:
        games = (dict.fromkeys(names(record), 1) for record in self._records)
        return _series(games, self._once, True)


def _series(
    games: Iterable[Mapping[Name, float]], chances: list[int], is_share: bool
) -> dict[Name, Series]:
    totals: dict[Name, dict[int, float]] = defaultdict(dict)
    for game, amounts in enumerate(games):
        for name, amount in amounts.items():
            totals[name][game] = amount
    return {name: Series(found, chances, is_share) for name, found in totals.items()}


def _spread(games: list[list[float]]) -> Spread:
    totals = {game: sum(values) for game, values in enumerate(games)}
    mean = Series(totals, [len(values) for values in games], False)
    return Spread(mean, sorted(value for values in games for value in values))


def _labels(games: list[list[str]]) -> dict[str, Series]:
    return _commonest(_series(map(Counter, games), [len(labels) for labels in games], True))


def _strategies(records: Sequence[Record]) -> dict[str, Series]:
    """The share of the seats playing each that won."""
    return {
        name: Series(
            {
                game: sum(record.strategies[seat] == name for seat in record.winners)
                for game, record in enumerate(records)
            },
            [record.strategies.count(name) for record in records],
            True,
        )
        for name in _names(record.strategies for record in records)
    }


def _cards(
    records: Sequence[Record], cards: Iterable[CardKey], once: list[int]
) -> dict[CardKey, Card]:
    won = [int(bool(record.winners)) for record in records]
    drawn = _series((record.drawn for record in records), once, False)
    used = _series((record.used for record in records), once, False)
    held = _series((dict.fromkeys(record.held, 1) for record in records), won, True)
    in_play = {component for component, _ in (*drawn, *used, *held)}
    holdable = {component for component, _ in held}
    never, never_held = Series({}, once, False), Series({}, won, True)
    return {
        key: Card(
            drawn.get(key, never),
            used.get(key, never),
            held.get(key, never_held) if key[0] in holdable else None,
        )
        for key in cards
        if key[0] in in_play
    }


def _names(games: Iterable[Iterable[str]]) -> list[str]:
    return list(dict.fromkeys(name for names in games for name in names))


def _commonest(series: dict[str, Series]) -> dict[str, Series]:
    return dict(sorted(series.items(), key=lambda entry: (-entry[1].total, entry[0])))
