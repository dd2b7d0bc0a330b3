"""What dice pools do to their dice: reroll, explode, count hits and keep the best."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Mapping, Sequence

from punchboard.expressions.allowance import Allowance, require_bits
from punchboard.model.problems import Fault
from punchboard.model.values import Value, exact, same, shown

# Each outcome, with the number of ways that it can come up.
Weights = Mapping[Value, int]

_STEPS_FOR_A_SUM = 3
_STEPS_FOR_A_FRACTION = 15


def rerolled(work: Allowance, die: Weights, faces: Sequence[Value]) -> Weights:
    """The second roll stands, whatever it shows."""
    work.spend(len(die) * len(faces) * _STEPS_FOR_A_SUM, "reroll fewer faces")
    unwanted = set()
    for face in faces:
        matching = {own for own in die if same(own, face)}
        if not matching:
            raise Fault(f"cannot reroll {shown(face)}, since the die has no such face")
        unwanted |= matching
    total, again = sum(die.values()), sum(die[face] for face in unwanted)
    return {face: ways * (again + total * (face not in unwanted)) for face, ways in die.items()}


def exploded(work: Allowance, die: Weights, times: int) -> Weights:
    """The top face is rolled again and added, at most so many times."""
    if times < 0:
        raise Fault(f"a die cannot explode {times} times")
    work.spend((times + 1) * len(die) * _STEPS_FOR_A_FRACTION, "let the dice explode fewer times")
    top, total = max(die), sum(die.values())
    require_bits((times + 1) * math.log2(total))
    sums: Counter[Value] = Counter()
    for tops in range(times + 1):
        ways_here = die[top] ** tops * total ** (times - tops)
        for face, ways in die.items():
            if face != top or tops == times:
                sums[exact(tops * top + face)] += ways_here * ways
    return sums


def as_hits(die: Weights, least: Value) -> Weights:
    hits = sum(ways for face, ways in die.items() if face >= least)
    return {0: sum(die.values()) - hits, 1: hits}


def kept(work: Allowance, die: Weights, count: int, keep: int) -> Weights:
    """The sum of the highest `keep` of `count` dice, or of the lowest if `keep` is negative.

    Faces are taken from the best down. Once enough dice are kept, the others need only be no
    better, so the work hardly depends on how many are thrown away.
    """
    wanted, worse = abs(keep), sum(die.values())
    require_bits(count * math.log2(worse))
    is_whole = all(isinstance(face, int) for face in die)
    steps = _STEPS_FOR_A_SUM if is_whole else _STEPS_FOR_A_FRACTION
    # For each number of dice kept so far, the ways to reach each sum.
    partial: dict[int, Counter[Value]] = {0: Counter({0: 1})}
    finished: Counter[Value] = Counter()
    for face in sorted(die, reverse=keep > 0):
        terms = sum((len(sums) + steps) * (wanted - held + 1) for held, sums in partial.items())
        work.spend(terms * steps, "keep fewer dice, or use fewer sides")
        worse -= die[face]
        further: dict[int, Counter[Value]] = {}
        for held, sums in partial.items():
            left = count - held
            enough = (die[face] + worse) ** left
            for showing in range(wanted - held):
                choices = math.comb(left, showing) * die[face] ** showing
                enough -= choices * worse ** (left - showing)
                _add(further.setdefault(held + showing, Counter()), sums, showing * face, choices)
            _add(finished, sums, (wanted - held) * face, enough)
        partial = further
    return {exact(total): ways for total, ways in finished.items()}


def _add(into: Counter[Value], sums: Weights, gain: Value, choices: int) -> None:
    for total, ways in sums.items():
        into[total + gain] += ways * choices
