"""A file's content as a tree that remembers where each value was typed."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from punchboard.model.problems import Fault, Place, Problems, located
from punchboard.model.values import Value, as_text, described, interpret
from punchboard.model.wording import quoted, suggestion

T = TypeVar("T")


class Span(NamedTuple):
    """A stretch of a file's text, from its first character to just after its last."""

    start: Place
    end: Place


@dataclass(slots=True, eq=False)
class Node:
    """A scalar is text here, just as it was typed."""

    content: str | list[Node] | dict[str, Node]
    place: Place
    key_place: Place | None = None
    end: Place | None = None  # only in YAML; a CSV cell's span is found when it is asked for

    @property
    def span(self) -> Span:
        return Span(self.place, self.end or self.place)

    @property
    def is_empty(self) -> bool:
        return self.content == ""

    def value(self) -> Value:
        """The content without its places."""
        content = self.content
        if isinstance(content, str):
            return interpret(content)
        if isinstance(content, list):
            return [item.value() for item in content]
        return {key: item.value() for key, item in content.items()}

    def parsed(self, parse: Callable[[Value], T]) -> T:
        with located(self.place):
            return parse(self.value())

    def items(self, what: str) -> list[Node]:
        if isinstance(self.content, list):
            return self.content
        if self.is_empty:
            return []
        raise Fault(f"{what} must be a list, each item starting with '- '", self.place)

    def entries(self, what: str) -> dict[str, Node]:
        if isinstance(self.content, dict):
            return self.content
        if self.is_empty:
            return {}
        found = described(self.value())
        hint = "; put a space after the colon" * bool(re.match(r"'\w+:\S", found))
        raise Fault(f"{what} must be lines of 'key: value', not {found}{hint}", self.place)


class Section:
    """A mapping with known keys. It reports each fault and gives a default in its stead."""

    def __init__(self, node: Node, what: str, keys: Collection[str], problems: Problems) -> None:
        self.place = node.key_place or node.place
        self._what = what
        self._problems = problems
        self.nodes: dict[str, Node] = {}
        for key, child in node.entries(what).items():
            if key not in keys:
                message = f"{what} has no key {quoted(key)}{suggestion(key, keys)}"
                problems.error(child.key_place or child.place, message)
            elif not child.is_empty:
                self.nodes[key] = child

    def __contains__(self, key: str) -> bool:
        return key in self.nodes

    def place_of(self, key: str) -> Place:
        return self.nodes[key].place if key in self.nodes else self.place

    def require(self, key: str, example: str) -> Node:
        if key not in self.nodes:
            raise Fault(f"{self._what} needs '{key}', such as `{key}: {example}`", self.place)
        return self.nodes[key]

    def get(self, key: str, parse: Callable[[Value], T], default: T) -> T:
        if key in self.nodes:
            node = self.nodes[key]
            try:
                return parse(node.value())
            except Fault as fault:
                self._problems.error(node.place, f"{key}: {fault.message}")
        return default

    def entries(self, key: str) -> dict[str, Node]:
        if key in self.nodes:
            with self._problems.catching(self.place):
                return self.nodes[key].entries(f"'{key}'")
        return {}


@dataclass(frozen=True)
class Choice:
    """A parser that can tell a schema what it takes."""

    choices: tuple[str, ...]

    def __call__(self, value: Value) -> str:
        text = as_text(value)
        if text not in self.choices:
            raise Fault(f"{described(value)} is not a choice here{suggestion(text, self.choices)}")
        return text


def one_of(*choices: str) -> Choice:
    return Choice(choices)
