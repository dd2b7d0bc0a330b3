"""Exact odds of drawing without replacement."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from fractions import Fraction
from math import comb

from punchboard.model import limits
from punchboard.model.problems import Fault


def chance_of_all(
    kinds: Iterable[tuple[int, tuple[bool, ...]]], draws: int, at_least: int
) -> Fraction:
    """The chance that the draws hold `at_least` from every group.

    Each kind is a number of copies, and for each group whether they belong to it.
    """
    alike: Counter[tuple[bool, ...]] = Counter()
    for copies, membership in kinds:
        alike[membership] += copies
    total = alike.total()
    if not 0 <= draws <= total:
        raise Fault(f"cannot draw {draws} from {total}")
    groups = len(next(iter(alike), ()))
    # Hands so far, by their size and by how many of each group they still lack.
    hands = Counter({(0, (max(at_least, 0),) * groups): 1})
    work = 0
    for membership, copies in alike.items():
        work += len(hands) * (min(copies, draws) + 1)
        if work > limits.EXPRESSION_ITEMS:
            raise Fault("this chance is too large a question to answer exactly")
        larger: Counter[tuple[int, tuple[int, ...]]] = Counter()
        for (size, lacking), ways in hands.items():
            for taken in range(min(copies, draws - size) + 1):
                left = (
                    max(0, n - taken * inside)
                    for n, inside in zip(lacking, membership, strict=True)
                )
                larger[size + taken, tuple(left)] += ways * comb(copies, taken)
        hands = larger
    return Fraction(hands[draws, (0,) * groups], comb(total, draws))
