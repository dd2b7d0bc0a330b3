"""Strips of the guide, and how they run down its pages."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from punchboard.drawing.nodes import Group, Item
from punchboard.model.geometry import Box, Matrix


class Strip(NamedTuple):
    """As wide as the page's text, and drawn from 0, 0."""

    items: Sequence[Item]
    height: float
    is_heading: bool = False  # and so is never the last on a page


def paged(strips: Iterable[Strip], area: Box) -> list[list[Item]]:
    pages: list[list[Item]] = [[]]
    waiting: list[Strip] = []
    y = area.y
    for strip in strips:
        waiting.append(strip)
        if strip.is_heading:
            continue
        if pages[-1] and y + sum(each.height for each in waiting) > area.bottom:
            pages.append([])
            y = area.y
        for each in waiting:
            pages[-1].append(Group(tuple(each.items), Matrix.move(area.x, y)))
            y += each.height
        waiting.clear()
    return pages
