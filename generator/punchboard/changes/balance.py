"""What a change did beyond the pieces: to values, tables, figures and rules."""

from __future__ import annotations

import re
from collections.abc import Iterator
from copy import copy
from dataclasses import replace
from typing import Literal, NamedTuple

from punchboard.changes.compare import Fields, Kind, changed_fields, kind_of_change
from punchboard.changes.matching import as_printed, name_of, paired
from punchboard.expressions.collection import Collection
from punchboard.expressions.odds.distribution import Distribution
from punchboard.model.game import Game
from punchboard.model.problems import Problem, Problems
from punchboard.model.source import Node
from punchboard.model.values import Value, is_number, shown
from punchboard.rules.context import Context, only_gives_names
from punchboard.rules.expectations import check_rules
from punchboard.rules.fields import check_fields
from punchboard.rules.figures import work_out_figures

_FIELDS_RULE = "Every field holds what `fields` allows"
# A rule that has only moved down its file still fails in the same way.
_LINE_NUMBER = re.compile(r"(?<=\.yaml):\d+|(?<=\.yml):\d+")


class RowChange(NamedTuple):
    table: str
    id: str
    name: str
    change: Kind
    fields: Fields


class RuleChange(NamedTuple):
    rule: str
    change: Literal["now fails", "still fails", "now passes"]
    problems: tuple[Problem, ...]  # those that the old version did not have


class Balance(NamedTuple):
    values: Fields  # `colours.attack` for one inside another
    tables: list[RowChange]
    figures: Fields
    rules: list[RuleChange]
    problems: frozenset[Problem]  # all that the new version's rules and fields gave


def compare_balance(old: Game, new: Game) -> Balance:
    before, after = Context(old, Problems()), Context(new, Problems())
    failed, failing = _failures(before), _failures(after)
    return Balance(
        _differing(_values_of(old), _values_of(new)),
        list(_row_changes(old, new)),
        _differing(work_out_figures(before), work_out_figures(after)),
        list(_rule_changes(failed, failing)),
        frozenset(problem for problems in failing.values() for problem in problems),
    )


def _values_of(game: Game) -> dict[str, Value]:
    """With its vocabulary, where a change reaches many cards as a value's does."""
    words = {"keywords": game.keywords, "symbols": game.symbols}
    declared: dict[str, Value] = {
        key: {name: node.value() or "(declared)" for name, node in nodes.items()}
        for key, nodes in words.items()
    }
    declared |= {"language": game.language.value()} if game.language else {}
    return dict(_flattened(declared)) | dict(_flattened(game.values))


def _flattened(values: dict[str, Value], start: str = "") -> Iterator[tuple[str, Value]]:
    for name, value in values.items():
        if isinstance(value, dict):
            yield from _flattened(value, f"{start}{name}.")
        else:
            yield f"{start}{name}", value


def _differing(old: dict[str, Value], new: dict[str, Value]) -> Fields:
    pairs = {name: (old.get(name), new.get(name)) for name in {**new, **old}}
    return {name: pair for name, pair in pairs.items() if _essence(pair[0]) != _essence(pair[1])}


def _essence(value: Value) -> object:
    if isinstance(value, Distribution):
        return value.weights
    if isinstance(value, Collection):
        return sorted(value.ids)
    return as_printed(value), value if is_number(value) else None


def _row_changes(old: Game, new: Game) -> Iterator[RowChange]:
    for id_ in {**new.tables, **old.tables}:
        for before, after in paired(old.tables.get(id_), new.tables.get(id_), lambda _: None):
            if (fields := changed_fields(before, after)) and (row := after or before):
                name = name_of(row) or row.id
                yield RowChange(id_, row.id, name, kind_of_change(before, after), fields)


def _failures(context: Context) -> dict[str, list[Problem]]:
    """By each rule's sentence, and empty for one that holds."""
    failures: dict[str, list[Problem]] = {}
    for rule in context.game.rules:
        if not only_gives_names(rule):
            alone = copy(context)  # It keeps what `let` has worked out.
            alone.game, alone.problems = replace(context.game, rules=[rule]), Problems()
            check_rules(alone)
            failures.setdefault(_sentence(rule), []).extend(alone.problems)
    context.problems = Problems()
    check_fields(context)
    return failures | {_FIELDS_RULE: list(context.problems)}


def _sentence(rule: Node) -> str:
    keys = rule.value()
    words = keys.get("rule") or keys.get("expect") if isinstance(keys, dict) else keys
    return " ".join(shown(words).split()).removesuffix(".")


def _rule_changes(
    old: dict[str, list[Problem]], new: dict[str, list[Problem]]
) -> Iterator[RuleChange]:
    for rule, problems in new.items():
        known = {_LINE_NUMBER.sub("", problem.message) for problem in old.get(rule, ())}
        fresh = tuple(p for p in problems if _LINE_NUMBER.sub("", p.message) not in known)
        if fresh:
            yield RuleChange(rule, "still fails" if known else "now fails", fresh)
        elif known and not problems:
            yield RuleChange(rule, "now passes", ())
