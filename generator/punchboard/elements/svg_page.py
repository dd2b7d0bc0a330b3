"""The page of an SVG template, and the art on it. Only a file can give these, never YAML."""

from __future__ import annotations

from itertools import product

from punchboard.art.artwork import Stretch
from punchboard.art.page import Page
from punchboard.drawing.extents import Extent, extent_of, grown, mapped, meet
from punchboard.drawing.nodes import Group, Item, Picture, Primitive, Shape
from punchboard.drawing.paths import rectangle
from punchboard.drawing.traversal import Placing, is_blank, rewrite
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

# The art is mirrored a little inside the page's edge, so that no pale seam shows along it.
_SEAM_MM = 0.15
_NUMBER = integer(0, 3 * limits.ELEMENTS_ON_A_FACE)


def _page(job: Job) -> list[Item]:
    page, piece = Page(Size(*job["pixels"]), job["measured"]), job.frame.size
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
    return [*(_mirrored(art, box.grown(-_SEAM_MM), wanted) if lacks_bleed else ()), art]


def _mirrored(art: Group, page: Box, wanted: Box) -> list[Item]:
    """The bleed that the page lacks, along each side and at each corner."""
    columns = (wanted.x, page.x), (page.x, page.right), (page.right, wanted.right)
    rows = (wanted.y, page.y), (page.y, page.bottom), (page.bottom, wanted.bottom)
    strips: list[Item] = []
    for column, row in product(range(3), repeat=2):
        if column == row == 1:
            continue
        strip = Box.around(zip(columns[column], rows[row], strict=True))
        about = page.right if column else page.x, page.bottom if row else page.y
        mirror = Matrix.scale(1 if column == 1 else -1, 1 if row == 1 else -1, about)
        if not is_blank(near := _art_within(art, mapped(extent_of(strip), mirror))):
            strips.append(Group((Group((near,), mirror),), clip=rectangle(strip)))
    return strips


def _art_within(art: Group, area: Extent) -> Group:
    """Without any text, which a search would find twice."""

    def if_near(item: Primitive, placing: Placing) -> Item | None:
        if isinstance(item, Shape) and item.role != "lettering":
            extent = grown(extent_of(item.path), item.stroke.width if item.stroke else 0)
        elif isinstance(item, Picture):
            extent = extent_of(item.box)
        else:
            return None
        return item if meet(placing.seen(mapped(extent, placing.matrix)), area) else None

    return rewrite(art, if_near)


def _art(job: Job) -> list[Item]:
    stretch = Stretch(job["way"], job["first"], job["last"], job["unfilled"])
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
