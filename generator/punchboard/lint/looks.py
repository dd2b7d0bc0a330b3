"""Faces compared: by their forms, and apart from those by their colours."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from typing import NamedTuple

from punchboard.drawing.cutout import Cutout
from punchboard.drawing.nodes import Group, Item, Picture, Shape, Text
from punchboard.drawing.paint import Gradient
from punchboard.model.colours import Colour
from punchboard.model.problems import Place


class Coat(NamedTuple):
    origin: Place | None
    colour: Colour


class Looks:
    def __init__(self) -> None:
        self._numbers: dict[Hashable, int] = {}
        self._forms: dict[Item, int] = {}
        self._sketches: dict[Item, int] = {}

    def alike_in_form(self, cutouts: Iterable[Cutout]) -> list[list[Cutout]]:
        """Sets of two or more whose fronts differ in nothing but colour, if at all."""
        roughly: dict[Hashable, list[Cutout]] = defaultdict(list)
        for cutout in cutouts:
            roughly[self._sketch(cutout.front.art)].append(cutout)
        exactly: dict[Hashable, list[Cutout]] = defaultdict(list)
        for cutout in (c for alike in roughly.values() if len(alike) > 1 for c in alike):
            exactly[self.form(cutout.front.art)].append(cutout)
        return [alike for alike in exactly.values() if len(alike) > 1]

    def look(self, item: Item) -> Hashable:
        """Equal for items that print the same."""
        return self.form(item), tuple([coat.colour for coat in coats(item)])

    def form(self, item: Item) -> int:
        """Equal for items that print the same but for their colours."""
        if item not in self._forms:
            self._forms[item] = self._numbers.setdefault(self._traits(item), len(self._numbers))
        return self._forms[item]

    def _traits(self, item: Item) -> Hashable:
        if isinstance(item, Shape):
            fill, stroke = item.fill, item.stroke
            spread: Hashable = fill is None
            if isinstance(fill, Gradient):
                spread = fill.radial, fill.matrix, tuple(stop.offset for stop in fill.stops)
            return item.path.key, spread, stroke and stroke[1:], item.even_odd
        if isinstance(item, Text):
            return tuple((*run[:3], run.font.digest, tuple(run.positions())) for run in item.runs)
        if isinstance(item, Picture):
            return item.bitmap.data, item.box
        clip = item.clip and item.clip.key
        return item.matrix, clip, item.opacity, tuple(map(self.form, item.items))

    def _sketch(self, item: Item) -> int:
        """Cheap, and equal wherever forms are."""
        if isinstance(item, Text):
            return hash(item.label)
        if isinstance(item, Shape):
            return hash(item.path.points[-2:])
        if isinstance(item, Picture):
            return len(item.bitmap.data)
        if item not in self._sketches:
            self._sketches[item] = hash((item.matrix, *map(self._sketch, item.items)))
        return self._sketches[item]


def coats(item: Item, origin: Place | None = None) -> Iterator[Coat]:
    """Every colour in it, in painting order."""
    origin = item.origin or origin
    if isinstance(item, Group):
        for inner in item.items:
            yield from coats(inner, origin)
    elif isinstance(item, Text):
        yield Coat(origin, item.runs[0].colour)
    elif isinstance(item, Shape):
        if isinstance(item.fill, Gradient):
            yield from (Coat(origin, stop.colour) for stop in item.fill.stops)
        elif item.fill:
            yield Coat(origin, item.fill)
        if item.stroke:
            yield Coat(origin, item.stroke.colour)
