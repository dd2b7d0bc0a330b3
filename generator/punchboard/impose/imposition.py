"""One component's copies, dealt onto sheets."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from punchboard.impose.backs import behind, mirrored, turns_sideways
from punchboard.impose.margins import band_beside, crop_marks, printable_areas
from punchboard.impose.packing import Slot, best_lattice, fits, shelves
from punchboard.impose.sheets import Copy, Page, Placement, Segment, Sheet
from punchboard.impose.tiling import OVERLAP, tiled
from punchboard.model.geometry import Box
from punchboard.model.problems import Fault
from punchboard.model.settings import PrintSettings

GUTTER = 6.0
# Curves are cut by hand, and a hand wanders.
SHAPED_BLEED = 1.0

_SMALLEST_ROOM = 3 * OVERLAP

Dealt = list[list[tuple[Copy, Slot]]]


class _Spacing(NamedTuple):
    bleed: float
    gap: float


def impose(copies: Sequence[Copy], settings: PrintSettings) -> list[Sheet]:
    paper = settings.paper.size
    is_shaped = any(copy.shape in ("round", "free") for copy in copies)
    bleed = SHAPED_BLEED * is_shaped if settings.bleed is None else settings.bleed
    spacing = _Spacing(bleed, settings.gap)
    areas = printable_areas(paper, settings.margin)
    if any(min(area.grown(-bleed)[2:]) < _SMALLEST_ROOM for area in areas):
        raise Fault(f"the margin and the bleed leave no room on {settings.paper.name} paper")
    if settings.layout == "fronts":
        copies = [copy._replace(has_back=False) for copy in copies]
    whole = Box(0, 0, *paper).grown(-settings.margin)

    sheets: list[Sheet] = []
    for is_small, group in groupby(copies, lambda copy: _fits(copy, [whole], spacing)):
        some = list(group)
        if not is_small:
            sheets += [sheet for copy in some for sheet in tiled(copy, areas, paper, bleed)]
            continue
        # A piece that only fits without the label goes without it.
        room = (
            areas
            if all(_fits(copy, areas, spacing) for copy in _one_of_each_size(some))
            else [whole]
        )
        if settings.layout == "fold" and any(copy.has_back for copy in some):
            sheets += _folded(some, room, settings, spacing)
        else:
            sheets += _duplex_sheets(_deal(some, room, spacing), settings, bleed)
    return sheets


def _one_of_each_size(copies: Sequence[Copy]) -> list[Copy]:
    return list({copy.size: copy for copy in copies}.values())


def _fits(copy: Copy, areas: Sequence[Box], spacing: _Spacing) -> bool:
    rooms = [area.grown(-spacing.bleed) for area in areas]
    return any(fits(size, room) for room in rooms for size in (copy.size, copy.size.turned()))


def _deal(copies: list[Copy], areas: Sequence[Box], spacing: _Spacing) -> Dealt:
    kinds = _one_of_each_size(copies)
    if len(kinds) == 1:
        slots = best_lattice(kinds[0].size, kinds[0].shape, len(copies), areas, *spacing)
        return [
            list(zip(copies[at : at + len(slots)], slots, strict=False))
            for at in range(0, len(copies), len(slots))
        ]
    usable = [area for area in areas if all(_fits(copy, [area], spacing) for copy in kinds)]
    if not usable:
        return [sheet for copy in copies for sheet in _deal([copy], areas, spacing)]
    sizes, remaining = [copy.size for copy in copies], iter(copies)
    sheets = min((shelves(sizes, area, *spacing) for area in usable), key=len)
    return [[(next(remaining), slot) for slot in slots] for slots in sheets]


def _duplex_sheets(dealt: Dealt, settings: PrintSettings, bleed: float) -> Iterator[Sheet]:
    """Sheets in a row mostly differ only in which pieces they hold, and are worked out once."""
    for _, alike in groupby(dealt, lambda sheet: [(copy[1:4], slot) for copy, slot in sheet]):
        first, *others = alike
        front, back = _duplex(first, settings, bleed)
        yield Sheet(front, back)
        for sheet in others:
            keys = [copy.key for copy, _ in sheet]
            backed = [copy.key for copy, _ in sheet if copy.has_back]
            yield Sheet(_holding(front, keys), back and _holding(back, backed))


def _holding(page: Page, keys: list[int]) -> Page:
    placements = [Placement(key, *p[1:]) for key, p in zip(keys, page.placements, strict=True)]
    return replace(page, placements=placements)


def _duplex(dealt: list[tuple[Copy, Slot]], settings: PrintSettings, bleed: float) -> Sheet:
    paper, sideways = settings.paper.size, turns_sideways(settings)
    fronts = _fronts(dealt)
    art, cut = _art(fronts, bleed), _straight_cut(dealt)
    front = Page(fronts, bleed, _marks(cut, art, settings), band=band_beside(art, paper))
    backs = [
        behind(p, paper, sideways)
        for p, (copy, _) in zip(fronts, dealt, strict=True)
        if copy.has_back
    ]
    if not backs:
        return Sheet(front)
    backs = [back._replace(box=back.box.moved(*settings.back_offset)) for back in backs]
    art = mirrored(art, paper, sideways).moved(*settings.back_offset)
    cut = [mirrored(box, paper, sideways).moved(*settings.back_offset) for box in cut]
    return Sheet(
        front, Page(backs, bleed, _marks(cut, art, settings), band=band_beside(art, paper))
    )


def _folded(
    copies: list[Copy], areas: Sequence[Box], settings: PrintSettings, spacing: _Spacing
) -> list[Sheet]:
    """Fronts on one half of the page and backs on the other, to be folded, glued and then cut."""
    paper = settings.paper.size
    middle_x, middle_y = paper.width / 2, paper.height / 2
    options = []
    for sideways in (True, False):
        halves = [
            area._replace(width=middle_x - GUTTER / 2 - area.x)
            if sideways
            else area._replace(height=middle_y - GUTTER / 2 - area.y)
            for area in areas
        ]
        if all(_fits(copy, halves, spacing) for copy in _one_of_each_size(copies)):
            options.append((_deal(copies, halves, spacing), sideways))
    if not options:
        # Too big to fold: the backs get sheets of their own, to be glued on.
        sheets = [
            _duplex(dealt, PrintSettings(settings.paper), spacing.bleed)
            for dealt in _deal(copies, areas, spacing)
        ]
        return [Sheet(page) for sheet in sheets for page in sheet if page]

    best, sideways = min(options, key=lambda option: len(option[0]))
    fold: Segment = (
        ((middle_x, 0), (middle_x, paper.height))
        if sideways
        else ((0, middle_y), (paper.width, middle_y))
    )
    folded = []
    for dealt in best:
        fronts = _fronts(dealt, turn=270)
        backs = [
            behind(p, paper, sideways)
            for p, (copy, _) in zip(fronts, dealt, strict=True)
            if copy.has_back
        ]
        half, cut = _art(fronts, spacing.bleed), _straight_cut(dealt)
        art = Box.enclosing([half, mirrored(half, paper, sideways)])
        marks = _marks(cut + [mirrored(box, paper, sideways) for box in cut], art, settings)
        folded.append(
            Sheet(Page(fronts + backs, spacing.bleed, marks, fold, band_beside(art, paper)))
        )
    return folded


def _fronts(dealt: list[tuple[Copy, Slot]], turn: int = 90) -> list[Placement]:
    return [
        Placement(copy.key, False, Box(0, 0, *copy.size), slot.box, turn * slot.turned)
        for copy, slot in dealt
    ]


def _art(placements: list[Placement], bleed: float) -> Box:
    return Box.enclosing(placement.box for placement in placements).grown(bleed)


def _straight_cut(dealt: list[tuple[Copy, Slot]]) -> list[Box]:
    """The boxes of a plain grid. Other shapes have their outlines printed instead of marks."""
    is_grid = all(copy.shape == "rect" and copy.size == dealt[0][0].size for copy, _ in dealt)
    return [slot.box for _, slot in dealt] if is_grid else []


def _marks(cut: list[Box], art: Box, settings: PrintSettings) -> list[Segment]:
    xs = (x for box in cut for x in (box.x, box.right))
    ys = (y for box in cut for y in (box.y, box.bottom))
    return crop_marks(xs, ys, art, settings.paper.size)
