"""One component's share of the printed file."""

from __future__ import annotations

import math
from bisect import bisect_right
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from punchboard.drawing.cutout import Cutout
from punchboard.drawing.nodes import Drawing, Group, Shape, Text
from punchboard.drawing.paint import Stroke
from punchboard.drawing.paths import rectangle
from punchboard.drawing.traversal import find, spaces
from punchboard.impose.imposition import impose
from punchboard.impose.margins import printable_areas
from punchboard.impose.sheets import Copy, Obstacle, Sheet
from punchboard.model.colours import Colour
from punchboard.model.game import Component
from punchboard.model.geometry import Box, Matrix
from punchboard.model.settings import PrintSettings
from punchboard.model.sizes import Size
from punchboard.model.wording import listed

_NEVER_TILED = ("card", "booklet")
_SPARE_FRAME = Stroke(Colour(170, 170, 170), 0.3)


@dataclass(eq=False)
class PrintSection:
    """A component's cutouts, dealt onto sheets."""

    component: Component
    cutouts: list[Cutout]  # what the placements' keys count
    sheets: list[Sheet]
    scale: float = 1.0  # only a booklet is ever shrunk

    @property
    def is_two_sided(self) -> bool:
        return any(sheet.back for sheet in self.sheets)

    @property
    def is_tiled(self) -> bool:
        return any(sheet.front.tile for sheet in self.sheets)


def sides_of(sections: Iterable[PrintSection]) -> int:
    """If any sheet has a back then all do, blank or not, so that the file prints in one go."""
    return 1 + any(section.is_two_sided for section in sections)


def page_ranges(
    sections: Sequence[PrintSection], sheets_before: int = 0
) -> dict[PrintSection, range]:
    """Each section's page numbers in a file of them all."""
    sides = sides_of(sections)
    ranges, number = {}, 1 + sides * sheets_before
    for section in sections:
        ranges[section] = range(number, number + sides * len(section.sheets))
        number = ranges[section].stop
    return ranges


def section_of(
    component: Component, cutouts: list[Cutout], settings: PrintSettings
) -> PrintSection:
    cutouts, scale = as_printed(component, cutouts, settings)
    counts = {cutout: cutout.row.count for cutout in cutouts}
    sheets = sheets_of(component, counts, settings)
    if component.spares and component.kind != "booklet" and not cutouts[-1].panels:
        copies = _copies(component, counts, settings)
        spare = copies[-1]._replace(key=len(cutouts))
        cutouts = [*cutouts, _blank(cutouts[-1])]
        sheets = _filled(copies, spare, len(sheets), settings)
    return PrintSection(component, cutouts, sheets, scale)


def as_printed(
    component: Component, cutouts: list[Cutout], settings: PrintSettings
) -> tuple[list[Cutout], float]:
    """What goes on paper, and at what scale. A booklet's pages go as spreads."""
    if component.kind != "booklet":
        return cutouts, 1.0
    scale = _booklet_scale(cutouts[0].front.size, settings)
    is_folded = settings.layout == "duplex"
    books = (list(pages) for _, pages in groupby(cutouts, lambda page: page.row))
    return [spread for pages in books for spread in _spreads(pages, scale, is_folded)], scale


def sheets_of(
    component: Component, counts: Mapping[Cutout, int], settings: PrintSettings
) -> list[Sheet]:
    """So many copies of each cutout. A placement's key is its cutout's position in `counts`."""
    if component.kind == "booklet":
        settings = replace(settings, bleed=0.0)
    return impose(_copies(component, counts, settings), settings)


def _copies(
    component: Component, counts: Mapping[Cutout, int], settings: PrintSettings
) -> list[Copy]:
    smallest_side = min(settings.paper.size) / 2
    copies = []
    for key, (cutout, count) in enumerate(counts.items()):
        size = cutout.front.size
        may_be_tiled = count and max(size) > smallest_side and component.kind not in _NEVER_TILED
        obstacles = _obstacles(cutout.front) if may_be_tiled else []
        copies += [Copy(key, size, cutout.back is not None, cutout.shape, obstacles)] * count
    return copies


def _filled(copies: list[Copy], spare: Copy, sheets: int, settings: PrintSettings) -> list[Sheet]:
    """With as many spares as take no more paper."""
    most = int(math.prod(settings.paper.size) / math.prod(spare.size) * 1.2)
    spares = bisect_right(
        range(1, most + 1), sheets, key=lambda n: len(impose(copies + [spare] * n, settings))
    )
    return impose(copies + [spare] * spares, settings)


def _blank(like: Cutout) -> Cutout:
    """A front to write on, and the same back, so that it can be shuffled in."""
    inner = like.front.trim.grown(-min(4.0, min(like.front.size) / 8))
    frame = [] if like.front.guides else [Shape(rectangle(inner, [2]), None, _SPARE_FRAME)]
    return replace(like, front=replace(like.front, art=Group(tuple(frame), is_face=True)))


def _obstacles(drawing: Drawing) -> list[Obstacle]:
    found = [Obstacle(space.box, is_space=True) for space in spaces(drawing.art)]
    for text, placing in find(Text, drawing.art):
        for run in text.runs:
            line = Box(run.x, run.y - run.size, run.width, run.size * 1.3)
            found.append(Obstacle(placing.matrix.box(line), is_space=False))
    return found


def _booklet_scale(page: Size, settings: PrintSettings) -> float:
    """Two pages must fit a side. Nothing has to fit a rule book, so it may be a little small."""
    spread = sorted((2 * page.width, page.height))
    rooms = (sorted(area[2:]) for area in printable_areas(settings.paper.size, settings.margin))
    best = max(min(room[0] / spread[0], room[1] / spread[1]) for room in rooms)
    return min(1.0, max(0.05, int(best * 1000) / 1000))


def _spreads(pages: list[Cutout], scale: float, is_folded: bool) -> list[Cutout]:
    """Nested and folded, the sheets read in order. Printed on one side, they simply follow on."""
    last = len(pages) - 1

    def side(*indices: int) -> Drawing:
        return _spread(*(pages[index].front for index in indices), scale=scale)

    def name(*indices: int) -> str:
        return f"pages {listed(index + 1 for index in indices)}"

    row = pages[0].row
    if not is_folded:
        return [Cutout(row, side(at, at + 1), name=name(at, at + 1)) for at in range(0, last, 2)]
    return [
        Cutout(
            row,
            side(last - at, at),
            side(at + 1, last - at - 1),
            name(at, at + 1, last - at - 1, last - at),
        )
        for at in range(0, len(pages) // 2, 2)
    ]


def _spread(*pages: Drawing, scale: float) -> Drawing:
    width, height = pages[0].size
    halves = (
        Group((p.art,), Matrix.move(n * width, 0), rectangle(p.trim)) for n, p in enumerate(pages)
    )
    return Drawing(
        Size(2 * width * scale, height * scale), Group(tuple(halves), Matrix.scale(scale, scale))
    )
