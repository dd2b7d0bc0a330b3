"""Tokens, tiles, standees and spinners, nested on boards that they are pushed out of."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from punchboard.drawing.nodes import Drawing, Group, Guides
from punchboard.drawing.outlines import grown
from punchboard.drawing.paths import Path, ellipse, rectangle
from punchboard.exporters.factory.nesting import nest
from punchboard.exporters.job import Job
from punchboard.exporters.preflight.box import lies_in
from punchboard.exporters.press import Press
from punchboard.impose.backs import behind
from punchboard.impose.sheets import Placement
from punchboard.model.game import Component
from punchboard.model.geometry import Box
from punchboard.model.lengths import millimetres
from punchboard.model.sizes import Size


class Piece(NamedTuple):
    component: Component
    front: Drawing
    back: Drawing | None
    die: Path  # its outline, and any hole


class Punchboard(NamedTuple):
    front: Drawing  # its guides are the die
    back: Drawing
    die: int  # counted from 1. Boards with the same layout share one.
    holds: Counter[Component]


def is_punched(component: Component) -> bool:
    is_thick = component.kind in ("token", "tile") and component.stock not in ("card", "paper")
    return is_thick or component.kind in ("standee", "spinner")


def pieces_of(job: Job, press: Press, component: Component, board: Size) -> Iterator[Piece]:
    """One for each copy. None that is too large for the board."""
    settings = job.settings
    room = Size(*(side - 2 * settings["die_gap"] for side in board))
    for cutout in job.drawn(component, settings["bleed"]):
        front, back = (
            cutout.panels.get("front", cutout.front),
            cutout.panels.get("back", cutout.back),
        )
        label = f"{cutout.row.id} {cutout.name}".strip()
        job.show(component, label, front, settings["safe"])
        if back:
            job.show(component, f"{label} (back)", back, settings["safe"])
        die = _outline(front)
        _check_shape(job, component, die)
        if component.kind == "spinner":
            hole = Box.centred(front.trim.centre, settings["pivot"], settings["pivot"])
            die = Path.joined([die, ellipse(hole)])
        if lies_in(front.size, room):
            piece = Piece(
                component, press.face(component, front), back and press.face(component, back), die
            )
            yield from [piece] * cutout.row.count
        else:
            job.problems.error(
                component.place,
                f"{component.id} ({front.size}) does not fit on a punchboard of {board} with "
                f"{millimetres(settings['die_gap'])} mm round it; give the box a larger "
                "`size` under its `export: {offset: ...}`, or set `punchboard`",
            )


def punchboards(pieces: Sequence[Piece], size: Size, gap: float, bleed: float) -> list[Punchboard]:
    trim = Box(0, 0, *size)
    # Neighbours' bleeds may meet, but must not overlap.
    reach = min(bleed, gap / 2)

    @cache
    def with_bleed(face: Drawing) -> Group:
        return Group((face.art,), clip=grown(_outline(face).polylines, reach))

    def side(faces: list[tuple[Drawing | None, Placement]]) -> Group:
        return Group(tuple(Group((with_bleed(face),), at.matrix) for face, at in faces if face))

    boards, dies = [], dict[object, int]()
    for placements in nest([piece.front.size for piece in pieces], trim.grown(-gap), gap):
        here = [(pieces[placement.key], placement) for placement in placements]
        die = Path.joined([rectangle(trim), *(p.die.transformed(at.matrix) for p, at in here)])
        layout = die.steps, tuple((round(x, 2), round(y, 2)) for x, y in die.points)
        fronts = side([(piece.front, at) for piece, at in here])
        backs = side([(piece.back, behind(at, size, sideways=True)) for piece, at in here])
        boards.append(
            Punchboard(
                Drawing(size, fronts, bleed, Guides(die)),
                Drawing(size, backs, bleed),
                dies.setdefault(layout, len(dies) + 1),
                Counter(piece.component for piece, _ in here),
            )
        )
    return boards


def _outline(face: Drawing) -> Path:
    return face.guides.outline if face.guides else rectangle(face.trim)


def _check_shape(job: Job, component: Component, outline: Path) -> None:
    smallest, shortest = job.settings["smallest_token"], job.settings["shortest_edge"]
    fault = f"{component.id} is under {millimetres(smallest)} mm across, too small for a die to cut"
    job.judge("token size", component.place, fault * (min(outline.bounds[2:]) < smallest - 0.01))
    # Only a shape of straight edges has edges to measure.
    lines = [] if "C" in outline.steps else outline.polylines
    edges = [math.dist(*edge) for line in lines for edge in pairwise(line)]
    edge = min(filter(None, edges), default=shortest)
    fault = (
        f"{component.id} has an edge of {edge:.1f} mm, and a die may not cut one under "
        f"{millimetres(shortest)} mm; enlarge or simplify the shape"
    )
    job.judge("token size", component.place, fault * (edge < shortest - 0.01), "warning")
