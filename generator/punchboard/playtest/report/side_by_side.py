"""The same figures of several runs, lined up."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from punchboard.playtest.report.estimates import Series
from punchboard.playtest.study import Run


class Line(NamedTuple):
    group: str
    name: str
    series: list[Series | None]  # one for each run; None where the figure does not apply


def game_lines(runs: Sequence[Run]) -> Iterator[Line]:
    every = [run.figures for run in runs]
    yield from _lined("Length", [{"Rounds": f.rounds.mean, "Turns": f.turns.mean} for f in every])
    yield from _lined("Wins by team", [f.teams for f in every])
    seats = [{f"Seat {n}": seat for n, seat in enumerate(f.seats, 1)} for f in every]
    yield from _lined("Wins by seat", seats)
    if len(every[0].strategies) > 1:
        yield from _lined("Wins by strategy", [f.strategies for f in every])
    endings = [{**f.endings, "Never ended": f.stopped} for f in every]
    yield from _lined("How games end", endings, absent_is_zero=True)
    for name in dict.fromkeys(name for f in every for name in f.labels):
        yield from _lined(name, [f.labels.get(name, {}) for f in every], absent_is_zero=True)
    yield from _lined("Measures", [{n: s.mean for n, s in f.measures.items()} for f in every])
    for line in _lined(
        "Events, in a game", [{n: c.mean for n, c in f.counts.items()} for f in every]
    ):
        never = Series({}, every[0].stopped.chances, False)
        yield line._replace(series=[series or never for series in line.series])


def card_lines(runs: Sequence[Run]) -> Iterator[Line]:
    yield from _lined(
        "Cards",
        [
            {
                f"{component}.{id_} {what}": series
                for (component, id_), card in run.figures.cards.items()
                for what, series in zip(("drawn", "used", "held by a winner"), card, strict=True)
                if series
            }
            for run in runs
        ],
    )


def _lined(
    group: str, runs: Sequence[Mapping[str, Series]], *, absent_is_zero: bool = False
) -> Iterator[Line]:
    for name in dict.fromkeys(name for run in runs for name in run):
        found = [run.get(name) or (_none_of(run) if absent_is_zero else None) for run in runs]
        yield Line(group, name, found)


def _none_of(shares: Mapping[str, Series]) -> Series | None:
    """A share of 0, out of the same chances as the others."""
    return next((Series({}, series.chances, True) for series in shares.values()), None)
