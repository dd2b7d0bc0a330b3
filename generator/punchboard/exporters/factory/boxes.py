"""A factory's boxes: a tuck box from its net, and a rigid one from two wraps."""

from __future__ import annotations

from punchboard.exporters.factory.plan import FactoryPlan
from punchboard.exporters.factory.wraps import wrap_of
from punchboard.exporters.measures import inside_of, is_two_piece
from punchboard.exporters.preflight.box import PackedPart
from punchboard.model.game import Component

_LID_PLAY_MM = 2.0


def plan_box(plan: FactoryPlan, box: Component) -> None:
    if is_two_piece(plan.job.components[box]):
        _plan_rigid_box(plan, box)
    else:
        _plan_tuck_box(plan, box)


def _plan_tuck_box(plan: FactoryPlan, box: Component) -> None:
    nets = plan.drawn(box)
    plan.show(box, {net.row.id: net.front for net in nets})
    fronts, inside = [net.front for net in nets], inside_of(nets)
    files = [plan.art(box, fronts), plan.die_lines(box, fronts[:1])]
    # The cards that it holds are counted already.
    plan.parts.append(PackedPart(box.id, inside, 0 if "holds" in box.options else box.total))
    plan.order(box, inside, f"tuck box of {plan.stock(box)}; size is inside", files)


def _plan_rigid_box(plan: FactoryPlan, box: Component) -> None:
    job, settings = plan.job, plan.settings
    (width, height, depth), wall = plan.inside(box), settings["thickness"]
    reach, sheets = settings["wrap"], []
    turn_in = max(0, reach - settings["bleed"])
    for row in dict.fromkeys(cutout.row for cutout in job.components[box]):
        for part, more in (("lid", 4 * wall + _LID_PLAY_MM), ("base", 2 * wall)):
            outside = width + more, height + more, depth + wall
            sheets.append(wrap_of(job, box, row, part, outside, reach, turn_in))
            plan.show(box, {f"{row.id} {part}": sheets[-1]})
    files = [plan.art(box, sheets), plan.die_lines(box, sheets[:2])]
    if box is not plan.box:
        plan.pack(box, (width + 4 * wall, height + 4 * wall, depth + 2 * wall))
    made_as = f"two-piece box of {plan.greyboard}, wrapped; lid, then base; size is inside"
    plan.order(box, (width, height, depth), made_as, files)
