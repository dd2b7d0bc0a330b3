"""Strips of a page that cannot be split, and how they are dealt onto pages."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from punchboard.drawing.nodes import Group, Item, Source
from punchboard.model.geometry import Box, Matrix
from punchboard.model.problems import Fault, Place
from punchboard.model.source import Span


@dataclass(eq=False)
class Slab:
    """Its items are measured from its own top left."""

    height: float
    items: list[Item]
    place: Place
    space_before: float = 0.0  # dropped at the top of a page
    keep_with_next: bool = False
    starts_page: bool = False
    header: Slab | None = None  # repeated if this one opens a page


def paginate(slabs: Sequence[Slab], width: float, height: float) -> list[list[Item]]:
    pages: list[list[Item]] = [[]]
    y = 0.0

    def put(slab: Slab) -> None:
        nonlocal y
        y += slab.space_before if y else 0
        source = Source(
            f"{slab.place.file}#{slab.place.line}", "prose", Span(slab.place, slab.place)
        )
        box = Box(0, 0, width, slab.height)
        pages[-1].append(Group(tuple(slab.items), Matrix.move(0, y), source=source, box=box))
        y += slab.height

    for index, slab in enumerate(slabs):
        if slab.height > height:
            message = f"this is {slab.height:.0f} mm high, and a page has room for {height:.0f} mm"
            raise Fault(message, slab.place)
        needed = _kept_together(slabs, index, height)
        if y and (slab.starts_page or y + slab.space_before + needed > height):
            pages.append([])
            y = 0.0
            if slab.header and slab.header.height + slab.height <= height:
                put(slab.header)
        put(slab)
    return pages


def _kept_together(slabs: Sequence[Slab], first: int, page: float) -> float:
    """The height of the slab with those that it must stay with, unless no page could hold them."""
    needed, index = slabs[first].height, first
    if first and slabs[first - 1].keep_with_next:
        return needed
    while (
        slabs[index].keep_with_next and index + 1 < len(slabs) and not slabs[index + 1].starts_page
    ):
        index += 1
        needed += slabs[index].space_before + slabs[index].height
        if needed > page:
            return slabs[first].height
    return needed
