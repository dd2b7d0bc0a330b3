"""The PDFs of a build."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from punchboard.builder.proof import Proof
from punchboard.impose.sheets import Page
from punchboard.model.ids import file_stems
from punchboard.sheets.first_page import FirstPages
from punchboard.sheets.sections import PrintSection, page_ranges, sides_of
from punchboard.sheets.sheet_art import SheetArt
from punchboard.write.pdf.document import PdfPage, write_pdf


class PrintFiles:
    def __init__(self, proof: Proof) -> None:
        self._proof = proof
        self._art = SheetArt(
            proof.faces.typesetter, proof.settings.paper.size, proof.settings.stamp
        )
        self._first_pages: FirstPages | None = None
        if len(proof.game.components) > 1 and not proof.options.only:
            self._first_pages = FirstPages(
                proof.game,
                proof.sections,
                proof.settings,
                proof.faces.typesetter,
            )

    @property
    def sheets(self) -> int:
        """Of paper, for the main file."""
        return len(self._first_pages or ()) + sum(len(s.sheets) for s in self._proof.sections)

    def files(self) -> Iterator[tuple[str, bytes]]:
        proof = self._proof
        if proof.options.only:
            yield "selection.pdf", self._pdf(proof.sections)
            return
        yield "print.pdf", self._pdf(proof.sections, self._first_pages)
        stocks = file_stems(section.component.stock for section in proof.sections)
        for stock, stem in stocks.items() if len(stocks) > 1 else ():
            yield (
                f"by-stock/{stem}.pdf",
                self._pdf([s for s in proof.sections if s.component.stock == stock]),
            )
        stems = file_stems(proof.game.components)
        for component, pages in proof.cutouts.items():
            if component.kind == "booklet" and pages:
                trimmed = (PdfPage(replace(page.front, bleed=0)) for page in pages)
                yield (
                    f"booklets/{stems[component.id]}.pdf",
                    write_pdf(trimmed, f"{proof.game.title}: {component.title}", cache=proof.cache),
                )

    def pages(self) -> Iterator[PdfPage]:
        """Of print.pdf."""
        return self._pages(self._proof.sections, self._first_pages)

    def reprint(self, sections: Sequence[PrintSection]) -> bytes:
        return self._pdf(sections, note="reprint")

    def _pdf(
        self, sections: Sequence[PrintSection], first: FirstPages | None = None, note: str = ""
    ) -> bytes:
        proof = self._proof
        last = page_ranges(sections, len(first or ()))[sections[-1]][-1]
        pages = proof.options.tracked("Writing pages", self._pages(sections, first, note), last)
        flip = proof.settings.flip if sides_of(sections) > 1 else None
        return write_pdf(pages, proof.game.title, flip, proof.cache)

    def _pages(
        self, sections: Sequence[PrintSection], first: FirstPages | None, note: str = ""
    ) -> Iterator[PdfPage]:
        blank = [PdfPage(self._art.blank())] * (sides_of(sections) - 1)
        opening = first.drawings(page_ranges(sections, len(first))) if first else []
        for index, drawing in enumerate(opening):
            yield from (PdfPage(drawing, "" if index else "What to print"), *blank)
        for section in sections:
            for index, (front, back) in enumerate(section.sheets):
                bookmark = "" if index else section.component.title
                yield self._page(front, section, index, note, bookmark)
                yield from [self._page(back, section, index, note)] if back else blank

    def _page(
        self, page: Page, section: PrintSection, index: int, note: str, bookmark: str = ""
    ) -> PdfPage:
        game = self._proof.game
        cutout = section.cutouts[page.placements[0].key]
        what = (
            f"{section.component.title} {cutout.name} {page.tile.name}"
            if page.tile
            else section.component.title
        )
        parts = [
            # What sets this sheet apart comes first, since a long label loses its end.
            "--set " + " ".join(game.changes) if game.changes else "",
            "draft" * game.draft,
            note,
            f"{game.title} {self._proof.settings.stamp}".strip(),
            what,
            f"sheet {index + 1} of {len(section.sheets)}",
            "reverse" * all(placement.is_back for placement in page.placements),
            f"pages at {section.scale:.0%}" * (section.scale < 1),
        ]
        return PdfPage(self._art.page(page, section, " · ".join(filter(None, parts))), bookmark)
