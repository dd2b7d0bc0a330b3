"""A report as JSON. Its keys are public."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from punchboard.playtest.estimates import Estimate, Series
from punchboard.playtest.figures import Spread
from punchboard.playtest.study import StudyRun


def run_as_json(run: StudyRun) -> dict[str, Any]:
    figures = run.figures
    return {
        "games": figures.games,
        "players": run.setting.players,
        "finished": figures.games - len(figures.unfinished),
        "rounds": _spread(figures.rounds),
        "wins_by_seat": [int(seat.total) for seat in figures.seats],
        "seed": run.request.seed,
        "mode": run.setting.mode or None,
        "max_turns": run.setting.max_turns,
        "unfinished": figures.unfinished,
        "turns": _spread(figures.turns),
        "seats": [_share(seat) for seat in figures.seats],
        "strategies": _shares(figures.strategies),
        "teams": _shares(figures.teams),
        "endings": _shares(figures.endings),
        "labels": {name: _shares(labels) for name, labels in figures.labels.items()},
        "measures": {name: _spread(spread) for name, spread in figures.measures.items()},
        "counts": {
            name: {**estimate_as_json("mean", mean.estimate), "games": int(games.total)}
            for name, (mean, games) in figures.counts.items()
        },
        "cards": [
            {
                "component": component,
                "id": id_,
                "drawn": rounded(card.drawn.value),
                "used": rounded(card.used.value),
                "held_by_winner": _share(card.held) if card.held else None,
            }
            for (component, id_), card in figures.cards.items()
        ],
    }


def rounded(value: float) -> float:
    return round(value, 4) + 0.0


def estimate_as_json(name: str, estimate: Estimate) -> dict[str, Any]:
    value, low, high = map(rounded, estimate)
    return {name: value, "interval": [low, high]}


def _share(series: Series) -> dict[str, Any]:
    counts = {"count": int(series.total), "of": series.size}
    return {**counts, **estimate_as_json("share", series.estimate)}


def _shares(shares: Mapping[str, Series]) -> dict[str, Any]:
    return {name: _share(series) for name, series in shares.items()}


def _spread(spread: Spread) -> dict[str, Any]:
    quantiles = {"min": 0, "p5": 0.05, "p95": 0.95, "max": 1}
    return {
        **estimate_as_json("mean", spread.mean.estimate),
        "median": rounded(spread.median),
        **{name: rounded(spread.quantile(share)) for name, share in quantiles.items()},
    }
