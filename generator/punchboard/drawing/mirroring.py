"""Vector art carried on past its edges, as in a mirror."""

from __future__ import annotations

from itertools import product

from punchboard.drawing.extents import Extent, extent_of, grown, mapped, meet
from punchboard.drawing.nodes import Group, Item, Picture, Primitive, Shape
from punchboard.drawing.paths import rectangle
from punchboard.drawing.traversal import Placing, is_blank, rewrite
from punchboard.model.geometry import EPSILON, Box, Matrix

# The art is mirrored a little inside its edge, so that no pale seam shows along it.
_SEAM_MM = 0.15


def reflections(art: Group, edges: Box, wanted: Box) -> list[Item]:
    """What goes beneath the art to fill `wanted`, along each side and at each corner."""
    inner = edges.grown(-_SEAM_MM)
    left = inner.x if wanted.x < edges.x - EPSILON else wanted.x
    top = inner.y if wanted.y < edges.y - EPSILON else wanted.y
    right = inner.right if wanted.right > edges.right + EPSILON else wanted.right
    bottom = inner.bottom if wanted.bottom > edges.bottom + EPSILON else wanted.bottom
    columns = (wanted.x, left), (left, right), (right, wanted.right)
    rows = (wanted.y, top), (top, bottom), (bottom, wanted.bottom)
    strips: list[Item] = []
    for column, row in product(range(3), repeat=2):
        strip = Box.around(zip(columns[column], rows[row], strict=True))
        if column == row == 1 or min(strip[2:]) <= 0:
            continue
        about = right if column else left, bottom if row else top
        mirror = Matrix.scale(1 if column == 1 else -1, 1 if row == 1 else -1, about)
        if not is_blank(near := _art_within(art, mapped(extent_of(strip), mirror))):
            strips.append(Group((Group((near,), mirror),), clip=rectangle(strip)))
    return strips


def _art_within(art: Group, area: Extent) -> Group:
    """Without any text, which a search would find twice."""

    def if_near(item: Primitive, placing: Placing) -> Item | None:
        if isinstance(item, Shape) and item.role != "lettering":
            extent = grown(extent_of(item.path), item.stroke.width if item.stroke else 0)
        elif isinstance(item, Picture):
            extent = extent_of(item.box)
        else:
            return None
        return item if meet(placing.seen(mapped(extent, placing.matrix)), area) else None

    return rewrite(art, if_near)
