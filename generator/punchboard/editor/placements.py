"""Where each element lies on a face, so that the page can pick and drag without asking."""

from __future__ import annotations

from collections.abc import Collection, Iterable

from punchboard.drawing.extents import NOWHERE, extent_of, mapped, union
from punchboard.drawing.nodes import Drawing, Group, Item, Picture, Shape
from punchboard.drawing.traversal import is_blank, walk
from punchboard.model.geometry import IDENTITY, Box, Matrix
from punchboard.model.values import Value

# A board may draw one element thousands of times. The first few are enough to find it by.
_MOST_OF_ONE_ELEMENT = 120
# What these paint may lie anywhere in their box, or beyond it.
_FREE_FORM = ("path", "line", "polygon", "sector", "image")
_OUTLINES = ("rect", "circle", "ellipse", "hex", "group", "row", "column", *_FREE_FORM)


def placements_on(face: Drawing, ids: Collection[str]) -> list[dict[str, Value]]:
    """In painting order. `outer` leads from the coordinates of its box to the face's, and
    `matrix` does so after the element's own turn."""
    placements: list[dict[str, Value]] = []
    times = dict.fromkeys(ids, 0)

    def gather(items: Iterable[Item], outer: Matrix, parent: int | None) -> None:
        for group in (item for item in items if isinstance(item, Group)):
            matrix = group.matrix.then(outer)
            if group.source is None or group.box is None:
                gather(group.items, matrix, parent)
            elif times.get(group.source.id, _MOST_OF_ONE_ELEMENT) < _MOST_OF_ONE_ELEMENT:
                times[group.source.id] += 1
                placements.append(
                    {
                        "id": group.source.id,
                        "parent": parent,
                        "box": _rounded(group.box),
                        "outer": _rounded(outer),
                        "matrix": _rounded(matrix),
                        **_paint_of(group, group.source.kind),
                    }
                )
                if group.source.kind != "piece":  # What it shows belongs to another face.
                    gather(group.items, matrix, len(placements) - 1)

    gather((face.art,), IDENTITY, None)
    return placements


def _paint_of(group: Group, kind: str) -> dict[str, Value]:
    """`paints` is `area`, `outline` or nothing. `ink` is the box round it, before any clip."""
    if is_blank(group):
        return {"paints": ""}
    own = walk(group.items, enters=lambda inner, _: inner.source is None or kind == "piece")
    leaves = ((item, placing) for item, placing in own if not isinstance(item, Group))
    if kind not in _OUTLINES:
        return {"paints": "area" if next(leaves, None) else ""}
    found = list(leaves)
    is_hollow = all(isinstance(item, Shape) and item.fill is None for item, _ in found)
    paint: dict[str, Value] = {"paints": "outline" * bool(found) if is_hollow else "area"}
    if kind in _FREE_FORM:
        left, top, right, bottom = extent = union(
            mapped(
                extent_of(item.path if isinstance(item, Shape) else _whole(item)), placing.matrix
            )
            for item, placing in found
            if isinstance(item, Shape | Picture)
        )
        if extent != NOWHERE:
            paint["ink"] = _rounded((left, top, right - left, bottom - top))
    return paint


def _whole(picture: Picture) -> Box:
    """Where its file lies, whatever part of it is cropped away or mirrored."""
    if (crop := picture.crop) is None:
        return picture.box
    to_box = Matrix.between(Box(crop.left, crop.top, *crop.size), picture.box)
    return to_box.box(Box(0, 0, picture.bitmap.width, picture.bitmap.height))


def _rounded(numbers: Iterable[float]) -> list[float]:
    return [round(number, 4) for number in numbers]
