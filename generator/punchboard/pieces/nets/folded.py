"""Standees, dice and boxes: a net, with the component's template on each of its panels."""

from __future__ import annotations

import math

from punchboard.drawing.cutout import Cutout
from punchboard.drawing.nodes import Drawing, Group, Guides, Item, Shape
from punchboard.drawing.outlines import grown
from punchboard.drawing.paths import polygon, polyline
from punchboard.model.colours import WHITE
from punchboard.model.game import Component, Game, Row
from punchboard.model.geometry import Matrix
from punchboard.model.lengths import parse_mm
from punchboard.model.problems import Fault, located
from punchboard.model.sizes import Size
from punchboard.model.source import one_of
from punchboard.model.values import Value, as_integer, as_list, as_text, is_number
from punchboard.model.wording import quoted, suggestion
from punchboard.pieces.faces import FaceRenderer
from punchboard.pieces.nets import boxes
from punchboard.pieces.nets.dice import die_net
from punchboard.pieces.nets.net import Net, Panel
from punchboard.pieces.nets.standee import standee_net

# Panels are grown by this much before they are joined, so that rounding leaves no cracks.
_WELD_MM = 0.005
_THICKNESS_MM = {"paper": 0.12, "mount": 2.0}
_MOST_FACES = 100


class FoldedPieces:
    def __init__(self, renderer: FaceRenderer, component: Component) -> None:
        self._renderer = renderer
        self._component = component
        self._template = renderer.template_of(component)
        self._back = renderer.template(component.back) if component.back else self._template
        self._faces = die_faces(component, renderer.game) if component.kind == "die" else []
        self._nets = nets_of(component, renderer.game)

    def cutouts(self, row: Row) -> list[Cutout]:
        return [self._cutout(row, name, net) for name, net in self._nets.items()]

    def _cutout(self, row: Row, name: str, net: Net) -> Cutout:
        bounds = net.bounds
        shift = Matrix.move(-bounds.x, -bounds.y)
        bleed: list[Item] = []
        art: list[Item] = []
        panels = {}
        for panel in net.panels:
            shape = polygon(panel.points)
            if panel.role == "glue":
                art.append(Shape(shape, WHITE))
                continue
            box = shape.transformed(Matrix.turn(-panel.turn)).bounds
            ground, face = self._panel(
                row, name, panel, Size(round(box.width, 4), round(box.height, 4))
            )
            matrix = Matrix.move(box.x, box.y).then(Matrix.turn(panel.turn))
            bleed.append(
                Group(
                    (Group((ground.art,), matrix),),
                    clip=grown([panel.points], self._renderer.settings.bleed),
                )
            )
            art.append(
                Group(
                    (Shape(shape, WHITE), Group((face.art,), matrix)),
                    clip=grown([panel.points], 0.05),
                )
            )
            if panel.role == "art":
                panels[panel.name] = face
        size = Size(round(bounds.width, 4), round(bounds.height, 4))
        whole = Group((Group((*bleed, *art), shift),), is_face=True)
        return Cutout(
            row,
            Drawing(size, whole, self._renderer.settings.bleed, guides_of_net(net)),
            None,
            name,
            "free",
            panels,
        )

    def _panel(self, row: Row, cutout: str, panel: Panel, size: Size) -> tuple[Drawing, Drawing]:
        """Its background alone, for the bleed, and its whole face."""
        about: dict[str, Value] = {"side": panel.name}
        if self._faces:
            about["face"] = self._faces[int(panel.name) - 1]
            about["corners"] = len(panel.points)
        if self._component.kind == "box":
            about["part"] = cutout or ("lid" if len(self._nets) > 1 else "tuck")
        scope = self._renderer.scope_for(row, size, **about)
        is_back = panel.name == ("bottom" if cutout else "back") and about.get("part") != "lid"
        template = self._back if is_back else self._template
        ground = self._renderer.face(template, size, scope, background_only=True)
        return ground, self._renderer.face(template, size, scope) if panel.role == "art" else ground


def guides_of_net(net: Net) -> Guides:
    """Measured from the net's own top left."""
    shift = Matrix.move(-net.bounds.x, -net.bounds.y)
    return Guides(
        grown((panel.points for panel in net.panels), _WELD_MM).transformed(shift),
        folds=tuple(polyline(edge).transformed(shift) for edge in net.folds),
        slits=tuple(polyline(edge).transformed(shift) for _, edge in net.free_edges),
        tabs=tuple(polygon(p.points).transformed(shift) for p in net.panels if p.role == "glue"),
    )


def nets_of(component: Component, game: Game) -> dict[str, Net]:
    """By the name of their cutout."""
    options, size = component.options, component.size
    if component.kind == "box":
        width, height, depth = _inside(component, game)
        default = "tuck" if "holds" in options else "two-piece"
        if (
            options["style"].parsed(one_of("tuck", "two-piece")) if "style" in options else default
        ) == "tuck":
            return {"": boxes.tuck_net(width, height, depth)}
        over = 2 * boxes.STOCK_MM + boxes.LID_PLAY_MM
        lid = boxes.tray_net(width + over, height + over, depth, "top")
        return {"": lid, "base": boxes.tray_net(width, height, depth, "bottom")}
    assert size
    if component.kind == "die":
        with located(options["faces"].place if "faces" in options else component.place):
            return {"": die_net(len(die_faces(component, game)), size.width)}
    with located(options["base"].place if "base" in options else component.place):
        base = options["base"].parsed(parse_mm) if "base" in options else min(size) * 0.85
        return {"": standee_net(size, base)}


def die_faces(component: Component, game: Game) -> list[Value]:
    """`faces` is a list, a number of pips to count up to, or a table whose rows are the faces."""

    def parse(value: Value) -> list[Value]:
        if is_number(value):
            return list(range(1, min(as_integer(value), _MOST_FACES) + 1))
        if not isinstance(value, str):
            return as_list(value)
        if value not in game.tables:
            raise Fault(f"there is no table {quoted(value)}{suggestion(value, game.tables)}")
        return [row for row in game.tables[value].rows for _ in range(row.count)]

    return component.options["faces"].parsed(parse) if "faces" in component.options else parse(6)


def _inside(box: Component, game: Game) -> tuple[float, float, float]:
    if box.size and box.depth:
        return *box.size, box.depth
    if "holds" not in box.options:
        raise Fault("a box needs `size: [width, height, depth]`, or `holds:` and a deck", box.place)

    def stack(value: Value) -> tuple[float, float, float]:
        width = height = depth = 0.0
        for name in map(as_text, as_list(value)):
            held = game.components.get(name)
            if held is None:
                raise Fault(f"there is no deck {quoted(name)}{suggestion(name, game.components)}")
            if held.size is None:
                raise Fault(f"{quoted(name)} has no size; give it one, or give the box its own")
            width, height = max(width, min(held.size)), max(height, max(held.size))
            depth += held.total * _THICKNESS_MM.get(held.stock, boxes.CARD_MM)
        return (
            width + boxes.PLAY_MM,
            height + boxes.PLAY_MM,
            math.ceil(depth * 100) / 100 + boxes.PLAY_MM,
        )

    return box.options["holds"].parsed(stack)
