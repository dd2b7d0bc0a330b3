"""Exact odds of drawing without replacement."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Mapping, Sequence
from fractions import Fraction
from itertools import pairwise
from math import comb

from punchboard.expressions.access import Exposed
from punchboard.expressions.allowance import Allowance, require_bits
from punchboard.expressions.odds.distribution import Distribution
from punchboard.expressions.odds.hands import Hands, Need
from punchboard.model.game import Row, Table
from punchboard.model.problems import Fault
from punchboard.model.values import Value, as_integer, exact
from punchboard.model.wording import counted


class DeckOdds:
    """Some rows of a table, to draw from. A group is a collection or a row, alone or in a list."""

    def __init__(self, table: Table, copies: Mapping[Hashable, int], work: Allowance) -> None:
        self._table = table
        self._copies = copies
        self._work = work
        self._hands = Hands(copies, work)
        self._cards = self._hands.deck

    def chance(self, draws: Value, groups: Sequence[Value], at_least: Value) -> Value:
        needs, size = self._needs(groups, at_least), self._hand_size(draws)
        if any(need.at_least > size for need in needs):
            return 0
        good = self._hands.of_size(self._hands.meeting_all(needs), size)
        result = Fraction(good, comb(self._cards, size))
        require_bits(result.denominator.bit_length())
        return exact(result)

    def how_many(self, draws: Value, group: Value) -> Distribution:
        size, rows = self._hand_size(draws), (row for g in self._rows([group]) for row in g)
        wanted = sum(self._copies[card] for card in self._among(rows))
        others = self._cards - wanted
        counts = range(max(0, size - others), min(size, wanted) + 1)
        self._work.spend(len(counts) * (1 + (size / 20) ** 1.6), "draw fewer cards")
        return Distribution({n: comb(wanted, n) * comb(others, size - n) for n in counts})

    def draws_until(self, groups: Sequence[Value], at_least: Value) -> Distribution:
        return self._draws_to_meet_any([self._needs(groups, at_least)])

    def draws_to_complete(self, sets: Sequence[Value]) -> Distribution:
        wanted = self._rows(sets)
        if not all(wanted):
            raise Fault("one of the sets has no rows, so there is nothing to complete")
        return self._draws_to_meet_any([[Need(self._among([r]), 1) for r in s] for s in wanted])

    def _draws_to_meet_any(self, sets: Sequence[Sequence[Need]]) -> Distribution:
        good = self._hands.of_every_size(self._hands.meeting_any(sets))
        if not good[-1]:
            raise Fault("even the whole deck lacks these cards, so the draws would never end")
        so_far = [Fraction(ways, comb(self._cards, size)) for size, ways in enumerate(good)]
        steps = pairwise([Fraction(0), *so_far])
        return Distribution.of(enumerate(now - before for before, now in steps))

    def _hand_size(self, draws: Value) -> int:
        size = as_integer(draws)
        if not 0 <= size <= self._cards:
            raise Fault(f"cannot draw {size} from {self._cards}")
        return size

    def _needs(self, given: Sequence[Value], at_least: Value) -> list[Need]:
        groups = self._rows(given)
        least = at_least if isinstance(at_least, list | tuple) else [at_least] * len(groups)
        if len(least) != len(groups):
            found = f"{counted(len(least), 'number')} for {counted(len(groups), 'group')}"
            raise Fault(f"at_least has {found}")
        return [Need(self._among(g), as_integer(n)) for g, n in zip(groups, least, strict=True)]

    def _rows(self, given: Sequence[Value]) -> list[list[Row]]:
        name = self._table.id
        groups = [g for each in given for g in (each if isinstance(each, list) else [each])]
        if not groups or not all(map(_is_group, groups)):
            raise Fault(f'expected the cards to look for, such as {name}.where(kind="spell")')
        rows = [[group] if isinstance(group, Row) else list(group) for group in groups]
        self._work.spend(len(self._table.rows) + sum(map(len, rows)))
        own = set(self._table.rows)
        for stranger in (row for group in rows for row in group if row not in own):
            raise Fault(f"{stranger.label} is not a row of {name}, so it cannot be drawn from it")
        return rows

    def _among(self, rows: Iterable[Row]) -> frozenset[Hashable]:
        return frozenset(row for row in rows if row in self._copies)


def _is_group(value: Value) -> bool:
    return isinstance(value, Row) or (isinstance(value, Exposed) and isinstance(value, Iterable))
