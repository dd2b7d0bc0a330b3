"""Changing the keys of elements, styles and the template itself."""

from __future__ import annotations

from punchboard.edit.yaml_writing import content_of
from punchboard.editor.actions.context import Context
from punchboard.editor.boxes import SIDES, WHOLE, decimal, shifted, typed_sides
from punchboard.editor.controls import checked, properties_of, typed, untyped
from punchboard.editor.design import colours_in
from punchboard.editor.layers import Layer, is_computed
from punchboard.editor.order import Order
from punchboard.elements.registry import ELEMENTS
from punchboard.model.problems import Fault
from punchboard.model.source import Node
from punchboard.model.values import Value, as_list, shown
from punchboard.model.wording import quoted, suggestion

_NEVER = "false"
_TOO_SMALL_TO_WRITE = 0.005


def set_key(context: Context) -> str:
    """An empty value removes the key."""
    key, text = context.order.text("key"), context.order.text("value")
    for layer in context.layers():
        context.own(layer.file)
        context.set_keys(layer, {key: _value(context, layer.kind, key, text)})
    return f"Change {key}"


def set_side(context: Context) -> str:
    """One of a box's four lengths, as it was typed into its field."""
    (layer, *_), index = context.layers(), context.order.index("side")
    context.own(layer.file)
    if index >= len(SIDES):
        raise Fault("a box has four lengths")
    text = context.order.text("value").strip() or WHOLE[index]
    if _has_own_key(layer, index, is_in_flow=context.order.flag("flow")):
        value = _value(context, layer.kind, SIDES[index], context.order.text("value"))
        context.set_keys(layer, {SIDES[index]: value})
    else:
        box = _box_with(layer, {index: text})
        checked("box", properties_of(layer.kind)["box"], typed(_node(box, layer)))
        context.set_keys(layer, {"box": box})
    return f"Change {SIDES[index]}"


def place(context: Context) -> str:
    """Moves, resizes or turns elements. No length that an expression sets is ever touched."""
    moves = context.order.orders("moves")
    for move in moves:
        layer = context.layer(move.text("id"))
        context.own(layer.file)
        values = moved_keys(layer, move.numbers("by", 4), move.numbers("box", 4), move.flag("flow"))
        context.set_keys(layer, values | _turned_keys(layer, move))
    if any("rotate" in move for move in moves):
        return "Turn"
    return "Resize" if any(any(move.numbers("by", 4)[2:]) for move in moves) else "Move"


def moved_keys(
    layer: Layer, by: list[float], now: list[float], is_in_flow: bool = False
) -> dict[str, Value]:
    """`by` is what to add to each length of its box, and `now` is what each comes to."""
    values: dict[str, Value] = {}
    sides = {}
    for index, length in enumerate(typed_sides(layer)):
        if abs(by[index]) < _TOO_SMALL_TO_WRITE:
            continue
        if length is None:
            raise Fault(f"an expression sets this {layer.kind}'s {SIDES[index]}, so it stays")
        if _has_own_key(layer, index, is_in_flow):
            is_typed = layer.value(SIDES[index]) is not None
            values[SIDES[index]] = shifted(length if is_typed else "auto", by[index], now[index])
            values |= _without_growth(layer, index)
        else:
            sides[index] = shifted(length, by[index], now[index])
    return values | ({"box": _box_with(layer, sides)} if sides else {})


def hide(context: Context) -> str:
    """With `when: false`. A condition that was there stays behind it, to come back."""
    is_hiding = context.order.flag("hidden")
    for layer in context.layers():
        node = layer.value("when")
        condition = typed(node) if node else ""
        is_hidden = condition == _NEVER or condition.startswith(f"{_NEVER} and (")
        if is_hiding and not is_hidden:
            if "{{" in condition:
                condition = condition.strip().removeprefix("{{").removesuffix("}}").strip()
            hidden = f"{_NEVER} and ({condition})" if condition else _NEVER
            context.set_keys(layer, {"when": hidden})
        elif is_hidden and not is_hiding:
            context.set_keys(layer, {"when": condition[len(f"{_NEVER} and (") : -1] or None})
    return "Hide" if is_hiding else "Show"


def set_style_key(context: Context) -> str:
    order = context.order
    name, key, kind = order.text("style"), order.text("key"), order.text("kind")
    if name not in context.outline.source.styles or kind not in ELEMENTS:
        raise Fault(f"there is no style {quoted(name)}")
    file = context.own(context.outline.source.styles[name].place.file)
    if (value := _value(context, kind, key, order.text("value"), is_style=True)) is None:
        context.draft.unset(file, ("styles", name, key))
    else:
        context.draft.set(file, ("styles", name, key), value)
    return f"Change the style {name}"


def set_background(context: Context) -> str:
    source = context.outline.source
    file = context.own((source.background or source).place.file)
    value = _value(context, "rect", "fill", context.order.text("value"))
    document = context.draft.yaml(file)
    keys = document.root.entries("a template")
    if value is None:
        context.draft.unset(file, ("background",))
    elif "background" in keys or "draw" not in keys:
        context.draft.set(file, ("background",), value)
    else:
        context.draft.apply(document.add(("background",), value, before="draw"))
    return "Change the background"


def set_swatch(context: Context) -> str:
    """A colour that the template names under `let`."""
    wanted, lets = context.order.texts("path"), context.outline.source.lets
    value = checked("colour", properties_of("rect")["fill"], context.order.text("value"))
    for name, node in lets.items():
        for path, _ in colours_in(node, (name,)):
            if list(map(str, path)) == wanted and not value.is_empty:
                context.draft.set(context.own(node.place.file), ("let", *path), value)
                return "Change a colour"
    raise Fault("that colour is not in the template, or is empty")


def _value(context: Context, kind: str, key: str, text: str, *, is_style: bool = False) -> Value:
    properties, styles = properties_of(kind), context.outline.source.styles
    if key not in properties and key != "style":
        raise Fault(f"'{kind}' has no key {quoted(key)}{suggestion(key, properties)}")
    if not text.strip():
        if key in properties and properties[key].required and not is_style:
            raise Fault(f"'{kind}' needs '{key}'; to be rid of it, delete the element")
        return None
    if key != "style":
        prop = properties[key]
        return content_of(checked(key, prop, text if prop.prints else text.strip()))
    node = untyped(text)
    for name in map(shown, as_list(node.value())):
        if name not in styles:
            raise Fault(f"there is no style {quoted(name)}{suggestion(name, styles)}")
    return content_of(node)


def _turned_keys(layer: Layer, move: Order) -> dict[str, Value]:
    if "rotate" not in move:
        return {}
    if (node := layer.value("rotate")) and is_computed(node):
        raise Fault(f"an expression turns this {layer.kind}, so it stays")
    angle = decimal(move.number("rotate"), 1)
    values: dict[str, Value] = {
        "rotate": angle if angle != "0" or "rotate" in layer.styled else None
    }
    if "pivot" in move and not layer.value("pivot"):
        values["pivot"] = [decimal(length, 1) for length in move.numbers("pivot", 2)]
    return values


def _without_growth(layer: Layer, index: int) -> dict[str, Value]:
    """An element that grows along its row or column would take back any length that it is given."""
    is_along = layer.parent and layer.parent.kind == (
        "row" if SIDES[index] == "width" else "column"
    )
    if not (is_along and (grow := layer.value("grow"))):
        return {}
    if is_computed(grow):
        raise Fault(f"an expression says how this {layer.kind} grows, so its {SIDES[index]} stays")
    return {"grow": "0" if "grow" in layer.styled else None}


def _has_own_key(layer: Layer, index: int, is_in_flow: bool) -> bool:
    """Whether this length is `width` or `height`, and not in the box."""
    is_free = is_in_flow and not layer.value("box")
    return index >= 2 and (is_free or layer.value(SIDES[index]) is not None)


def _box_with(layer: Layer, sides: dict[int, str]) -> list[Value]:
    node = layer.value("box")
    box = content_of(node) if node else list(WHOLE)
    if not isinstance(box, list) or len(box) != len(SIDES):
        raise Fault("an expression sets this box as a whole")
    return [sides.get(index, length) for index, length in enumerate(box)]


def _node(box: list[Value], layer: Layer) -> Node:
    return Node([Node(shown(side), layer.node.place) for side in box], layer.node.place)
