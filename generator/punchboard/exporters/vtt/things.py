"""Each component as the separate things that lie on the table, before they are given places."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Literal, NamedTuple

from punchboard.drawing.cutout import Cutout
from punchboard.drawing.nodes import Drawing
from punchboard.exporters.screen.pieces import blank_back, front_and_back, piece_name, sides_of
from punchboard.model.colours import Colour
from punchboard.model.game import Component
from punchboard.model.sizes import Size

# A deck is shuffled and has buttons. A supply is a pile to take from. The others are single.
Role = Literal["deck", "supply", "loose", "board", "die", "spinner", "book"]

_MOST_LOOSE = 6
_PLAIN_BACK = Colour(96, 108, 124)  # white would vanish on the table
# With more designs than this, a component is one shuffled pile, as it would be in a bag.
_MOST_APART = 30


class Design(NamedTuple):
    id: str
    name: str
    copies: int
    faces: tuple[Drawing, ...]  # the front first; a die's faces, a book's pages, a dial and arrow


class TablePiece(NamedTuple):
    component: Component
    role: Role
    designs: tuple[Design, ...]
    is_face_down: bool = False

    @property
    def size(self) -> Size:
        return self.designs[0].faces[0].size


def things_of(component: Component, cutouts: Sequence[Cutout]) -> list[TablePiece]:
    kind, designs = component.kind, tuple(_designs(component, cutouts))
    singles: dict[str, Role] = {
        "board": "board",
        "die": "die",
        "spinner": "spinner",
        "booklet": "book",
    }
    if kind in singles:
        return _one_by_one(component, singles[kind], designs)
    is_stack = kind == "tile" and component.total > _MOST_LOOSE
    if kind == "card" or is_stack or len(designs) > _MOST_APART:
        # There is nothing to hide in a deck of one design, such as the players' aids.
        if len(designs) > 1:
            blank = blank_back(designs[0].faces[0], _PLAIN_BACK)
            hidden = tuple(d._replace(faces=(*d.faces, blank)[:2]) for d in designs)
            return [TablePiece(component, "deck", hidden, is_face_down=True)]
        return [TablePiece(component, "deck", designs)]
    things = []
    for design in designs:
        if kind == "money" or (design.copies > 2 and component.total > _MOST_LOOSE):
            things.append(TablePiece(component, "supply", (design,)))
        else:
            things += _one_by_one(component, "loose", [design])
    return things


def _one_by_one(component: Component, role: Role, designs: Sequence[Design]) -> list[TablePiece]:
    return [
        TablePiece(component, role, (d._replace(copies=1),))
        for d in designs
        for _ in range(d.copies)
    ]


def _designs(component: Component, cutouts: Sequence[Cutout]) -> Iterator[Design]:
    for row, group in groupby(cutouts, lambda cutout: cutout.row):
        parts = list(group)
        if component.kind == "die":
            faces = tuple(sides_of(component, parts[0]).values())
        elif component.kind in ("booklet", "spinner"):
            faces = tuple(part.front for part in parts)
        else:
            faces = tuple(filter(None, front_and_back(parts[0])))
        yield Design(row.id, piece_name(component, row), row.count, faces)
