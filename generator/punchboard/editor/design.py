"""One side of one piece, with all that the page needs to edit it."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator

from punchboard.drawing.digest import Digests
from punchboard.drawing.nodes import Drawing
from punchboard.editor.boxes import typed_sides
from punchboard.editor.controls import typed
from punchboard.editor.easel import Easel, is_automatic, reference_of, sides_of, source_of
from punchboard.editor.fields import columns_read, framing_of
from punchboard.editor.layers import Layer, Outline, YamlPath, is_computed
from punchboard.editor.order import Order
from punchboard.editor.placements import placements_on
from punchboard.editor.tables import row_view
from punchboard.lint.margins import safe_margin
from punchboard.model.colours import css_colour
from punchboard.model.game import Component, Game, Row
from punchboard.model.problems import Fault, Problem
from punchboard.model.source import Node
from punchboard.model.values import Value, shown
from punchboard.pieces.renderer import PieceRenderer
from punchboard.preview.concerns import key_of
from punchboard.preview.pictures import Exhibit, Pictures
from punchboard.preview.shapes import Shapes
from punchboard.template.compiler import TemplateSource

_PICTURES_TO_KEEP = 32
_NOT_DESIGNED = {
    "part": "This part is bought, not printed.",
    "booklet": "A rule book is written in Markdown, so edit it in a text editor. Pieces shows it.",
}


class Designs:
    def __init__(self, easel: Easel, pictures: Pictures) -> None:
        self._easel, self._pictures = easel, pictures
        self._shapes = Shapes()
        self._on_show: deque[Exhibit] = deque(maxlen=_PICTURES_TO_KEEP)

    def of(self, spot: Order) -> dict[str, Value]:
        """Of the nearest thing that exists, since the page may ask for a row that has just gone."""
        game = self._easel.game()
        design: dict[str, Value] = {
            "components": [_summary(component) for component in game.components.values()],
            "seen": self._easel.seen,
            "problems": [],
        }
        component = game.components.get(spot.text("component", "")) or _first_to_design(game)
        if component is None:
            return design | {"excuse": "This game has no components yet. Add one under Game."}
        index = max(0, min(spot.index("row") if "row" in spot else 0, len(component.rows) - 1))
        design |= {"component": component.id, "row": index}
        if not component.rows:
            return design | {"excuse": "This component has no rows yet. Add one under Data."}
        row = component.rows[index]
        design |= {"key": key_of(component, row), "name": shown(row.fields.get("name")) or row.id}
        if component.kind in _NOT_DESIGNED:
            return design | {"excuse": _NOT_DESIGNED[component.kind]}
        renderer = self._easel.renderer(game)
        with renderer.faces.problems.catching(component.place):
            design |= self._face(renderer, component, row, spot.text("side", ""))
        design["problems"] = list(map(problem_view, renderer.faces.problems))
        design["fields"] = row_view(game, component, index)
        return design if "picture" in design else design | {"excuse": "It cannot be drawn."}

    def _face(
        self, renderer: PieceRenderer, component: Component, row: Row, wanted: str
    ) -> dict[str, Value]:
        sides = list(sides_of(component, renderer.cutouts(component, row)))
        side = next((side for side in sides if side.name == wanted), next(iter(sides), None))
        if side is None or not (reference := reference_of(component, side.slot)):
            return {}
        source = source_of(renderer.faces, component, reference)
        outline = Outline(source)
        placements = placements_on(side.drawing, outline.by_id)
        layers, parts = _in_use(outline, {placement["id"] for placement in placements})
        return {
            "side": side.name,
            "slot": side.slot,
            "sides": [side.name for side in sides],
            **self._picture(side.drawing),
            "template": source.place.file,
            "automatic": is_automatic(component, reference),
            "seen": self._easel.seen | _files_of(source),
            "top": [layer.id for layer in outline.top],
            "parts": {name: [layer.id for layer in outline.parts[name]] for name in parts},
            "part_names": list(outline.parts),
            "layers": {one.id: _layer(one, outline, component, row) for one in layers},
            "styles": {name: _keys(outline.style(name)) for name in source.styles},
            "placements": placements,
            "background": _value(source.background) if source.background else None,
            "swatches": list(_swatches(source)),
        }

    def _picture(self, drawing: Drawing) -> dict[str, Value]:
        self._on_show.append(self._pictures.exhibit(drawing, Digests()))
        name = self._shapes.name_of(drawing)
        return {
            "picture": self._on_show[-1].name,
            "shape": self._shapes.by_name[name],
            "safe": safe_margin(drawing.size),
        }


def problem_view(problem: Problem) -> dict[str, Value]:
    place = f"{problem.file}:{problem.line}:{problem.column}"
    return {"level": problem.level, "message": problem.message, "place": place}


def colours_in(node: Node, path: YamlPath) -> Iterator[tuple[YamlPath, str]]:
    """Each plain colour in a value, with the way to it."""
    content = node.content
    if not isinstance(content, str):
        for step, child in content.items() if isinstance(content, dict) else enumerate(content):
            yield from colours_in(child, (*path, step))
    elif content.startswith("#") and css_colour(content):
        yield path, content


def _first_to_design(game: Game) -> Component | None:
    """Cards, if there are any."""
    ranked = sorted(
        game.components.values(), key=lambda one: (one.kind in _NOT_DESIGNED, one.kind != "card")
    )
    return next(iter(ranked), None)


def _summary(component: Component) -> dict[str, Value]:
    return {"id": component.id, "title": component.title, "rows": len(component.rows)}


def _files_of(source: TemplateSource) -> dict[str, str]:
    return {name: data.hex() for name, data in source.made_from if name.startswith("templates/")}


def _in_use(outline: Outline, drawn: set[str]) -> tuple[list[Layer], list[str]]:
    """A theme may have a hundred parts. These are those that this template names or has drawn."""
    parts = {outline.by_id[id_].part: None for id_ in sorted(drawn) if outline.by_id[id_].part}
    layers = [*outline.top, *(layer for name in parts for layer in outline.parts[name])]
    for layer in layers:
        layers += layer.children
        if layer.used_part in outline.parts and layer.used_part not in parts:
            parts[layer.used_part] = None
            layers += outline.parts[layer.used_part]
    return layers, list(parts)


def _layer(layer: Layer, outline: Outline, component: Component, row: Row) -> dict[str, Value]:
    own = {key: ("", node) for key, node in layer.own.items() if key != "draw"}
    (start, end), box = layer.node.span, layer.value("box")
    view = {
        "kind": layer.kind,
        "file": layer.file,
        "part": layer.part,
        "uses": layer.used_part,
        "children": [child.id for child in layer.children],
        "keys": {} if layer.is_svg else _keys(layer.styled | own),
        "sides": [None] * 4 if layer.is_svg else typed_sides(layer),
        "box": list(map(typed, box.content)) if box and isinstance(box.content, list) else [],
        "span": [*start[1:], *end[1:]],
        "columns": columns_read(outline, layer, component),
        "svg": layer.is_svg,
    }
    if layer.kind == "image" and not layer.is_svg:
        try:
            view["framing"] = framing_of(outline, layer, component, row)
        except Fault as fault:
            view["unframed"] = fault.message
    return view


def _keys(keys: dict[str, tuple[str, Node]]) -> dict[str, Value]:
    return {key: _value(node, key) | {"style": style} for key, (style, node) in keys.items()}


def _value(node: Node, key: str = "") -> dict[str, Value]:
    return {"typed": typed(node), "computed": is_computed(node, key)}


def _swatches(source: TemplateSource) -> Iterator[dict[str, Value]]:
    for name, node in source.lets.items():
        for path, colour in colours_in(node, (name,)):
            yield {"path": list(map(str, path)), "colour": colour, "file": node.place.file}
