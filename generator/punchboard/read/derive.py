"""Works out derived fields, placeholders and counts. Each may use the others, in any order."""

from __future__ import annotations

import re
from collections.abc import Mapping

from punchboard.expressions.blame import blamed
from punchboard.expressions.collection import Collection
from punchboard.expressions.language import Expression, Language
from punchboard.expressions.scope import Scope
from punchboard.model import limits
from punchboard.model.game import AliasedDict, Game, Row, Table
from punchboard.model.problems import Fault, Problems, located
from punchboard.model.values import (
    EMPTY,
    Value,
    as_text,
    described,
    interpret,
    is_empty,
    is_number,
)
from punchboard.model.wording import nearest, quoted
from punchboard.read.placeholders import PLACEHOLDER, filled, find
from punchboard.read.tally import Tally, too_many_values
from punchboard.read.tokens import TOKEN_NAME

# A hyphen between letters is more likely part of a name.
_OPERATOR = re.compile(r"[+*/%|~<>=(]|-[\s\d]| if ")
_USE_DERIVE = "; a row cannot calculate, so work it out under `derive` and name that field here"


def resolve_rows(game: Game, tally: Tally, problems: Problems) -> None:
    resolver = _Resolver(game, tally, problems)
    tables = game.collections.values()
    for table in tables:
        resolver.prepare(table)
    for row in (row for table in tables for row in table.rows):
        resolver.finish(row)
        tally.require_room()
    pieces = 0
    for component in game.components.values():
        pieces += component.total
        if pieces > limits.PIECES_IN_A_GAME:
            raise Fault(
                f"{component.id} takes the game past the limit of {limits.PIECES_IN_A_GAME:,} "
                "pieces; check that 'count' holds numbers of copies",
                component.place,
            )


class _Fields(AliasedDict):
    """A row's fields while some are still to be worked out, each when it is first asked for."""

    def __init__(
        self, row: Row, pending: dict[str, Expression | None], resolver: _Resolver
    ) -> None:
        super().__init__(row.fields, getattr(row.fields, "aliases", {}))
        self.row = row
        self.pending = pending
        self.failed: dict[str, Fault] = {}
        self._resolver = resolver

    def __getitem__(self, name: str) -> Value:
        name = self.aliases.get(name, name)
        if name in self.pending:
            try:
                self[name] = self._resolver.work_out(
                    self.row, name, self.pending[name], self.get(name)
                )
            except Fault as fault:
                self.failed.setdefault(name, fault)
            self.pending.pop(name, None)
        if name in self.failed:
            raise self.failed[name]
        return super().__getitem__(name)


class _Resolver:
    def __init__(self, game: Game, tally: Tally, problems: Problems) -> None:
        self._game = game
        self._tally = tally
        self._problems = problems
        self._language = Language()
        self._scope = Scope.of(game)
        self._table_of: dict[Row, Table] = {}
        self._told: set[str] = set()
        self._under_way: list[tuple[Row, str]] = []

    def prepare(self, table: Table) -> None:
        derives = self._compile(table)
        table.columns = list(dict.fromkeys([*table.columns, *table.derive]))
        if len(table.rows) * len(table.columns) > limits.VALUES_IN_A_FILE:
            raise too_many_values(table.place)
        for row in table.rows:
            pending: dict[str, Expression | None] = {
                name: None for name, value in row.fields.items() if _has_placeholders(value)
            }
            row.typed = {name: row.fields[name] for name in pending}
            for name in table.derive:
                # What a row says for itself stands, so a derive can have exceptions.
                if is_empty(row.fields.setdefault(name, EMPTY)) and name in derives:
                    pending[name] = derives[name]
            if "count" in row.fields and "count" not in pending:
                with self._problems.catching(row.place_of("count")):
                    typed, row.fields["count"] = row.fields["count"], 1
                    row.fields["count"] = _count(typed)
            if pending:
                self._table_of[row] = table
                row.fields = _Fields(row, pending, self)

    def finish(self, row: Row) -> None:
        if isinstance(fields := row.fields, _Fields):
            for name in list(fields):
                with self._problems.catching(row.place):
                    fields[name]
            done = dict(fields.items())
            row.fields = AliasedDict(done, fields.aliases) if fields.aliases else done
        count = row.fields.get("count", 1)
        row.count = count if isinstance(count, int) else 1
        if "count" in row.fields:
            row.fields["count"] = row.count

    def work_out(self, row: Row, name: str, derive: Expression | None, typed: Value) -> Value:
        place = self._table_of[row].derive[name].place if derive else row.place_of(name)
        if (row, name) in self._under_way:
            chain = [link for _, link in self._under_way[self._under_way.index((row, name)) :]]
            raise Fault(f"{quoted(name)} depends on itself: {' -> '.join([*chain, name])}", place)
        if len(self._under_way) >= limits.NESTING:
            raise Fault(f"this passes the limit of {limits.NESTING} fields in a chain", place)
        self._tally.require_room()
        scope = self._scope.for_row(row)
        self._under_way.append((row, name))
        try:
            if derive:
                value = _plain(derive.evaluate(scope))
                self._tally.add([value], place)
            else:
                value = self._fill(typed, row, name)
            return _count(value) if name == "count" else value
        except Fault as fault:
            where, message = blamed(fault, scope, derive.names if derive else (), place)
            raise Fault(message, where) from None
        finally:
            self._under_way.pop()

    def _compile(self, table: Table) -> dict[str, Expression]:
        derives = {}
        for name, node in table.derive.items():
            with self._problems.catching(node.place), located(node.place):
                if name == "id":
                    raise Fault("an id cannot be derived; give it in the rows, or leave it out")
                derives[name] = self._language.expression(as_text(node.value()))
        return derives

    def _fill(self, value: Value, row: Row, name: str) -> Value:
        if isinstance(value, list):
            return [self._fill(item, row, name) for item in value]
        if isinstance(value, dict):
            return {key: self._fill(item, row, name) for key, item in value.items()}
        if not _has_placeholders(value):
            return value
        values = {"id": row.id, "count": 1, **self._game.values}
        for wanted in PLACEHOLDER.findall(value):
            is_symbol = f"{{{{{wanted}}}}}" in self._game.symbols
            if find(wanted, row.fields, values) is None and not is_symbol:
                close = nearest(wanted.strip(), [*row.fields, *values])
                # A likely slip is to be mended in each cell. Another tool's token is told once.
                is_new = wanted not in self._told and TOKEN_NAME.fullmatch(wanted.strip())
                self._told.add(wanted)
                is_formula = _is_formula(wanted, row.fields, values)
                if close or is_new or is_formula:
                    message = f"{quoted(wanted)} is no field or value, so it prints as typed"
                    hint = f"; did you mean '{close}'?" if close else ""
                    hint = _USE_DERIVE if is_formula else hint
                    message += f", with its braces{hint}"
                    self._problems.add("warning" if close else "note", row.place_of(name), message)
        text = filled(value, row.fields, values)
        self._tally.add([text], row.place_of(name))
        return interpret(text)


def _is_formula(text: str, fields: Mapping[str, Value], values: Mapping[str, Value]) -> bool:
    words = re.findall(r"[^\W\d][\w.]*", text)
    has_name = any(find(word, fields, values) is not None for word in words)
    return has_name and bool(_OPERATOR.search(text))


def _has_placeholders(value: Value) -> bool:
    if isinstance(value, str):
        return "{{" in value
    if isinstance(value, list | dict):
        return any(map(_has_placeholders, value.values() if isinstance(value, dict) else value))
    return False


def _plain(value: Value) -> Value:
    """A field holds data, so a row in a result becomes its id, as in any other reference."""
    if isinstance(value, list | tuple | Collection):
        return [_plain(item) for item in value]
    if isinstance(value, dict):
        return {str(key): _plain(item) for key, item in value.items()}
    return value.id if isinstance(value, Row) else value


def _count(value: Value) -> int:
    if is_empty(value):
        return 1
    if not is_number(value) or value < 0 or value != int(value):
        raise Fault(f"count must be a whole number of copies, 0 or more, not {described(value)}")
    if value > limits.COPIES_OF_A_ROW:
        raise Fault(f"a count of {value} passes the limit of {limits.COPIES_OF_A_ROW:,} copies")
    return int(value)
