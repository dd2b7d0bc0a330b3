"""Compares two versions of a game, and gives the result as JSON, Markdown or HTML."""

from __future__ import annotations

import os

from punchboard.builder.proof import Proof
from punchboard.changes.balance import Balance, compare_balance
from punchboard.changes.change_set import ChangeSet
from punchboard.changes.compare import Change, Fields, compare
from punchboard.changes.notes import patch_notes
from punchboard.changes.page import web_page
from punchboard.changes.versions import Since, old_proof, warn_of_errors
from punchboard.model.problems import GameError
from punchboard.model.values import Value, to_json
from punchboard.rules.figures import figure_as_json


class Diff(ChangeSet):
    """What `punchboard.diff` returns."""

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
        return patch_notes(self)

    def as_html(self) -> str:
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
