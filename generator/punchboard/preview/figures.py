"""A game's figures, as the page shows them."""

from __future__ import annotations

from fractions import Fraction

from punchboard.expressions.odds.distribution import Distribution
from punchboard.model.game import Game
from punchboard.model.problems import Problems
from punchboard.model.values import Value, shown
from punchboard.rules.context import Context
from punchboard.rules.figure_table import alone
from punchboard.rules.figures import work_out_figures

_MOST_BARS = 60


def figures_of(game: Game) -> list[dict[str, Value]]:
    """The proof has reported any that cannot be worked out."""
    figures = work_out_figures(Context(game, Problems()))
    return [{"name": name, **_figure(value)} for name, value in figures.items()]


def _figure(value: Value) -> dict[str, Value]:
    if not isinstance(value, Distribution):
        summary, _, fraction = "".join(alone(value, "utf-8")).partition("  ")
        return {"value": summary, "detail": fraction, "bars": []}
    if not value.is_numeric:
        return {"value": "", "detail": "", "bars": _bars(value)}
    detail = f"median {shown(value.median)}, from {shown(value.min)} to {shown(value.max)}"
    return {"value": f"mean {shown(value.mean)}", "detail": detail, "bars": _bars(value)}


def _bars(distribution: Distribution) -> list[tuple[str, float]]:
    """A long run of numbers is gathered, the same number of outcomes to a bar."""
    weights = list(distribution.weights.items())
    step = -(-len(weights) // _MOST_BARS) if distribution.is_numeric else 1
    runs = (weights[at : at + step] for at in range(0, len(weights), step))
    return [
        (
            " to ".join(dict.fromkeys((shown(run[0][0]), shown(run[-1][0])))),
            float(Fraction(sum(weight for _, weight in run), distribution.total)),
        )
        for run in runs
    ]
