"""A sheet's blocks as pages: the fronts with their marks, and each back behind its front."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from punchboard.impose.backs import behind, mirrored, turns_sideways
from punchboard.impose.edges import Edges
from punchboard.impose.margins import band_beside, crop_marks, stopping_short
from punchboard.impose.sheets import Block, Copy, Page, Placement, Segment, Sheet
from punchboard.model.geometry import Box
from punchboard.model.settings import PrintSettings
from punchboard.model.sizes import Size


def duplex_sheets(dealt: Iterable[list[Block]], settings: PrintSettings) -> Iterator[Sheet]:
    """Sheets in a row mostly differ only in which pieces they hold, and are worked out once."""

    def arrangement(blocks: list[Block]) -> object:
        return [([copy[1:4] for copy in block.copies], block.slots) for block in blocks]

    for _, alike in groupby(dealt, arrangement):
        first, *others = alike
        front, back = _duplex(first, settings)
        yield Sheet(front, back)
        for copies in map(_copies, others):
            backed = [copy for copy in copies if copy.has_back]
            yield Sheet(_holding(front, copies), back and _holding(back, backed))


def folded_sheet(blocks: list[Block], settings: PrintSettings, sideways: bool) -> Sheet:
    """Fronts on one half of the page and backs on the other, to be folded, glued and then cut."""
    paper = settings.paper.size
    half = Box(0, 0, paper.width / (1 + sideways), paper.height / (2 - sideways))
    page = _front(blocks, settings, half, turn=270)
    fold: Segment = half.corners[1 if sideways else 3], half.corners[2]
    extent = _extent(blocks)
    band = band_beside(Box.enclosing([extent, mirrored(extent, paper, sideways)]), paper)
    placements = page.placements + _backs(page, blocks, settings, sideways)
    return Sheet(replace(page, placements=placements, fold=fold, band=band))


def glued_sheets(blocks: list[Block], settings: PrintSettings) -> list[Sheet]:
    """For pieces too big to fold. The backs get a sheet of their own, to be glued on."""
    settings = replace(settings, flip="long", back_offset=(0.0, 0.0))
    front, back = _duplex(blocks, settings)
    if not back:
        return [Sheet(front)]
    paper, sideways = settings.paper.size, turns_sideways(settings)
    lines = (mirrored(Box.around(mark), paper, sideways) for mark in front.marks)
    return [Sheet(front), Sheet(replace(back, marks=[(b.corners[0], b.corners[2]) for b in lines]))]


def piece_sheet(copy: Copy, bleed: float) -> Sheet:
    """A page of the piece's own size, and its back upright on the next."""
    trim = Box(0, 0, *copy.size)
    page = trim.grown(bleed).moved(bleed, bleed)

    def side(is_back: bool) -> Page:
        placement = Placement(copy.key, is_back, trim, trim.moved(bleed, bleed), art=page)
        return Page([placement], bleed, size=Size(page.width, page.height))

    return Sheet(side(False), side(True) if copy.has_back else None)


def _duplex(blocks: list[Block], settings: PrintSettings) -> Sheet:
    paper, sideways = settings.paper.size, turns_sideways(settings)
    front = _front(blocks, settings, Box(0, 0, *paper))
    offset = settings.back_offset
    backs = [
        back._replace(box=back.box.moved(*offset), art=back.art and back.art.moved(*offset))
        for back in _backs(front, blocks, settings, sideways)
    ]
    if not backs:
        return Sheet(front)
    # Pieces are cut from the front. On a back, a mark could only drift onto one of them.
    band = band_beside(mirrored(_extent(blocks), paper, sideways).moved(*offset), paper)
    return Sheet(front, Page(backs, front.bleed, band=band))


def _front(blocks: list[Block], settings: PrintSettings, within: Box, turn: int = 90) -> Page:
    edges, extents = Edges(blocks, within), [block.extent for block in blocks]
    page = Page([], min(block.bleed for block in blocks))
    for block, extent in zip(blocks, extents, strict=True):
        for copy, (box, turned) in zip(block.copies, block.slots, strict=True):
            is_open = settings.bleed is None and not block.bleed and copy.shape == "rect"
            art = edges.bled(box) if is_open else box.grown(block.bleed)
            page.placements.append(
                Placement(copy.key, False, Box(0, 0, *copy.size), box, turn * turned, art)
            )
        if _is_grid(block):
            xs = (x for box, _ in block.slots for x in (box.x, box.right))
            ys = (y for box, _ in block.slots for y in (box.y, box.bottom))
            others = (other for other in extents if other is not extent)
            page.marks += stopping_short(crop_marks(xs, ys, extent, within), extent, others)
            page.ticks += edges.ticks(block)
    page.band = band_beside(Box.enclosing(extents), settings.paper.size)
    return page


def _backs(
    front: Page, blocks: list[Block], settings: PrintSettings, sideways: bool
) -> list[Placement]:
    pairs = zip(front.placements, _copies(blocks), strict=True)
    return [behind(p, settings.paper.size, sideways) for p, copy in pairs if copy.has_back]


def _is_grid(block: Block) -> bool:
    """Other shapes have their outlines printed instead of marks."""
    return all(copy.shape == "rect" and copy.size == block.copies[0].size for copy in block.copies)


def _extent(blocks: Iterable[Block]) -> Box:
    return Box.enclosing(block.extent for block in blocks)


def _copies(blocks: Iterable[Block]) -> list[Copy]:
    return [copy for block in blocks for copy in block.copies]


def _holding(page: Page, copies: Sequence[Copy]) -> Page:
    pairs = zip(copies, page.placements, strict=True)
    return replace(page, placements=[Placement(copy.key, *p[1:]) for copy, p in pairs])
