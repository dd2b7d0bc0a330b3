"""The PDFs of a build."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from punchboard.builder.proof import Proof
from punchboard.impose.sheets import Page
from punchboard.model.ids import file_stems
from punchboard.sheets.advice import how_to_print, margin_advice, which_sides
from punchboard.sheets.guide.guide import Guide, GuideFacts
from punchboard.sheets.sections import PrintSection, margin_saving, sides_of
from punchboard.sheets.sheet_art import SheetArt
from punchboard.write.pdf.document import PdfPage, write_pdf


class _PrintFile(NamedTuple):
    name: str
    sections: Sequence[PrintSection]
    sides: int
    guide: Guide | None = None
    note: str = ""  # for every sheet's label
    says_sides: bool = False  # whether its first sheet's label says how to print it


class PrintFiles:
    def __init__(self, proof: Proof) -> None:
        self._proof = proof
        self._art = SheetArt(
            proof.faces.typesetter, proof.settings.paper.size, proof.settings.stamp
        )

    @property
    def sheets(self) -> int:
        """Of paper, for the main file."""
        guide = self._main.guide
        return (guide.sheets if guide else 0) + sum(len(s.sheets) for s in self._proof.sections)

    @property
    def advice(self) -> str:
        """How to print each file, and how to save paper."""
        settings = self._proof.settings
        lines = [how_to_print(self._proof.sections, settings)]
        lines += [
            f"Print {file.name} on one side only."
            for file in self._by_stock.values()
            if file.sides < self._main.sides and not settings.paper.is_piece
        ]
        return "\n".join(filter(None, [*lines, self._tip]))

    def files(self) -> Iterator[tuple[str, bytes]]:
        proof = self._proof
        for file in (self._main, *self._by_stock.values()):
            yield file.name, self._pdf(file)
        stems = file_stems(proof.game.components)
        for component, pages in proof.cutouts.items():
            if component.kind == "booklet" and pages and not proof.options.is_partial:
                trimmed = (PdfPage(replace(page.front, bleed=0)) for page in pages)
                yield (
                    f"booklets/{stems[component.id]}.pdf",
                    write_pdf(trimmed, f"{proof.game.title}: {component.title}", cache=proof.cache),
                )

    def pages(self) -> Iterator[PdfPage]:
        """Of the main file."""
        return self._pages(self._main)

    def reprint(self, sections: Sequence[PrintSection]) -> bytes:
        return self._pdf(_PrintFile("", sections, sides_of(sections), None, "reprint", True))

    @cached_property
    def _main(self) -> _PrintFile:
        proof, settings = self._proof, self._proof.settings
        sections, options = proof.sections, proof.options
        name = "selection" if options.only else "essentials" if options.essentials else "print"
        guide = None
        if len(proof.game.components) > 1 and not options.only and not settings.paper.is_piece:
            files = {
                stock: f"{file.name.partition('/')[2]}: {which_sides(file.sides, settings)}"
                for stock, file in self._by_stock.items()
            }
            facts = GuideFacts(proof.game, proof.cutouts, sections, settings, files, self._tip)
            guide = Guide(facts, proof.faces.typesetter)
        return _PrintFile(f"{name}.pdf", sections, sides_of(sections), guide, says_sides=not guide)

    @cached_property
    def _by_stock(self) -> dict[str, _PrintFile]:
        sections = self._proof.sections
        stems = file_stems(section.stock for section in sections)
        files = {}
        for stock, stem in stems.items() if len(stems) > 1 else ():
            some = [section for section in sections if section.stock == stock]
            # A file with no room to say that it is one-sided is printed just as the main one is.
            sides = sides_of(some if some[0].sheets[0].front.band else sections)
            files[stock] = _PrintFile(f"by-stock/{stem}.pdf", some, sides, says_sides=True)
        return {} if self._proof.options.is_partial else files

    @cached_property
    def _tip(self) -> str:
        saving = margin_saving(self._proof.lots, self._proof.sections, self._proof.settings)
        return margin_advice(saving) if saving else ""

    def _pdf(self, file: _PrintFile) -> bytes:
        proof = self._proof
        sheets = (file.guide.sheets if file.guide else 0) + sum(
            len(s.sheets) for s in file.sections
        )
        pages = proof.options.tracked("Writing pages", self._pages(file), sheets * file.sides)
        flip = proof.settings.flip if file.sides > 1 else None
        if flip and (size := file.sections[0].sheets[0].front.size):
            flip = "long" if size.height >= size.width else "short"  # Such backs are upright.
        return write_pdf(pages, proof.game.title, flip, proof.cache)

    def _pages(self, file: _PrintFile) -> Iterator[PdfPage]:
        if file.guide:
            drawings = file.guide.drawings()
            for index, drawing in enumerate(drawings):
                yield PdfPage(drawing, "" if index else "What to print")
            yield from [PdfPage(self._art.blank())] * (
                file.guide.sheets * file.sides - len(drawings)
            )
        opening = f"Print {which_sides(file.sides, self._proof.settings)}" * file.says_sides
        for section in file.sections:
            for index, (front, back) in enumerate(section.sheets):
                starting = (c.title for c, sheets in section.holdings.items() if sheets[0] == index)
                label = self._label(section, index, front, file.note, opening)
                yield PdfPage(self._art.page(front, section, label), ", ".join(starting))
                opening = ""
                if back:
                    yield PdfPage(
                        self._art.page(back, section, self._label(section, index, back, file.note))
                    )
                elif file.sides > 1:
                    yield PdfPage(self._art.blank(front.size))

    def _label(
        self, section: PrintSection, index: int, page: Page, note: str, opening: str = ""
    ) -> str:
        game = self._proof.game
        parts = [
            # What sets this sheet apart comes first, since a long label loses its end.
            opening,
            "--set " + " ".join(game.changes) if game.changes else "",
            "draft" * game.draft,
            note,
            f"{game.title} {self._proof.settings.stamp}".strip(),
            section.contents(index),
            "reverse" * all(placement.is_back for placement in page.placements),
            f"pages at {section.scale:.0%}" * (section.scale < 1),
        ]
        return " · ".join(filter(None, parts))
