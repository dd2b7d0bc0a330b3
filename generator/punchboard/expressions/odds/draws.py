"""Exact odds of drawing without replacement."""

from __future__ import annotations

from collections.abc import Hashable, Mapping, Sequence
from fractions import Fraction
from itertools import pairwise
from math import comb

from punchboard.expressions.allowance import Allowance, require_bits
from punchboard.expressions.odds.distribution import Distribution
from punchboard.expressions.odds.hands import Hands, Need
from punchboard.model.problems import Fault

Deck = Mapping[Hashable, int]  # the copies of each card


def chance(work: Allowance, deck: Deck, draws: int, needs: Sequence[Need]) -> Fraction:
    hands = Hands(deck, work)
    _require_cards(draws, hands.deck)
    if any(need.at_least > draws for need in needs):
        return Fraction(0)
    good = hands.of_size(hands.meeting_all(needs), draws)
    result = Fraction(good, comb(hands.deck, draws))
    require_bits(result.denominator.bit_length())
    return result


def how_many(work: Allowance, cards: int, wanted: int, draws: int) -> Distribution:
    _require_cards(draws, cards)
    counts = range(max(0, draws - cards + wanted), min(draws, wanted) + 1)
    work.spend(len(counts) * (1 + (draws / 20) ** 1.6), "draw fewer cards")
    return Distribution({n: comb(wanted, n) * comb(cards - wanted, draws - n) for n in counts})


def draws_until(work: Allowance, deck: Deck, sets: Sequence[Sequence[Need]]) -> Distribution:
    """Until all the needs of any one of the sets are met."""
    hands = Hands(deck, work)
    good = hands.of_every_size(hands.meeting_any(sets))
    if not good[-1]:
        raise Fault("even the whole deck does not hold these cards, so the draws would never end")
    so_far = [Fraction(ways, comb(hands.deck, size)) for size, ways in enumerate(good)]
    return Distribution.of(enumerate(now - before for before, now in pairwise([0, *so_far])))


def _require_cards(draws: int, cards: int) -> None:
    if not 0 <= draws <= cards:
        raise Fault(f"cannot draw {draws} from {cards}")
