"""A fit of cost on what a card has, and the cards that are too far from it to be chance."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from statistics import StatisticsError, correlation, fmean
from typing import Any, Literal, NamedTuple

from punchboard.analysis.features import Features
from punchboard.analysis.regression import Fit, most_telling, students_t
from punchboard.analysis.tallies import tidy
from punchboard.analysis.terms import Amounts
from punchboard.model.game import Row

FEWEST_CARDS = 12

_CARDS_FOR_A_WEIGHT = 4
_MOST_WEIGHTS = 24
_MOST_FEATURES = 100
_LEAST_EXPLAINED = 0.4
_FALSE_ALARMS = 0.01  # the share of sound decks in which a pattern or a card may be named by chance
_MOST_SUSPECTS = 12
_LEAST_GAP = 0.75  # in steps of cost, since rounding alone moves a card by half of one
_FEWEST_PEERS = 8
_A_TREND = 1
_OWN_PRICE = 0.95  # a card with this much leverage sets its own price, so it cannot be judged

Verdict = Literal["fitted", "too few cards", "no pattern"]


class Priced(NamedTuple):
    row: Row
    cost: float
    expected: float

    def as_json(self) -> dict[str, Any]:
        return {"id": self.row.id, "cost": tidy(self.cost), "expected": tidy(self.expected, 2)}


@dataclass
class CostModel:
    column: str
    verdict: Verdict
    judged: int
    left_out: list[Row]
    fit: Fit | None = None  # of the cards that are not outliers
    cards: list[Priced] = field(default_factory=list)
    outliers: list[Priced] = field(default_factory=list)  # worst first

    def as_json(self) -> dict[str, Any]:
        fit = self.fit
        weights = fit.weights if fit else {}
        return {
            "column": self.column,
            "verdict": self.verdict,
            "weights": {name: tidy(weight) for name, weight in weights.items()},
            "intervals": {name: list(map(tidy, fit.interval(name))) for name in weights if fit},
            "base": tidy(fit.base) if fit else None,
            "explained": tidy(fit.explained) if fit else None,
            "typical_error": tidy(fit.deviation) if fit else None,
            "outliers": [card.as_json() for card in self.outliers],
            "cards": [card.as_json() for card in self.cards],
            "left_out": [row.id for row in self.left_out],
        }


def fit_costs(
    column: str, costs: Mapping[Row, float], features: Features, rows: Sequence[Row]
) -> CostModel:
    """Each design counts once, since a second copy of a card is no new evidence of its price."""
    designs: dict[object, list[Row]] = {}
    for row in costs:
        if row not in features.unusual:
            numbers = tuple(own.get(row, 0) for own in features.amounts.values())
            designs.setdefault((row.shared_id or row.id, costs[row], numbers), []).append(row)
    copies = {alike[0]: alike for alike in designs.values()}
    judged = list(copies)
    left_out = [row for row in rows if row not in costs or row in features.unusual]
    if len(judged) < FEWEST_CARDS:
        return CostModel(column, "too few cards", len(judged), left_out)
    commonest = sorted(features.amounts, key=lambda name: -len(features.amounts[name]))
    amounts = {n: own for n, own in features.amounts.items() if n in commonest[:_MOST_FEATURES]}
    offered, room = len(amounts), min(len(judged) // _CARDS_FOR_A_WEIGHT, _MOST_WEIGHTS)
    if offered > room:
        chosen = most_telling(_table(amounts, judged), [costs[row] for row in judged], room)
        amounts = {name: own for name, own in amounts.items() if name in chosen}

    suspects = _outliers(judged, costs, amounts)
    fit = _fit([row for row in judged if row not in suspects], costs, amounts)
    # The best few of many features would fit noise too, so the test allows for every such choice.
    by_chance = fit.chance_of_as_good() * math.comb(offered, len(amounts))
    if fit.explained < _LEAST_EXPLAINED or by_chance > _FALSE_ALARMS:
        return CostModel(column, "no pattern", len(judged), left_out)

    def expected(row: Row) -> float:
        return fit.predicted({name: own.get(row, 0) for name, own in amounts.items()})

    cards = [Priced(same, costs[row], expected(row)) for row in judged for same in copies[row]]
    strays = {same for row in suspects for same in copies[row]}
    outliers = [card for card in cards if card.row in strays]
    outliers.sort(key=lambda card: -abs(card.cost - card.expected))
    return CostModel(column, "fitted", len(judged), left_out, fit, cards, outliers)


def _outliers(rows: list[Row], costs: Mapping[Row, float], amounts: Amounts) -> list[Row]:
    """The worst card is set aside and the rest are fitted again, several times over.

    One stray card can hide another, so all those before the last one that fails are looked at
    again, each against the fit without the others. This follows Rosner's test.
    """
    least_gap = _LEAST_GAP * _step(list(costs.values()))
    remaining, aside, failures = list(rows), [], 0
    for _ in range(min(1 + len(rows) // 12, _MOST_SUSPECTS)):
        judge = _Judge(remaining, costs, amounts, least_gap)
        worst = judge.worst()
        aside.append(remaining[worst])
        if judge.fails(worst):
            failures = len(aside)
        del remaining[worst]
    suspects = aside[:failures]
    sound = [row for row in rows if row not in suspects]
    return [row for row in suspects if _Judge([row, *sound], costs, amounts, least_gap).fails(0)]


class _Judge:
    """Holds each card against the fit of all the others, by its studentised residual."""

    def __init__(
        self, rows: list[Row], costs: Mapping[Row, float], amounts: Amounts, least_gap: float
    ) -> None:
        self._fit, self._least_gap = _fit(rows, costs, amounts), least_gap
        self._costs = [costs[row] for row in rows]
        self._freedoms = [1 - leverage for leverage in self._fit.leverages()]
        self._scaled = [
            residual / math.sqrt(freedom) if freedom > 1 - _OWN_PRICE else 0
            for residual, freedom in zip(self._fit.residuals, self._freedoms, strict=True)
        ]

    def worst(self) -> int:
        return max(range(self._fit.size), key=lambda index: abs(self._scaled[index]))

    def fails(self, index: int) -> bool:
        fit, scaled, cost = self._fit, self._scaled[index], self._costs[index]
        if not scaled:
            return False
        expected = cost - fit.residuals[index] / self._freedoms[index]
        # A card cannot cost less than the cheapest do, however little it is worth.
        if abs(cost - max(expected, min(self._costs))) < self._least_gap:
            return False
        spread = math.sqrt(max(0, fit.unexplained - scaled**2) / (fit.freedom - 1))
        bar = students_t(_FALSE_ALARMS / fit.size, fit.freedom - 1)
        return abs(scaled) > bar * spread * self._looseness(index, expected)

    def _looseness(self, index: int, expected: float) -> float:
        """Dear cards often stray further than cheap ones, so a card gets the slack of its peers."""
        others = [other for other in range(self._fit.size) if other != index]
        fitted = [cost - off for cost, off in zip(self._costs, self._fit.residuals, strict=True)]
        if _trend([fitted[i] for i in others], [abs(self._scaled[i]) for i in others]) < _A_TREND:
            return 1
        others.sort(key=lambda other: abs(fitted[other] - expected))
        squares = [self._scaled[other] ** 2 for other in others]
        peers, overall = squares[: max(_FEWEST_PEERS, len(others) // 4)], fmean(squares)
        return math.sqrt(max(1, fmean(peers) / overall)) if overall > 1e-18 else 1


def _trend(prices: list[float], errors: list[float]) -> float:
    """How strongly errors grow with price, in standard errors."""
    try:
        return correlation(prices, errors) * math.sqrt(len(prices))
    except StatisticsError:  # One of them does not vary.
        return 0


def _fit(rows: Sequence[Row], costs: Mapping[Row, float], amounts: Amounts) -> Fit:
    return Fit(_table(amounts, rows), [costs[row] for row in rows])


def _table(amounts: Amounts, rows: Sequence[Row]) -> dict[str, list[float]]:
    return {name: [own.get(row, 0) for row in rows] for name, own in amounts.items()}


def _step(costs: Sequence[float]) -> float:
    """What costs go up in: 1 for most games, and 50 where the prices are 50, 100 and 250."""
    thousandths = [round(1000 * (cost - costs[0])) for cost in costs]
    return max(math.gcd(*thousandths), 1) / 1000
