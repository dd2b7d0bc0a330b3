"""A game's own rules: each a sentence, and expressions that must hold."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from punchboard.expressions.collection import Collection, RowGroup
from punchboard.expressions.language import Expression, has_expressions
from punchboard.expressions.lists import members
from punchboard.expressions.odds.distribution import Distribution
from punchboard.expressions.scope import Scope
from punchboard.model.game import Row
from punchboard.model.problems import Fault, Place, located
from punchboard.model.source import Node, Section, one_of
from punchboard.model.values import Flag, Value, as_text, described, is_empty, shown
from punchboard.model.wording import quoted
from punchboard.rules.context import Context, evaluated, only_gives_names, signed_off
from punchboard.rules.evidence import Evidence, told

RULE_KEYS = ("rule", "expect", "each", "as", "when", "unless", "let", "level", "accept", "fixed")


def check_rules(context: Context) -> None:
    for node in context.game.rules:
        if not only_gives_names(node):
            with context.catching(node.place):
                _Rule(node, context).check()


class _Written(NamedTuple):
    expression: Expression
    place: Place

    def value(self, scope: Scope) -> Value:
        return evaluated(self.expression, scope, self.place)


class _Rule:
    def __init__(self, node: Node, context: Context) -> None:
        self._context = context
        self._section = section = Section(node, "a rule", RULE_KEYS, context.problems)
        expect = section.require("expect", "cards.total == 60")
        sources = expect.content if isinstance(expect.content, list) else [expect]
        if not sources:
            raise Fault("'expect' is an empty list, so this rule tests nothing", expect.place)
        self._expectations = [self._written(source) for source in sources]
        self._guards = {
            key: self._written(section.nodes[key]) for key in ("when", "unless") if key in section
        }
        self._lets = {
            name: self._written(source) if type(source.value()) is str else source
            for name, source in section.entries("let").items()
        }
        self._sentence = self._read_sentence()
        self._name = section.get("as", as_text, "")
        self._reason = section.get("accept", _reason, "")
        level = section.get("level", one_of("error", "warning"), "")
        self._is_warning = level == "warning" or bool(self._reason)
        if self._reason and level == "error":
            raise Fault("only a warning can be accepted", section.place_of("accept"))
        if self._name and "each" not in section:
            raise Fault("'as' names the items of 'each', so add that", section.place_of("as"))

    def check(self) -> None:
        is_tested = False
        for subject, scope in self._cases():
            with self._context.catching(self._section.place):
                was_tested, is_tested = is_tested, True  # A fault is no reason to warn as well.
                if (inner := self._if_it_applies(scope)) is None:
                    is_tested = was_tested
                    continue
                for expectation in self._expectations:
                    with self._context.catching(expectation.place):
                        self._test(expectation, subject, inner)
        if not is_tested and "each" in self._section:
            each = quoted(shown(self._section.nodes["each"].value()))
            why = f"{each} leaves nothing to test"
            self._warn(self._section.place_of("each"), f"this rule can never fail: {why}")

    def _written(self, node: Node) -> _Written:
        return _Written(self._context.compiled(node), node.place)

    def _read_sentence(self) -> _Written | str:
        text, place = self._section.get("rule", as_text, ""), self._section.place_of("rule")
        if not has_expressions(text):
            return text
        with located(place):
            sentence = self._context.language.document(text)
        self._context.require_whole(sentence.names)
        return _Written(sentence, place)

    def _cases(self) -> Iterator[tuple[str, Scope]]:
        """What to call each thing that is tested, and its names."""
        if "each" not in self._section:
            yield "", self._context.scope()
            return
        each = self._context.value_of(self._section.nodes["each"])
        if not isinstance(each, Collection | list | tuple | dict | Row) and not is_empty(each):
            message = f"'each' takes a component, a table or a list, not {described(each)}"
            raise Fault(message, self._section.place_of("each"))
        for item in members(each):
            if isinstance(item, Row):
                scope = self._context.scope(item)
                named = {self._name: item} if self._name else {}
                yield item.label, scope.with_locals(named, made_from=["row"])
            else:
                name = self._name or ("group" if isinstance(item, RowGroup) else "item")
                is_whole = type(item) is Collection
                subject = item if is_whole else told(item.value if type(item) is RowGroup else item)
                yield f"{name} {subject}", self._context.scope().with_locals({name: item})

    def _if_it_applies(self, scope: Scope) -> Scope | None:
        # A guard protects the lets, unless it needs them.
        waiting = []
        for key, guard in self._guards.items():
            if self._lets.keys() & guard.expression.names:
                waiting.append((key, guard))
            elif bool(guard.value(scope)) != (key == "when"):
                return None
        for name, let in self._lets.items():
            if isinstance(let, Node):
                scope = scope.with_locals({name: let.value()})
            else:
                scope = scope.with_locals({name: let.value(scope)}, let.expression.names)
        applies = all(bool(guard.value(scope)) == (key == "when") for key, guard in waiting)
        return scope if applies else None

    def _test(self, expectation: _Written, subject: str, scope: Scope) -> None:
        expression, written_at = expectation
        result = expectation.value(scope)
        if isinstance(result, Distribution):
            raise Fault("a distribution is neither true nor false; compare one of its chances")
        if result:
            self._require_names_of_sentence(scope)
            return
        sentence = self._sentence
        sentence = sentence if isinstance(sentence, str) else sentence.value(scope)
        evidence = Evidence(expression, self._context.language, scope)
        if not isinstance(self._sentence, str) and not scope.row:
            subject = ""  # The sentence says it better.
        expected = f"expected {' '.join(expression.source.split())}{evidence}"
        parts = (subject, " ".join(sentence.split()).removesuffix("."), expected)
        message = ": ".join(filter(None, parts))
        if scope.row and scope.row.place.file:
            place = scope.row.place_of(scope.field_behind(expression.names) or "")
        else:
            place = evidence.place or written_at
        message = signed_off(message, self._section, "the rule", place != written_at)
        if self._is_warning:
            self._warn(place, message)
        else:
            self._context.problems.error(place, message)

    def _require_names_of_sentence(self, scope: Scope) -> None:
        """Even when all is well, so that a misspelt one does not lie in wait."""
        if not isinstance(self._sentence, str):
            with located(self._sentence.place):
                self._sentence.expression.variables(scope)

    def _warn(self, place: Place, message: str) -> None:
        if self._reason:
            self._context.problems.accepted_warning(place, message, self._reason)
        else:
            self._context.problems.warning(place, message)


def _reason(value: Value) -> str:
    if isinstance(value, Flag):
        raise Fault("give the reason why the warning is accepted, in a few words")
    return " ".join(as_text(value).split())
