"""DriveThruCards: one PDF/X-1a for each deck, with a back and then a face for every copy."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from punchboard.drawing.nodes import Drawing, Group
from punchboard.exporters.job import ExportJob
from punchboard.exporters.keys import DECK_SETTINGS
from punchboard.exporters.placing import matched, on_canvas, order, placed
from punchboard.exporters.press import COLOUR_SETTINGS, Press
from punchboard.exporters.target import File, Target
from punchboard.model.sizes import Size
from punchboard.write.pdf.press import X1A


def _files(job: ExportJob) -> Iterator[File]:
    press, bleed = Press(job, X1A), job.settings["bleed"]
    for component, product in matched(job):
        pages = []
        canvas = Size(*(side + 2 * bleed for side in product.size))
        for row, _, front, back in placed(job, component, product, canvas):
            back = back or Drawing(front.size, Group(()))
            sides = [
                on_canvas(press.face(component, back), product.size, is_back=True),
                on_canvas(press.face(component, front), product.size),
            ]
            pages += [replace(side, bleed=bleed) for side in sides] * row.count
        name = f"decks/{job.folder_of(component)}.pdf"
        order(job, component, product, name)
        yield press.file(name, pages, component)
    press.finish()


TARGET = Target(
    "DriveThruCards", _files, settings={**DECK_SETTINGS, **COLOUR_SETTINGS}, has_products=True
)
