"""How a piece goes together, in pictures that are drawn from its own net or its own sheets."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import pairwise, product
from typing import NamedTuple

from punchboard.drawing.cutout import Cutout
from punchboard.drawing.glyphs import Run
from punchboard.drawing.nodes import Drawing, Group, Guides, Item, Primitive, Shape, Text
from punchboard.drawing.outlines import FOLD
from punchboard.drawing.paint import Stroke
from punchboard.drawing.paths import Path, polygon, polyline, rectangle
from punchboard.drawing.traversal import Placing, rewrite
from punchboard.impose.sheets import Tile
from punchboard.impose.tiling import OVERLAP
from punchboard.layout.miniature import miniature
from punchboard.layout.typesetter import Typesetter
from punchboard.model.colours import BLACK, WHITE, Colour
from punchboard.model.geometry import Box, Matrix, Point, fitted
from punchboard.pieces.nets.large_boxes import WALLS, wall_net
from punchboard.pieces.nets.net import Net, Panel
from punchboard.pieces.nets.solid import Plane, folded_up
from punchboard.sheets.guide.styles import GREY, INK, SMALL
from punchboard.sheets.tile_art import assembly_map

_LINE = Stroke(INK, 0.18, join="round")
_FOLD = FOLD._replace(dash=(0.7, 0.5))
_PRINTED = Colour(205, 216, 228)
_GLUED = Colour(250, 205, 120)
_ARROW_MM = 6.0
_LEGIBLE_MM = 0.45
# Each picture is drawn into the box that it is given.
Stage = Callable[[Box], list[Item]]


class _View(NamedTuple):
    tilt: float
    yaw: float
    pitch: float


# Half made, and finished. A tray or a die is folded lying on its printed side.
_VIEWS = {
    "standee": (_View(35, 55, 15), _View(10, 38, 15)),
    "die": (_View(-90, 25, 42), _View(0, 32, 25)),
    "tuck": (_View(0, 35, 25), _View(0, 32, 22)),
    "tray": (_View(-90, 28, 38), _View(90, 28, 35)),
}


def folding(form: str, net: Net, cutout: Cutout, box: Box) -> list[Item]:
    """The net, the net half folded, and the finished piece in its own art."""
    half, whole = _VIEWS[form.split()[0]]
    stages: list[Stage] = [
        partial(_flat, net),
        partial(_solid, folded_up(net, 0.6, *half), {}),
        partial(_solid, _finished(net, whole), cutout.panels),
    ]
    if form == "tray in parts":
        stages[0] = partial(_flat, wall_net("front", cutout.panels["front"].size, "top"))
        stages[1] = partial(_solid, _ring(net, cutout, whole), {})
    return _in_a_row(stages, box)


def joining(tile: Tile, face: Drawing, box: Box, typesetter: Typesetter) -> list[Item]:
    """The sheets apart, with the strips that take the glue, and then the whole."""

    def whole(cell: Box) -> list[Item]:
        cell = fitted(*face.size, cell)
        return miniature(face, cell, GREY) + assembly_map(tile, cell, typesetter)

    return _in_a_row([partial(_apart, tile, typesetter), whole], box)


def thumbnail(face: Drawing, box: Box) -> list[Item]:
    scale = fitted(*face.size, box).width / face.size.width
    guides = face.guides and Guides(face.guides.outline)
    return miniature(Drawing(face.size, _wordless(face, scale), guides=guides), box, GREY)


def _in_a_row(stages: Sequence[Stage], box: Box) -> list[Item]:
    width = (box.width - _ARROW_MM * (len(stages) - 1)) / len(stages)
    items: list[Item] = []
    for index, stage in enumerate(stages):
        cell = Box(box.x + index * (width + _ARROW_MM), box.y, width, box.height)
        items += stage(cell)
        if index:
            x, y = cell.x - _ARROW_MM / 2, cell.centre[1]
            arrow = polyline([(x - 0.7, y - 1.4), (x + 0.7, y), (x - 0.7, y + 1.4)])
            items.append(Shape(arrow, None, Stroke(GREY, 0.35, cap="round", join="round")))
    return items


def _flat(net: Net, cell: Box) -> list[Item]:
    matrix = Matrix.between(net.bounds, fitted(*net.bounds[2:], cell))
    edges = (polyline(edge) for _, edge in net.free_edges)
    return [
        *(Shape(polygon(p.points).transformed(matrix), _colour(p)) for p in net.panels),
        Shape(Path.joined(map(polyline, net.folds)).transformed(matrix), None, _FOLD),
        Shape(Path.joined(edges).transformed(matrix), None, _LINE._replace(cap="round")),
    ]


def _finished(net: Net, view: _View) -> dict[Panel, Plane]:
    """Only what shows, since tabs and flaps lie flat against the walls."""
    planes = folded_up(net, 1, *view)
    return {
        panel: plane
        for panel, plane in planes.items()
        if panel.role == "art" or panel.name == "base"
    }


def _ring(net: Net, cutout: Cutout, view: _View) -> dict[Panel, Plane]:
    """A lid's walls joined, with their ledges, and its top about to be laid on them."""
    planes, top = _finished(net, view), net.panels[0]
    ring = {panel: plane for panel, plane in planes.items() if panel.name in WALLS}
    inner = net.panels[0].points
    ledge = Box.around(inner).grown(-min(Box.around(inner)[2:]) / 12).corners
    for (a, b), (c, d) in zip(
        pairwise([*inner, inner[0]]), pairwise([*ledge, ledge[0]]), strict=True
    ):
        ring[Panel("ledge", [a, b, d, c], "glue")] = planes[top]
    x, y, z = planes[top].origin
    return ring | {
        top: planes[top]._replace(origin=(x, y - max(cutout.panels["top"].size) * 0.4, z))
    }


def _solid(planes: Mapping[Panel, Plane], faces: Mapping[str, Drawing], cell: Box) -> list[Item]:
    corners: list[Point] = [
        plane.seen.point(*p) for panel, plane in planes.items() for p in panel.points
    ]
    bounds = Box.around(corners)
    fitting = Matrix.between(bounds, fitted(*bounds[2:], cell))
    items: list[Item] = []
    for panel, plane in planes.items():
        shape, matrix = polygon(panel.points), plane.seen.then(fitting)
        outline, (x, y, z) = shape.transformed(matrix), plane.inward
        is_outside = z > 0
        items.append(
            Shape(outline, _colour(panel) if is_outside or panel.role == "glue" else WHITE)
        )
        if is_outside and z > 0.01 and (face := faces.get(panel.name)):
            box = shape.transformed(Matrix.turn(-panel.turn)).bounds
            placing = Matrix.move(box.x, box.y).then(Matrix.turn(panel.turn)).then(matrix)
            art = Group((_wordless(face, fitting.a),), placing)
            items.append(Group((Shape(outline, WHITE), art), clip=outline))
        # The light falls from above and from the left.
        lit = (0.45 * x + 0.65 * y + 0.6 * z) * (1 if is_outside else -1)
        items.append(Shape(outline, BLACK._replace(alpha=round(0.16 * (1 - lit), 2)), _LINE))
    return items


def _colour(panel: Panel) -> Colour:
    return _GLUED if panel.role == "glue" else _PRINTED


def _apart(tile: Tile, typesetter: Typesetter, cell: Box) -> list[Item]:
    columns, rows = len(tile.xs) - 1, len(tile.ys) - 1
    # At this size a true strip would be too thin to see.
    strip = max(OVERLAP, max(tile.xs[-1], tile.ys[-1]) / 20)
    step = 1.8 * strip
    whole = Box(0, 0, tile.xs[-1] + step * (columns - 1), tile.ys[-1] + step * (rows - 1))
    matrix = Matrix.between(whole, fitted(*whole[2:], cell))
    items: list[Item] = []
    for column, row in product(range(columns), range(rows)):
        one = tile._replace(column=column, row=row)
        own = one.own.moved(step * column, step * row)
        sheet = own._replace(
            width=own.width + strip * (column < columns - 1),
            height=own.height + strip * (row < rows - 1),
        )
        items += [
            Shape(rectangle(matrix.box(sheet)), _GLUED),
            Shape(rectangle(matrix.box(own)), _PRINTED),
            Shape(rectangle(matrix.box(sheet)), None, _LINE),
            *typesetter.caption(one.name, SMALL._replace(colour=INK), matrix.box(own), "center"),
        ]
    return items


def _wordless(face: Drawing, scale: float) -> Group:
    """With lettering as shapes, so that a search of the file finds only the real pieces."""

    def outlined(leaf: Primitive, placing: Placing) -> Item | None:
        if not isinstance(leaf, Text):
            return leaf
        least = _LEGIBLE_MM / (scale * placing.matrix.magnification or 1)
        return Group(tuple(_lettering(run, run.size > least) for run in leaf.runs))

    return rewrite(face.art, outlined)


def _lettering(run: Run, is_legible: bool) -> Shape:
    if is_legible:
        return Shape(run.outline(), run.colour)
    bar = Box(run.x, run.y - run.size / 2, run.width, run.size / 2)
    return Shape(rectangle(bar), run.colour._replace(alpha=run.colour.alpha / 2))
