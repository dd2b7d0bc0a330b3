"""Adding, removing, reordering, grouping and pasting elements."""

from __future__ import annotations

from punchboard.edit.text_file import TextFile
from punchboard.edit.yaml_document import YamlDocument
from punchboard.edit.yaml_writing import content_of
from punchboard.editor.actions.context import Context
from punchboard.editor.actions.keys import moved_keys
from punchboard.editor.boxes import WHOLE, decimal, typed_sides
from punchboard.editor.controls import checked, properties_of
from punchboard.editor.draft import node_at
from punchboard.editor.layers import Layer, Outline, YamlPath, id_of
from punchboard.elements.registry import ELEMENTS
from punchboard.model.lengths import parse_length
from punchboard.model.problems import Fault, Place
from punchboard.model.values import Value
from punchboard.model.wording import quoted, suggestion
from punchboard.template.compiler import TemplateSource

_MOST_PASTED = 200
_PASTE_OFFSET = [2.0, 2.0, 0.0, 0.0]
_FLOWS = ("row", "column")


def add(context: Context) -> str:
    kind = context.order.text("kind")
    if kind not in ELEMENTS:
        raise Fault(f"there is no element {quoted(kind)}{suggestion(kind, ELEMENTS)}")
    properties = properties_of(kind)
    keys: dict[str, Value] = {"box": [decimal(n, 1) for n in context.order.numbers("box", 4)]}
    for key, text in context.order.mapping("keys").items():
        if key not in properties:
            raise Fault(f"'{kind}' has no key {quoted(key)}{suggestion(key, properties)}")
        keys[key] = content_of(checked(key, properties[key], text))
    for key, prop in properties.items():
        if prop.required and not keys.get(key):
            raise Fault(f"'{kind}' needs '{key}'")
    add_on_top(context, {kind: keys})
    return f"Add {kind}"


def add_on_top(context: Context, element: dict[str, Value]) -> None:
    file, path = _top_of_template(context)
    context.draft.apply(context.draft.yaml(file).add(path, element))
    context.outcome["select"] = [id_of(file, path)]


def remove(context: Context) -> str:
    for layer in reversed(context.layers()):
        context.draft.unset(context.own(layer.file), layer.path)
    context.outcome["select"] = []
    return "Delete"


def reorder(context: Context) -> str:
    """Puts an element `before`, `after` or `inside` another, shifted `by` so that it stays put."""
    order = context.order
    (layer, *_), target, where = (
        context.layers(),
        context.layer(order.text("to")),
        order.text("where"),
    )
    if layer.file != target.file:
        raise Fault(f"this is typed in {layer.file}, and that in {target.file}; cut and paste it")
    if f"{target.id}/".startswith(f"{layer.id}/"):
        raise Fault("an element cannot be put inside itself")
    file = context.own(layer.file)
    if "by" in order:
        context.set_keys(layer, moved_keys(layer, order.numbers("by", 4), order.numbers("box", 4)))
    to = (*target.path[:-1], _index(target) + (where == "after"))
    if where == "inside":
        if not ELEMENTS[target.kind].has_children:
            raise Fault(f"a {target.kind} holds no other elements")
        to = (*target.path, target.kind, "draw", len(target.children))
        if not target.children:
            context.set_keys(target, {"draw": []})
    to = _once_removed(to, layer.path)
    context.draft.apply(context.draft.yaml(file).move(layer.path, to))
    context.outcome["select"] = [id_of(file, to)]
    return "Reorder"


def group(context: Context) -> str:
    """The group has no box, so nothing in it moves. It is painted where the topmost was."""
    layers = context.layers()
    if len({(layer.file, layer.path[:-1]) for layer in layers}) > 1:
        raise Fault("only elements that stand side by side in the layers can be grouped")
    if layers[0].parent and layers[0].parent.kind in _FLOWS:
        raise Fault(f"a {layers[0].parent.kind} places these itself, so they cannot be grouped")
    file, draft = context.own(layers[0].file), context.draft
    path: YamlPath = (*layers[0].path[:-1], _index(layers[-1]) + 1)
    draft.apply(draft.yaml(file).add(path, {"group": {"draw": []}}))
    for layer in reversed(layers):
        path = _once_removed(path, layer.path)
        draft.apply(draft.yaml(file).move(layer.path, (*path, "group", "draw", 0)))
    context.outcome["select"] = [id_of(file, path)]
    return "Group"


def ungroup(context: Context) -> str:
    layer, *_ = context.layers()
    if layer.kind != "group":
        raise Fault("only a group can be ungrouped")
    if keys := [key for key in layer.own if key not in ("draw", "box")]:
        raise Fault(f"ungrouping would lose the group's {quoted(keys[0])}; remove that first")
    file, draft, by = context.own(layer.file), context.draft, _offset_of(layer)
    for child in layer.children:
        context.set_keys(child, moved_keys(child, by, [0, 0, 0, 0]))
    for child in reversed(layer.children):
        draft.apply(draft.yaml(file).move(child.path, (*layer.path[:-1], _index(layer) + 1)))
    draft.unset(file, layer.path)
    indexes = range(_index(layer), _index(layer) + len(layer.children))
    context.outcome["select"] = [id_of(file, (*layer.path[:-1], index)) for index in indexes]
    return "Ungroup"


def paste(context: Context) -> str:
    """Elements as YAML, `after` one that is there or else on top. Their comments come too."""
    pasted = YamlDocument(TextFile(context.order.text("text").encode(), "the clipboard"))
    source = TemplateSource(Place(""))
    source.draw = pasted.root.content if isinstance(pasted.root.content, list) else []
    source.addresses = {node: f"#draw/{index}" for index, node in enumerate(source.draw)}
    layers = Outline(source).top
    if not 0 < len(layers) == len(source.draw) <= _MOST_PASTED:
        raise Fault(
            f"the clipboard must hold 1 to {_MOST_PASTED} elements, as in a template's draw"
        )
    if "after" in context.order:
        after = context.layer(context.order.text("after"))
        file, start = context.own(after.file), (*after.path[:-1], _index(after) + 1)
        is_in_flow = after.parent is not None and after.parent.kind in _FLOWS
    else:
        (file, start), is_in_flow = _top_of_template(context), False
    there = [content_of(layer.node) for layer in context.outline.by_id.values()]
    paths = [(*start[:-1], int(start[-1]) + index) for index in range(len(layers))]
    for index, (layer, path) in enumerate(zip(layers, paths, strict=True)):
        context.draft.apply(context.draft.yaml(file).add_copy(path, pasted, (index,)))
        # A copy that lay exactly on its original would seem not to have come.
        if content_of(layer.node) in there and not is_in_flow and all(typed_sides(layer)[:2]):
            keys = moved_keys(layer, _PASTE_OFFSET, [0, 0, 0, 0])
            context.set_keys_at(file, path, layer.kind, keys)
    context.outcome["select"] = [id_of(file, path) for path in paths]
    return "Paste"


def _top_of_template(context: Context) -> tuple[str, YamlPath]:
    """The file, and the place in it for an element that is painted over all others."""
    file = context.own(context.outline.source.place.file)
    draw = node_at(context.draft.yaml(file).root, ("draw",))
    if draw is None:
        context.draft.set(file, ("draw",), "")
    return file, ("draw", len(draw.items("draw")) if draw else 0)


def _offset_of(group: Layer) -> list[float]:
    """What its children must be moved by to stay where they are without it."""
    x, y, *size = typed_sides(group)
    sides = [side for child in group.children for side in typed_sides(child)]
    is_relative = size != list(WHOLE[2:]) and any(side is None or "%" in side for side in sides)
    if x is None or y is None or "%" in x + y or is_relative:
        raise Fault("what is in this group is measured by its box, so ungrouping would move it")
    return [parse_length(x).mm, parse_length(y).mm, 0, 0]


def _index(layer: Layer) -> int:
    return int(layer.path[-1])


def _once_removed(path: YamlPath, removed: YamlPath) -> YamlPath:
    """The same place, after an item that may stand before it has been taken out."""
    depth = len(removed) - 1
    if len(path) > depth and path[:depth] == removed[:-1] and int(path[depth]) > int(removed[-1]):
        return (*path[:depth], int(path[depth]) - 1, *path[depth + 1 :])
    return path
