"""Whether notes can make an amount exactly."""

from __future__ import annotations

import math
from fractions import Fraction

from punchboard.expressions.allowance import Allowance, metered
from punchboard.expressions.lists import flatten, members
from punchboard.model.problems import Fault
from punchboard.model.values import Value, as_integer, as_number, shown

_BITS_IN_A_STEP = 400


@metered
def payable(work: Allowance, amounts: Value, notes: Value) -> bool:
    wanted = flatten(list(amounts.values()) if isinstance(amounts, dict) else [amounts])
    owed = [Fraction(as_number(amount)) for amount in wanted]
    supply = _supply(notes)
    if not owed or not supply or min(owed) < 0:
        return not any(owed)
    scale = math.lcm(*(value.denominator for value, _ in supply))
    unit = Fraction(math.gcd(*(int(value * scale) for value, _ in supply)), scale)
    if any(amount % unit for amount in owed):
        return False
    most = max(owed) // unit
    work.spend(len(supply) * most.bit_length() * (1 + most // _BITS_IN_A_STEP), "use less money")
    sums, in_range = 1, (2 << most) - 1  # bit n says that n units can be paid
    for value, copies in supply:
        size = value // unit
        left = most // size if copies is None else min(copies, most // size)
        bundle = 1
        while left > 0:  # Bundles of 1, 2, 4... notes make any number of them.
            sums |= (sums << size * min(bundle, left)) & in_range
            left, bundle = left - bundle, bundle * 2
    work.spend(len(owed) * (1 + most // _BITS_IN_A_STEP), "use less money")
    return all(sums >> amount // unit & 1 for amount in owed)


def _supply(notes: Value) -> list[tuple[Fraction, int | None]]:
    """Each value with its number of notes, or None for no limit."""
    supply = []
    for note in members(notes):
        if as_number(note) <= 0:
            raise Fault(f"a note must be worth more than 0, not {shown(note)}")
        copies = as_integer(notes[note]) if isinstance(notes, dict) else None
        supply.append((Fraction(as_number(note)), copies))
    return supply
