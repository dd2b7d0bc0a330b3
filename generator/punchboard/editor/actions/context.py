"""What every action works with: the game, the draft, and the side that is on the canvas."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property

from punchboard.editor.actions.adoption import adopt
from punchboard.editor.draft import Draft, node_at
from punchboard.editor.easel import SLOTS, Easel, reference_of, source_of
from punchboard.editor.folder import changed_since_seen
from punchboard.editor.layers import Layer, Outline, YamlPath
from punchboard.editor.order import Order
from punchboard.elements.registry import ELEMENTS
from punchboard.model.game import Component, Game
from punchboard.model.problems import Fault
from punchboard.model.values import Value
from punchboard.pieces.faces import FaceRenderer

# A new key goes where a person would put it: these first, and all others last but for `draw`.
_FIRST_KEYS = ("part", "when", "repeat", "as", "box")


@dataclass
class Context:
    game: Game
    draft: Draft
    order: Order
    easel: Easel
    upload: bytes = b""
    # For the page: `select` has the ids of layers, and `row` and `component` say where to go.
    outcome: dict[str, Value] = field(default_factory=dict)
    _copies: dict[str, str] = field(default_factory=dict)

    @cached_property
    def faces(self) -> FaceRenderer:
        return self.easel.renderer(self.game).faces

    @property
    def component(self) -> Component:
        component = self.game.components.get(self.order.order("spot").text("component"))
        if component is None:
            raise changed_since_seen(self.game.place.file)
        return component

    @property
    def slot(self) -> str:
        return self.order.order("spot").text("slot")

    @cached_property
    def outline(self) -> Outline:
        if self.slot not in SLOTS or not (reference := reference_of(self.component, self.slot)):
            raise Fault("this side has no template")
        return Outline(source_of(self.faces, self.component, reference))

    def layer(self, id_: str) -> Layer:
        if id_ not in self.outline.by_id:
            raise changed_since_seen(id_.partition("#")[0])
        return self.outline.by_id[id_]

    def layers(self) -> list[Layer]:
        """Those that the order names, in painting order, less any that lie inside another."""
        named = {self.layer(id_) for id_ in self.order.texts("ids")}
        if not named:
            raise Fault("nothing is selected")
        return [
            layer
            for layer in self.outline.by_id.values()
            if layer in named and not any(layer.id.startswith(f"{o.id}/") for o in named)
        ]

    def own(self, file: str) -> str:
        """The game's own file for one of this template's. A built-in one is copied in first."""
        if file.lower().endswith(".svg"):
            raise Fault(f"{file} is an SVG, so edit it in its own program. This page follows it.")
        if file.startswith("builtin:") and not self._copies:
            source = self.outline.source
            self._copies = adopt(self.draft, self.faces, self.component, self.slot, source)
            self.outcome["copied"] = self._copies
        return self._copies.get(file, file)

    def set_keys(self, layer: Layer, values: dict[str, Value]) -> None:
        self.set_keys_at(self.own(layer.file), layer.path, layer.kind, values)

    def set_keys_at(self, file: str, item: YamlPath, kind: str, values: dict[str, Value]) -> None:
        """None removes a key."""
        path = (*item, kind)
        for key, value in values.items():
            document = self.draft.yaml(file)
            node = node_at(document.root, path)
            assert node
            if isinstance(node.content, str):
                # `- use: badge` stays so while it has only that key.
                first = next(iter(ELEMENTS[kind].properties))
                keys = {k: v for k, v in {first: node.content, key: value}.items() if v}
                is_short = list(keys) == [first] and isinstance(keys[first], str)
                self.draft.apply(document.set(path, keys[first] if is_short else keys))
            elif value is None:
                self.draft.unset(file, (*path, key))
            elif key in node.entries(kind):
                self.draft.apply(document.set((*path, key), value))
            else:
                own = [k for k, v in node.entries(kind).items() if v.place >= node.place]
                before = next((k for k in own if _rank(k) > _rank(key)), None)
                self.draft.apply(document.add((*path, key), value, before=before))


def _rank(key: str) -> int:
    return _FIRST_KEYS.index(key) if key in _FIRST_KEYS else len(_FIRST_KEYS) + (key == "draw")
