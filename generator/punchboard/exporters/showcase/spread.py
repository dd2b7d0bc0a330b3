"""The game set out on a table: a sample of each component, with a board in the middle."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import cycle
from typing import TypeVar

from punchboard.drawing.cutout import Cutout
from punchboard.drawing.nodes import Drawing
from punchboard.exporters.screen.pieces import CARD_CORNER_MM, sides_of
from punchboard.exporters.showcase import solids
from punchboard.exporters.showcase.gathering import gathered
from punchboard.exporters.showcase.solids import (
    BOARD_EDGE,
    PAPER_EDGE,
    Surface,
    footprint,
    moved,
    slab,
)
from punchboard.model.game import Component
from punchboard.model.geometry import Box, polar
from punchboard.pieces.nets.boxes import CARD_MM

T = TypeVar("T")
Solid = list[Surface]

_BOARD_MM = 2.0
# Small turns, in degrees, so that nothing looks ruled. They are fixed, and so is the picture.
_TURNS = (-5, 4, -2, 6, -4, 3, -6, 2)
# The angle at which seeds grow round a flower's middle, which leaves no gaps and no rows.
_GOLDEN_ANGLE = 137.5
_MOST_SAMPLES = 16
_LAID = 8  # cards in the middle, in a game with no board


def sample(things: Sequence[T], count: int) -> list[T]:
    """Evenly from first to last, since neighbours in a list tend to look alike."""
    count = min(count, len(things))
    return [things[int((n + 0.5) * len(things) / count)] for n in range(count)]


def fan(faces: Sequence[Drawing], step: float, radius: float) -> Solid:
    """Each card turns `step` degrees further, about a point `radius` card heights below it."""
    solid = []
    for number, face in enumerate(faces):
        card = moved(slab(face, CARD_MM, PAPER_EDGE, CARD_CORNER_MM), 0, -radius * face.size.height)
        solid += moved(card, 0, 0, step * (number - (len(faces) - 1) / 2), number * CARD_MM)
    return _centred(solid)


def spread(components: Mapping[Component, list[Cutout]], shape: float) -> Solid:
    """`shape` is the width of table that the picture has room for, over its depth."""
    centrepiece = max(
        components, key=lambda component: _prominence(component, components[component])
    )
    middle = _centrepiece(centrepiece, components[centrepiece])
    is_played_on = centrepiece.kind in ("board", "tile")
    samples: list[Solid] = []
    figures: list[Drawing] = []
    for component, cutouts in components.items():
        if component.kind == "standee" and is_played_on:
            figures += [cutout.panels["front"] for cutout in cutouts]
        elif component is not centrepiece or (component.kind == "card" and len(cutouts) > _LAID):
            samples += _samples(component, cutouts)
    middle += _standing_on(footprint(middle), sample(figures, 6))
    samples = [
        moved(solid, 0, 0, turn) for solid, turn in zip(samples[:_MOST_SAMPLES], cycle(_TURNS))
    ]
    things = [middle, *sorted(samples, key=lambda solid: -math.prod(footprint(solid)[2:]))]
    boxes = list(map(footprint, things))
    placed = [
        moved(solid, to.x - box.x, to.y - box.y)
        for solid, box, to in zip(things, boxes, gathered(boxes, shape), strict=True)
    ]
    # What is tall hides what lies behind it, so the far things are painted first.
    placed.sort(key=lambda solid: (_height(solid) > 3 * _BOARD_MM, footprint(solid).centre[1]))
    return [part for solid in placed for part in solid]


def _prominence(component: Component, cutouts: Sequence[Cutout]) -> tuple[int, float]:
    kinds = ("card", "tile", "board")
    is_few = component.kind == "tile" and component.total < 4
    rank = kinds.index(component.kind) if component.kind in kinds and not is_few else -1
    return rank, len(cutouts) if rank < 2 else math.prod(cutouts[0].front.size)


def _centrepiece(component: Component, cutouts: list[Cutout]) -> Solid:
    if component.kind == "board":
        return slab(cutouts[0].front, _BOARD_MM, BOARD_EDGE)
    if component.kind == "tile":
        copies = [cutout for cutout in cutouts for _ in range(min(cutout.row.count, 9))]
        return _patch(sample(cutouts if len(cutouts) >= 9 else copies, 9), 3, 0.6)
    if component.kind == "card":
        return _patch(sample(cutouts, _LAID), 4, 7, CARD_CORNER_MM)
    return next(_samples(component, cutouts))


def _patch(cutouts: Sequence[Cutout], columns: int, gap: float, corner: float = 0.0) -> Solid:
    """Side by side in rows. Hexagons interlock."""
    solid, (width, height) = [], (side + gap for side in cutouts[0].front.size)
    columns = math.ceil(len(cutouts) / math.ceil(len(cutouts) / columns))
    for number, cutout in enumerate(cutouts):
        row, column = divmod(number, columns)
        x, y = column * width, row * height
        if cutout.shape == "hex" and width > height:
            x, y = 0.75 * x, y + column % 2 * height / 2
        elif cutout.shape == "hex":
            x, y = x + row % 2 * width / 2, 0.75 * y
        if corner:
            solid += moved(
                slab(cutout.front, CARD_MM, PAPER_EDGE, corner), x, y, _TURNS[number] / 3
            )
        else:
            solid += moved(slab(cutout.front, _BOARD_MM, BOARD_EDGE), x, y)
    # No shadow falls on a neighbour of the same height.
    return _centred(sorted(solid, key=lambda part: not isinstance(part, solids.Shadow)))


def _samples(component: Component, cutouts: list[Cutout]) -> Iterator[Solid]:
    kind, first = component.kind, cutouts[0]
    fronts = [cutout.front for cutout in cutouts]
    if kind == "card":
        yield _deck(component, cutouts)
    elif kind == "money":
        notes = enumerate(slab(face, 0.3, PAPER_EDGE) for face in sample(fronts, 6))
        yield _centred(
            [p for n, note in notes for p in moved(note, 9 * n, 8 * n, 4 * n - 8, n / 3)]
        )
    elif kind == "box":
        yield solids.closed_box(first, standing=False)
    elif kind == "die" and len(first.panels) == 6:
        sides = {"top": "6", "front": "5", "right": "4", "back": "2", "left": "3"}
        cube = solids.block({side: first.panels[number] for side, number in sides.items()})
        yield moved(solids.grounded(cube), 0, 0, 30)
    elif kind == "die":
        yield slab(list(sides_of(component, first).values())[-1], 4 * _BOARD_MM, PAPER_EDGE)
    elif kind == "standee":
        figures = enumerate(sample([cutout.panels["front"] for cutout in cutouts], 5))
        places = ((solids.standee(face), 1.3 * n * face.size.width, n) for n, face in figures)
        yield _centred([p for solid, x, n in places for p in moved(solid, x, 0, 2 * _TURNS[n])])
    elif kind == "spinner":
        arrow = moved(slab(fronts[1], CARD_MM, PAPER_EDGE), 0, 0, 50, _BOARD_MM)
        yield slab(fronts[0], _BOARD_MM, BOARD_EDGE) + arrow
    elif kind == "token":
        yield _scatter(component, fronts)
    elif kind == "tile":
        tiles = enumerate(slab(face, _BOARD_MM, BOARD_EDGE) for face in sample(fronts, 2))
        shift = first.front.size.width / 3
        yield _centred([p for n, t in tiles for p in moved(t, n * shift, n * shift, 9 * n, 2 * n)])
    else:
        yield slab(first.front, _BOARD_MM, PAPER_EDGE if kind == "booklet" else BOARD_EDGE)


def _deck(component: Component, cutouts: list[Cutout]) -> Solid:
    """A few cards face up, beside the rest of the deck."""
    shown = fan([cutout.front for cutout in sample(cutouts, 3)], 11, 2.2)
    back = cutouts[0].back
    if back is None or component.total <= 6:
        return shown
    stack = slab(back, CARD_MM * min(component.total, 60), PAPER_EDGE, CARD_CORNER_MM)
    return _centred(moved(stack, footprint(shown).x - 0.5 * back.size.width, 4, -11) + shown)


def _scatter(component: Component, fronts: list[Drawing]) -> Solid:
    side = max(fronts[0].size)
    count = min(component.total, max(3, round(150 / side)))
    faces = [face for face, _ in zip(cycle(sample(fronts, count)), range(count))]
    places = [
        polar((0, 0), 0.8 * side * math.sqrt(n + 0.5), _GOLDEN_ANGLE * n) for n in range(count)
    ]
    tokens = sorted(zip(places, faces, cycle(_TURNS)), key=lambda token: token[0][1])
    return _centred(
        [
            p
            for at, face, turn in tokens
            for p in moved(slab(face, _BOARD_MM, BOARD_EDGE), *at, 4 * turn)
        ]
    )


def _standing_on(board: Box, figures: Sequence[Drawing]) -> Solid:
    reach = 0.42 * min(board.width, board.height)
    places = [
        polar(board.centre, reach * math.sqrt((n + 1) / len(figures)), 200 + _GOLDEN_ANGLE * n)
        for n in range(len(figures))
    ]
    standing = sorted(zip(places, figures, cycle(_TURNS)), key=lambda figure: figure[0][1])
    return [
        p
        for at, face, turn in standing
        for p in moved(solids.standee(face), *at, 3 * turn, _BOARD_MM)
    ]


def _height(solid: Solid) -> float:
    return max(point[2] for part in solid for point in part.points)


def _centred(solid: Solid) -> Solid:
    x, y = footprint(solid).centre
    return moved(solid, -x, -y)
