"""Everything that differs between two versions of a game."""

from __future__ import annotations

import os
from dataclasses import dataclass

from punchboard.builder.proof import Proof
from punchboard.changes.balance import Balance, RowChange, RuleChange, compare_balance
from punchboard.changes.compare import Change, Fields, compare
from punchboard.changes.versions import Since, old_proof, warn_of_errors
from punchboard.model.problems import GameError, Problem
from punchboard.model.values import Value, to_json
from punchboard.rules.figures import figure_as_json


@dataclass(frozen=True)
class Diff:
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

    def as_json(self) -> dict[str, Value]:
        return {
            "changes": [_change_as_json(change) for change in self.changes],
            "values": _pairs(self.values),
            "tables": [
                {"table": row.table, "id": row.id, "change": row.change}
                | {"fields": _pairs(row.fields)}
                for row in self.tables
            ],
            "figures": {
                name: [None if value is None else figure_as_json(value) for value in pair]
                for name, pair in self.figures.items()
            },
            "rules": [
                {"rule": rule, "change": change, "messages": [p.message for p in problems]}
                for rule, change, problems in self.rules
            ],
        }

    def as_markdown(self) -> str:
        from punchboard.changes.notes import patch_notes

        return patch_notes(self)

    def as_html(self) -> str:
        from punchboard.changes.page import web_page

        return web_page(self)


def diff_of(new: Proof, since: Since) -> Diff:
    """A rule that fails is part of the answer. Any other error leaves nothing true to compare."""
    old = old_proof(new, since)
    balance = compare_balance(old.game, new.game)
    if any(p.level == "error" and p not in balance.problems for p in new.problems):
        raise GameError(new.problems)
    warn_of_errors(old, since, new.problems)
    return diff_between(old, new, balance, os.fspath(since))


def diff_between(old: Proof, new: Proof, balance: Balance, since: str) -> Diff:
    values, tables, figures, rules, _ = balance
    changes = compare(old, new)
    return Diff(new.game.title, since, changes, values, tables, figures, rules, tuple(new.problems))


def _change_as_json(change: Change) -> dict[str, Value]:
    entry: dict[str, Value] = {
        "component": change.component,
        "id": change.id,
        "change": change.change,
        "fields": _pairs(change.fields),
        "print": change.print,
        "discard": change.discard,
    }
    if change.old and change.old.row.id != change.id:
        entry["old_id"] = change.old.row.id
    if sheets := change.sheets:
        entry["sheets"] = {"print": list(sheets.print), "discard": list(sheets.discard)}
    return entry


def _pairs(fields: Fields) -> dict[str, list[Value]]:
    return {
        name: [None if value is None else to_json(value) for value in pair]
        for name, pair in fields.items()
    }
