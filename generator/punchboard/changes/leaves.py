"""The sheets of one copy of a big piece or a booklet, so that each can be reprinted alone."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from punchboard.drawing.cutout import Cutout
from punchboard.drawing.digest import Digests
from punchboard.drawing.extents import extent_of, meet
from punchboard.drawing.glyphs import Run
from punchboard.drawing.ink_boxes import InkBoxes
from punchboard.drawing.nodes import Drawing, Primitive, Text
from punchboard.drawing.traversal import Placing, rewrite
from punchboard.impose.sheets import Page
from punchboard.model.game import Component
from punchboard.model.geometry import Box, Matrix
from punchboard.model.settings import PrintSettings
from punchboard.sheets.sections import as_printed, sheets_of


class Leaf(NamedTuple):
    name: str  # as the sheet calls itself: `B2`, `back B2`, `pages 1, 2, 11 and 12`
    looks: object
    cutout: Cutout


def leaves_of(
    component: Component, cutouts: list[Cutout], settings: PrintSettings, digests: Digests
) -> list[Leaf]:
    """Of one piece. Empty if it is cut from a single sheet, and so is replaced whole."""
    if not cutouts:
        return []
    printed, _ = as_printed(component, cutouts, settings)
    if component.kind != "booklet" and all(_is_small(cutout, settings) for cutout in cutouts):
        return []
    leaves, is_split = [], component.kind == "booklet"
    for cutout in printed:
        pages = [sheet.front for sheet in sheets_of(component, {cutout: 1}, settings)]
        if not pages[0].tile:
            leaves.append(Leaf(leaf_name(cutout), looks_of([cutout], settings, digests), cutout))
            continue
        is_split = True
        for page in pages:
            (placement,) = page.placements
            face = cutout.back if placement.is_back and cutout.back else cutout.front
            seen = _cropped(face, placement.window.grown(page.bleed))
            looks = placement.window, digests.of(seen)
            leaves.append(Leaf(leaf_name(cutout, page), looks, cutout))
    return leaves if is_split else []


def leaf_name(cutout: Cutout, page: Page | None = None) -> str:
    if page is None or page.tile is None:
        return cutout.name or "main piece"
    side = "back" if page.placements[0].is_back else ""
    return " ".join(filter(None, (cutout.name, side, page.tile.name)))


def looks_of(cutouts: Sequence[Cutout], settings: PrintSettings, digests: Digests) -> object:
    """Equal for two pieces that come off the printer alike."""
    has_backs = settings.layout != "fronts"
    return tuple(
        (digests.of(cutout.front), digests.of(cutout.back) if cutout.back and has_backs else None)
        for cutout in cutouts
    )


def _is_small(cutout: Cutout, settings: PrintSettings) -> bool:
    """So small that there is no need to impose it to know that it is not tiled."""
    room = min(settings.paper.size) - 2 * (settings.margin + (settings.bleed or 1))
    return max(cutout.front.size) < room


def _cropped(face: Drawing, window: Box) -> Drawing:
    """With as much of each item as may leave ink in the window."""
    ink_boxes, seen = InkBoxes(), extent_of(window)

    def showing(leaf: Primitive, placing: Placing) -> Primitive | None:
        if placing.window and not meet(placing.window, seen):
            return None
        if isinstance(leaf, Text):
            runs = tuple(run for run in leaf.runs if _shows(run, placing.matrix, window))
            return replace(leaf, runs=runs) if runs else None
        ink = ink_boxes.visit(leaf)
        return leaf if ink and placing.matrix.box(ink).overlap(window) else None

    return replace(face, art=rewrite(face.art, showing))


def _shows(run: Run, matrix: Matrix, window: Box) -> bool:
    """Outlines are slow to work out, so they settle only the cases near an edge."""
    roughly = matrix.box(Box(run.x, run.y, run.width, 0).grown(2 * run.size))
    if window.contains(roughly) or not roughly.overlap(window):
        return window.contains(roughly)
    outline = run.outline()
    return bool(outline.points and matrix.box(outline.bounds).overlap(window))
