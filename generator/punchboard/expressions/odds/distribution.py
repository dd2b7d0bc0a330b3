"""Outcomes and their exact chances."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from functools import cached_property
from itertools import accumulate

from punchboard.expressions.access import Exposed
from punchboard.expressions.allowance import Allowance, metered, require_bits
from punchboard.expressions.lists import identity, members
from punchboard.expressions.odds import pools
from punchboard.model.problems import Fault
from punchboard.model.values import (
    Flag,
    Value,
    as_integer,
    as_list,
    as_number,
    described,
    exact,
    is_number,
    shown,
)

_STEPS_FOR_A_FRACTION = 15


class Distribution(Exposed):
    """Each outcome has a whole weight above 0. Numbers are kept in order."""

    exposed = frozenset({"chances", "max", "mean", "median", "min"})
    methods = frozenset({
        "above", "at_least", "at_most", "below", "exactly", "mean_rolls_to", "times",
    })  # fmt: skip
    for_a_number = "; use .mean, or a chance such as .at_least(4) or .exactly(6)"

    def __init__(self, weights: Mapping[Value, int]) -> None:
        outcomes = [outcome for outcome, weight in weights.items() if weight]
        if not outcomes:
            raise Fault("there are no outcomes to choose from")
        self.is_numeric = all(map(is_number, outcomes))
        if self.is_numeric:
            outcomes.sort()
        shared = math.gcd(*weights.values())
        self.weights = {outcome: weights[outcome] // shared for outcome in outcomes}
        self.total = sum(self.weights.values())
        require_bits(self.total.bit_length())

    @classmethod
    def of(cls, outcomes: Iterable[tuple[Value, Value]]) -> Distribution:
        """From outcomes that may repeat, each with any number as its weight."""
        first: dict[object, Value] = {}
        shares: dict[Value, Fraction] = {}
        for outcome, weight in outcomes:
            if weight < 0:
                raise Fault(f"a weight cannot be less than 0, and one is {shown(weight)}")
            plain = outcome if is_number(outcome) else shown(outcome)
            plain = first.setdefault(identity(outcome), plain)
            shares[plain] = shares.get(plain, 0) + Fraction(weight)
        scale = math.lcm(*(share.denominator for share in shares.values()))
        return cls({outcome: int(share * scale) for outcome, share in shares.items()})

    @cached_property
    def chances(self) -> dict[str, Value]:
        return {shown(outcome): self._chance(weight) for outcome, weight in self.weights.items()}

    @cached_property
    def mean(self) -> Value:
        return self._chance(sum(Fraction(n) * weight for n, weight in self._numbers().items()))

    @property
    def median(self) -> Value:
        so_far = zip(self._numbers(), accumulate(self.weights.values()), strict=True)
        return next(outcome for outcome, weight in so_far if 2 * weight >= self.total)

    @property
    def min(self) -> Value:
        return next(iter(self._numbers()))

    @property
    def max(self) -> Value:
        return next(reversed(self._numbers()))

    def at_least(self, target: Value) -> Value:
        least = _threshold(target)
        return self._chance(sum(w for n, w in self._numbers().items() if n >= least))

    def at_most(self, target: Value) -> Value:
        most = as_number(target)
        return self._chance(sum(w for n, w in self._numbers().items() if n <= most))

    def above(self, target: Value) -> Value:
        return exact(1 - self.at_most(target))

    def below(self, target: Value) -> Value:
        return exact(1 - self.at_least(target))

    def exactly(self, wanted: Value) -> Value:
        keys = set(map(identity, members(wanted)))
        return self._chance(sum(w for o, w in self.weights.items() if identity(o) in keys))

    @metered
    def times(self, work: Allowance, rolls: Value) -> Distribution:
        count, faces = as_integer(rolls), self._numbers()
        if count < 0:
            raise Fault(f"cannot roll {count} times")
        # Counted in the largest unit that measures every gap, the faces are small whole numbers.
        gaps = [Fraction(face) - Fraction(self.min) for face in faces]
        scale = math.lcm(*(gap.denominator for gap in gaps))
        unit = Fraction(math.gcd(*(int(gap * scale) for gap in gaps)) or 1, scale)
        steps = [(int(gap / unit), w) for gap, w in zip(gaps, faces.values(), strict=True)]
        work.spend(count, "roll fewer dice")
        sums_met = count * steps[-1][0] // 2 + 1
        if count <= 100:
            sums_met = min(sums_met, math.comb(count + len(steps) - 1, count) // 2 + 1)
        work.spend(count * len(steps) * (sums_met if count > 1 else 1), "roll fewer dice")
        require_bits(count * math.log2(self.total))
        sums = {0: 1}
        for _ in range(count):
            further: dict[int, int] = {}
            for step, weight in steps:
                for reached, ways in sums.items():
                    further[reached + step] = further.get(reached + step, 0) + ways * weight
            sums = further
        work.spend(len(sums) * _STEPS_FOR_A_FRACTION, "roll fewer dice")
        least = count * Fraction(self.min)
        return Distribution({exact(least + n * unit): ways for n, ways in sums.items()})

    @metered
    def mean_rolls_to(self, work: Allowance, total: Value) -> Value:
        goal = max(0, math.ceil(as_number(total)))
        gains = {as_integer(face): weight for face, weight in self._numbers().items() if face}
        if self.min < 0 or not gains:
            raise Fault("mean_rolls_to needs rolls that are never below 0, and sometimes above")
        moving = sum(gains.values())
        work.spend(goal * (len(gains) + 1) * _STEPS_FOR_A_FRACTION, "use a smaller total")
        require_bits(goal // min(gains) * math.log2(moving))
        rolls = [Fraction(0)]  # for each amount that is still lacking
        for lacking in range(1, goal + 1):
            later = sum(weight * rolls[max(0, lacking - gain)] for gain, weight in gains.items())
            rolls.append(Fraction(self.total + later, moving))
        return exact(rolls[-1])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Distribution) and self.weights == other.weights

    def __hash__(self) -> int:
        return hash(frozenset(self.weights.items()))

    def __str__(self) -> str:
        if not self.is_numeric:
            return shown(self.chances)
        return f"{shown(self.min)} to {shown(self.max)}, mean {shown(self.mean)}"

    @property
    def noun(self) -> str:
        return "a distribution"

    def _chance(self, weight: int | Fraction) -> Value:
        return exact(Fraction(weight, self.total))

    def _numbers(self) -> dict[Value, int]:
        if not self.is_numeric:
            other = next(outcome for outcome in self.weights if not is_number(outcome))
            raise Fault(f"the outcome {described(other)} is not a number")
        return self.weights


@metered
def dice(
    work: Allowance,
    count: Value = 1,
    sides: Value = 6,
    *,
    keep: Value = None,
    explode: Value = 0,
    reroll: Value = (),
    hits: Value = None,
) -> Distribution:
    """Each die is rerolled, then explodes. Those that are kept are added up, or counted as hits."""
    die, rolled = _die(work, sides), as_integer(count)
    if faces := as_list(reroll):
        die = Distribution(pools.rerolled(work, die.weights, faces))
    if isinstance(explode, Flag | bool) and explode:
        raise Fault("say how many times a die may explode, as in explode=2")
    if explode:
        die = Distribution(pools.exploded(work, die._numbers(), as_integer(explode)))
    if hits is not None:
        die = Distribution(pools.as_hits(die._numbers(), _threshold(hits)))
    if keep is not None and as_integer(keep) == 0:
        raise Fault("keep=0 keeps no dice; keep=3 keeps the highest three, and keep=-1 the lowest")
    if keep is not None and abs(as_integer(keep)) < rolled:
        return Distribution(pools.kept(work, die._numbers(), rolled, as_integer(keep)))
    return die if rolled == 1 else die.times(work, rolled)


def _die(work: Allowance, sides: Value) -> Distribution:
    is_list = isinstance(sides, list | tuple)
    faces = len(sides) if is_list else as_integer(sides)
    if faces < 1:
        raise Fault(f"a die cannot have {faces} sides")
    work.spend(faces * _STEPS_FOR_A_FRACTION, "use fewer sides")
    if is_list:
        return Distribution.of((face, 1) for face in sides)
    return Distribution(dict.fromkeys(range(1, faces + 1), 1))


def _threshold(target: Value) -> Value:
    """Rule books write `3+` for 3 or more."""
    return as_number(target.removesuffix("+") if type(target) is str else target)


def as_distribution(value: Value) -> Distribution:
    """A number is certain, and the numbers of a list are equally likely."""
    if isinstance(value, Distribution):
        return value
    return Distribution.of((as_number(outcome), 1) for outcome in members(value) or [value])


def combined(
    work: Allowance, how: Callable[[Value, Value], Value], left: Value, right: Value
) -> Distribution:
    """The two are independent of each other."""
    first, second = as_distribution(left).weights, as_distribution(right).weights
    work.spend(len(first) * len(second) * _STEPS_FOR_A_FRACTION, "use fewer outcomes")
    weights: dict[Value, int] = {}
    for one, weight in first.items():
        for other, other_weight in second.items():
            outcome = how(one, other)
            weights[outcome] = weights.get(outcome, 0) + weight * other_weight
    return Distribution(weights)
