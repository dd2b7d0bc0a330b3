"""Which row of the new version is which row of the old."""

from __future__ import annotations

import json
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Hashable
from difflib import SequenceMatcher

from punchboard.model.game import Row, Table
from punchboard.model.values import Value, is_empty, shown, to_json

Pair = tuple[Row | None, Row | None]

# Weighing every leftover row against every other is quadratic, so past this it is not tried.
_MOST_PAIRS_TO_WEIGH = 100_000
_ALIKE_NAMES = 0.6
_SHORTEST_TELLING_TEXT = 12


def paired(old: Table | None, new: Table | None, looks: Callable[[Row], Hashable]) -> list[Pair]:
    """Every row once: in the new order, and then those that went. `looks` may give None."""
    old_rows, new_rows = (table.rows if table else [] for table in (old, new))
    partners = _Matcher(old, new).match(looks) if old and new else {}
    kept = set(partners.values())
    pairs: list[Pair] = [(partners.get(row), row) for row in new_rows]
    return pairs + [(row, None) for row in old_rows if row not in kept]


def as_printed(value: Value) -> str:
    """Equal for two values that print alike. `1.1` and `1.10` do not."""
    return "" if is_empty(value) else json.dumps(to_json(value), sort_keys=True)


def name_of(row: Row) -> str:
    return " ".join(shown(row.fields.get("name")).split())


class _Matcher:
    def __init__(self, old: Table, new: Table) -> None:
        self._old, self._new = list(old.rows), list(new.rows)
        self._partners: dict[Row, Row] = {}
        self._number = {row: n for table in (old, new) for n, row in enumerate(table.rows, 1)}
        # What was typed: a placeholder or a derived field would follow the name in a rename.
        left_out = {"id", "name", "count", *old.derive, *new.derive}
        columns = [name for name in new.columns if name in old.columns and name not in left_out]
        self._content = {
            row: tuple(as_printed(row.typed.get(name, row.fields[name])) for name in columns)
            for row in self._number
        }
        self._uses = Counter(cell for cells in self._content.values() for cell in enumerate(cells))

    def match(self, looks: Callable[[Row], Hashable]) -> dict[Row, Row]:
        """The old row for each new one. The surest signs are tried first."""
        content = self._content
        self._by(lambda row: None if self._is_numbered(row) else row.id)
        self._by(lambda row: (name_of(row), content[row], row.count))
        self._by(lambda row: (name_of(row), content[row]))
        self._by_likeness(lambda old, new: bool(name_of(old)) and name_of(old) == name_of(new))
        self._by(lambda row: name_of(row) or None)
        self._by_likeness(self._is_edit_of)
        self._by(lambda row: (content[row], row.count) if any(content[row]) else None)
        self._by(looks)
        self._by(lambda row: row.id)
        return self._partners

    def _is_numbered(self, row: Row) -> bool:
        """An id such as `fire-2` or `card-7` says only where the row stands."""
        is_nameless = not name_of(row) and is_empty(row.fields.get("id"))
        return bool(row.shared_id) or (is_nameless and row.id.endswith(f"-{self._number[row]}"))

    def _by(self, key: Callable[[Row], Hashable]) -> None:
        waiting: dict[Hashable, deque[Row]] = defaultdict(deque)
        for row in self._old:
            waiting[key(row)].append(row)
        waiting.pop(None, None)
        for row in self._new:
            if alike := waiting.get(key(row)):
                self._partners[row] = alike.popleft()
        self._drop_the_paired()

    def _by_likeness(self, may_pair: Callable[[Row, Row], bool]) -> None:
        if len(self._old) * len(self._new) > _MOST_PAIRS_TO_WEIGH:
            return
        pairs = [(old, new) for new in self._new for old in self._old if may_pair(old, new)]
        taken = set()
        for old, new in sorted(pairs, key=lambda pair: self._distance(*pair)):
            if old not in taken and new not in self._partners:
                self._partners[new] = old
                taken.add(old)
        self._drop_the_paired()

    def _drop_the_paired(self) -> None:
        taken = set(self._partners.values())
        self._old = [row for row in self._old if row not in taken]
        self._new = [row for row in self._new if row not in self._partners]

    def _cells(self, old: Row, new: Row) -> tuple[list[tuple[int, str]], int]:
        """The cells that two rows share, and how many they do not."""
        both = list(enumerate(zip(self._content[old], self._content[new], strict=True)))
        shared = [(column, a) for column, (a, b) in both if a and a == b]
        return shared, sum(a != b for _, (a, b) in both)

    def _distance(self, old: Row, new: Row) -> tuple[float, ...]:
        return (
            self._cells(old, new)[1],
            -_likeness(name_of(old), name_of(new)),
            old.count != new.count,
            abs(self._number[old] - self._number[new]),
        )

    def _is_edit_of(self, old: Row, new: Row) -> bool:
        shared, differing = self._cells(old, new)
        if not name_of(old) and not name_of(new) and self._is_numbered(old):
            return len(shared) >= max(differing, 1)
        if differing >= max(len(shared), 1):
            return False
        has_not_moved = self._number[old] == self._number[new]
        if not differing and (len(shared) > 1 or (old.count == new.count and has_not_moved)):
            return True
        # Many cards share a cost and a kind, so anything less needs a better sign.
        return _likeness(name_of(old), name_of(new)) >= _ALIKE_NAMES or any(
            self._uses[cell] == 2 and len(cell[1]) >= _SHORTEST_TELLING_TEXT for cell in shared
        )


def _likeness(first: str, second: str) -> float:
    return float(first == second) or SequenceMatcher(None, first[:80], second[:80]).ratio()
