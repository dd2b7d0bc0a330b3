"""`--vary hand=3..7`: the things that may change, and the grid of settings that they make."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from itertools import combinations, product
from random import Random
from typing import NamedTuple

from punchboard.model.game import Game, Row, Table
from punchboard.model.problems import UsageError
from punchboard.model.values import Value, interpret, is_number, same
from punchboard.model.wording import quoted
from punchboard.playtest.sweep import Sweep

# The position of each dial among its values. UNCHANGED is today's value, where that is not one.
Setting = tuple[int, ...]
UNCHANGED = -1


class Dial(NamedTuple):
    name: str
    values: list[str]
    today: Value
    # Where it is: a field of this row, or else one of the game's values.
    row: tuple[Table, Row] | None
    steps: tuple[str | int, ...]

    @property
    def position(self) -> int:
        matching = (n for n, value in enumerate(self.values) if same(value, self.today))
        return next(matching, UNCHANGED)

    def distance(self, position: int) -> float:
        """From today's value, as a share of all that it may move."""
        numbers = [*map(interpret, self.values), self.today]
        if not all(map(is_number, numbers)):
            return float(position != self.position)
        return float(abs(numbers[position] - self.today) / ((max(numbers) - min(numbers)) or 1))


def dial_of(game: Game, sweep: Sweep) -> Dial:
    """The name is one that `--set` has accepted, and is followed in the same way."""
    first, _, rest = sweep.name.partition(".")
    holder, path, owner = game.values, sweep.name, None
    if first == "values" and rest and "values" not in game.values:
        path = rest
    elif first in game.collections and rest and not isinstance(game.values.get(first), dict):
        table = game.collections[first]
        rows = (row for row in table.rows if rest.startswith(f"{row.id}."))
        row = max(rows, key=lambda row: len(row.id))
        path = rest.removeprefix(f"{row.id}.")
        path = table.aliases.get(path, path)
        holder, owner = {**row.fields, "count": row.count}, (table, row)
    found: Value = holder
    steps: list[str | int] = []
    while path:
        is_whole = isinstance(found, dict) and path in found
        name, _, path = (path, "", "") if is_whole else path.partition(".")
        steps.append(int(name) if isinstance(found, list) else name)
        found = found[steps[-1]]
    if isinstance(found, list | dict):
        example = f"{sweep.name}.{next(iter(found), 'NAME') if isinstance(found, dict) else 0}"
        raise UsageError(f"--vary {sweep.name} holds several values; name one, as in {example}")
    return Dial(sweep.name, sweep.values, found, owner, tuple(steps))


class SettingGrid:
    def __init__(self, dials: Sequence[Dial]) -> None:
        for one, other in combinations(dials, 2):
            if (one.row, one.steps) == (other.row, other.steps):
                raise UsageError(f"--vary names {quoted(other.name)} twice")
        self.dials = dials
        self.today: Setting = tuple(dial.position for dial in dials)
        self.size = math.prod(len(dial.values) for dial in dials)
        self._distances = [[d.distance(n) for n in range(len(d.values))] for d in dials]

    def changes(self, setting: Setting) -> dict[str, str]:
        """As `--set` would be given them. A dial that stays where it is today is left out."""
        moves = zip(self.dials, setting, self.today, strict=True)
        return {dial.name: dial.values[new] for dial, new, old in moves if new != old}

    def upheaval(self, setting: Setting) -> tuple[int, float]:
        """How many values it changes, and then how far."""
        moves = zip(self._distances, setting, self.today, strict=True)
        distances = [of_dial[new] for of_dial, new, old in moves if new != old]
        return len(distances), sum(distances)

    def sample(self, most: int, random: Random) -> list[Setting]:
        """Every setting if there are few enough, the least changed first.

        Otherwise up to a third are today's with one dial moved, and the rest are drawn by lot.
        """
        positions = [range(len(dial.values)) for dial in self.dials]
        if self.size <= most:
            return sorted(product(*positions), key=self.upheaval)
        nearest = tuple(row.index(min(row)) for row in self._distances)
        near = list(self.lines_through(nearest))
        chosen = dict.fromkeys([nearest, *random.sample(near, min(len(near), most // 3))])
        while len(chosen) < most:
            chosen[tuple(map(random.choice, positions))] = None
        return sorted(chosen, key=self.upheaval)

    def lines_through(self, setting: Setting) -> Iterator[Setting]:
        """Those that differ from it in one dial."""
        for index, dial in enumerate(self.dials):
            for position in range(len(dial.values)):
                if position != setting[index]:
                    yield _moved(setting, index, position)

    def neighbours(self, setting: Setting) -> list[Setting]:
        """One dial moved by a step or put back, and then two dials moved in those ways."""
        moves = [
            (index, position)
            for index, (dial, now) in enumerate(zip(self.dials, setting, strict=True))
            for position in dict.fromkeys((now - 1, now + 1, self.today[index]))
            if 0 <= position < len(dial.values) and position != now
        ]
        pairs = (pair for pair in combinations(moves, 2) if pair[0][0] != pair[1][0])
        return [
            *(_moved(setting, *move) for move in moves),
            *(_moved(_moved(setting, *one), *other) for one, other in pairs),
        ]


def _moved(setting: Setting, index: int, position: int) -> Setting:
    return (*setting[:index], position, *setting[index + 1 :])
