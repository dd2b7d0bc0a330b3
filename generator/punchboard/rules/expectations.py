"""A game's own rules: each a sentence, and an expression that must hold."""

from __future__ import annotations

from dataclasses import dataclass

from punchboard.expressions.blame import blamed
from punchboard.expressions.collection import Collection
from punchboard.expressions.language import Expression, Language
from punchboard.expressions.scope import Scope
from punchboard.model.game import Game
from punchboard.model.problems import Fault, Level, Place, Problems, located
from punchboard.model.source import Node, Section, one_of
from punchboard.model.values import as_text, described

RULE_KEYS = ("rule", "expect", "each", "unless", "level")


@dataclass(frozen=True)
class _Rule:
    sentence: str
    place: Place
    level: Level
    expect: Expression
    each: Expression | None
    unless: Expression | None


def check_rules(game: Game, problems: Problems) -> None:
    language = Language()
    scope = Scope.of(game)
    for node in game.rules:
        with problems.catching(node.place):
            rule = _read(node, language, problems)
            rows = rule.each.evaluate(scope) if rule.each else [None]
            if rule.each and not isinstance(rows, Collection):
                raise Fault(f"'each' must name a component or a table, not {described(rows)}")
            for row in rows:
                _check(rule, scope.for_row(row), problems)


def _read(node: Node, language: Language, problems: Problems) -> _Rule:
    section = Section(node, "a rule", RULE_KEYS, problems)

    def compiled(source: Node) -> Expression:
        with located(source.place):
            return language.expression(as_text(source.value()))

    expect = compiled(section.require("expect", "cards.total == 60"))
    is_warning = section.get("level", one_of("error", "warning"), "error") == "warning"
    return _Rule(
        sentence=section.get("rule", as_text, expect.source),
        place=node.place,
        level="warning" if is_warning else "error",
        expect=expect,
        each=compiled(section.nodes["each"]) if "each" in section else None,
        unless=compiled(section.nodes["unless"]) if "unless" in section else None,
    )


def _check(rule: _Rule, scope: Scope, problems: Problems) -> None:
    names = (*rule.expect.names, "row")
    try:
        if (rule.unless and rule.unless.evaluate(scope)) or rule.expect.evaluate(scope):
            return
    except Fault as fault:
        problems.error(*blamed(fault, scope, names, rule.place))
        return
    broken = Fault(f"{rule.sentence}: expected {rule.expect.source}")
    problems.add(rule.level, *blamed(broken, scope, names, rule.place))
