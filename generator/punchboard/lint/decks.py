"""Pieces that should look alike and do not, and pieces that should not and do."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from punchboard.drawing.cutout import Cutout
from punchboard.drawing.digest import Digests
from punchboard.drawing.nodes import Drawing, Group
from punchboard.drawing.traversal import walk
from punchboard.lint.findings import Flaw
from punchboard.model.game import Component, Row
from punchboard.model.problems import Place
from punchboard.model.values import shown
from punchboard.model.wording import listed, quoted

BOOKKEEPING = ("id", "count")
_FIELDS_NAMED = 3


class DrawnDeck(NamedTuple):
    component: Component
    cutouts: Sequence[Cutout]  # each piece's main one
    alike: list[list[Cutout]]  # sets whose fronts differ in nothing but colour
    digests: Digests


def differing_backs(deck: DrawnDeck) -> Iterator[tuple[Row, Flaw]]:
    if deck.component.kind != "card":
        return
    rows_of: dict[Drawing, list[Row]] = defaultdict(list)
    for cutout in deck.cutouts:
        if cutout.back:
            rows_of[cutout.back].append(cutout.row)
    if len(rows_of) < 2:
        return
    backs: dict[Hashable, list[Drawing]] = defaultdict(list)
    for back in rows_of:
        backs[deck.digests.of(back)].append(back)
    usual, *odd = sorted(backs.values(), key=lambda same: -sum(len(rows_of[b]) for b in same))
    if odd:
        flaw = Flaw(
            _first_difference(odd[0][0].art, usual[0].art, deck.digests),
            f"the back differs from that of {rows_of[usual[0]][0].label}, which gives it away "
            "in a shuffled deck",
            "make the backs the same, give each deck its own component, or turn this check off "
            "for cards that are not shuffled",
        )
        yield from ((row, flaw) for same in odd for back in same for row in rows_of[back])


def same_faces(deck: DrawnDeck) -> Iterator[tuple[Row, Flaw]]:
    for alike in deck.alike:
        first: dict[Hashable, Row] = {}
        seen: dict[Hashable, Hashable] = {}
        for cutout in alike:
            sides = cutout.front, cutout.back
            if sides not in seen:
                seen[sides] = tuple(side and deck.digests.of(side) for side in sides)
            row, twin = cutout.row, first.setdefault(seen[sides], cutout.row)
            if names := [quoted(name) for name in _differing_fields(row, twin)]:
                fields = listed(names[:_FIELDS_NAMED])
                fault = f"the face is the same as that of {twin.label} ({twin.place})"
                remedy = "show the difference in the template, or make them one row with a count"
                yield row, Flaw(None, f"{fault}, though the rows differ in {fields}", remedy)


def _differing_fields(one: Row, other: Row) -> list[str]:
    return [
        name
        for name, value in one.fields.items()
        if name not in BOOKKEEPING and shown(value) != shown(other.fields[name])
    ]


def _first_difference(one: Group, other: Group, digests: Digests) -> Place | None:
    """The element that first draws something else."""
    for pair in zip_longest(*(_leaves(art, digests) for art in (one, other))):
        if pair[0] is None or pair[1] is None or pair[0][0] != pair[1][0]:
            origin: Place | None = (pair[0] or pair[1])[1]
            return origin
    return None


def _leaves(art: Group, digests: Digests) -> Iterator[tuple[Hashable, Place | None]]:
    for item, placing in walk([art]):
        if not isinstance(item, Group):
            yield (digests.of_item(item), placing.matrix, placing.opacity), placing.origin
