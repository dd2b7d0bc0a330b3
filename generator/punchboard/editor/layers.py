"""A template's elements as they were typed, each with the way to it in its file."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from punchboard.edit.yaml_layout import Step
from punchboard.elements.registry import ELEMENTS
from punchboard.expressions.language import has_expressions
from punchboard.layout.common import FLOW_KEYS
from punchboard.model.source import Node
from punchboard.model.values import as_list, shown
from punchboard.template.compiler import TemplateSource

YamlPath = tuple[Step, ...]

_EXPRESSION = re.compile(r"\{[{%](.*?)[}%]\}", re.DOTALL)
_NAME = re.compile(r"""\brow\.(\w+)|\brow\[['"](.+?)['"]\]|'[^']*'|"[^"]*"|[.|]\s*\w+|(\w+)""")


def id_of(file: str, path: YamlPath) -> str:
    """As the display list names an element."""
    return f"{file}#{'/'.join(map(str, path))}"


@dataclass(eq=False)
class Layer:
    file: str
    path: YamlPath  # to its item in a list
    kind: str
    node: Node
    own: dict[str, Node]
    styled: dict[str, tuple[str, Node]]  # keys that a style gives, each with that style's name
    parent: Layer | None
    part: str  # the one that it is typed in, if any
    children: list[Layer] = field(default_factory=list)

    @property
    def id(self) -> str:
        return id_of(self.file, self.path)

    @property
    def is_svg(self) -> bool:
        return self.file.lower().endswith(".svg")

    @property
    def is_shorthand(self) -> bool:
        """As in `- use: badge`."""
        return isinstance(self.node.entries("")[self.kind].content, str)

    @property
    def used_part(self) -> str:
        node = self.value("part") if self.kind == "use" else None
        return node.content if node and isinstance(node.content, str) else ""

    def value(self, key: str) -> Node | None:
        return self.own.get(key) or (self.styled[key][1] if key in self.styled else None)


class Outline:
    """Whatever cannot be understood is left out, since the compiler reports it."""

    def __init__(self, source: TemplateSource) -> None:
        self.source = source
        self.by_id: dict[str, Layer] = {}
        self.top: list[Layer] = []
        for node in source.draw:
            file, _, index = source.addresses[node].rpartition("#draw/")
            self.top += self._layers(file, {("draw", int(index)): node}, None, "")
        self.parts: dict[str, list[Layer]] = {}
        for name, node in source.parts.items():
            path: YamlPath = ("parts", name)
            draw = _entries(node).get("draw")
            items = _items((*path, "draw"), draw) if draw else _items(path, node)
            self.parts[name] = self._layers(node.place.file, items, None, name)

    def style(self, name: str, within: tuple[str, ...] = ()) -> dict[str, tuple[str, Node]]:
        """Its keys with those of the styles that it builds on, each with the style that has it."""
        if name not in self.source.styles or name in within:
            return {}
        own = _entries(self.source.styles[name])
        keys = self._styled(own.pop("style", None), (*within, name))
        return keys | {key: (name, node) for key, node in own.items()}

    def names_read(self, nodes: Iterable[Node], layer: Layer) -> dict[str, bool]:
        """The names in these values and in the lets behind them. True for one read from `row`."""
        lets, around = dict(self.source.lets), []
        inner: Layer | None = layer
        while inner:
            around.append(inner)
            inner = inner.parent
        for outer in reversed(around):
            lets |= _entries(outer.own.get("let"))
        waiting = [text for node in nodes for text in expressions_in(node)]
        names: dict[str, bool] = {}
        for expression in waiting:
            for dotted, bracketed, bare in _NAME.findall(expression):
                if dotted or bracketed:
                    names[dotted or bracketed] = True
                elif bare and bare not in names:
                    names[bare] = False
                    waiting += expressions_in(lets[bare]) if bare in lets else ()
        return names

    def _styled(self, node: Node | None, within: tuple[str, ...]) -> dict[str, tuple[str, Node]]:
        names = as_list(node.value()) if node and not isinstance(node.content, dict) else []
        return {k: v for name in names for k, v in self.style(shown(name), within).items()}

    def _layers(
        self, file: str, items: dict[YamlPath, Node], parent: Layer | None, part: str
    ) -> list[Layer]:
        layers = []
        for path, node in items.items():
            if not (isinstance(node.content, dict) and len(node.content) == 1):
                continue
            ((kind, keys),) = node.content.items()
            own = _entries(keys)
            if kind in ELEMENTS and isinstance(keys.content, str) and keys.content:
                own = {next(iter(ELEMENTS[kind].properties)): keys}
            styled = self._styled(own.get("style"), ())
            layer = Layer(file, path, kind, node, own, styled, parent, part)
            if kind in ELEMENTS or layer.is_svg:
                self.by_id[layer.id] = layer
                inside = _items((*path, kind, "draw"), own.get("draw"))
                layer.children = self._layers(file, inside, layer, part)
                layers.append(layer)
        return layers


def expressions_in(node: Node) -> Iterator[str]:
    return (found for text in texts_in(node) for found in _EXPRESSION.findall(text))


def texts_in(node: Node) -> Iterator[str]:
    if isinstance(node.content, str):
        yield node.content
    else:
        for child in node.content.values() if isinstance(node.content, dict) else node.content:
            yield from texts_in(child)


def is_computed(node: Node, key: str = "") -> bool:
    return key in FLOW_KEYS or any(map(has_expressions, texts_in(node)))


def _entries(node: Node | None) -> dict[str, Node]:
    entries = node.content if node and isinstance(node.content, dict) else {}
    return {key: child for key, child in entries.items() if not child.is_empty}


def _items(path: YamlPath, node: Node | None) -> dict[YamlPath, Node]:
    items = node.content if node and isinstance(node.content, list) else []
    return {(*path, index): item for index, item in enumerate(items)}
