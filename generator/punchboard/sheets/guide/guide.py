"""What the guide says, from the paper to buy to the last fold."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from punchboard.drawing.cutout import Cutout
from punchboard.drawing.nodes import Drawing, Group, Item, Shape
from punchboard.drawing.outlines import CUT, FOLD, GLUE
from punchboard.drawing.paths import Path, polyline
from punchboard.layout.icons import draw_icon
from punchboard.layout.miniature import miniature
from punchboard.layout.typesetter import Typesetter
from punchboard.model.game import Component, Game
from punchboard.model.geometry import Box, Matrix
from punchboard.model.kinds import STOCKS
from punchboard.model.lengths import millimetres
from punchboard.model.settings import PrintSettings
from punchboard.model.wording import counted, listed
from punchboard.pieces.nets.folded import nets_of
from punchboard.sheets.advice import how_to_print, ranges
from punchboard.sheets.guide import diagrams, making
from punchboard.sheets.guide.flow import Strip, paged
from punchboard.sheets.guide.strips import Strips
from punchboard.sheets.guide.styles import GREY, LEAD, SMALL
from punchboard.sheets.sections import PrintSection, page_numbers, sides_of
from punchboard.sheets.sheet_art import RULER_ROOM, ruler

_FOOT_MM = 7.0
_KEY_MM = 21.0
_NARROWEST_MM = 150.0  # On smaller paper, the guide is set this wide and then reduced.


class GuideFacts(NamedTuple):
    game: Game
    cutouts: Mapping[Component, Sequence[Cutout]]  # as they were drawn
    sections: Sequence[PrintSection]
    settings: PrintSettings
    stock_files: Mapping[str, str]  # for each stock that has one, its file and how to print it
    tip: str = ""


class Guide:
    def __init__(self, facts: GuideFacts, typesetter: Typesetter) -> None:
        self._facts = facts
        self._typesetter = typesetter
        self._jobs = making.jobs_of(facts.sections)
        paper = facts.settings.paper.size
        self._scale = min(1.0, (paper.width - 20) / _NARROWEST_MM)
        margin = min(max(facts.settings.margin, 12), 20)
        self._area = Box(0, 0, *(side / self._scale for side in paper)).grown(-margin)
        self._strips = Strips(typesetter, self._area.width)
        self._assemblies = [self._assembly(job) for job in self._jobs if job.has_steps]

        # The guide gives page numbers, and so has to know its own length.
        self.sheets = 1
        self._pages = self._paged()
        while (needed := math.ceil(len(self._pages) / sides_of(facts.sections))) > self.sheets:
            self.sheets = needed
            self._pages = self._paged()

    def drawings(self) -> list[Drawing]:
        foot, scale = self._foot(), Matrix.scale(self._scale, self._scale)
        paper = self._facts.settings.paper.size
        return [Drawing(paper, Group((*items, *foot), scale)) for items in self._pages]

    def _paged(self) -> list[list[Item]]:
        strips, facts = self._strips, self._facts
        pages = page_numbers(facts.sections, self.sheets)
        content = [strips.title(facts.game.title), strips.paragraph(self._overview(), LEAD)]
        content += [strips.heading(1, "Print"), *self._printing(pages)]
        content += [strips.heading(2, "Cut"), *self._cutting(pages)]
        joining: list[Strip] = []
        if self._assemblies:
            key = strips.paragraph(
                "In these pictures, blue is the printed side, and orange takes glue."
            )
            joining = [
                strips.heading(3, "Put together"),
                key._replace(is_heading=True),
                *self._assemblies,
            ]
        area = self._area._replace(height=self._area.height - _FOOT_MM)
        running = paged([*content, *joining], area)
        # The pictures start a page of their own, if that takes no more paper.
        apart = paged(content, area) + paged(joining, area) if joining else running
        return apart if len(running) > 1 and len(apart) == len(running) else running

    def _overview(self) -> str:
        sections = self._facts.sections
        needed = [section for section in sections if not section.is_optional] or sections
        extras = [section for section in sections if section not in needed]

        def cost(some: Sequence[PrintSection]) -> str:
            sheets = counted(sum(len(section.sheets) for section in some), "sheet")
            return f"{sheets} and about {making.duration(making.minutes(some))}"

        more = f" The optional parts add {cost(extras)}." if extras else ""
        return f"Besides this guide, the game takes {cost(needed)} to make.{more}"

    def _printing(self, pages: Mapping[Component, list[int]]) -> Iterator[Strip]:
        _, _, sections, settings, files, tip = self._facts
        advice = how_to_print(sections, settings).replace("Print", "Print this file", 1)
        if files:
            advice += (
                " To load one stock at a time, print its pages, or its own file in the by-stock "
                "folder as it says below."
            )
        yield self._strips.paragraph(f"{advice} {tip}")
        for stock in dict.fromkeys(section.stock for section in sections):
            some = [section for section in sections if section.stock == stock]
            sheets = counted(sum(len(section.sheets) for section in some), "sheet")
            numbers = [n for section in some for c in section.holdings for n in pages[c]]
            kind = f"{sheets} of {STOCKS[stock]}" if stock in STOCKS else sheets
            yield self._strips.stock(
                stock.capitalize(), kind, _pages(numbers), files.get(stock, "")
            )

    def _cutting(self, pages: Mapping[Component, list[int]]) -> Iterator[Strip]:
        game, jobs = self._facts.game, {job.component: job for job in self._jobs}
        is_shared = any(len(section.holdings) > 1 for section in self._facts.sections)
        yield self._strips.paragraph(
            f"You will need {listed(making.tools(self._jobs))}. Always cut from the front."
            + " Where pieces of several sizes share a sheet, cut their blocks apart first."
            * is_shared
        )._replace(is_heading=True)
        listed_too = (c for c in game.components.values() if c.total and c not in jobs)
        components = [*jobs, *(c for c in listed_too if c.kind == "part" or c.is_optional)]
        for is_optional in (False, True):
            some = [component for component in components if component.is_optional == is_optional]
            if some and is_optional:
                yield self._strips.subheading(
                    "Optional: skip these, or borrow them from another game"
                )
            yield from (self._row(component, jobs.get(component), pages) for component in some)

    def _row(
        self,
        component: Component,
        job: making.Printout | None,
        pages: Mapping[Component, list[int]],
    ) -> Strip:
        stand_in = making.stand_in(component, self._facts.game) if component.is_optional else ""
        if job:
            sheets = counted(len(job.sheets), "sheet")
            where = _pages(pages[component]), f"{sheets}, {component.stock}"
            how = [stand_in, making.summary(job), component.note * (not job.has_steps)]
        elif component.kind == "part":
            where, how = ("Not printed", "bring your own"), [component.note]
        else:
            where, how = ("Left out", "see print.pdf"), [stand_in]
        sides = [*(component.size or ()), *filter(None, [component.depth])]
        size = f", {' x '.join(map(millimetres, sides))} mm" if sides else ""
        amount = component.amount + size
        picture = partial(self._picture, component)
        return self._strips.piece(picture, (component.title, amount), where, " ".join(how).strip())

    def _picture(self, component: Component, cell: Box) -> list[Item]:
        if not (cutouts := self._facts.cutouts.get(component)):
            return [
                draw_icon(
                    self._typesetter.world, "cart-outline", Box.centred(cell.centre, 6, 6), GREY
                )
            ]
        first = cutouts[0]
        if component.kind == "board":
            return miniature(first.front, cell, GREY)
        panels = sorted(first.panels.values(), key=lambda panel: -round(math.prod(panel.size)))
        return diagrams.thumbnail(panels[0] if panels else first.front, cell)

    def _assembly(self, job: making.Printout) -> Strip:
        component = job.component
        cutout = self._facts.cutouts[component][0]
        if job.form:
            net = nets_of(component, self._facts.game)[""]
            pictures = partial(diagrams.folding, job.form, net, cutout)
        else:
            tile = next(sheet.front.tile for sheet in job.sheets if sheet.front.tile)
            pictures = partial(diagrams.joining, tile, cutout.front, typesetter=self._typesetter)
        name = component.title + " (optional)" * component.is_optional
        return self._strips.assembly(name, pictures, making.steps(job), component.note)

    def _foot(self) -> list[Item]:
        x, y = self._area.x, self._area.bottom - 3.4
        hatch = Path.joined(polyline([(step, 3), (step + 2, 0.4)]) for step in range(7))
        line = polyline([(0, 1.7), (8, 1.7)])
        items: list[Item] = []
        keys = ("cut", line, CUT), ("fold", line, FOLD), ("glue", hatch, GLUE)
        for index, (word, path, stroke) in enumerate(keys):
            caption = self._typesetter.caption(word, SMALL, Box(9.5, 0, 10, 3.4))
            items.append(
                Group((Shape(path, None, stroke), *caption), Matrix.move(x + _KEY_MM * index, y))
            )
        if self._scale == 1:
            items.append(
                Group(tuple(ruler(self._typesetter)), Matrix.move(self._area.right - RULER_ROOM, y))
            )
        return items


def _pages(numbers: Sequence[int]) -> str:
    return f"Page{'s' * (len(set(numbers)) > 1)} {ranges(numbers)}"
