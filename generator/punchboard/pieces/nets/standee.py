"""A standee or a pawn: two faces that lean together over a base."""

from __future__ import annotations

import math

from punchboard.model.geometry import Box
from punchboard.model.problems import Fault
from punchboard.model.sizes import Size
from punchboard.pieces.nets.net import BOTTOM, TOP, Net


def standee_net(size: Size, base: float) -> Net:
    """The tab is nearly as large as the base and is glued under it, which weighs the foot down."""
    if not 2 <= base < 2 * size.height:
        raise Fault("a base must be at least 2 mm deep, and less than twice the standee's height")
    lean = math.degrees(math.asin(base / 2 / size.height))
    net = Net()
    front = net.start("front", Box(0, 0, *size).corners)
    back = net.flap(front, TOP, "back", size.height, turn=180, fold=180 - 2 * lean)
    net.flap(front, BOTTOM, "base", base, role="plain", fold=90 + lean)
    net.flap(back, TOP, "tab", base * 0.9, taper=base / 10, role="glue", fold=90 + lean)
    return net
