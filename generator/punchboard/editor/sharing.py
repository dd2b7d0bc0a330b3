"""What else changes when an element, a style or a named colour does."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress

from punchboard.editor.easel import SLOTS, reference_of, source_of
from punchboard.editor.layers import Layer, Outline, is_computed
from punchboard.editor.order import Order
from punchboard.model import limits
from punchboard.model.problems import Fault
from punchboard.model.values import Value
from punchboard.pieces.faces import FaceRenderer
from punchboard.preview.concerns import key_of

_SIDE_OF = {"template": "", "back": ", back", "arrow": ", arrow"}


def reach_of(faces: FaceRenderer, order: Order) -> list[dict[str, Value]]:
    """Each side of a component that draws the thing, and in how many places."""
    here = order.text("component"), order.text("slot")
    outlines = dict(_outlines(faces))
    if here not in outlines:
        return []
    file, times_in = _counter(order, outlines[here])
    reach = []
    for (id_, slot), outline in outlines.items():
        # What is built in is copied for this side alone, and the others keep the original.
        is_shared = (id_, slot) == here or not file.startswith("builtin:")
        if is_shared and (times := times_in(outline)):
            component = faces.game.components[id_]
            reach.append(
                {
                    "title": component.title + _SIDE_OF[slot],
                    "piece": key_of(component, component.rows[0]),
                    "slot": slot,
                    "rows": len(component.rows),
                    "times": times,
                    "here": (id_, slot) == here,
                }
            )
    return reach


def _counter(order: Order, here: Outline) -> tuple[str, Callable[[Outline], int]]:
    """The file that the thing is typed in, and how to count its uses in a template."""
    if "style" in order:
        name = order.text("style")
        file = node.place.file if (node := here.source.styles.get(name)) else ""

        def is_styled(layer: Layer) -> bool:
            return any(style == name and n.place.file == file for style, n in layer.styled.values())

        return file, lambda outline: sum(map(is_styled, _drawn(outline)))
    if "let" in order or "background" in order:

        def file_in(outline: Outline) -> str:
            source = outline.source
            node = source.lets.get(order.text("let")) if "let" in order else source.background
            return node.place.file if node else ""

        return file_in(here), lambda outline: int(file_in(outline) == file_in(here) != "")
    id_ = order.text("id")
    file = here.by_id[id_].file if id_ in here.by_id else ""
    return file, lambda outline: sum(layer.id == id_ for layer in _drawn(outline))


def _outlines(faces: FaceRenderer) -> Iterator[tuple[tuple[str, str], Outline]]:
    for component in faces.game.components.values():
        for slot in SLOTS:
            with suppress(Fault):  # A template that cannot be read shares nothing.
                if component.rows and (reference := reference_of(component, slot)):
                    yield (component.id, slot), Outline(source_of(faces, component, reference))


def _drawn(outline: Outline) -> list[Layer]:
    """Each layer, once for each `use` that leads to it. A computed name may mean any part."""
    layers = list(outline.top)
    may_use_any = False
    for layer in layers:
        if len(layers) > limits.ELEMENTS_ON_A_FACE:  # A part may use itself.
            break
        layers += [*layer.children, *outline.parts.get(layer.used_part, ())]
        may_use_any |= layer.kind == "use" and is_computed(layer.value("part") or layer.node)
    named = set(layers)
    return layers + [one for one in outline.by_id.values() if may_use_any and one not in named]
