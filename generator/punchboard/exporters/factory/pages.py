"""What a factory takes as plain pages: cards and money, rule books, and the faces of dice."""

from __future__ import annotations

from itertools import groupby

from punchboard.exporters.factory.plan import FactoryPlan
from punchboard.exporters.job import OrderLine
from punchboard.exporters.measures import LEAF_MM
from punchboard.exporters.preflight.box import PackedPart
from punchboard.model.game import Component
from punchboard.pieces.nets.boxes import CARD_MM

_PAGES_A_SHEET = 4


def plan_cards(plan: FactoryPlan, component: Component) -> None:
    """A deck has a page for every copy. Of money and thin tokens, one of each is enough."""
    cutouts = plan.drawn(component)
    for cutout in cutouts:
        plan.show(component, {cutout.row.id: cutout.front, f"{cutout.row.id} (back)": cutout.back})
    is_deck = component.kind == "card"
    pieces = [c for c in cutouts for _ in range(c.row.count if is_deck else 1)]
    fronts, backs = [c.front for c in pieces], [c.back for c in pieces if c.back]
    if not backs:
        sides, files = "one side", [plan.art(component, fronts)]
    elif shared := plan.job.shared_back(backs):
        sides, files = "the last page is the back", [plan.art(component, [*fronts, shared])]
    else:
        sides = "both sides"
        files = [plan.art(component, fronts), plan.art(component, backs, ".backs")]
    if fronts[0].guides:
        files.append(plan.die_lines(component, fronts[:1]))
    made_as = f"{plan.stock(component)}; {sides}"
    if not is_deck:
        made_as += "; " + ", ".join(f"{c.row.count} of page {n}" for n, c in enumerate(pieces, 1))
    size = fronts[0].size
    plan.pack(component, (*size, LEAF_MM if component.stock == "paper" else CARD_MM))
    plan.order(component, size, made_as, files)


def plan_booklet(plan: FactoryPlan, component: Component) -> None:
    job = plan.job
    for row, group in groupby(plan.drawn(component), lambda cutout: cutout.row):
        pages = [cutout.front for cutout in group]
        size = pages[0].size
        plan.show(component, {f"page {n}": page for n, page in enumerate(pages, 1)})
        fault = f"{component.id} has {len(pages)} pages, which is not a multiple of 4"
        job.judge("page count", component.place, fault if len(pages) % _PAGES_A_SHEET else "")
        suffix = f".{job.stem_of(component, row)}" if len(component.rows) > 1 else ""
        file = plan.art(component, pages, suffix)
        plan.parts.append(PackedPart(component.id, (*size, LEAF_MM * len(pages) / 2), row.count))
        made_as = f"{plan.stock(component)}; {len(pages)} pages, saddle stitched"
        job.order.append(OrderLine(component.title, row.count, str(size), made_as, file))


def plan_die(plan: FactoryPlan, component: Component) -> None:
    assert component.size
    dice = plan.drawn(component)
    faces = {f"{d.row.id} {n}": d.panels[n] for d in dice for n in sorted(d.panels, key=int)}
    for label, face in faces.items():
        plan.job.show(component, label, face, 0)
    plan.pack(component, (*component.size, component.size.width))
    made_as = f"custom die of {len(dice[0].panels)} faces, a page for each"
    plan.order(component, component.size, made_as, [plan.art(component, list(faces.values()))])
