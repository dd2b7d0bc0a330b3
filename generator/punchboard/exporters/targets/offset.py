"""An offset manufacturer: PDF/X for every component, die lines, and a parts list for a quote."""

from __future__ import annotations

from collections.abc import Iterator

from punchboard.exporters.factory.boards import plan_board
from punchboard.exporters.factory.boxes import plan_box
from punchboard.exporters.factory.pages import plan_booklet, plan_cards, plan_die
from punchboard.exporters.factory.parts_list import parts_list
from punchboard.exporters.factory.plan import FactoryPlan
from punchboard.exporters.factory.punchboards import is_punched, plan_punchboards
from punchboard.exporters.job import ExportJob
from punchboard.exporters.keys import FACE_SETTINGS, margin
from punchboard.exporters.measures import FOLDS, Solid, is_two_piece
from punchboard.exporters.preflight.box import check_fit
from punchboard.exporters.press import COLOUR_SETTINGS, Press
from punchboard.exporters.target import File, Target
from punchboard.model.problems import Fault
from punchboard.model.sizes import parse_sides, parse_size
from punchboard.model.source import one_of
from punchboard.model.values import Value, as_text
from punchboard.write.pdf.press import X1A, X4

_STANDARDS = {"x-1a": X1A, "x-4": X4}
_PLANNERS = {"board": plan_board, "booklet": plan_booklet, "box": plan_box, "die": plan_die}


def _files(job: ExportJob) -> Iterator[File]:
    settings = job.settings
    plan = FactoryPlan(job, Press(job, _STANDARDS.get(settings["standard"])))
    for component, cutouts in job.each():
        choice = settings.choices[component]
        if choice.others.get("size") and not is_two_piece(cutouts):
            job.problems.error(choice.place, "only a two-piece box takes another 'size' here")
        if choice.others.get("folds") and component.kind != "board":
            job.problems.error(choice.place, "only a board takes 'folds'")
        if not is_punched(component):
            _PLANNERS.get(component.kind, plan_cards)(plan, component)
    plan_punchboards(plan, list(filter(is_punched, job.components)))
    if plan.box:
        remedy = "give it a larger `size` under its `export: {offset: ...}`"
        check_fit(job, plan.box, plan.inside(plan.box), plan.parts, settings["clearance"], remedy)
    # Nothing will be kept after an error, and the PDFs are the slow part.
    if not job.problems.count("error"):
        yield File("parts-list.csv", parts_list(job.order))
        yield from plan.files()
        plan.press.finish()


def _inside(value: Value) -> Solid:
    sides = parse_sides(value)
    if len(sides) != 3:
        raise Fault("a box's size is [width, height, depth], measured inside")
    return sides[0], sides[1], sides[2]


TARGET = Target(
    "an offset manufacturer",
    _files,
    settings={
        **FACE_SETTINGS,
        **dict.fromkeys(("wrap", "back_inset", "thickness", "clearance"), margin),
        **dict.fromkeys(("die_gap", "smallest_token", "shortest_edge", "pivot"), margin),
        **dict.fromkeys(("punchboard", "largest_flat", "largest_board"), parse_size),
        **dict.fromkeys(("cut_name", "crease_name", "card_stock", "paper_stock"), as_text),
        "standard": one_of(*_STANDARDS),
        **COLOUR_SETTINGS,
    },
    choices={"size": _inside, "folds": one_of(*FOLDS)},
)
