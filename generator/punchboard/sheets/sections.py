"""The printed file in sections: runs of sheets that hold one component, or several that share."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product
from typing import NamedTuple

from punchboard.drawing.cutout import Cutout
from punchboard.drawing.nodes import Group
from punchboard.impose.imposition import count_sheets, impose
from punchboard.impose.sheets import Copy, Sheet
from punchboard.model.cache import Cache
from punchboard.model.game import Component
from punchboard.model.settings import PrintSettings
from punchboard.sheets.lots import Lot, as_printed, lot_of

__all__ = ["PrintSection", "as_printed", "sections_of", "sheets_of"]

# Few printers can print nearer to the edge than this.
_LEAST_MARGIN = 3
_USUAL_DRIFT_MM = 1.5
_SLIGHTLY_SMALLER_MM = 3


@dataclass(eq=False)
class PrintSection:
    """Sheets of one stock, which no component outside them has a share in."""

    cutouts: list[Cutout]  # what the placements' keys count
    owners: list[Component]  # of each cutout
    sheets: list[Sheet]
    scale: float = 1.0  # only a booklet is ever shrunk

    @cached_property
    def holdings(self) -> dict[Component, list[int]]:
        """The sheets that each component is on, counted from 0."""
        found: dict[Component, list[int]] = {}
        for index, sheet in enumerate(self.sheets):
            for component in self.components_on(sheet):
                found.setdefault(component, []).append(index)
        return {owner: found[owner] for owner in dict.fromkeys(self.owners) if owner in found}

    @property
    def stock(self) -> str:
        return next(iter(self.holdings)).stock

    @property
    def is_optional(self) -> bool:
        return next(iter(self.holdings)).is_optional

    @property
    def is_two_sided(self) -> bool:
        return any(sheet.back for sheet in self.sheets)

    def components_on(self, sheet: Sheet) -> list[Component]:
        return list(dict.fromkeys(self.owners[key] for key in sorted(sheet.keys)))

    def contents(self, index: int) -> str:
        """What a sheet's label says is on it."""
        sheet = self.sheets[index]
        places = {
            component: (
                bisect_left(self.holdings[component], index) + 1,
                len(self.holdings[component]),
            )
            for component in self.components_on(sheet)
        }
        if len(places) > 1:
            return " + ".join(
                component.title + f" ({at} of {total})" * (total > 1)
                for component, (at, total) in places.items()
            )
        ((component, (at, total)),), tile = places.items(), sheet.front.tile
        part = f" {self.cutouts[sheet.keys[0]].name} {tile.name}" if tile else ""
        return f"{component.title}{part} · sheet {at} of {total}"

    def bookmark(self, index: int) -> str:
        """The components that start on a sheet, one to a line."""
        starting = (c for c, sheets in self.holdings.items() if sheets[0] == index)
        return "\n".join(" ".join(component.title.split()) for component in starting)

    def sheets_with(self, component: Component) -> list[Sheet]:
        return [self.sheets[index] for index in self.holdings[component]]

    def cutouts_of(self, component: Component) -> list[Cutout]:
        return [c for c, owner in zip(self.cutouts, self.owners, strict=True) if owner is component]

    def is_tiled(self, component: Component) -> bool:
        return any(sheet.front.tile for sheet in self.sheets_with(component))


class Saving(NamedTuple):
    margin: int
    sheets: int


def sections_of(
    lots: Sequence[Lot], settings: PrintSettings, cache: Cache | None = None
) -> list[PrintSection]:
    """One stock after another, and then the same again for what is optional."""
    sections, cache = [], cache or Cache()
    for pool in _pools(lots, settings):
        cutouts = [cutout for lot in pool for cutout in lot.cutouts]
        owners = [lot.component for lot in pool for _ in lot.cutouts]
        sheets = _imposed(_copies(pool), cutouts, _settings_for(pool[0].component, settings), cache)
        for run in _runs(sheets, owners):
            sections.append(PrintSection(cutouts, owners, run, pool[0].scale))
    return sections


def sheets_of(
    component: Component, counts: Mapping[Cutout, int], settings: PrintSettings
) -> list[Sheet]:
    """So many copies of each cutout, on sheets of their own."""
    return impose(lot_of(component, counts, settings).copies, _settings_for(component, settings))


def margin_saving(
    lots: Sequence[Lot], sections: Sequence[PrintSection], settings: PrintSettings
) -> Saving | None:
    """The most that a slightly smaller margin would save, and the widest margin that does so."""
    least = max(_LEAST_MARGIN, int(settings.margin) - _SLIGHTLY_SMALLER_MM)
    now = sum(len(section.sheets) for section in sections)
    pools = [(pool[0].component, _copies(pool)) for pool in _pools(lots, settings)]
    best = None
    for margin in (m for m in range(least, int(settings.margin) + 1) if m < settings.margin):
        tighter = replace(settings, margin=margin)
        saved = now - sum(count_sheets(some, _settings_for(of, tighter)) for of, some in pools)
        if saved < (best.sheets if best else 1):
            break
        best = Saving(margin, saved)
    return best


def crowded_decks(sections: Iterable[PrintSection]) -> list[Component]:
    """Those with a card whose back would show a neighbour's, if it drifted as backs often do."""
    found: dict[Component, None] = {}
    for section in sections:
        owners = section.owners
        for sheet in section.sheets:
            if sheet.back and len(section.components_on(sheet)) > 1:
                cards = [p for p in sheet.back.placements if owners[p.key].kind == "card"]
                for card, other in product(cards, sheet.back.placements):
                    is_near = card.box.grown(_USUAL_DRIFT_MM).overlap(other.art or other.box)
                    if is_near and owners[card.key] is not owners[other.key]:
                        found[owners[card.key]] = None
    return list(found)


def sides_of(sections: Iterable[PrintSection]) -> int:
    """If any sheet has a back then all do, blank or not, so that the file prints in one go."""
    return 1 + any(section.is_two_sided for section in sections)


def page_numbers(
    sections: Sequence[PrintSection], sheets_before: int = 0
) -> dict[Component, list[int]]:
    """Each component's pages in a file of all the sections, blank backs included."""
    sides, numbers = sides_of(sections), {}
    for section in sections:
        for component, indices in section.holdings.items():
            starts = (1 + sides * (sheets_before + index) for index in indices)
            numbers[component] = [start + side for start in starts for side in range(sides)]
        sheets_before += len(section.sheets)
    return numbers


def _pools(lots: Sequence[Lot], settings: PrintSettings) -> list[list[Lot]]:
    """The lots that may share sheets, in the order that they are printed."""
    is_apart = settings.separate or settings.paper.is_piece
    pools: dict[object, list[Lot]] = {}
    for lot in lots:
        component = lot.component
        has_backs = settings.layout != "fronts" and any(copy.has_back for copy in lot.copies)
        is_alone = is_apart or lot.has_spares or component.kind == "booklet"
        kind = component if is_alone else (component.is_optional, component.stock, has_backs)
        pools.setdefault(kind, []).append(lot)
    stocks = [] if is_apart else [lot.component.stock for lot in lots]

    def order(pool: list[Lot]) -> tuple[bool, int]:
        first = pool[0].component
        return first.is_optional, stocks.index(first.stock) if stocks else 0

    return sorted(pools.values(), key=order)


def _copies(pool: Sequence[Lot]) -> list[Copy]:
    """With keys that count the cutouts of the whole pool."""
    copies, start = list(pool[0].copies), len(pool[0].cutouts)
    for deck, lot in enumerate(pool[1:], 1):
        copies += [copy._replace(key=start + copy.key, deck=deck) for copy in lot.copies]
        start += len(lot.cutouts)
    return copies


def _imposed(
    copies: Sequence[Copy], cutouts: Sequence[Cutout], settings: PrintSettings, cache: Cache
) -> list[Sheet]:
    """Sheets follow from the copies' shapes, and from the art only of pieces that are tiled."""

    def tiled_art(sheets: list[Sheet]) -> list[Group]:
        return [cutouts[sheet.keys[0]].front.art for sheet in sheets if sheet.front.tile]

    key = "sheets", settings, *(copy._replace(obstacles=tuple) for copy in copies)
    sheets: list[Sheet]
    sheets, art = cache.find(key) or ([], None)
    if art != tiled_art(sheets):
        sheets = impose(copies, settings)
    cache.store(key, (sheets, tiled_art(sheets)))
    return sheets


def _runs(sheets: Sequence[Sheet], owners: Sequence[Component]) -> Iterator[list[Sheet]]:
    """The sheets, split wherever no component carries on."""
    held = [{owners[key] for key in sheet.keys} for sheet in sheets]
    last = {component: index for index, components in enumerate(held) for component in components}
    start = end = 0
    for index, components in enumerate(held):
        end = max(end, *(last[component] for component in components))
        if index == end:
            yield list(sheets[start : index + 1])
            start = index + 1


def _settings_for(component: Component, settings: PrintSettings) -> PrintSettings:
    """A booklet's spreads fill their sheets, so they can have only the bleed that costs no room."""
    is_spread = component.kind == "booklet" and not settings.paper.is_piece
    return replace(settings, bleed=None) if is_spread and settings.bleed else settings
