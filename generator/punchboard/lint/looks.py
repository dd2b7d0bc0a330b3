"""Faces compared: by their forms, and apart from those by their colours."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from typing import NamedTuple

from punchboard.drawing.cutout import Cutout
from punchboard.drawing.digest import Digests
from punchboard.drawing.nodes import Drawing, Group, Picture, Shape, Text
from punchboard.drawing.paint import colours_of
from punchboard.drawing.traversal import CachingVisitor, Visitor
from punchboard.model.cache import Cache
from punchboard.model.colours import Colour
from punchboard.model.problems import Place


def alike_in_form(cutouts: Iterable[Cutout], cache: Cache) -> list[list[Cutout]]:
    """Sets of two or more whose fronts differ in nothing but colour, if at all."""
    sketches, forms = _Sketches(), Digests(with_colours=False, cache=cache)
    roughly = _sets_of(cutouts, lambda front: sketches.visit(front.art))
    return _sets_of((cutout for alike in roughly for cutout in alike), forms.of)


def _sets_of(cutouts: Iterable[Cutout], key: Callable[[Drawing], Hashable]) -> list[list[Cutout]]:
    sets: dict[Hashable, list[Cutout]] = defaultdict(list)
    for cutout in cutouts:
        sets[key(cutout.front)].append(cutout)
    return [alike for alike in sets.values() if len(alike) > 1]


class _Sketches(CachingVisitor[int]):
    """Far cheaper than a digest, and equal wherever forms are."""

    def group(self, group: Group) -> int:
        return sum(map(self.visit, group.items))

    def shape(self, shape: Shape) -> int:
        return hash(shape.path.points[-2:])

    def text(self, text: Text) -> int:
        return hash(text.label)

    def picture(self, picture: Picture) -> int:
        return hash(picture.bitmap.digest)


class ElementColour(NamedTuple):
    origin: Place | None
    colour: Colour


class ElementColours(Visitor[list[ElementColour]]):
    """Every colour in an item, in painting order, with the innermost element that paints it."""

    def group(self, group: Group) -> list[ElementColour]:
        found = [each for item in group.items for each in self.visit(item)]
        if group.source is None:
            return found
        own = group.source.span.start
        return [each if each.origin else ElementColour(own, each.colour) for each in found]

    def shape(self, shape: Shape) -> list[ElementColour]:
        return [ElementColour(None, colour) for colour in colours_of(shape.fill, shape.stroke)]

    def text(self, text: Text) -> list[ElementColour]:
        return [ElementColour(None, text.runs[0].colour)]

    def picture(self, picture: Picture) -> list[ElementColour]:
        return []
