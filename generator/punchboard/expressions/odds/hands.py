"""Counts the hands that hold enough cards from groups that may overlap.

Hands are counted by a polynomial in t, whose coefficient of t^n is the number of good hands of n
cards. It is kept as a sum of terms, `ways * t^held * (1 + t)^(deck - looked_at)`: so many ways to
hold `held` of some `looked_at` cards, while the rest of the deck is free.

By inclusion and exclusion, only hands that fall short of a group need counting, and those hold few
of its cards. So the work depends on the groups and on what each needs, and hardly at all on the
size of the hand.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from itertools import combinations
from math import comb, prod
from typing import NamedTuple, TypeVar

from punchboard.expressions.allowance import Allowance

T = TypeVar("T")
Terms = dict[tuple[int, int], int]  # ways, by (held, looked_at)
Classes = dict[tuple[int, ...], int]  # copies, by the groups that they are in

_ADVICE = "use fewer groups that overlap, or a smaller at_least"
_BITS_IN_A_STEP = 4000
_STEPS_FOR_A_SUBSET = 20


class Need(NamedTuple):
    cards: frozenset[Hashable]
    at_least: int


class Hands:
    def __init__(self, copies: Mapping[Hashable, int], work: Allowance) -> None:
        self._copies = copies
        self._work = work
        self.deck = sum(copies.values())

    def meeting_all(self, needs: Iterable[Need]) -> Terms:
        needs = [need for need in dict.fromkeys(needs) if need.at_least > 0]
        self._work.spend(sum(len(need.cards) + 1 for need in needs), _ADVICE)
        if any(need.at_least > sum(self._copies[card] for card in need.cards) for need in needs):
            return {}
        return self._product(map(self._meeting, _clusters(needs, lambda need: need.cards)))

    def meeting_any(self, sets: Sequence[Sequence[Need]]) -> Terms:
        clusters = _clusters(sets, lambda needs: (card for need in needs for card in need.cards))
        none = self._product(map(self._meeting_none, clusters))
        return _sum([(1, {(0, 0): 1}), (-1, none)])

    def of_size(self, terms: Terms, size: int) -> int:
        words = 1 + (min(size, self.deck - size) / 30) ** 1.6
        self._work.spend((len(terms) + 1) * words, "draw fewer cards")
        return sum(
            ways * comb(self.deck - looked_at, size - held)
            for (held, looked_at), ways in terms.items()
            if held <= size
        )

    def of_every_size(self, terms: Terms) -> list[int]:
        """By Horner's rule, in powers of 1 + t."""
        self._work.spend(self.deck**2, "use a smaller deck")
        by_cards: dict[int, list[tuple[int, int]]] = {}
        for (held, looked_at), ways in terms.items():
            by_cards.setdefault(looked_at, []).append((held, ways))
        hands: list[int] = []
        for looked_at in range(self.deck + 1):
            hands = [a + b for a, b in zip([*hands, 0], [0, *hands], strict=True)]
            for held, ways in by_cards.get(looked_at, ()):
                hands[held] += ways
        return hands

    def _meeting_none(self, sets: Sequence[Sequence[Need]]) -> Terms:
        parts = sum(map(len, sets))
        self._work.spend(2 ** min(len(sets), 64) * parts * _STEPS_FOR_A_SUBSET, "use fewer sets")
        return _sum(
            ((-1) ** len(chosen), self.meeting_all(need for needs in chosen for need in needs))
            for chosen in _subsets(sets)
        )

    def _meeting(self, needs: Sequence[Need]) -> Terms:
        """For groups that are joined to each other by cards that they share."""
        self._work.spend(2 ** min(len(needs), 64) * _STEPS_FOR_A_SUBSET, _ADVICE)
        alike: Counter[tuple[bool, ...]] = Counter()
        for card in frozenset().union(*(need.cards for need in needs)):
            alike[tuple(card in need.cards for need in needs)] += self._copies[card]
        self._work.spend(2 ** len(needs) * len(alike) * len(needs) / 2, _ADVICE)
        questions = []
        for chosen in _subsets(range(len(needs))):
            classes: Classes = {}
            for inside, copies in alike.items():
                if groups := tuple(n for n, group in enumerate(chosen) if inside[group]):
                    classes[groups] = classes.get(groups, 0) + copies
            limits = [needs[group].at_least for group in chosen]
            self._work.spend(_cost(classes, limits), _ADVICE)
            questions.append((classes, limits))
        return _sum(((-1) ** len(limits), _short_of(c, limits)) for c, limits in questions)

    def _product(self, factors: Iterable[Terms]) -> Terms:
        """The factors look at different cards."""
        result: Terms = {(0, 0): 1}
        for factor in factors:
            self._work.spend(2 * len(result) * len(factor), "use fewer groups")
            wider: Terms = {}
            for (held, looked_at), ways in result.items():
                for (more, further), other_ways in factor.items():
                    key = held + more, looked_at + further
                    wider[key] = wider.get(key, 0) + ways * other_ways
            result = wider
        return result


def _short_of(classes: Classes, limits: Sequence[int]) -> Terms:
    """The hands that hold fewer than its limit from every group.

    A state is how many are held from each group, as a number of mixed radix. Its ways for each size
    of hand are packed side by side into one integer, so that one product serves them all.
    """
    cards, width = sum(classes.values()), _width(classes, limits)
    strides = [prod(limits[:group]) for group in range(len(limits))]
    states = [1] + [0] * (prod(limits) - 1)
    for groups, copies in classes.items():
        before, stride = states.copy(), sum(strides[group] for group in groups)
        for taken in _takings(groups, copies, limits):
            with_room = [0]
            for group, limit in enumerate(limits):
                room = limit - taken if group in groups else limit
                offsets = range(0, room * strides[group], strides[group])
                with_room = [state + offset for offset in offsets for state in with_room]
            ways, shift, step = comb(copies, taken), taken * width, taken * stride
            for state in with_room:
                if packed := before[state]:
                    states[state + step] += packed * ways << shift
    packed, mask = sum(states), (1 << width) - 1
    sizes = range(packed.bit_length() // width + 1)
    return {(held, cards): packed >> held * width & mask for held in sizes}


def _takings(groups: tuple[int, ...], copies: int, limits: Sequence[int]) -> range:
    return range(1, min(copies + 1, *(limits[group] for group in groups)))


def _width(classes: Classes, limits: Sequence[int]) -> int:
    """Bits enough for the ways to hold any one size of hand."""
    cards, most = sum(classes.values()), sum(limits) - len(limits)
    return min(cards, most * cards.bit_length()) + 1


def _cost(classes: Classes, limits: Sequence[int]) -> float:
    weight = 1 + _width(classes, limits) * sum(limits) // 2 / _BITS_IN_A_STEP
    states = prod(limits)
    if states > 10**9:
        return float("inf")
    moves = sum(
        prod(limit - taken * (group in groups) for group, limit in enumerate(limits))
        for groups, copies in classes.items()
        for taken in _takings(groups, copies, limits)
    )
    return (moves + states + sum(limits)) * weight + states * len(classes) / 20


def _sum(parts: Iterable[tuple[int, Terms]]) -> Terms:
    total: Terms = {}
    for sign, terms in parts:
        for key, ways in terms.items():
            total[key] = total.get(key, 0) + sign * ways
    return {key: ways for key, ways in total.items() if ways}


def _subsets(items: Sequence[T]) -> Iterator[tuple[T, ...]]:
    """The largest first, so that the dearest is charged for first."""
    for size in range(len(items), -1, -1):
        yield from combinations(items, size)


def _clusters(items: Sequence[T], cards: Callable[[T], Iterable[Hashable]]) -> list[list[T]]:
    """The items in lists that share no card with each other."""
    holders: dict[Hashable, list[int]] = {}
    for index, item in enumerate(items):
        for card in cards(item):
            holders.setdefault(card, []).append(index)
    clusters, placed = [], set()
    for first in range(len(items)):
        if first not in placed:
            placed.add(first)
            cluster = [first]
            for index in cluster:
                joined = {other for card in cards(items[index]) for other in holders.pop(card, ())}
                cluster += sorted(joined - placed)
                placed |= joined
            clusters.append([items[index] for index in cluster])
    return clusters
