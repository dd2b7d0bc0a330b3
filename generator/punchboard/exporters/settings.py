"""A target's numbers: the vendor's, then the game's `export`, then the command's options."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from punchboard.exporters.keys import TargetKeys
from punchboard.exporters.names import TARGETS
from punchboard.exporters.products import PRODUCT_KEYS, Product, read_product
from punchboard.model.game import Component, Game
from punchboard.model.problems import Fault, Place, Problems, UsageError
from punchboard.model.source import Node, Section
from punchboard.model.values import Value, as_text, as_texts, described, interpret
from punchboard.model.wording import quoted, suggestion
from punchboard.read.yaml_file import parse_yaml


@dataclass
class ComponentExport:
    """What a component says for one target."""

    place: Place
    is_skipped: bool = False
    part: str = ""  # a stock part, bought in its stead
    product: Product | None = None
    others: dict[str, Value] = field(default_factory=dict)


class Settings:
    def __init__(
        self,
        name: str,
        target: TargetKeys,
        game: Game,
        given: Mapping[str, Value],
        problems: Problems,
    ) -> None:
        self._name, self._target, self._problems = name, target, problems
        self._values: dict[str, Value] = dict.fromkeys(target.settings)
        self._product_nodes: dict[str, Node] = {}
        self.places: dict[str, Place] = {}  # of the settings that the game gives
        self.steps: tuple[str, ...] = ()

        self._read_vendor()
        with problems.catching(game.place):
            if node := self._own(game.export):
                section = Section(node, f"'{name}'", target.game_keys, problems)
                self.places = {key: child.place for key, child in section.nodes.items()}
                self._take(section)
        for key, value in given.items():
            if value is not None:
                self._take_option(key, value)

        self.products: dict[str, Product] = {}
        for product, node in self._product_nodes.items():
            with problems.catching(node.place):
                section = Section(node, f"the product '{product}'", PRODUCT_KEYS, problems)
                self.products[product] = read_product(product, section)
        self.choices = {c: self._choice(c) for c in game.components.values()}

    def __getitem__(self, key: str) -> Value:
        """None if nobody gave it, or the target has no such setting."""
        return self._values.get(key)

    def _read_vendor(self) -> None:
        path = Path(__file__).with_name("targets") / f"{self._name}.yaml"
        if path.exists():
            node = parse_yaml(path.read_text("utf-8"), f"builtin:{path.name}", self._problems)
            section = Section(node, self._name, (*self._target.game_keys, "steps"), self._problems)
            self.steps = section.get("steps", as_texts, ())
            self._take(section)

    def _own(self, export: Node | None) -> Node | None:
        return export and Section(export, "'export'", TARGETS, self._problems).nodes.get(self._name)

    def _take(self, section: Section) -> None:
        for key, parse in self._target.settings.items():
            self._values[key] = section.get(key, parse, self._values[key])
        for product, node in section.entries("products").items():
            with self._problems.catching(node.place):
                known = self._product_nodes.get(product)
                keys = (known.entries(product) if known else {}) | node.entries(f"'{product}'")
                self._product_nodes[product] = Node(keys, node.place, node.key_place)

    def _take_option(self, key: str, value: Value) -> None:
        option = f"--{key.replace('_', '-')}"
        if key not in self._target.settings:
            raise UsageError(f"{option} does not apply to {self._name}")
        try:
            typed = interpret(value) if isinstance(value, str) else value
            self._values[key] = self._target.settings[key](typed)
        except Fault as fault:
            raise UsageError(f"{option}: {fault.message}") from None
        self.places.pop(key, None)

    def _choice(self, component: Component) -> ComponentExport:
        with self._problems.catching(component.place):
            node = self._own(component.export)
            if node and node.content == "skip":
                return ComponentExport(node.place, is_skipped=True)
            if node and not isinstance(node.content, dict):
                example = f"{{{self._target.component_keys[-1]}: ...}}"
                found = described(node.value())
                raise Fault(f"expected skip, or keys such as {example}, not {found}", node.place)
            if node:
                keys = self._target.component_keys
                section = Section(node, f"'{self._name}'", keys, self._problems)
                return ComponentExport(
                    section.place,
                    part=section.get("part", as_text, ""),
                    product=section.get("product", self._product, None),
                    others={k: section.get(k, p, None) for k, p in self._target.choices.items()},
                )
        return ComponentExport(component.place)

    def _product(self, value: Value) -> Product | None:
        name = as_text(value)
        if name not in self._product_nodes:
            raise Fault(f"there is no product {quoted(name)}{suggestion(name, self.products)}")
        return self.products.get(name)
