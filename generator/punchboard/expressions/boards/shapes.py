"""Boards made from rows: a track, links by id, or a grid."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import pairwise

from punchboard.expressions.boards.board import Board
from punchboard.expressions.formulas import Reader
from punchboard.expressions.lists import flatten
from punchboard.model.game import Row, Table
from punchboard.model.problems import Fault, located
from punchboard.model.values import as_integer, shown

_STRAIGHT = ((0, -1), (1, 0), (0, 1), (-1, 0))
_DIAGONAL = ((1, -1), (1, 1), (-1, 1), (-1, -1))

Spot = tuple[int, int]


def track(table: Table, rows: Sequence[Row], loop: bool, both_ways: bool) -> Board:
    ids = [row.id for row in rows]
    return _board(table, rows, pairwise(ids + ids[:1] if loop else ids), both_ways)


def links(table: Table, rows: Sequence[Row], targets: Iterable[Reader], both_ways: bool) -> Board:
    steps = ((r.id, shown(to)) for read in targets for r in rows for to in flatten([read(r)]))
    return _board(table, rows, steps, both_ways)


def grid(
    table: Table, rows: Sequence[Row], across: Reader, down: Reader, diagonal: bool, hexes: str
) -> Board:
    if diagonal and hexes:
        raise Fault("hexagons have no diagonals; leave 'diagonal' out")
    spots: dict[Spot, str] = {}
    for row in rows:
        with located(row.place):
            spot = as_integer(across(row)), as_integer(down(row))
            if spots.setdefault(spot, row.id) != row.id:
                raise Fault(f"{row.label} is on the same square as '{spots[spot]}'")
    steps = (
        (id_, spots[x + right, y + below])
        for (x, y), id_ in spots.items()
        for right, below in (*_STRAIGHT, *(_DIAGONAL if diagonal else _slants(x, y, hexes)))
        if (x + right, y + below) in spots
    )
    return Board(dict.fromkeys(rows, table), steps, spots)


def _slants(x: int, y: int, hexes: str) -> tuple[Spot, ...]:
    """A hexagon's two further steps, as a template's `grid` shifts its odd rows or columns."""
    if hexes == "pointy":
        return ((1, -1), (1, 1)) if y % 2 else ((-1, -1), (-1, 1))
    if hexes == "flat":
        return ((-1, 1), (1, 1)) if x % 2 else ((-1, -1), (1, -1))
    return ()


def _board(
    table: Table, rows: Sequence[Row], steps: Iterable[tuple[str, str]], both_ways: bool
) -> Board:
    steps = list(steps)
    back = [(there, here) for here, there in steps] if both_ways else []
    return Board(dict.fromkeys(rows, table), steps + back)
