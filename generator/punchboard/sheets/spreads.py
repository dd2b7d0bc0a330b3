"""A booklet's pages as they go on paper."""

from __future__ import annotations

from itertools import groupby

from punchboard.drawing.cutout import Cutout
from punchboard.drawing.nodes import Drawing, Group
from punchboard.drawing.paths import rectangle
from punchboard.impose.edges import OUTER_BLEED
from punchboard.impose.margins import printable_areas
from punchboard.model.geometry import Box, Matrix
from punchboard.model.settings import PrintSettings
from punchboard.model.sizes import Size
from punchboard.model.wording import listed


def booklet_spreads(cutouts: list[Cutout], settings: PrintSettings) -> tuple[list[Cutout], float]:
    """Two pages to a side, and their scale. On pages of their own size they simply follow on."""
    books = [list(pages) for _, pages in groupby(cutouts, lambda page: page.row)]
    is_folded = settings.layout == "duplex"
    if settings.paper.is_piece:
        return [leaf for pages in books for leaf in (_leaves(pages) if is_folded else pages)], 1.0
    scale = _scale(cutouts[0].front.size, settings)
    return [spread for pages in books for spread in _spreads(pages, scale, is_folded)], scale


def _scale(page: Size, settings: PrintSettings) -> float:
    """Two pages must fit a side. Nothing has to fit a rule book, so it may be a little small."""
    spread = sorted((2 * page.width, page.height))
    rooms = (sorted(area[2:]) for area in printable_areas(settings))
    best = max(min(room[0] / spread[0], room[1] / spread[1]) for room in rooms)
    return min(1.0, max(0.05, int(best * 1000) / 1000))


def _name(*indices: int) -> str:
    return f"pages {listed(index + 1 for index in indices)}"


def _leaves(pages: list[Cutout]) -> list[Cutout]:
    return [
        Cutout(pages[at].row, pages[at].front, pages[at + 1].front, _name(at, at + 1))
        for at in range(0, len(pages), 2)
    ]


def _spreads(pages: list[Cutout], scale: float, is_folded: bool) -> list[Cutout]:
    """Nested and folded, the sheets read in order. Printed on one side, they simply follow on."""
    row, last = pages[0].row, len(pages) - 1

    def side(left: int, right: int) -> Drawing:
        return _spread(pages[left].front, pages[right].front, scale)

    if not is_folded:
        return [Cutout(row, side(at, at + 1), name=_name(at, at + 1)) for at in range(0, last, 2)]
    return [
        Cutout(
            row,
            side(last - at, at),
            side(at + 1, last - at - 1),
            _name(at, at + 1, last - at - 1, last - at),
        )
        for at in range(0, len(pages) // 2, 2)
    ]


def _spread(left: Drawing, right: Drawing, scale: float) -> Drawing:
    """Each page keeps its bleed, except at the spine."""
    (width, height), bleed = left.size, OUTER_BLEED / scale
    kept = Box(0, -bleed, width + bleed, height + 2 * bleed)
    halves = (
        Group((left.art,), clip=rectangle(kept.moved(-bleed, 0))),
        Group((right.art,), Matrix.move(width, 0), rectangle(kept)),
    )
    return Drawing(
        Size(2 * width * scale, height * scale), Group(halves, Matrix.scale(scale, scale))
    )
