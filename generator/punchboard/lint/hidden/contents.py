"""A face's icons, and its spaces that share a cell. Faces share items, so each is read once."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from punchboard.drawing.extents import NOWHERE, Extent, extent_of, mapped
from punchboard.drawing.nodes import Drawing, Group, Item, Space
from punchboard.drawing.traversal import Placing, is_blank, walk
from punchboard.lint.findings import Flaw
from punchboard.lint.scenes import ArtExtents
from punchboard.model.geometry import Point
from punchboard.model.problems import Place
from punchboard.model.wording import quoted

# A small picture is as often a life or a cost as an icon is.
_ICON_KINDS = ("icon", "image", "piece", "pips", "qr")
_TEXT_KINDS = ("text", "table")


@dataclass(slots=True, eq=False)
class Icon:
    """One drawing of an element that stands for something."""

    kind: str
    placing: Placing
    extent: Extent  # before any clip from outside the element


class FaceContents(NamedTuple):
    icons: list[Icon]
    shared_cells: list[Flaw]


class FaceReader:
    def __init__(self) -> None:
        self._known: dict[Item, FaceContents] = {}
        self._extents = ArtExtents()

    def of(self, drawing: Drawing) -> FaceContents:
        whole = FaceContents([], [])
        for item in drawing.art.items:
            if _kind_of(item) in _TEXT_KINDS:
                continue  # Most of a deck's items are texts that no other face has.
            if item not in self._known:
                self._known[item] = self._read(item)
            icons, shared_cells = self._known[item]
            whole.icons.extend(icons)
            whole.shared_cells.extend(shared_cells)
        return whole

    def _read(self, item: Item) -> FaceContents:
        found = FaceContents([], [])

        def enters(group: Group, placing: Placing) -> bool:
            kind = _kind_of(group)
            if kind in _ICON_KINDS and (icon := self._icon(kind, group, placing)):
                found.icons.append(icon)
            return not group.is_face and kind not in (*_ICON_KINDS, *_TEXT_KINDS)

        for group, placing in walk((item,), enters=enters):
            if isinstance(group, Group) and len(group.items) > 1:
                found.shared_cells.extend(_shared_cells(group, placing.origin))
        return found

    def _icon(self, kind: str, group: Group, placing: Placing) -> Icon | None:
        if is_blank(group):
            return None
        # An element's own clip is its shape, as a portrait's oval is.
        own = extent_of(group.clip) if group.clip else self._extents.of_items(group)
        if group.clip:
            placing = placing._replace(clips=placing.clips[:-1])
        return None if own == NOWHERE else Icon(kind, placing, mapped(own, placing.matrix))


def _kind_of(item: Item) -> str:
    return item.source.kind if isinstance(item, Group) and item.source else ""


def _shared_cells(placer: Group, origin: Place | None) -> Iterator[Flaw]:
    """Only within one element: a second one over the same cells is another layer of the board."""
    taken: dict[Point, Space] = {}
    for cell in placer.items:
        if not isinstance(cell, Group) or not cell.space:
            return
        x, y = cell.matrix.point(*cell.space.box.centre)
        if is_blank(cell):
            continue
        first = taken.setdefault((round(x, 1), round(y, 1)), cell.space)
        if first is not cell.space and first.box == cell.space.box:
            fault = f"the spaces {quoted(first.id)} and {quoted(cell.space.id)} share a cell"
            yield Flaw(origin, fault, "give each its own place")
            return
