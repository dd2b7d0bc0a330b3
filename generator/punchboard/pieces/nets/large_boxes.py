"""A box whose net is bigger than the paper, in parts that are joined only at its edges.

A seam across a wall would be a hinge. At a corner, the same seam is a second layer of card.
"""

from __future__ import annotations

from collections.abc import Callable

from punchboard.drawing.cutout import Cutout
from punchboard.drawing.nodes import Drawing, Group, Item, Shape
from punchboard.drawing.outlines import grown
from punchboard.drawing.paths import polygon
from punchboard.model.colours import WHITE
from punchboard.model.geometry import Box, Matrix
from punchboard.model.sizes import Size
from punchboard.pieces.nets.boxes import STOCK_MM, tuck_net
from punchboard.pieces.nets.folded import guides_of_net
from punchboard.pieces.nets.net import BOTTOM, RIGHT, TOP, Net, Panel

WALLS = ("front", "right", "back", "left")

_SEAM_MM = 10.0
_HEM_MM = 9.0


def in_parts(cutouts: list[Cutout], fits: Callable[[Size], bool]) -> list[Cutout]:
    """Of tuck boxes, or lids and bases. They stay whole if they fit, or if even a wall does not."""
    if all(fits(cutout.front.size) for cutout in cutouts):
        return cutouts
    parts = [part for cutout in cutouts for part in _parts(cutout, fits)]
    return parts if all(fits(part.front.size) for part in parts if part.panels) else cutouts


def _parts(cutout: Cutout, fits: Callable[[Size], bool]) -> list[Cutout]:
    panels = cutout.panels
    if "top" in panels and "bottom" in panels:
        (width, height), depth = panels["front"].size, panels["left"].size.width
        net = tuck_net(width - STOCK_MM, height - 2 * STOCK_MM, depth - STOCK_MM)
        return [_cutout(cutout, part.panels[0].name, part) for part in _parted(net, fits)]
    floor, tray = ("top", "lid") if "top" in panels else ("bottom", "base")
    walls = {side: wall_net(side, panels[side].size, floor) for side in WALLS}
    return [
        Cutout(cutout.row, panels[floor], name=f"{tray} {floor}"),
        *(_cutout(cutout, f"{tray} {side}", net) for side, net in walls.items()),
    ]


def wall_net(side: str, size: Size, floor: str) -> Net:
    """With a tab for the next wall, a ledge for the floor, and a hem that stiffens the rim."""
    net = Net()
    wall = net.start(side, Box(0, 0, *size).corners)
    to_floor, to_rim = (TOP, BOTTOM) if floor == "top" else (BOTTOM, TOP)
    net.flap(wall, to_floor, "ledge", _SEAM_MM, taper=_SEAM_MM, role="glue")
    net.flap(wall, RIGHT, "tab", _SEAM_MM, taper=size.height / 8, role="glue")
    hem = min(_HEM_MM, size.height / 2)
    net.flap(wall, to_rim, "hem", hem, taper=1, role="plain", fold=180)
    return net


def _parted(net: Net, fits: Callable[[Size], bool]) -> list[Net]:
    """Cut along folds between its walls, until every part fits or is a single wall."""
    hinged = [panel for panel in net.panels[1:] if panel.role == "art"]
    if not hinged or fits(Size(*net.bounds[2:])):
        return [net]
    halves = min(
        (_cut_at(net, panel) for panel in hinged),
        key=lambda parts: max(part.bounds.width * part.bounds.height for part in parts),
    )
    return [part for half in halves for part in _parted(half, fits)]


def _cut_at(net: Net, panel: Panel) -> tuple[Net, Net]:
    """The panel goes with all that hangs from it, and leaves a tab where it was hinged."""
    gone = [panel]
    for other in net.panels:
        if other.parent in gone:
            gone.append(other)
    rest = Net([other for other in net.panels if other not in gone])
    assert panel.parent
    end, start = panel.edges[0]
    rest.flap(panel.parent, (start, end), "tab", _SEAM_MM, taper=_SEAM_MM, role="glue")
    return rest, Net(gone)


def _cutout(whole: Cutout, name: str, net: Net) -> Cutout:
    bounds = net.bounds
    bleed: list[Item] = []
    art: list[Item] = []
    for panel in net.panels:
        shape = polygon(panel.points)
        if panel.role == "glue":
            art.append(Shape(shape, WHITE))
        elif panel.role == "art":
            face = whole.panels[panel.name]
            box = shape.transformed(Matrix.turn(-panel.turn)).bounds
            placed = Group((face.art,), Matrix.move(box.x, box.y).then(Matrix.turn(panel.turn)))
            bleed.append(Group((placed,), clip=grown([panel.points], face.bleed)))
            if any(other.role == "art" for other in net.panels if other is not panel):
                art.append(Group((Shape(shape, WHITE), placed), clip=shape))
    size = Size(round(bounds.width, 4), round(bounds.height, 4))
    group = Group((Group((*bleed, *art), Matrix.move(-bounds.x, -bounds.y)),), is_face=True)
    drawing = Drawing(size, group, whole.front.bleed, guides_of_net(net))
    panels = {p.name: whole.panels[p.name] for p in net.panels if p.role == "art"}
    return Cutout(whole.row, drawing, None, name, "free", panels)
