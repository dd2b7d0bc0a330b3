"""Why an expectation failed: the values in it, and the row that they came from."""

from __future__ import annotations

from collections.abc import Iterator
from fractions import Fraction

from jinja2 import nodes

from punchboard.expressions import lists
from punchboard.expressions.collection import Collection
from punchboard.expressions.language import Expression, Language
from punchboard.expressions.operators import equal
from punchboard.expressions.scope import Scope
from punchboard.expressions.unparse import source_of
from punchboard.model.game import Row
from punchboard.model.problems import Fault, Place
from punchboard.model.values import Flag, Value, interpret, is_empty, is_number, shown
from punchboard.model.wording import listed, nearest, quoted

_MOST_FACTS = 6
_MOST_ITEMS = 12
_UNKNOWN = object()


class Evidence:
    """Works out the parts of a failed expression again, one at a time."""

    def __init__(self, expression: Expression, language: Language, scope: Scope) -> None:
        self._language = language
        self._scope = scope
        self._hint = ""
        self.place: Place | None = None  # of the first value that it names by its row
        self._facts = list(dict.fromkeys(self._of_condition(expression.syntax())))

    def __str__(self) -> str:
        return f", but {listed(self._facts[:_MOST_FACTS])}{self._hint}" if self._facts else ""

    def _of_condition(self, node: nodes.Node) -> Iterator[str]:
        match node:
            case nodes.And():
                yield from self._of_condition(node.right if self._value(node.left) else node.left)
            case nodes.Or():
                yield from self._of_condition(node.left)
                yield from self._of_condition(node.right)
            case nodes.CondExpr() if node.expr2:
                yield from self._of_condition(node.expr1 if self._value(node.test) else node.expr2)
            case nodes.Compare():
                yield from self._of_comparison(node)
            case nodes.Test(name="subset_of" | "same_set_as", args=[other]):
                yield from self._lacking(other, node.node)
                if node.name == "same_set_as":
                    yield from self._lacking(node.node, other)
            case nodes.Test(name="distinct"):
                yield f"it repeats {_items(lists.repeats(self._value(node.node)))}"
            case nodes.Call(node=nodes.Name()):
                for argument in node.args:
                    yield from self._of_value(argument)
            case _:
                yield from self._of_value(node)

    def _of_comparison(self, node: nodes.Compare) -> Iterator[str]:
        operator, other = node.ops[0].op, node.ops[0].expr
        left, right = self._value(node.expr), self._value(other)
        are_mappings = isinstance(left, dict) and isinstance(right, dict)
        if operator == "eq" and are_mappings and not equal(left, right):
            yield f"it has {listed(list(_differences(left, right))[:_MOST_FACTS])}"
            return
        if operator == "in" and isinstance(left, str):
            self._suggest(left, right)
        for operand in (node.expr, *(step.expr for step in node.ops)):
            yield from self._of_value(operand)

    def _lacking(self, whole: nodes.Node, part: nodes.Node) -> Iterator[str]:
        if absent := lists.unique(lists.without(self._value(part), self._value(whole))):
            self._suggest(absent[0], self._value(whole))
            yield f"{source_of(whole)} lacks {_items(absent)}"

    def _suggest(self, value: Value, known: Value) -> None:
        names = [name for name in map(shown, lists.members(known)) if name != shown(value)]
        if isinstance(value, str) and not self._hint and (close := nearest(value, names)):
            self._hint = f" (did you mean '{close}'?)"

    def _of_value(self, node: nodes.Node) -> Iterator[str]:
        source = source_of(node)
        if set(self._language.expression(source).names) <= {"yes", "no"}:
            return
        is_plain = not isinstance(
            node, nodes.Not | nodes.Test | nodes.Compare | nodes.And | nodes.Or
        )
        if is_plain and (value := self._value(node)) is not _UNKNOWN:
            yield f"{source} is {told(value)}"
            self._look_for_slips(node)
        if isinstance(node, nodes.Getattr | nodes.Getitem):
            row = self._value(node.node)
            if isinstance(row, Row) and row.place.file and not self.place:
                name = node.attr if isinstance(node, nodes.Getattr) else self._value(node.arg)
                self.place = row.place_of(shown(name))
        elif isinstance(node, nodes.BinExpr | nodes.UnaryExpr | nodes.Test | nodes.Compare):
            for part in node.iter_child_nodes():
                yield from self._of_value(part.expr if isinstance(part, nodes.Operand) else part)

    def _look_for_slips(self, node: nodes.Node) -> None:
        """`where(kind="spel")` matches nothing, and says nothing."""
        for call in (node, *node.find_all(nodes.Call)):
            match call:
                case nodes.Call(node=nodes.Getattr(attr="where", node=owner)):
                    for keyword in call.kwargs:
                        known = self._worked_out(f'({source_of(owner)}).distinct("{keyword.key}")')
                        if lists.without(wanted := self._value(keyword.value), known):
                            self._suggest(wanted, known)

    def _value(self, node: nodes.Node) -> Value:
        return self._worked_out(source_of(node))

    def _worked_out(self, source: str) -> Value:
        try:
            return self._language.expression(source).evaluate(self._scope)
        except Fault:  # It was in a branch that the whole expression never took.
            return _UNKNOWN


def told(value: Value) -> str:
    """A value as a failure shows it."""
    if isinstance(value, list | tuple | Collection):
        return f"[{_items(list(value))}]" if len(value) else "empty"
    if isinstance(value, dict):
        entries = [f"{shown(key)}: {told(item)}" for key, item in value.items()]
        return f"{{{_shortened(entries[: _MOST_ITEMS + 1], len(entries))}}}"
    if is_empty(value):
        return "empty"
    if isinstance(value, Fraction) and interpret(shown(value)) != value:
        return f"about {shown(value)}"  # or a chance of 0.79999 would seem to have reached 0.8
    return shown(value) if is_number(value) or isinstance(value, Flag) else quoted(shown(value))


def _differences(found: dict[Value, Value], wanted: dict[Value, Value]) -> Iterator[str]:
    found, wanted = ({shown(key): side[key] for key in side} for side in (found, wanted))
    for key in {**found, **wanted}:
        if key not in found or key not in wanted or not equal(found[key], wanted[key]):
            has, lacks = (told(side[key]) if key in side else "none" for side in (found, wanted))
            yield f"{has} for {quoted(key)} instead of {lacks}"


def _items(values: list[Value]) -> str:
    return _shortened([told(value) for value in values[: _MOST_ITEMS + 1]], len(values))


def _shortened(items: list[str], count: int) -> str:
    more = [f"and {count - _MOST_ITEMS} more"] if count > _MOST_ITEMS else []
    return ", ".join(items[:_MOST_ITEMS] + more)
