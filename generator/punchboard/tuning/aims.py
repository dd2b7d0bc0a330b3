"""`--aim "play.rounds.mean = 9..11"`: what to measure, and where it should lie."""

from __future__ import annotations

import math
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, NamedTuple

from jinja2 import nodes

from punchboard.expressions.language import Expression, Language
from punchboard.expressions.scope import UNKNOWN, Scope
from punchboard.model.problems import Fault, UsageError
from punchboard.model.values import described, is_number
from punchboard.model.wording import quoted

PLAY = "play"
FAIR = "fair"
FAIR_GAP = 0.02  # how far a seat may be from an even share of the wins

Verdict = Literal["met", "undecided", "missed"]

_NEAR = 0.05  # of an aim's scale: how tightly play must pin down one number
_SMALL_GAP = 0.05  # a seat that seems further off than this does not look fair
_FAIR_SCALE = 0.25  # a seat's gap is weighed against what one of four seats wins
_NUMBER = r"[+-]?(?:[0-9]{1,12}(?:\.[0-9]{1,12})?|\.[0-9]{1,12})%?"
_TARGET = re.compile(rf"({_NUMBER})|({_NUMBER})?\s*\.\.\s*({_NUMBER})?")
_FORMS = 'write "cards.total = 60", "play.rounds.mean = 9..11", "cards.total = ..60" or fair'
_LEAST_DECIMALS = 2


@dataclass(frozen=True, eq=False)
class Aim:
    text: str
    expression: Expression | None  # None for `fair`
    low: float
    high: float
    is_point: bool = False  # one number was given, and not a range
    is_played: bool = False

    @property
    def scale(self) -> float:
        """Misses are measured in this, so that aims in rounds and in shares can be added up."""
        if self.expression is None:
            return _FAIR_SCALE
        ends = [end for end in (self.low, self.high) if math.isfinite(end)]
        is_zero = self.is_point and self.low <= 0 <= self.high
        return 1.0 if is_zero else max(map(abs, ends)) or 1.0

    def miss(self, value: float | None) -> float:
        if value is None:
            return math.inf
        return max(self.low - value, value - self.high, 0) / self.scale

    def offset(self, value: float | None) -> float:
        """Among settings that meet the aim, the one with most room to spare has least of this."""
        if value is None:
            return math.inf
        if math.isinf(self.low) or math.isinf(self.high):
            return (value if math.isinf(self.low) else -value) / self.scale
        middle = (self.low + self.high) / 2 if self.expression else 0
        return abs(value - middle) / self.scale

    def value_in(self, scope: Scope) -> float:
        assert self.expression
        value = self.expression.evaluate(scope)
        if not is_number(value):
            advice = "; add .mean or .share" if isinstance(value, dict) else ""
            advice = getattr(value, "for_a_number", advice)
            raise Fault(f"expected a number, not {described(value)}{advice}")
        try:
            return float(value)
        except OverflowError:
            raise Fault("the number is too large to aim at") from None

    def paths(self) -> Iterator[tuple[str, ...]]:
        """What it reads of `play`, as far as it spells that out: `("endings", "Draw", "share")`."""
        if self.expression and self.is_played:
            yield from _paths(self.expression.syntax())

    def refusal(self, fault: Fault) -> UsageError:
        return UsageError(f"--aim {quoted(self.text)}: {fault.message}")


class Measurement(NamedTuple):
    """How one setting does on one aim. An exact aim has no interval."""

    aim: Aim
    value: float | None  # None if it could not be worked out
    interval: tuple[float, float] | None = None

    @property
    def miss(self) -> float:
        return self.aim.miss(self.value)

    @property
    def verdict(self) -> Verdict:
        """A played aim is met or missed only if its whole interval says so.

        Play never hits one number exactly, so for that the interval must hold it and stay near it.
        """
        if not self.interval:
            return "missed" if self.miss else "met"
        aim, (low, high) = self.aim, self.interval
        if high < aim.low or aim.high < low:
            return "missed"
        slack = _NEAR * aim.scale if aim.is_point else 0
        return "met" if aim.low - slack <= low and high <= aim.high + slack else "undecided"

    @property
    def is_promising(self) -> bool:
        """Whether it looks met. This orders the offers, so that noise alone asks for no change."""
        if self.interval and self.aim.is_point:
            return self.verdict != "missed"
        if self.interval and self.value and self.aim.expression is None:
            return self.miss == 0 or (self.interval[0] == 0 and self.value <= _SMALL_GAP)
        return self.miss == 0

    @property
    def shortfall(self) -> float:
        """How many times as many games should decide it, if the value stays where it is."""
        if self.verdict != "undecided":
            return 0
        assert self.interval
        assert self.value is not None
        aim, value, (low, high) = self.aim, self.value, self.interval
        if aim.is_point:
            room = _NEAR * aim.scale / 2
        else:
            ends = (aim.low, aim.high) if aim.expression else (aim.high,)
            room = min(abs(value - end) for end in ends)
        # An interval narrows with the root of the games. With half as many it would be a toss-up.
        return 2 * (max(high - value, value - low) / room) ** 2 if room else math.inf


def combined_verdict(readings: Iterable[Measurement]) -> Verdict:
    verdicts = {reading.verdict for reading in readings}
    return "missed" if "missed" in verdicts else "undecided" if "undecided" in verdicts else "met"


def parse_aim(text: str, scope: Scope) -> Aim:
    text = text.strip()
    if text == FAIR:
        return Aim(text, None, 0, FAIR_GAP, is_played=True)
    source, _, given = map(str.strip, text.rpartition("="))
    target = _TARGET.fullmatch(given)
    if not (source and target and any(target.groups())) or source.endswith("!"):
        raise UsageError(f"--aim {quoted(text)} needs '=' and then a number or a range: {_FORMS}")
    point, low, high = target.groups()
    if point and source.endswith(("<", ">")):
        low, high = (None, point) if source.endswith("<") else (point, None)
        point = None
    try:
        expression = Language().expression(source.rstrip("<>="))
    except Fault as fault:
        raise UsageError(f"--aim {quoted(text)}: {fault.message}") from None
    # A game that has a `play` of its own keeps it.
    is_played = PLAY in expression.names and scope.find(PLAY) is UNKNOWN
    if point:
        decimals = len(point.rstrip("%").partition(".")[2]) + 2 * point.endswith("%")
        rounding = Fraction(1, 2 * 10 ** max(decimals, _LEAST_DECIMALS)) * (not is_played)
        ends = float(_amount(point) - rounding), float(_amount(point) + rounding)
    else:
        ends = float(_amount(low)) if low else -math.inf, float(_amount(high)) if high else math.inf
    if ends[0] > ends[1]:
        raise UsageError(f"--aim {quoted(text)}: put the lower number first")
    return Aim(text, expression, *ends, bool(point) or ends[0] == ends[1], is_played)


def _amount(text: str) -> Fraction:
    return Fraction(text.rstrip("%")) / (100 if text.endswith("%") else 1)


def _paths(node: nodes.Node) -> Iterator[tuple[str, ...]]:
    steps, owner = [], node
    while True:
        if isinstance(owner, nodes.Getattr):
            steps.append(owner.attr)
        elif isinstance(owner, nodes.Getitem) and isinstance(owner.arg, nodes.Const):
            steps.append(str(owner.arg.value))
        else:
            break
        owner = owner.node
    if isinstance(owner, nodes.Name) and owner.name == PLAY:
        yield tuple(reversed(steps))
    else:
        for child in node.iter_child_nodes():
            yield from _paths(child)
