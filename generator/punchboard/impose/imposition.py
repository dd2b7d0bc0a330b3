"""Copies that may share paper, dealt onto sheets."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Literal, NamedTuple

from punchboard.impose.edges import OUTER_BLEED
from punchboard.impose.margins import printable_areas, widest_areas
from punchboard.impose.packing import fits_somehow, shelves
from punchboard.impose.pages import duplex_sheets, folded_sheet, glued_sheets, piece_sheet
from punchboard.impose.sharing import LikeCopies, share
from punchboard.impose.sheets import Block, Copy, Sheet, Spacing
from punchboard.impose.tiling import OVERLAP, count_tiles, tiled
from punchboard.model.geometry import Box
from punchboard.model.problems import Fault
from punchboard.model.settings import PrintSettings
from punchboard.model.sizes import Size

FOLD_GUTTER = 6.0
# Curves are cut by hand, and a hand wanders.
SHAPED_BLEED = 1.0

_SMALLEST_ROOM = 3 * OVERLAP

# How a piece goes on paper. One that fits only without the label goes without it.
_Fit = Literal["folded", "folded across", "labelled", "unlabelled", "tiled"]


class _Run(NamedTuple):
    """Sheets that are all made in one way."""

    sheets: list[list[Block]]
    fold_is_upright: bool | None = None  # None if they are not folded


def impose(copies: Sequence[Copy], settings: PrintSettings) -> list[Sheet]:
    """The sheets come in the order of their first copies' keys."""
    copies = _as_laid_out(copies, settings)
    if settings.paper.is_piece:
        return [piece_sheet(copy, settings.bleed or 0.0) for copy in copies]
    sheets: list[Sheet] = []
    for fit, batches in _by_fit(copies, settings).items():
        if fit == "tiled":
            sheets += _tiles(batches, settings)
            continue
        dealt, fold_is_upright = _run(fit, batches, settings)
        if fold_is_upright is not None:
            sheets += [folded_sheet(blocks, settings, fold_is_upright) for blocks in dealt]
        elif settings.layout == "fold":
            sheets += [sheet for blocks in dealt for sheet in glued_sheets(blocks, settings)]
        else:
            sheets += duplex_sheets(dealt, settings)
    return sorted(sheets, key=lambda sheet: min(sheet.keys))


def count_sheets(copies: Sequence[Copy], settings: PrintSettings) -> int:
    """As many as `impose` gives, without the work of laying out their pages."""
    if settings.paper.is_piece:
        return len(copies)
    count, areas = 0, printable_areas(settings)
    for fit, batches in _by_fit(_as_laid_out(copies, settings), settings).items():
        if fit == "tiled":
            count += sum(count_tiles(c, areas, b.spacing.bleed) for b in batches for c in b.copies)
            continue
        dealt, fold_is_upright = _run(fit, batches, settings)
        count += len(dealt)
        if settings.layout == "fold" and fold_is_upright is None:
            count += sum(any(c.has_back for b in sheet for c in b.copies) for sheet in dealt)
    return count


def fits_a_sheet(size: Size, shape: str, settings: PrintSettings) -> bool:
    bleed = _spacing([shape], settings).bleed
    return settings.paper.is_piece or fits_somehow(size, widest_areas(settings), bleed)


def require_room(shapes: Sequence[str], settings: PrintSettings) -> None:
    bleed = _spacing(shapes, settings).bleed
    is_cramped = (
        min(area.grown(-bleed)[2:]) < _SMALLEST_ROOM for area in printable_areas(settings)
    )
    if not settings.paper.is_piece and any(is_cramped):
        raise Fault(f"the margin and the bleed leave no room on {settings.paper.name} paper")


def _as_laid_out(copies: Sequence[Copy], settings: PrintSettings) -> Sequence[Copy]:
    require_room([copy.shape for copy in copies], settings)
    if settings.layout == "fronts":
        return [copy._replace(has_back=False) for copy in copies]
    return copies


def _spacing(shapes: Sequence[str], settings: PrintSettings) -> Spacing:
    is_shaped = "round" in shapes or "free" in shapes
    bleed = SHAPED_BLEED * is_shaped if settings.bleed is None else settings.bleed
    return Spacing(bleed, settings.gap)


def _by_fit(copies: Sequence[Copy], settings: PrintSettings) -> dict[_Fit, list[LikeCopies]]:
    alike: dict[object, list[Copy]] = {}
    for copy in copies:
        own_rows = None if copy.group is None else copy.deck
        alike.setdefault((copy.size, copy.shape, own_rows), []).append(copy)
    may_fold = settings.layout == "fold" and any(copy.has_back for copy in copies)
    shapes = [some[0].shape for some in alike.values()]
    places: dict[_Fit, list[Box]] = {
        "folded": _halves(settings, True) if may_fold else [],
        "folded across": _halves(settings, False) if may_fold else [],
        "labelled": printable_areas(settings),
        "unlabelled": widest_areas(settings),
    }
    found: dict[_Fit, list[LikeCopies]] = {}
    for some in alike.values():
        size, spacing = (
            some[0].size,
            _spacing(shapes if settings.separate else [some[0].shape], settings),
        )
        fitting = (fit for fit, areas in places.items() if fits_somehow(size, areas, spacing.bleed))
        found.setdefault(next(fitting, "tiled"), []).append(LikeCopies(some, spacing))
    return found


def _run(fit: _Fit, batches: list[LikeCopies], settings: PrintSettings) -> _Run:
    if fit in ("folded", "folded across"):
        ways = [
            _Run(_dealt(batches, halves, settings), is_upright)
            for is_upright in (True, False)
            if _all_fit(batches, halves := _halves(settings, is_upright))
        ]
        return min(ways, key=lambda run: len(run.sheets))
    places = [widest_areas(settings)] if fit == "unlabelled" else [printable_areas(settings)]
    if fit == "labelled" and not settings.margin:
        places.append(widest_areas(settings))  # Whoever asks for no margin would rather save paper.
    return _Run(min((_dealt(batches, areas, settings) for areas in places), key=len))


def _dealt(
    batches: list[LikeCopies], areas: list[Box], settings: PrintSettings
) -> list[list[Block]]:
    if not settings.separate or len(batches) == 1 or batches[0].copies[0].group is not None:
        return share(batches, areas)
    # Kept apart from others, a component's parts simply follow one another in rows.
    usable = [area for area in areas if _all_fit(batches, [area])]
    if not usable:
        return share(batches, areas)
    copies = sorted((copy for batch in batches for copy in batch.copies), key=lambda copy: copy.key)
    spacing, remaining = batches[0].spacing, iter(copies)
    sheets = min((shelves([c.size for c in copies], area, *spacing) for area in usable), key=len)
    return [[Block([next(remaining) for _ in slots], slots, spacing.bleed)] for slots in sheets]


def _all_fit(batches: list[LikeCopies], areas: list[Box]) -> bool:
    return all(fits_somehow(copies[0].size, areas, spacing.bleed) for copies, spacing in batches)


def _halves(settings: PrintSettings, fold_is_upright: bool) -> list[Box]:
    x, y = (side / 2 - FOLD_GUTTER / 2 for side in settings.paper.size)
    return [
        area._replace(width=x - area.x) if fold_is_upright else area._replace(height=y - area.y)
        for area in printable_areas(settings)
    ]


def _tiles(batches: list[LikeCopies], settings: PrintSettings) -> Iterator[Sheet]:
    areas, paper = printable_areas(settings), settings.paper.size
    for copies, (bleed, _) in batches:
        outer = OUTER_BLEED * (settings.bleed is None and copies[0].shape == "rect")
        for copy, alike in groupby(copies):
            yield from tiled(copy, areas, paper, bleed, outer) * len(list(alike))
