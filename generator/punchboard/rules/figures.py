"""A game's `figures`: named expressions that `odds` prints and `diff` compares."""

from __future__ import annotations

from fractions import Fraction

from punchboard.expressions.collection import Collection
from punchboard.expressions.odds.distribution import Distribution
from punchboard.model.problems import Fault
from punchboard.model.values import Flag, Numeric, Value, exact, is_number, shown, to_json
from punchboard.model.wording import quoted
from punchboard.rules.context import Context, evaluated

_LARGEST_WITH_DECIMALS = 2**53


def work_out_figures(context: Context) -> dict[str, Value]:
    """Those that can be worked out. Each of the others is an error."""
    figures = {}
    for name, node in context.game.figures.items():
        with context.catching(node.place):
            try:
                figures[name] = evaluated(context.compiled(node), context.scope(), node.place)
            except Fault as fault:
                if fault.place == node.place:
                    fault.message = f"the figure {quoted(name)}: {fault.message}"
                raise
    return figures


def figure_as_json(value: Value) -> dict[str, Value]:
    """A number as it prints and as an exact fraction. A distribution gives its mean too."""
    if isinstance(value, Distribution):
        mean = figure_as_json(value.mean if value.is_numeric else None)
        outcomes = [
            {"outcome": to_json(outcome), **figure_as_json(chance)}
            for outcome, chance in zip(value.weights, value.chances.values(), strict=True)
        ]
        return {**mean, "distribution": outcomes}
    if isinstance(value, Flag | bool):
        return {"value": bool(value), "exact": None}
    if not is_number(value):
        plain = value.ids if isinstance(value, Collection) else value
        return {"value": None if plain is None else to_json(plain), "exact": None}
    amount = exact(Fraction(value))
    is_whole = value == int(value) or abs(Fraction(value)) > _LARGEST_WITH_DECIMALS
    printed = round(value) if is_whole else float(shown(value if type(value) is float else amount))
    return {"value": printed, "exact": fraction_of(value)}


def fraction_of(number: Numeric) -> str | None:
    """None for a root or a sine, which is only ever close."""
    return None if isinstance(number, float) else str(Fraction(number))
