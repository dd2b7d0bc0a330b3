"""Boxes gathered round the first of them, to fill a picture. Pure geometry."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import product

from punchboard.model.geometry import Box

_GAP_MM = 12.0
_STEP_MM = 14.0
_MOST_STEPS = 50
_LARGE_MM = 135.0
# Each box is placed without a thought for the next, so several ways are tried.
_STRETCHES = (1.0, 1.12, 1.25)
_PULLS = (0.12, 0.03)


def gathered(boxes: Sequence[Box], shape: float) -> list[Box]:
    """`shape` is the picture's width over its height. The first box stays where it is."""
    ways = (_in_turn(boxes, shape * more, pull) for more, pull in product(_STRETCHES, _PULLS))
    return min(ways, key=lambda way: _width_to_show(way, shape))


def _in_turn(boxes: Sequence[Box], shape: float, pull: float) -> list[Box]:
    taken = [boxes[0]]
    for box in boxes[1:]:
        # Large things go to the back, and small ones to the front, where they show best.
        forwards = -max(_PULLS) if min(box.width, box.height) > _LARGE_MM else pull
        cost = partial(_cost, whole=Box.enclosing(taken), shape=shape, forwards=forwards)
        places = sorted(_beside(taken, box), key=cost)
        taken.append(next(p for p in places if not any(map(p.grown(_GAP_MM - 1).overlap, taken))))
    return taken


def _cost(box: Box, whole: Box, shape: float, forwards: float) -> float:
    x, y = box.centre
    return _width_to_show((whole, box), shape) + 0.12 * math.hypot(x, shape * y) - forwards * y


def _width_to_show(boxes: Sequence[Box], shape: float) -> float:
    width = max(box.right for box in boxes) - min(box.x for box in boxes)
    return max(width, shape * (max(box.bottom for box in boxes) - min(box.y for box in boxes)))


def _beside(taken: Sequence[Box], own: Box) -> Iterator[Box]:
    """Places all round each box, a gap away from it."""
    for box in (box.grown(_GAP_MM) for box in taken):
        left, top = box.x - own.width, box.y - own.height
        rows = product(_steps(left, box.right), (top, box.bottom))
        columns = product((left, box.right), _steps(top, box.bottom))
        yield from (Box(x, y, own.width, own.height) for x, y in (*rows, *columns))


def _steps(start: float, end: float) -> list[float]:
    count = min(_MOST_STEPS, math.ceil((end - start) / _STEP_MM))
    return [start + (end - start) * n / count for n in range(count + 1)]
