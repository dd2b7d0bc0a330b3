"""The game set out on a table: what it is played on, and a sample of each component round that."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence

from punchboard.drawing.cutout import Cutout
from punchboard.exporters.showcase.gathering import gathered
from punchboard.exporters.showcase.samples import (
    BOARD_MM,
    askew,
    evenly,
    in_rows,
    sample_of,
    scattered,
)
from punchboard.exporters.showcase.solids import Solid, footprint, height_of, moved, standee
from punchboard.model.game import Component

_MOST_SAMPLES = 16
# In the middle of the table.
_CARDS, _TILES, _FIGURES = 8, 9, 6


def spread(components: Mapping[Component, list[Cutout]], shape: float) -> Solid:
    """`shape` is the width of table that the picture has room for, over its depth."""
    main = max(components, key=_prominence)
    middle = _centrepiece(main, components[main])
    # A deck in the middle is shown again as a stack, if it has cards left over.
    has_more = main.kind == "card" and len(components[main]) > _CARDS
    others = [component for component in components if component is not main or has_more]
    if main.kind in ("board", "tile"):
        figures = [cutout for c in others if c.kind == "standee" for cutout in components[c]]
        middle += _standing_on(middle, evenly(figures, _FIGURES))
        others = [component for component in others if component.kind != "standee"]
    samples = [
        moved(sample_of(component, components[component]), 0, 0, askew(number))
        for number, component in enumerate(others[:_MOST_SAMPLES])
    ]
    things = [middle, *sorted(samples, key=lambda solid: -math.prod(footprint(solid)[2:]))]
    boxes = list(map(footprint, things))
    placed = [
        moved(solid, to.x - box.x, to.y - box.y)
        for solid, box, to in zip(things, boxes, gathered(boxes, shape), strict=True)
    ]
    # What is tall hides what lies behind it, so the flat and the far things are painted first.
    placed.sort(key=lambda solid: (height_of(solid) > 3 * BOARD_MM, footprint(solid).centre[1]))
    return [part for solid in placed for part in solid]


def _prominence(component: Component) -> tuple[int, float]:
    """The largest board, or else the most tiles, or else the most cards."""
    if component.kind == "board" and component.size:
        return 3, math.prod(component.size)
    is_map = component.kind == "tile" and component.total >= 4
    return 2 if is_map else int(component.kind == "card"), len(component.rows)


def _centrepiece(component: Component, cutouts: Sequence[Cutout]) -> Solid:
    if component.kind == "tile":
        copies = [cutout for cutout in cutouts for _ in range(min(cutout.row.count, _TILES))]
        tiles = evenly(cutouts if len(cutouts) >= _TILES else copies, _TILES)
        return in_rows(tiles, 3, are_cards=False)
    if component.kind == "card":
        return in_rows(evenly(cutouts, _CARDS), 4, are_cards=True)
    return sample_of(component, cutouts)


def _standing_on(board: Solid, figures: Sequence[Cutout]) -> Solid:
    places = scattered(len(figures), 0.42 * min(footprint(board)[2:]))
    standing = (
        moved(standee(figure.panels["front"]), *places[number], 3 * askew(number), BOARD_MM)
        for number, figure in enumerate(figures)
    )
    return [part for figure in standing for part in figure]
