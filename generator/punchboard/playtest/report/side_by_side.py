"""The same figures of several runs, lined up."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from punchboard.playtest.estimates import Series
from punchboard.playtest.report.sections import card_names
from punchboard.playtest.study import StudyRun

Key = tuple[str | int, ...]

_OF_A_CARD = {"drawn": "drawn", "used": "used", "held_by_winner": "winner holds"}


class ComparisonLine(NamedTuple):
    key: Key  # what the JSON calls it; `group` and `name` are for people
    group: str
    name: str
    series: Sequence[Series | None]  # one for each run; None where the figure does not apply


def game_lines(runs: Sequence[StudyRun]) -> Iterator[ComparisonLine]:
    every = [run.figures for run in runs]
    yield ComparisonLine(("rounds",), "Length", "Rounds", [f.rounds.mean for f in every])
    yield ComparisonLine(("turns",), "Length", "Turns", [f.turns.mean for f in every])
    yield from _lined(("teams",), "Wins by team", [f.teams for f in every])
    for seat in range(max(len(f.seats) for f in every)):
        wins = [f.seats[seat] if seat < len(f.seats) else None for f in every]
        yield ComparisonLine(("seats", seat), "Wins by seat", f"Seat {seat + 1}", wins)
    if len(every[0].strategies) > 1:
        yield from _lined(("strategies",), "Wins by strategy", [f.strategies for f in every])
    once = every[0].stopped.chances
    endings = [f.endings for f in every]
    yield from _lined(("endings",), "How games end", endings, [Series({}, once, True)] * len(runs))
    yield ComparisonLine(
        ("unfinished",), "How games end", "Never ended", [f.stopped for f in every]
    )
    for name in dict.fromkeys(name for f in every for name in f.labels):
        labels = [f.labels.get(name, {}) for f in every]
        yield from _lined(("labels", name), name, labels, list(map(_none_of, labels)))
    measures = [{name: spread.mean for name, spread in f.measures.items()} for f in every]
    yield from _lined(("measures",), "Measures", measures)
    counts = [{name: count.mean for name, count in f.counts.items()} for f in every]
    never = [Series({}, once, False)] * len(runs)
    yield from _lined(("counts",), "Events, in a game", counts, never)


def card_lines(old: StudyRun, new: StudyRun) -> Iterator[ComparisonLine]:
    """Of the cards that both have."""
    names = card_names(new, [key for key in new.figures.cards if key in old.figures.cards])
    for key, name in names.items():
        pairs = zip(old.figures.cards[key], new.figures.cards[key], strict=True)
        for (what, words), pair in zip(_OF_A_CARD.items(), pairs, strict=True):
            yield ComparisonLine(("cards", *key, what), "Cards", f"{name}: {words}", pair)


def _lined(
    key: Key,
    group: str,
    runs: Sequence[Mapping[str, Series]],
    if_absent: Sequence[Series | None] = (),
) -> Iterator[ComparisonLine]:
    fallbacks = if_absent or [None] * len(runs)
    for name in dict.fromkeys(name for run in runs for name in run):
        found = [run.get(name, fallback) for run, fallback in zip(runs, fallbacks, strict=True)]
        yield ComparisonLine((*key, name), group, name, found)


def _none_of(shares: Mapping[str, Series]) -> Series | None:
    """A share of 0, out of the same chances as the others."""
    return next((Series({}, series.chances, True) for series in shares.values()), None)
