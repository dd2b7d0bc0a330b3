"""Tuck boxes and two-piece boxes, from the space that they must hold."""

from __future__ import annotations

from punchboard.model.geometry import Box
from punchboard.pieces.nets.net import BOTTOM, LEFT, RIGHT, TOP, Net, Panel

STOCK_MM = 0.3
CARD_MM = 0.33
PLAY_MM = 2.0
LID_PLAY_MM = 1.5

_GLUE_FLAP_MM = 8.0
_TONGUE_MM = 15.0
_CORNER_TAB_MM = 18.0


def tuck_net(width: float, height: float, depth: float) -> Net:
    """Both lids hinge on the back, so that the front has no seam."""
    width, height, depth = width + STOCK_MM, height + 2 * STOCK_MM, depth + STOCK_MM
    net = Net()
    front = net.start("front", Box(0, 0, width, height).corners)
    left = net.flap(front, LEFT, "left", depth)
    right = net.flap(front, RIGHT, "right", depth)
    back = net.flap(right, RIGHT, "back", width)
    glue = min(_GLUE_FLAP_MM, depth * 0.9)
    net.flap(back, RIGHT, "tab", glue, taper=glue / 2, role="glue")
    for name, end in (("top", TOP), ("bottom", BOTTOM)):
        lid = net.flap(back, end, name, depth, turn=180)
        _tongue(net, lid, end, width, min(_TONGUE_MM, height / 2))
        for side in (left, right):
            reach = min(depth, width / 2)
            net.flap(side, end, "dust", reach, taper=min(depth, reach) / 5, role="plain")
    return net


def tray_net(width: float, height: float, depth: float, floor: str) -> Net:
    """Printed outside. A lid's walls read the right way up as they are; a base's must be turned."""
    net = Net()
    middle = net.start(floor, Box(0, 0, width + STOCK_MM, height + STOCK_MM).corners)
    wall = depth + STOCK_MM / 2
    reach = min(_CORNER_TAB_MM, height / 2)
    for side, name in ((TOP, "back"), (RIGHT, "right"), (BOTTOM, "front"), (LEFT, "left")):
        turn = (90 * side + 180 * (floor == "top")) % 360
        panel = net.flap(middle, side, name, wall, turn=turn)
        for end in (LEFT, RIGHT) if side in (TOP, BOTTOM) else ():
            net.flap(panel, end, "tab", min(reach, wall), taper=wall / 8, role="glue")
    return net


def _tongue(net: Net, lid: Panel, end: int, width: float, reach: float) -> None:
    shoulder = min(reach * 0.6, width / 4)
    rising = [(0.5, reach * 0.4), (0.5 + shoulder * 0.3, reach * 0.82), (0.5 + shoulder, reach)]
    profile = [*rising, *((width - along, out) for along, out in reversed(rising))]
    net.hinge(lid, lid.edge_towards(end), "tongue", profile, role="plain")
