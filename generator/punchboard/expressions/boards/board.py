"""A board as expressions see it: spaces, and the steps that lead from one to another."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from fractions import Fraction
from functools import cached_property
from heapq import heappop, heappush

from punchboard.expressions.access import Exposed
from punchboard.expressions.allowance import Allowance, metered
from punchboard.expressions.formulas import reader
from punchboard.expressions.lists import members
from punchboard.expressions.odds import chains
from punchboard.expressions.odds.distribution import Distribution, as_distribution
from punchboard.model.game import Row, Table
from punchboard.model.problems import Fault
from punchboard.model.values import Value, as_integer, as_number, exact, is_empty, is_number, shown
from punchboard.model.wording import counted, quoted, suggestion

_ADVICE = "use a smaller board or a shorter roll"


class Board(Exposed):
    methods = frozenset({
        "distance", "landable", "landings", "mean_moves", "neighbours", "reachable", "shares",
        "unreachable",
    })  # fmt: skip

    def __init__(
        self,
        spaces: Mapping[Row, Table],
        steps: Iterable[tuple[str, str]],
        spots: Mapping[tuple[int, int], str] | None = None,
    ) -> None:
        self._tables = spaces
        self._steps = list(steps)
        self._spots = spots or {}
        self._rows: dict[str, Row] = {}
        for row in spaces:
            if self._rows.setdefault(row.id, row) is not row:
                other = self._rows[row.id].place
                raise Fault(f"the space at {other} has the id {quoted(row.id)} too", row.place)

    def joined(self, work: Allowance, other: Board) -> Board:
        work.spend(self._size + other._size, _ADVICE)
        spaces, spots = {**self._tables, **other._tables}, {**self._spots, **other._spots}
        return Board(spaces, self._steps + other._steps, spots)

    def neighbours(self, space: Value) -> list[str]:
        return self._in_order(to for id_ in self._ids(space) for to in self._onward[id_])

    @metered
    def reachable(self, work: Allowance, start: Value) -> list[str]:
        work.spend(self._size, _ADVICE)
        return self._in_order(chains.reached(self._ids(start), self._onward.__getitem__))

    @metered
    def unreachable(self, work: Allowance, start: Value) -> list[str]:
        return self._in_order(self._rows.keys() - self.reachable(work, start))

    @metered
    def distance(self, work: Allowance, start: Value, goal: Value, cost: Value = None) -> Value:
        work.spend(3 * self._size, _ADVICE)
        tolls = dict.fromkeys(self._rows, 1) if cost is None else self._tolls(work, cost)
        goals, settled = set(self._ids(goal)), set()
        queue = sorted((0, id_) for id_ in self._ids(start))
        while queue:
            so_far, id_ = heappop(queue)
            if id_ in goals:
                return exact(so_far)
            if id_ not in settled:
                settled.add(id_)
                for following in self._onward[id_]:
                    heappush(queue, (so_far + tolls[following], following))
        ends = [quoted(", ".join(self._ids(end))) for end in (start, goal)]
        raise Fault(f"there is no way from {ends[0]} to {ends[1]}")

    @metered
    def landings(self, work: Allowance, start: Value, roll: Value) -> list[str]:
        lengths = _lengths(roll)
        ends = (self._ends(work, id_, lengths).values() for id_ in self._ids(start))
        return self._in_order(id_ for by_length in ends for found in by_length for id_ in found)

    @metered
    def landable(self, work: Allowance, start: Value, roll: Value) -> list[str]:
        roll = as_distribution(roll)
        first = self.landings(work, start, roll)
        return self._in_order(chains.reached(first, lambda id_: self.landings(work, id_, roll)))

    @metered
    def shares(
        self,
        work: Allowance,
        roll: Value,
        *,
        by: Value = "id",
        jump: Value = None,
        start: Value = None,
    ) -> Distribution:
        first = self._one(next(iter(self._rows), "") if start is None else start)
        shares = chains.long_run_shares(work, self._moves(work, first, roll, jump))
        return Distribution.of(
            (label, shares.get(id_, 0)) for id_, label in self._read(work, by).items()
        )

    @metered
    def mean_moves(
        self, work: Allowance, start: Value, goal: Value, roll: Value, *, jump: Value = None
    ) -> Value:
        moves = self._moves(work, self._one(start), roll, jump)
        return exact(chains.mean_moves(work, moves, self._one(start), set(self._ids(goal))))

    def __str__(self) -> str:
        return f"a board of {counted(len(self._rows), 'space')}"

    @property
    def _size(self) -> int:
        return len(self._rows) + len(self._steps)

    @cached_property
    def _onward(self) -> dict[str, list[str]]:
        """A step to a row that was left off the board is dropped; one to no row is a slip."""
        known = {row.id for table in set(self._tables.values()) for row in table.rows}
        onward: dict[str, list[str]] = {id_: [] for id_ in self._rows}
        for here, there in dict.fromkeys(self._steps):
            if here in onward and there in onward:
                onward[here].append(there)
            elif here in onward and there not in known:
                row, hint = self._rows[here], suggestion(there, self._rows)
                message = f"{row.label} leads to {quoted(there)}, which is not a space{hint}"
                raise Fault(message, row.place)
        return onward

    @cached_property
    def _order(self) -> dict[str, int]:
        return {id_: position for position, id_ in enumerate(self._rows)}

    def _in_order(self, ids: Iterable[str]) -> list[str]:
        return sorted(set(ids), key=self._order.__getitem__)

    def _ids(self, spaces: Value) -> list[str]:
        given = members(spaces)
        if self._spots and len(given) == 2 and all(map(is_number, given)):
            if tuple(given) not in self._spots:
                raise Fault(f"the board has no space at [{shown(given)}]")
            return [self._spots[given[0], given[1]]]
        ids = [id_ for s in given for id_ in (self._ids(s) if type(s) is list else [shown(s)])]
        if not ids:
            raise Fault("expected a space of the board, but none is named")
        for id_ in ids:
            if id_ not in self._rows:
                raise Fault(f"the board has no space {quoted(id_)}{suggestion(id_, self._rows)}")
        return ids

    def _one(self, space: Value) -> str:
        first, *others = self._ids(space)
        if others:
            raise Fault(f"expected one space to start from, not {1 + len(others)}")
        return first

    def _read(self, work: Allowance, wanted: Value) -> dict[str, Value]:
        tables = dict.fromkeys(self._tables.values())
        readers = {table: reader(table, wanted, work) for table in tables}
        return {row.id: readers[table](row) for row, table in self._tables.items()}

    def _tolls(self, work: Allowance, cost: Value) -> dict[str, Value]:
        tolls = self._read(work, cost)
        for id_, toll in tolls.items():
            if not is_empty(toll) and as_number(toll) < 0:
                raise Fault(f"the cost of {quoted(id_)} is less than 0", self._rows[id_].place)
        return {id_: 0 if is_empty(toll) else as_number(toll) for id_, toll in tolls.items()}

    def _ends(self, work: Allowance, start: str, lengths: Mapping[int, int]) -> dict[int, set[str]]:
        """Where a move of each length can end, if it never goes straight back."""
        longest = max(lengths)
        work.spend(4 * longest, _ADVICE)
        ends = {0: {start}} if 0 in lengths else {}
        walkers: set[tuple[str | None, str]] = {(None, start)}
        for length in range(1, longest + 1):
            work.spend(sum(len(self._onward[at]) for _, at in walkers), _ADVICE)
            walkers = {(at, to) for came, at in walkers for to in self._onward[at] if to != came}
            if length in lengths:
                ends[length] = {at for _, at in walkers}
        return ends

    def _moves(self, work: Allowance, start: str, roll: Value, jump: Value) -> chains.Moves:
        """From every space that a piece can come to."""
        lengths = _lengths(roll)
        total = sum(lengths.values())
        jumps = {} if jump is None else self._read(work, jump)
        sent = {id_: self._one(to) for id_, to in jumps.items() if not is_empty(to)}
        moves: dict[str, dict[str, Fraction]] = {}

        def onward(here: str) -> dict[str, Fraction]:
            chances = moves[here] = {}
            for length, ends in self._ends(work, here, lengths).items():
                work.spend(10 * len(ends), _ADVICE)
                chance = Fraction(lengths[length], total * (len(ends) or 1))
                for end in [sent.get(end, end) for end in self._in_order(ends)] or [here]:
                    chances[end] = chances.get(end, 0) + chance
            return chances

        chains.reached([start], onward)
        return moves


def _lengths(roll: Value) -> dict[int, int]:
    lengths = {as_integer(length): w for length, w in as_distribution(roll).weights.items()}
    if min(lengths) < 0:
        raise Fault(f"a move cannot be {min(lengths)} steps long")
    return lengths
