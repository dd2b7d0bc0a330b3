"""A report as JSON. Its keys are public."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any

from punchboard.playtest.estimates import Estimate, Series
from punchboard.playtest.figures import Count, Figures, Spread
from punchboard.playtest.running.playing import PlaySetting
from punchboard.playtest.study import StudyRun


def run_as_json(run: StudyRun) -> dict[str, Any]:
    entries = json_entries(run.figures, run.setting, run.request.seed)
    return {key: work_out() for key, work_out in entries.items()}


def json_entries(figures: Figures, setting: PlaySetting, seed: int) -> dict[str, Callable[[], Any]]:
    """Each key of a run's JSON, with a function that gives its value."""
    return {
        "games": lambda: figures.games,
        "players": lambda: setting.players,
        "finished": lambda: figures.games - len(figures.unfinished),
        "rounds": lambda: _spread(figures.rounds),
        "wins_by_seat": lambda: [int(seat.total) for seat in figures.seats],
        "seed": lambda: seed,
        "mode": lambda: setting.mode or None,
        "max_turns": lambda: setting.max_turns,
        "unfinished": lambda: figures.unfinished,
        "turns": lambda: _spread(figures.turns),
        "seats": lambda: [share_as_json(seat) for seat in figures.seats],
        "strategies": lambda: _shares(figures.strategies),
        "teams": lambda: _shares(figures.teams),
        "endings": lambda: _shares(figures.endings),
        "labels": lambda: {name: _shares(labels) for name, labels in figures.labels.items()},
        "measures": lambda: {name: _spread(spread) for name, spread in figures.measures.items()},
        "counts": lambda: {name: count_as_json(count) for name, count in figures.counts.items()},
        "cards": lambda: [
            {
                "component": component,
                "id": id_,
                "drawn": rounded(card.drawn.value),
                "used": rounded(card.used.value),
                "held_by_winner": share_as_json(card.held) if card.held else None,
            }
            for (component, id_), card in figures.cards.items()
        ],
    }


def count_as_json(count: Count) -> dict[str, Any]:
    return {**estimate_as_json("mean", count.mean.estimate), "games": int(count.games.total)}


def rounded(value: float) -> float:
    return round(value, 4) + 0.0


def estimate_as_json(name: str, estimate: Estimate) -> dict[str, Any]:
    value, low, high = map(rounded, estimate)
    return {name: value, "interval": [low, high]}


def share_as_json(series: Series) -> dict[str, Any]:
    counts = {"count": int(series.total), "of": series.size}
    return {**counts, **estimate_as_json("share", series.estimate)}


def _shares(shares: Mapping[str, Series]) -> dict[str, Any]:
    return {name: share_as_json(series) for name, series in shares.items()}


def _spread(spread: Spread) -> dict[str, Any]:
    quantiles = {"min": 0, "p5": 0.05, "p95": 0.95, "max": 1}
    return {
        **estimate_as_json("mean", spread.mean.estimate),
        "median": rounded(spread.median),
        **{name: rounded(spread.quantile(share)) for name, share in quantiles.items()},
    }
