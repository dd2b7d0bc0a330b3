"""An icon in a box, for the `icon` element and for icons within text."""

from __future__ import annotations

from punchboard.art.artwork import Artwork
from punchboard.art.icons import BUILT_IN_VIEW
from punchboard.drawing.nodes import Group, Item, Shape
from punchboard.drawing.paint import Paint, Stroke
from punchboard.model.colours import Colour
from punchboard.model.geometry import Box, Matrix, fitted
from punchboard.world.world import World


def draw_icon(world: World, name: str, box: Box, fill: Paint, stroke: Stroke | None = None) -> Item:
    """As large as fits the box. The stroke goes behind the icon, as a border."""
    colour = fill if isinstance(fill, Colour) else fill.stops[0].colour
    art = world.icon(name, max(box[2:]), colour)
    if isinstance(art, Artwork):
        return art.placed(fitted(*art.view[2:], box))
    path = art.transformed(Matrix.between(BUILT_IN_VIEW, fitted(1, 1, box)))
    icon = Shape(path, fill, role="icon")
    if stroke is None:
        return icon
    border = stroke._replace(width=2 * stroke.width, join="round")
    return Group((Shape(path, None, border, role="lettering"), icon))
