"""The PDFs of a build."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from punchboard.builder.proof import Proof
from punchboard.impose.sheets import Page
from punchboard.model.ids import file_stems
from punchboard.sheets.advice import drift_advice, how_to_print, margin_advice, which_sides
from punchboard.sheets.guide.guide import Guide, GuideFacts
from punchboard.sheets.sections import PrintSection, margin_saving, sides_of
from punchboard.sheets.sheet_art import SheetArt
from punchboard.write.pdf.document import PdfPage, write_pdf
from punchboard.write.pictures.quality import Quality

_BY_STOCK = "by-stock"


class _StockFile(NamedTuple):
    """One stock's sheets of print.pdf."""

    name: str
    sections: Sequence[PrintSection]
    sides: int


class PrintFiles:
    def __init__(self, proof: Proof) -> None:
        self._proof = proof
        self._quality = Quality.of_a_build(proof.settings.max_dpi)
        self._art = SheetArt(
            proof.faces.typesetter, proof.settings.paper.size, proof.settings.stamp
        )

    @property
    def sheets(self) -> int:
        """Of paper, for the main file."""
        return _count(self._proof.sections, self._guide)

    @property
    def advice(self) -> str:
        """How to print each file, and how to save paper."""
        sections, settings = self._proof.sections, self._proof.settings
        exceptions = [
            f"Print {_BY_STOCK}/{file.name} on one side only."
            for file in self._stock_files.values()
            if file.sides < sides_of(sections)
        ]
        lines = [how_to_print(sections, settings), *exceptions, drift_advice(sections), self._tip]
        return "\n".join(filter(None, lines))

    def files(self) -> Iterator[tuple[str, bytes]]:
        proof, options = self._proof, self._proof.options
        name = "selection" if options.only else "essentials" if options.essentials else "print"
        whole = self._pdf(proof.sections, self._guide)
        yield f"{name}.pdf", whole
        for file in self._stock_files.values():
            yield f"{_BY_STOCK}/{file.name}", self._extract(whole, file)
        stems = file_stems(proof.game.components)
        for component, pages in proof.cutouts.items():
            if component.kind == "booklet" and pages and not options.is_partial:
                trimmed = (PdfPage(replace(page.front, bleed=0)) for page in pages)
                title = f"{proof.game.title}: {component.title}"
                yield (
                    f"booklets/{stems[component.id]}.pdf",
                    write_pdf(trimmed, title, None, proof.cache, self._quality),
                )

    def pages(self) -> Iterator[PdfPage]:
        """Of the main file, each with its bookmarks as one heading."""
        for drawing, bookmarks in self._pages(self._proof.sections, self._guide):
            yield PdfPage(drawing, ", ".join(bookmarks.splitlines()))

    def reprint(self, sections: Sequence[PrintSection]) -> bytes:
        return self._pdf(sections, note="reprint")

    @cached_property
    def _guide(self) -> Guide | None:
        proof, settings = self._proof, self._proof.settings
        if len(proof.game.components) < 2 or proof.options.only or settings.paper.is_piece:
            return None
        files = {stock: self._instruction(file) for stock, file in self._stock_files.items()}
        facts = GuideFacts(proof.game, proof.cutouts, proof.sections, settings, files, self._tip)
        return Guide(facts, proof.faces.typesetter)

    @cached_property
    def _stock_files(self) -> dict[str, _StockFile]:
        sections = self._proof.sections
        stems = file_stems(section.stock for section in sections)
        if len(stems) < 2 or self._proof.options.is_partial:
            return {}
        files = {}
        for stock, stem in stems.items():
            some = [section for section in sections if section.stock == stock]
            # A file with no room to say that it is one-sided is printed just as print.pdf is.
            sides = sides_of(some if some[0].sheets[0].front.band else sections)
            files[stock] = _StockFile(f"{stem}.pdf", some, sides)
        return files

    @cached_property
    def _tip(self) -> str:
        saving = margin_saving(self._proof.lots, self._proof.sections, self._proof.settings)
        return margin_advice(saving) if saving else ""

    def _instruction(self, file: _StockFile) -> str:
        return f"Print {file.name} {which_sides(file.sides, self._proof.settings)}"

    def _flip(self, sections: Sequence[PrintSection], sides: int) -> str | None:
        if sides > 1 and (size := sections[0].sheets[0].front.size):
            return "long" if size.height >= size.width else "short"  # Such backs are upright.
        return self._proof.settings.flip if sides > 1 else None

    def _pdf(
        self, sections: Sequence[PrintSection], guide: Guide | None = None, note: str = ""
    ) -> bytes:
        proof, sides = self._proof, sides_of(sections)
        total = _count(sections, guide) * sides
        pages = proof.options.tracked("Writing pages", self._pages(sections, guide, note), total)
        flip = self._flip(sections, sides)
        return write_pdf(pages, proof.game.title, flip, proof.cache, self._quality)

    def _extract(self, whole: bytes, file: _StockFile) -> bytes:
        # A game of one stock has no need of this library.
        from punchboard.write.pdf.extracts import extract

        sections = self._proof.sections
        pages: dict[int, str] = {}
        sides, before = sides_of(sections), _count([], self._guide)
        for section in sections:
            for index in range(len(section.sheets)) if section in file.sections else ():
                front = sides * (before + index)
                pages |= {
                    front + n: "" if n else section.bookmark(index) for n in range(file.sides)
                }
            before += len(section.sheets)
        return extract(whole, pages, self._flip(file.sections, file.sides))

    def _pages(
        self, sections: Sequence[PrintSection], guide: Guide | None, note: str = ""
    ) -> Iterator[PdfPage]:
        sides = sides_of(sections)
        # Whatever sheet opens a file says how to print it, unless that is the guide's job.
        openings = {
            file.sections[0]: self._instruction(file) for file in self._stock_files.values()
        }
        if guide:
            drawings = guide.drawings()
            drawings += [self._art.blank()] * (guide.sheets * sides - len(drawings))
            for index, drawing in enumerate(drawings):
                yield PdfPage(drawing, "" if index else "What to print")
        else:
            openings[sections[0]] = f"Print {which_sides(sides, self._proof.settings)}"
        for section in sections:
            for index, (front, back) in enumerate(section.sheets):
                label = self._label(section, index, front, note, openings.pop(section, ""))
                yield PdfPage(self._art.page(front, section, label), section.bookmark(index))
                if back:
                    yield PdfPage(
                        self._art.page(back, section, self._label(section, index, back, note))
                    )
                elif sides > 1:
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


def _count(sections: Sequence[PrintSection], guide: Guide | None) -> int:
    return (guide.sheets if guide else 0) + sum(len(section.sheets) for section in sections)
