"""A component or a table as expressions see it: rows, weighted by their counts."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from fractions import Fraction
from functools import cached_property

from punchboard.expressions import lists, physical
from punchboard.expressions.access import Exposed, Miswritten, field, missing
from punchboard.expressions.allowance import Allowance, metered, require_size
from punchboard.expressions.boards import shapes
from punchboard.expressions.boards.board import Board
from punchboard.expressions.formulas import RowFormula, reader
from punchboard.expressions.keywords import Keywords
from punchboard.expressions.odds.deck import DeckOdds
from punchboard.expressions.odds.distribution import Distribution
from punchboard.expressions.operators import equal
from punchboard.model.game import Row, Table
from punchboard.model.problems import Fault
from punchboard.model.source import one_of
from punchboard.model.values import (
    Numeric,
    Value,
    as_flag,
    as_integer,
    as_number,
    described,
    exact,
    is_empty,
    is_number,
    shown,
)
from punchboard.model.wording import quoted, suggestion

_CHARACTERS_IN_A_STEP = 32


class Collection(Exposed):
    """Going through a collection meets each row once, and no row whose count is 0."""

    exposed = frozenset({"copies", "faces", "height", "ids", "rows", "total", "width"})
    methods = frozenset({
        "chance", "column", "distinct", "distribution", "draws_to_complete", "draws_until", "grid",
        "group_by", "having", "how_many", "links", "max", "mean", "mentioning", "min", "position",
        "sum", "tally", "track", "where", "without",
    })  # fmt: skip
    for_a_number = "; use .total"

    def __init__(
        self, table: Table, rows: list[Row] | None = None, keywords: Keywords | None = None
    ) -> None:
        self.table = table
        self._keywords = keywords or Keywords({})
        self._candidates = table.rows if rows is None else rows
        self._narrowed: dict[Hashable, Collection] = {}

    @cached_property
    def rows(self) -> list[Row]:
        return [row for row in self._candidates if _copies(row)]

    @cached_property
    def copies(self) -> list[Row]:
        require_size(self.total)
        return [row for row in self.rows for _ in range(_copies(row))]

    @cached_property
    def total(self) -> int:
        return sum(map(_copies, self.rows))

    @cached_property
    def ids(self) -> list[str]:
        return [row.id for row in self.rows]

    @property
    def width(self) -> Value:
        return physical.side(self.table, 0)

    @property
    def height(self) -> Value:
        return physical.side(self.table, 1)

    @property
    def faces(self) -> list[Value]:
        return physical.faces(self.table)

    def position(self, row: Value) -> int:
        if shown(row) not in self._positions:
            raise Fault(f"{self} has no {described(row)}{suggestion(shown(row), self.ids)}")
        return self._positions[shown(row)]

    # Choosing and grouping

    @metered
    def where(self, work: Allowance, /, *conditions: Value, **wanted: Value) -> Collection:
        # Templates ask the same plain question for every face.
        is_plain = not conditions and all(type(value) in (str, int) for value in wanted.values())
        key = tuple(wanted.items()) if is_plain else None
        if key in self._narrowed:
            return self._narrowed[key]
        rows = self.rows
        for name, value in wanted.items():
            work.spend(len(rows) * (2 + len(value) if isinstance(value, list | Collection) else 2))
            read = reader(self.table, name, work)
            rows = [row for row in rows if _matches(read(row), value)]
        for condition in conditions:
            if not isinstance(condition, RowFormula):
                example = f'{self}.where(cost > 3) or {self}.where(kind="spell")'
                raise Miswritten(f"write a condition without quotes round it, as in {example}")
            rows = list(filter(condition.reader(self.table, work), rows))
        result = Collection(self.table, rows, self._keywords)
        if is_plain:
            self._narrowed[key] = result
        return result

    @metered
    def without(self, work: Allowance, /, *conditions: Value, **wanted: Value) -> Collection:
        work.spend(len(self))
        unwanted = set(self.where(work, *conditions, **wanted))
        rows = [row for row in self.rows if row not in unwanted]
        return Collection(self.table, rows, self._keywords)

    @metered
    def having(self, work: Allowance, keyword: Value, name: Value = "text") -> Collection:
        """The rows whose text gives them the keyword, and does not merely speak of it."""
        return self._with_keyword(work, keyword, name, must_bear_it=True)

    @metered
    def mentioning(self, work: Allowance, keyword: Value, name: Value = "text") -> Collection:
        return self._with_keyword(work, keyword, name, must_bear_it=False)

    @metered
    def column(self, work: Allowance, name: Value) -> list[Value]:
        return [value for _, value in self._read(work, name)]

    @metered
    def distinct(self, work: Allowance, name: Value) -> list[Value]:
        return lists.unique([value for _, value in self._items(work, name)])

    @metered
    def tally(self, work: Allowance, name: Value) -> dict[str, int]:
        return lists.weighed((value, _copies(row)) for row, value in self._items(work, name))

    @metered
    def group_by(self, work: Allowance, name: Value) -> list[RowGroup]:
        groups: dict[Hashable, tuple[Value, dict[Row, None]]] = {}
        for row, value in self._items(work, name):
            groups.setdefault(lists.identity(value), (value, {}))[1][row] = None
        return [
            RowGroup(self.table, list(rows), self._keywords, value)
            for value, rows in groups.values()
        ]

    # Totals

    @metered
    def sum(self, work: Allowance, name: Value) -> Value:
        return exact(sum(number * copies for number, copies in self._numbers(work, name)))

    @metered
    def mean(self, work: Allowance, name: Value) -> Value:
        numbers = self._some_numbers(work, name, "mean")
        total = sum(number * copies for number, copies in numbers)
        return exact(Fraction(total) / sum(copies for _, copies in numbers))

    @metered
    def min(self, work: Allowance, name: Value) -> Value:
        return min(number for number, _ in self._some_numbers(work, name, "min"))

    @metered
    def max(self, work: Allowance, name: Value) -> Value:
        return max(number for number, _ in self._some_numbers(work, name, "max"))

    # Odds

    @metered
    def chance(self, work: Allowance, cards: Value, *groups: Value, at_least: Value = 1) -> Value:
        return self._deck(work).chance(cards, groups, at_least)

    @metered
    def how_many(self, work: Allowance, cards: Value, group: Value) -> Distribution:
        return self._deck(work).how_many(cards, group)

    @metered
    def draws_until(self, work: Allowance, *groups: Value, at_least: Value = 1) -> Distribution:
        return self._deck(work).draws_until(groups, at_least)

    @metered
    def draws_to_complete(self, work: Allowance, *sets: Value) -> Distribution:
        return self._deck(work).draws_to_complete(sets)

    @metered
    def distribution(self, work: Allowance, name: Value, *, weight: Value = None) -> Distribution:
        weigh = (lambda _: 1) if weight is None else reader(self.table, weight, work)
        work.spend(15 * len(self))
        return Distribution.of(
            (value, as_number(weigh(row)) * _copies(row)) for row, value in self._read(work, name)
        )

    # Boards

    @metered
    def track(self, work: Allowance, *, loop: Value = True, both_ways: Value = False) -> Board:
        work.spend(4 * len(self))
        return shapes.track(self.table, self.rows, as_flag(loop), as_flag(both_ways))

    @metered
    def links(self, work: Allowance, name: Value, *more: Value, both_ways: Value = False) -> Board:
        work.spend(8 * len(self) * (1 + len(more)))
        targets = [reader(self.table, each, work) for each in (name, *more)]
        return shapes.links(self.table, self.rows, targets, as_flag(both_ways))

    @metered
    def grid(
        self,
        work: Allowance,
        *,
        x: Value = "x",
        y: Value = "y",
        columns: Value = None,
        diagonal: Value = False,
        hex: Value = None,
    ) -> Board:
        work.spend(20 * len(self))
        if columns is None:
            across, down = reader(self.table, x, work), reader(self.table, y, work)
        elif (width := as_integer(columns)) < 1:
            raise Fault("a grid needs at least one column")
        else:
            # By the whole table, so that leaving out the walls moves no square.
            at = {row: number for number, row in enumerate(Collection(self.table))}
            across, down = (lambda row: at[row] % width), (lambda row: at[row] // width)
        hexes = "" if hex is None else one_of("flat", "pointy")(hex)
        return shapes.grid(self.table, self.rows, across, down, as_flag(diagonal), hexes)

    def entry(self, key: Value) -> Value:
        """A row by its id, or by its position."""
        name = shown(key)
        if name in self._by_id:
            return self._by_id[name]
        if type(key) is int and -len(self) <= key < len(self):
            return self.rows[key]
        return missing(str(self), key, [*self._by_id, *sorted(self.exposed)])

    def __iter__(self) -> Iterator[Row]:
        return iter(self.rows)

    def __len__(self) -> int:
        return len(self.rows)

    def __str__(self) -> str:
        return self.table.id

    @cached_property
    def _by_id(self) -> dict[str, Row]:
        return {row.id: row for row in self._candidates}

    @cached_property
    def _positions(self) -> dict[str, int]:
        return {id_: position for position, id_ in enumerate(self.ids)}

    def _with_keyword(
        self, work: Allowance, keyword: Value, name: Value, *, must_bear_it: bool
    ) -> Collection:
        wanted = self._keywords.named(shown(keyword))
        find = self._keywords.borne_by if must_bear_it else self._keywords.uses_as_typed
        key = wanted, shown(name), must_bear_it
        if key not in self._narrowed:
            rows = []
            for row, value in self._read(work, shown(name)):
                work.spend(len(text := shown(value)) / _CHARACTERS_IN_A_STEP)
                if any(use.keyword == wanted for use in find(text)):
                    rows.append(row)
            self._narrowed[key] = Collection(self.table, rows, self._keywords)
        return self._narrowed[key]

    def _deck(self, work: Allowance) -> DeckOdds:
        return DeckOdds(self.table, {row: _copies(row) for row in self.rows}, work)

    def _read(self, work: Allowance, name: Value) -> list[tuple[Row, Value]]:
        work.spend(2 * len(self))
        read = reader(self.table, name, work)
        return [(row, read(row)) for row in self.rows]

    def _items(self, work: Allowance, name: Value) -> Iterator[tuple[Row, Value]]:
        """A list gives each of its items, and an empty value none."""
        for row, value in self._read(work, name):
            items = value if isinstance(value, list) else [value]
            work.spend(2 * len(items))
            yield from ((row, item) for item in items if not is_empty(item))

    def _numbers(self, work: Allowance, name: Value) -> Iterator[tuple[Numeric, int]]:
        """The field's value and the copies, for each row that has one."""
        for row, value in self._read(work, name):
            if is_number(value):
                yield value, _copies(row)
            elif not is_empty(value):
                what = name if isinstance(name, str) else "the formula"
                message = f"{what} of {row.label} is {described(value)}, which is not a number"
                raise Fault(message, row.place_of(what))

    def _some_numbers(self, work: Allowance, name: Value, what: str) -> list[tuple[Numeric, int]]:
        if numbers := list(self._numbers(work, name)):
            return numbers
        wanted = quoted(name) if isinstance(name, str) else "a value"
        raise Fault(f"none of these rows of {self} has {wanted}, so there is no {what}")


class RowGroup(Collection):
    """The rows that have one value in common."""

    exposed = Collection.exposed | {"value"}

    def __init__(self, table: Table, rows: list[Row], keywords: Keywords, value: Value) -> None:
        super().__init__(table, rows, keywords)
        self.value = value


def _copies(row: Row) -> int:
    # Through the fields, since a count may still be waiting to be derived.
    copies: int = field(row, "count")
    return copies


def _matches(value: Value, wanted: Value) -> bool:
    """A list on either side matches by any one of its items."""
    held = value if isinstance(value, list) and value else (value,)
    options = wanted if isinstance(wanted, list | tuple | Collection) else (wanted,)
    return any(equal(item, option) for item in held for option in options) or (
        isinstance(value, list) and equal(value, wanted)
    )
