"""The figures of one run."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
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


@dataclass
class Figures:
    games: int
    unfinished: list[int]  # their seeds
    stopped: Series
    rounds: Spread  # a game that was stopped counts as long as it got
    turns: Spread
    seats: list[Series]
    strategies: dict[str, Series]
    teams: dict[str, Series]
    endings: dict[str, Series]
    counts: dict[str, Count]
    measures: dict[str, Spread]
    labels: dict[str, dict[str, Series]]
    cards: dict[CardKey, Card]

    @property
    def fair_share(self) -> float:
        """What each seat would win if none were favoured."""
        return sum(seat.value for seat in self.seats) / len(self.seats)


def figures_of(records: Sequence[Record], cards: Iterable[CardKey]) -> Figures:
    """`cards` are all of the game's rows. Those of components that saw no play are left out."""
    once = [1] * len(records)

    def shares(names: Callable[[Record], Iterable[Name]]) -> dict[Name, Series]:
        return _series((dict.fromkeys(names(record), 1) for record in records), once, True)

    nothing = Series({}, once, True)
    seats = shares(lambda record: record.winners)
    teams = shares(lambda record: (record.teams[seat] for seat in record.winners))
    happened = shares(lambda record: (name for name, n in record.counts.items() if n))
    counts = _series((record.counts for record in records), once, False)
    return Figures(
        games=len(records),
        unfinished=[record.seed for record in records if record.ending is None],
        stopped=shares(lambda record: [record.ending is None]).get(True, nothing),
        rounds=_spread([[record.rounds] for record in records]),
        turns=_spread([[record.turns] for record in records]),
        seats=[seats.get(seat, nothing) for seat in range(len(records[0].strategies))],
        strategies=_strategies(records),
        teams={t: teams.get(t, nothing) for t in _names(r.teams for r in records) if t},
        endings=_commonest(shares(lambda record: [record.ending] if record.ending else [])),
        counts={name: Count(counts[name], happened.get(name, nothing)) for name in sorted(counts)},
        measures={
            name: _spread([record.measures.get(name, []) for record in records])
            for name in sorted(_names(record.measures for record in records))
        },
        labels={
            name: _labels([record.labels.get(name, []) for record in records])
            for name in sorted(_names(record.labels for record in records))
        },
        cards=_cards(records, cards, once),
    )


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
