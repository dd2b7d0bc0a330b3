"""A little of each component, as it would lie on a table, with its middle at the origin."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from typing import TypeVar

from punchboard.drawing.cutout import Cutout
from punchboard.drawing.nodes import Drawing
from punchboard.exporters.screen.pieces import CARD_CORNER_MM, sides_of
from punchboard.exporters.showcase import solids
from punchboard.exporters.showcase.solids import (
    BOARD_EDGE,
    PAPER_EDGE,
    CastShadow,
    Solid,
    footprint,
    moved,
    slab,
)
from punchboard.model.game import Component
from punchboard.model.geometry import Point, polar
from punchboard.pieces.nets.boxes import CARD_MM

T = TypeVar("T")

BOARD_MM = 2.0

# Small turns, in degrees, so that nothing looks ruled. They are fixed, and so is the picture.
_TURNS = (-5, 4, -2, 6, -4, 3, -6, 2)
# The angle at which seeds grow round a flower's middle, which leaves no gaps and no rows.
_GOLDEN_ANGLE = 137.5
_CUBE = {"top": "6", "front": "5", "right": "4", "back": "2", "left": "3"}


def evenly(things: Sequence[T], count: int) -> list[T]:
    """Some from first to last, since neighbours in a list tend to look alike."""
    count = min(count, len(things))
    return [things[int((n + 0.5) * len(things) / count)] for n in range(count)]


def askew(number: int) -> float:
    return _TURNS[number % len(_TURNS)]


def scattered(count: int, radius: float) -> list[Point]:
    """Places all over a circle, from the farthest to the nearest."""
    radii = (radius * math.sqrt((n + 0.5) / count) for n in range(count))
    places = (polar((0, 0), r, 200 + _GOLDEN_ANGLE * n) for n, r in enumerate(radii))
    return sorted(places, key=lambda place: place[1])


def fan(faces: Sequence[Drawing], step: float, radius: float) -> Solid:
    """Each card turns `step` degrees further, about a point `radius` card heights below it."""
    cards = (moved(_card(face), 0, -radius * face.size.height) for face in faces)
    first = -step * (len(faces) - 1) / 2
    return _together(moved(c, 0, 0, first + step * n, n * CARD_MM) for n, c in enumerate(cards))


def in_rows(cutouts: Sequence[Cutout], columns: int, *, are_cards: bool) -> Solid:
    """Cards lie loosely, tiles touch, and hexagons interlock."""
    width, height = (side + (7 if are_cards else 0.6) for side in cutouts[0].front.size)
    columns = math.ceil(len(cutouts) / math.ceil(len(cutouts) / columns))
    pieces = []
    for number, cutout in enumerate(cutouts):
        row, column = divmod(number, columns)
        x, y = column * width, row * height
        if cutout.shape == "hex" and width > height:
            x, y = 0.75 * x, y + column % 2 * height / 2
        elif cutout.shape == "hex":
            x, y = x + row % 2 * width / 2, 0.75 * y
        piece, turn = (_card, askew(number) / 3) if are_cards else (_mounted, 0)
        pieces.append(moved(piece(cutout.front), x, y, turn))
    # No shadow falls on a neighbour of the same height.
    return sorted(_together(pieces), key=lambda part: not isinstance(part, CastShadow))


def sample_of(component: Component, cutouts: Sequence[Cutout]) -> Solid:
    first, fronts = cutouts[0], [cutout.front for cutout in cutouts]
    match component.kind:
        case "card":
            return _deck(component, fronts, first.back)
        case "money":
            notes = enumerate(slab(face, CARD_MM, PAPER_EDGE) for face in evenly(fronts, 6))
            return _together(moved(note, 9 * n, 8 * n, 4 * n - 8, n / 3) for n, note in notes)
        case "tile":
            tiles, shift = enumerate(map(_mounted, evenly(fronts, 2))), first.front.size.width / 3
            return _together(moved(t, n * shift, n * shift, 9 * n, n * BOARD_MM) for n, t in tiles)
        case "token":
            return _tokens(component, fronts)
        case "standee":
            faces = enumerate(cutout.panels["front"] for cutout in evenly(cutouts, 5))
            return _together(
                moved(solids.standee(face), 1.3 * n * face.size.width, 0, 2 * askew(n))
                for n, face in faces
            )
        case "spinner":
            arrow = slab(fronts[1], CARD_MM, PAPER_EDGE)
            return _mounted(fronts[0]) + moved(arrow, 0, 0, 50, BOARD_MM)
        case "die" if len(first.panels) == 6:
            cube = solids.block({side: first.panels[number] for side, number in _CUBE.items()})
            return moved(solids.grounded(cube), 0, 0, 30)
        case "die":
            *_, highest = sides_of(component, first).values()
            return slab(highest, 4 * BOARD_MM, PAPER_EDGE)
        case "box":
            return solids.closed_box(first, standing=False)
        case "booklet":
            return slab(first.front, BOARD_MM, PAPER_EDGE)
    return _mounted(first.front)


def _deck(component: Component, fronts: Sequence[Drawing], back: Drawing | None) -> Solid:
    """A few cards face up, beside the rest of the deck."""
    shown = fan(evenly(fronts, 3), 11, 2.2)
    if back is None or component.total <= 6:
        return shown
    stack = slab(back, CARD_MM * min(component.total, 60), PAPER_EDGE, CARD_CORNER_MM)
    return _together([moved(stack, footprint(shown).x - back.size.width / 2, 4, -11), shown])


def _tokens(component: Component, fronts: Sequence[Drawing]) -> Solid:
    side = max(fronts[0].size)
    count = min(component.total, max(3, min(12, round(150 / side))))
    faces, places = evenly(fronts, count), scattered(count, 0.8 * side * math.sqrt(count))
    return _together(
        moved(_mounted(faces[n % len(faces)]), x, y, 4 * askew(n))
        for n, (x, y) in enumerate(places)
    )


def _card(face: Drawing) -> Solid:
    return slab(face, CARD_MM, PAPER_EDGE, CARD_CORNER_MM)


def _mounted(face: Drawing) -> Solid:
    return slab(face, BOARD_MM, BOARD_EDGE)


def _together(pieces: Iterable[Solid]) -> Solid:
    solid = [part for piece in pieces for part in piece]
    x, y = footprint(solid).centre
    return moved(solid, -x, -y)
