"""A factory's board: a sheet that wraps round the greyboard, and a smaller one on its back."""

from __future__ import annotations

from dataclasses import replace

from punchboard.drawing.nodes import Drawing, Group, Guides
from punchboard.drawing.outlines import grown
from punchboard.drawing.paths import rectangle
from punchboard.exporters.factory.plan import FactoryPlan
from punchboard.exporters.measures import (
    FOLDS,
    dimensions,
    fold_lines,
    folded,
    guides_of,
    lies_in,
)
from punchboard.model.game import Component
from punchboard.model.geometry import Matrix
from punchboard.model.sizes import Size


def plan_board(plan: FactoryPlan, component: Component) -> None:
    job, settings = plan.job, plan.settings
    assert component.size
    size, largest = component.size, settings["largest_board"]
    fault = f"{component.id} is larger than the largest board, {largest}; make it in parts"
    job.judge("board size", component.place, "" if lies_in(size, largest) else fault)
    folds = settings.choices[component].others.get("folds") or _fewest_folds(plan, size)
    fronts, backs = [], []
    for cutout in job.drawn(component, settings["wrap"]):
        guides = Guides(guides_of(cutout.front).outline, fold_lines(size, folds))
        fronts.append(replace(cutout.front, guides=guides))
        plan.show(component, {cutout.row.id: fronts[-1]})
        if cutout.back:
            backs.append(_back_sheet(cutout.back, folds, settings["back_inset"], settings["bleed"]))
            plan.show(component, {f"{cutout.row.id} (back)": backs[-1]})
    files = [plan.art(component, fronts)]
    if backs:
        files.append(plan.art(component, backs, ".back"))
    files.append(plan.die_lines(component, [_turned_in(fronts[0], settings["bleed"])]))
    packed = folded(size, settings["thickness"], folds)
    plan.pack(component, packed)
    how = "flat" if folds == "none" else f"{folds} fold, to {dimensions(packed[:2])}"
    back = "printed" if backs else "plain"
    plan.order(component, size, f"{plan.greyboard}, wrapped; {how}; {back} back", files)


def _fewest_folds(plan: FactoryPlan, size: Size) -> str:
    room = plan.inside(plan.box) if plan.box else plan.settings["largest_flat"]
    for clearance in (plan.settings["clearance"] if plan.box else 0, 0):
        for folds in FOLDS:
            if lies_in(folded(size, 0, folds), room, clearance):
                return folds
    return "six"


def _turned_in(board: Drawing, bleed: float) -> Drawing:
    """A board's sheet is cut beyond the board's edge, and folded there."""
    guides = guides_of(board)
    cut = grown(guides.outline.polylines, max(0, board.bleed - bleed))
    return replace(board, guides=Guides(cut, (guides.outline, *guides.folds)))


def _back_sheet(back: Drawing, folds: str, inset: float, bleed: float) -> Drawing:
    """It is glued over the front's turned-in edges, and stops short of the board's own."""
    inset = min(inset, min(back.size) / 4)
    trim = back.trim.grown(-inset).moved(-inset, -inset)
    size = Size(*trim[2:])
    art = Group((back.art,), Matrix.move(-inset, -inset))
    return Drawing(size, art, bleed, Guides(rectangle(trim), fold_lines(size, folds)))
