"""A value in a template: plain, or with expressions anywhere inside it."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass, replace

from punchboard.expressions.language import Language, has_expressions
from punchboard.expressions.scope import Scope
from punchboard.model.problems import Place, located
from punchboard.model.source import Node
from punchboard.model.values import Value
from punchboard.world.translator import Translator

_ONE_EXPRESSION = re.compile(r"\s*\{\{((?!\{\{|\}\}).)*\}\}\s*", re.DOTALL)
_COMPUTED_ICON = re.compile(r"(?<!\w):\{\{\s*([^{}]*[\w\])])\s*\}\}:")


@dataclass(frozen=True, slots=True)
class Formula:
    """Compiled once, and worked out for each face."""

    evaluate: Callable[[Scope], Value]
    names: tuple[str, ...]
    place: Place
    constant: Value = None  # its value, if it has no expressions


def formula(node: Node, language: Language, *, bare: bool = False) -> Formula:
    """`bare` is for keys such as `when`, whose text is an expression even without braces."""
    content = node.content
    if not isinstance(content, str):
        return _composite(node, lambda child: formula(child, language))
    if not (bare and content) and not has_expressions(content):
        return _constant(node.value(), node.place)
    with located(node.place):
        expression = language.expression(content) if bare else language.text(content)
    return Formula(expression.evaluate, expression.names, node.place)


def printed_formula(node: Node, translator: Translator) -> Formula:
    """For a key whose text is printed, and so is translated."""
    if not isinstance(node.content, str):
        return _composite(node, lambda child: printed_formula(child, translator))
    source, place = translator.source(node.content, node.place)
    # With its colons round it, an icon's name is not taken for a word to translate.
    marked = _COMPUTED_ICON.sub(r"{{ ':' ~ (\1) ~ ':' }}", source)
    inner = formula(Node(marked, place), translator.printing)
    is_one_value = _ONE_EXPRESSION.fullmatch(source)

    def evaluate(scope: Scope) -> Value:
        translator.at = node.place
        value = inner.evaluate(scope)
        return translator.value(value) if is_one_value else value

    return replace(inner, evaluate=evaluate)


def _composite(node: Node, compile_: Callable[[Node], Formula]) -> Formula:
    content = node.content
    children = content.values() if isinstance(content, dict) else node.items("a value")
    parts = [compile_(child) for child in children]

    def gathered(values: list[Value]) -> Value:
        return dict(zip(content, values, strict=True)) if isinstance(content, dict) else values

    if all(part.constant is not None for part in parts):
        return _constant(gathered([part.constant for part in parts]), node.place)
    names = tuple({name: 0 for part in parts for name in part.names})
    return Formula(lambda scope: gathered([p.evaluate(scope) for p in parts]), names, node.place)


def _constant(value: Value, place: Place) -> Formula:
    return Formula(lambda _: value, (), place, value)
