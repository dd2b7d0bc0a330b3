"""A value in a template: plain, or with expressions anywhere inside it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from punchboard.expressions.language import Language, has_expressions
from punchboard.expressions.scope import Scope
from punchboard.model.problems import Place, located
from punchboard.model.source import Node
from punchboard.model.values import Value


@dataclass(frozen=True, slots=True)
class Formula:
    evaluate: Callable[[Scope], Value]
    names: tuple[str, ...]
    place: Place
    is_constant: bool = False


def formula(node: Node, language: Language, *, bare: bool = False) -> Formula:
    """`bare` is for keys such as `when`, whose text is an expression even without braces."""
    content = node.content
    if isinstance(content, str):
        if not (bare and content) and not has_expressions(content):
            return _constant(node)
        with located(node.place):
            expression = language.expression(content) if bare else language.text(content)
        return Formula(expression.evaluate, expression.names, node.place)

    children = content if isinstance(content, list) else content.values()
    parts = [formula(child, language) for child in children]
    if all(part.is_constant for part in parts):
        return _constant(node)

    def evaluate(scope: Scope) -> Value:
        values = [part.evaluate(scope) for part in parts]
        return values if isinstance(content, list) else dict(zip(content, values, strict=True))

    return Formula(evaluate, tuple({name: 0 for part in parts for name in part.names}), node.place)


def _constant(node: Node) -> Formula:
    value = node.value()
    return Formula(lambda _: value, (), node.place, is_constant=True)
