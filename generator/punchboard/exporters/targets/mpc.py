"""MakePlayingCards: numbered fronts, and backs numbered to match."""

from __future__ import annotations

from collections.abc import Iterator

from punchboard.drawing.nodes import Drawing, Group
from punchboard.exporters.job import ExportJob
from punchboard.exporters.keys import DECK_SETTINGS
from punchboard.exporters.placing import canvas_of, matched, on_canvas, order, placed
from punchboard.exporters.pngs import png_files
from punchboard.exporters.target import File, Target

_DPI = 300


def _files(job: ExportJob) -> Iterator[File]:
    for component, product in matched(job):
        folder, canvas = job.folder_of(component), canvas_of(product, job.settings["bleed"], _DPI)
        pieces = placed(job, component, product, canvas)
        blank = Drawing(pieces[0].front.size, Group(()))
        shared = job.shared_back([piece.back or blank for piece in pieces])
        faces = {f"{folder}/back.png": on_canvas(shared, canvas, is_back=True)} if shared else {}
        digits = max(3, len(str(len(pieces))))
        for number, (row, _, front, back) in enumerate(pieces, 1):
            name = f"{number:0{digits}}-{job.stem_of(component, row)}-x{row.count}.png"
            faces[f"{folder}/fronts/{name}"] = on_canvas(front, canvas)
            if not shared:
                faces[f"{folder}/backs/{name}"] = on_canvas(back or blank, canvas, is_back=True)
        order(job, component, product, f"{folder}/")
        yield from png_files(job, component, faces, _DPI)


TARGET = Target("MakePlayingCards", _files, settings=DECK_SETTINGS, has_products=True)
