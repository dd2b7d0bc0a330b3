"""Everything that differs between two versions of a game."""

from __future__ import annotations

from dataclasses import dataclass

from punchboard.changes.balance import RowChange, RuleChange
from punchboard.changes.compare import Change, Fields
from punchboard.model.problems import Problem


@dataclass(frozen=True)
class ChangeSet:
    title: str
    since: str
    changes: list[Change]
    values: Fields
    tables: list[RowChange]
    figures: Fields
    rules: list[RuleChange]
    problems: tuple[Problem, ...]

    def __bool__(self) -> bool:
        return any((self.changes, self.values, self.tables, self.figures, self.rules))
