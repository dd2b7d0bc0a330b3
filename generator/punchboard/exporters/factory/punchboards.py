"""Tokens, tiles, standees and spinners, nested on boards that they are pushed out of."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from punchboard.drawing.nodes import Drawing, Group, Guides
from punchboard.drawing.outlines import grown
from punchboard.drawing.paths import Path, ellipse, rectangle
from punchboard.exporters.factory.nesting import nest
from punchboard.exporters.factory.plan import FactoryPlan
from punchboard.exporters.job import ExportJob, OrderLine
from punchboard.exporters.measures import guides_of, lies_in
from punchboard.exporters.preflight.box import PackedPart
from punchboard.exporters.preflight.dies import check_die_spacing
from punchboard.exporters.target import File
from punchboard.impose.backs import behind
from punchboard.impose.sheets import Placement
from punchboard.model.game import Component
from punchboard.model.geometry import Box
from punchboard.model.lengths import millimetres
from punchboard.model.sizes import Size
from punchboard.model.wording import listed

_ART, _DIES = "punchboards/art.pdf", "punchboards/art.die-lines.pdf"


class _PunchedPiece(NamedTuple):
    component: Component
    front: Drawing
    back: Drawing | None
    die: Path  # its outline, and any hole


_Board = list[tuple[_PunchedPiece, Placement]]


def is_punched(component: Component) -> bool:
    is_thick = component.kind in ("token", "tile") and component.stock not in ("card", "paper")
    return is_thick or component.kind in ("standee", "spinner")


def plan_punchboards(plan: FactoryPlan, components: Sequence[Component]) -> None:
    job, size, gap = plan.job, _board_size(plan), plan.settings["die_gap"]
    pieces = [piece for component in components for piece in _pieces_of(plan, component, size)]
    trim = Box(0, 0, *size)
    boards = [
        [(pieces[placement.key], placement) for placement in placements]
        for placements in nest([piece.front.size for piece in pieces], trim.grown(-gap), gap)
    ]
    if not boards:
        return
    dies: dict[object, tuple[int, Drawing]] = {}  # Boards with the same layout share one.
    proofs = _sides(plan, boards, size, lambda _, face: face)[::2]
    for number, (board, front) in enumerate(zip(boards, proofs, strict=True), 1):
        cuts = Path.joined([rectangle(trim), *(p.die.transformed(at.matrix) for p, at in board)])
        sheet = job.sheets[f"Punchboard {number}"] = Drawing(
            size, front.art, front.bleed, Guides(cuts)
        )
        layout = cuts.steps, tuple((round(x, 2), round(y, 2)) for x, y in cuts.points)
        die, _ = dies.setdefault(layout, (len(dies) + 1, sheet))
        holds = Counter(piece.component for piece, _ in board)
        titles = listed(f"{component.title} ({count})" for component, count in holds.items())
        made_as = f"{plan.greyboard}, die {die}; holds {titles}"
        where = f"{_ART} pages {2 * number - 1} and {2 * number}, {_DIES} page {die}"
        job.order.append(OrderLine(f"Punchboard {number}", 1, str(size), made_as, where))
    plan.parts.append(PackedPart("a punchboard", (*size, plan.settings["thickness"]), len(boards)))
    plan.later(lambda: plan.press.file(_ART, _sides(plan, boards, size, plan.press.face), None))
    plan.later(lambda: _die_file(plan, [sheet for _, sheet in dies.values()]))


def _board_size(plan: FactoryPlan) -> Size:
    settings = plan.settings
    if settings["punchboard"] or plan.box is None:
        return Size(*(settings["punchboard"] or settings["largest_flat"]))
    return Size(*(max(1.0, side - settings["clearance"]) for side in plan.inside(plan.box)[:2]))


def _pieces_of(plan: FactoryPlan, component: Component, board: Size) -> Iterator[_PunchedPiece]:
    """One for each copy. None that is too large for the board."""
    job, settings = plan.job, plan.settings
    room = Size(*(side - 2 * settings["die_gap"] for side in board))
    if component.kind == "standee":
        job.buy(component, "plastic stand", f"{component.title}: stands")
    for cutout in plan.drawn(component):
        front = cutout.panels.get("front", cutout.front)
        back = cutout.panels.get("back", cutout.back)
        label = f"{cutout.row.id} {cutout.name}".strip()
        plan.show(component, {label: front, f"{label} (back)": back})
        die = guides_of(front).outline
        _check_shape(job, component, die)
        if component.kind == "spinner":
            hole = Box.centred(front.trim.centre, settings["pivot"], settings["pivot"])
            die = Path.joined([die, ellipse(hole)])
        if lies_in(front.size, room):
            yield from [_PunchedPiece(component, front, back, die)] * cutout.row.count
        else:
            job.problems.error(
                component.place,
                f"{component.id} ({front.size}) does not fit on a punchboard of {board} with "
                f"{millimetres(settings['die_gap'])} mm round it; give the box a larger "
                "`size` under its `export: {offset: ...}`, or set `punchboard`",
            )


def _sides(
    plan: FactoryPlan,
    boards: Sequence[_Board],
    size: Size,
    prepared: Callable[[Component, Drawing], Drawing],
) -> list[Drawing]:
    """Each board's front, and then its mirrored back."""
    bleed = plan.settings["bleed"]
    # Neighbours' bleeds may meet, but must not overlap.
    reach = min(bleed, plan.settings["die_gap"] / 2)

    @cache
    def with_bleed(component: Component, face: Drawing) -> Group:
        edge = grown(guides_of(face).outline.polylines, reach)
        return Group((prepared(component, face).art,), clip=edge)

    sides = []
    for board in boards:
        fronts = [(p.component, p.front, at) for p, at in board]
        backs = [(p.component, p.back, behind(at, size, sideways=True)) for p, at in board]
        for faces in (fronts, backs):
            items = (Group((with_bleed(of, face),), at.matrix) for of, face, at in faces if face)
            sides.append(Drawing(size, Group(tuple(items)), bleed))
    return sides


def _die_file(plan: FactoryPlan, sheets: Sequence[Drawing]) -> File:
    file = plan.die_file(_DIES, sheets, None)
    for check, fault in check_die_spacing(file.data, plan.settings["die_gap"]).items():
        plan.job.judge(check, plan.job.game.place, fault and f"{file.name} {fault}")
    return file


def _check_shape(job: ExportJob, component: Component, outline: Path) -> None:
    smallest, shortest = job.settings["smallest_token"], job.settings["shortest_edge"]
    fault = f"{component.id} is under {millimetres(smallest)} mm across, too small for a die to cut"
    job.judge(
        "token size", component.place, fault if min(outline.bounds[2:]) < smallest - 0.01 else ""
    )
    # Only a shape of straight edges has edges to measure.
    lines = [] if "C" in outline.steps else outline.polylines
    edges = [math.dist(*edge) for line in lines for edge in pairwise(line)]
    edge = min(filter(None, edges), default=shortest)
    fault = (
        f"{component.id} has an edge of {edge:.1f} mm, and a die may not cut one under "
        f"{millimetres(shortest)} mm; enlarge or simplify the shape"
    )
    job.judge("token size", component.place, fault if edge < shortest - 0.01 else "", "warning")
