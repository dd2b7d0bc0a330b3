"""The page of an SVG template, and the art on it. Only a file can give these, never YAML."""

from __future__ import annotations

from punchboard.art.artwork import Siblings
from punchboard.art.page import SvgPage
from punchboard.drawing.mirroring import reflections
from punchboard.drawing.nodes import Group, Item
from punchboard.drawing.paths import rectangle
from punchboard.layout.element import ElementType, Job
from punchboard.layout.properties import Property, integer, list_of, number
from punchboard.model import limits
from punchboard.model.geometry import Box, Matrix, fitted
from punchboard.model.lengths import millimetres
from punchboard.model.problems import Fault, Problem
from punchboard.model.sizes import Size
from punchboard.model.values import as_flag, as_text

# What the elements on a page call its width in millimetres.
PAGE_WIDTH = "svg_page_width"
SMALLEST_PAGE, LARGEST_PAGE = 0.001, 1e9  # in pixels

_NUMBER = integer(0, 3 * limits.ELEMENTS_ON_A_FACE)


def _page(job: Job) -> list[Item]:
    page, piece = SvgPage(Size(*job["pixels"]), job["measured"]), job.frame.size
    if (box := page.box_on(piece)) is None:
        box = fitted(*page.pixels, job.box)
        stated = page.on_paper[0] if page.is_measured else " x ".join(map(millimetres, page.pixels))
        message = (
            f"this page is {stated}, which has the proportions neither of the piece ({piece}) nor "
            "of the piece with an even bleed; change the page, or the component's size"
        )
        job.world.remark(Problem("warning", message, *job.element.place))
    scope = job.scope.with_locals({PAGE_WIDTH: box.width})
    items = job.painter.paint(job.element.children, scope, job.frame.inside(box))
    art = Group(tuple(items), Matrix.move(box.x, box.y), rectangle(Box(0, 0, *box[2:])))
    wanted = job.box.grown(job.frame.bleed)
    lacks_bleed = box.contains(job.box) and not box.contains(wanted, slack=0.01)
    return [*(reflections(art, box, wanted) if lacks_bleed else ()), art]


def _art(job: Job) -> list[Item]:
    stretch = Siblings(job["way"], job["first"], job["last"], job["unfilled"])
    try:
        return [job.world.template_art(job["file"], stretch, max(job.box[2:])).placed(job.box)]
    except Fault as fault:
        job.tolerate(fault)
        return []


SVG_ELEMENTS = {
    "svg_page": ElementType(
        {
            "pixels": Property(list_of(number(SMALLEST_PAGE, LARGEST_PAGE))),
            "measured": Property(as_flag, False),
        },
        _page,
        has_children=True,
    ),
    "svg_art": ElementType(
        {
            "file": Property(as_text),
            "way": Property(list_of(_NUMBER), ()),
            "first": Property(_NUMBER),
            "last": Property(_NUMBER),
            "unfilled": Property(as_flag, False),
        },
        _art,
    ),
}
