"""The sheets of one copy of a big piece or a booklet, so that each can be reprinted alone."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from punchboard.drawing.cutout import Cutout
from punchboard.drawing.digest import Digests
from punchboard.drawing.glyphs import Run
from punchboard.drawing.nodes import Drawing, Group, Item, Picture, Shape, Text
from punchboard.drawing.paint import MITER_LIMIT
from punchboard.drawing.walk import outline_of
from punchboard.impose.sheets import Page
from punchboard.model.game import Component
from punchboard.model.geometry import IDENTITY, Box, Matrix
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
    return replace(face, art=Group(tuple(_showing(face.art, IDENTITY, window))))


def _showing(item: Item, matrix: Matrix, window: Box) -> list[Item]:
    """As much of the item as may leave ink in the window."""
    if isinstance(item, Group):
        inner = item.matrix.then(matrix)
        if item.clip and item.clip.points and not inner.box(item.clip.bounds).overlap(window):
            return []
        items = tuple(kept for child in item.items for kept in _showing(child, inner, window))
        return [replace(item, items=items)] if items else []
    if isinstance(item, Text):
        runs = tuple(run for run in item.runs if _shows(run, matrix, window))
        return [replace(item, runs=runs)] if runs else []
    return [item] if matrix.box(_reach(item)).overlap(window) else []


def _shows(run: Run, matrix: Matrix, window: Box) -> bool:
    """Outlines are slow to work out, so they settle only the cases near an edge."""
    roughly = matrix.box(Box(run.x, run.y, run.width, 0).grown(2 * run.size))
    if window.contains(roughly) or not roughly.overlap(window):
        return window.contains(roughly)
    outline = outline_of(run)
    return bool(outline.points and matrix.box(outline.bounds).overlap(window))


def _reach(item: Shape | Picture) -> Box:
    if isinstance(item, Picture):
        return item.box
    if not item.path.points:
        return Box(0, 0, 0, 0)
    stroke = item.stroke
    widths = 0 if stroke is None else MITER_LIMIT / 2 if stroke.join == "miter" else 0.75
    return item.path.bounds.grown(widths * stroke.width if stroke else 0)
