"""Every face with its bleed, and the lines where it is cut, folded and safe."""

from __future__ import annotations

import math
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from punchboard.drawing.nodes import Drawing, Group, Item, Shape
from punchboard.drawing.paint import Stroke
from punchboard.drawing.paths import Path, rectangle
from punchboard.exporters.job import ExportJob
from punchboard.exporters.measures import guides_of
from punchboard.exporters.preflight.faces import safe_area
from punchboard.layout.typesetter import TypeStyle
from punchboard.model.colours import WHITE, Colour
from punchboard.model.geometry import Box, Matrix, fitted
from punchboard.model.lengths import POINT
from punchboard.model.sizes import PAPER_SIZES
from punchboard.write.pdf.document import PdfPage, write_pdf

_PAPER = PAPER_SIZES["a4"].turned()
_AREA = Box(10, 18, _PAPER.width - 20, _PAPER.height - 26)
_LABEL_MM = 5.0
_GAP_MM = 3.0
# The most columns and rows, for faces whose longer side is at most so many millimetres.
_GRIDS = ((60, (7, 4)), (130, (5, 2)), (210, (4, 2)), (300, (2, 1)), (float("inf"), (1, 1)))
_MOST_ENLARGED = 2.0
_HEADING = TypeStyle(size=11 * POINT)
_SMALL = TypeStyle(size=7 * POINT, colour=Colour(70, 70, 70))
_KEY = "Red: the cut. Dashed blue: keep text inside. Dashed green: a fold. Not to scale."
_CUT = Stroke(Colour(230, 0, 0), 0.2, join="round")
_SAFE = Stroke(Colour(0, 110, 255), 0.2, join="round", dash=(1.2, 0.8))
_FOLD = Stroke(Colour(0, 160, 60), 0.2, dash=(2.4, 1.2))
_EDGE = Stroke(Colour(200, 200, 200), 0.1)


class _Face(NamedTuple):
    label: str
    drawing: Drawing
    safe: float


def proof_sheet(job: ExportJob) -> bytes:
    return write_pdf(_pages(job), f"{job.game.title}: proof for {job.name}")


def _sections(job: ExportJob) -> Iterator[tuple[str, list[_Face]]]:
    for component, specimens in groupby(job.specimens, lambda specimen: specimen.component):
        firsts: dict[Drawing, _Face] = {}
        for _, label, drawing, safe in specimens:
            firsts.setdefault(drawing, _Face(label, drawing, safe))
        yield component.title, list(firsts.values())
    if job.sheets:
        yield "Sheets", [_Face(label, sheet, 0) for label, sheet in job.sheets.items()]


def _pages(job: ExportJob) -> Iterator[PdfPage]:
    caption = job.proof.faces.typesetter.caption
    for title, specimens in _sections(job):
        columns, rows = _grid([face.drawing for face in specimens])
        width, height = _AREA.width / columns, _AREA.height / rows
        for start in range(0, len(specimens), columns * rows):
            heading = f"{job.game.title} · {job.name} · {title}"
            items = caption(heading, _HEADING, Box(_AREA.x, 8, _AREA.width / 2, 7))
            items += caption(_KEY, _SMALL, Box(_AREA.centre[0], 8, _AREA.width / 2, 7), "right")
            for index, specimen in enumerate(specimens[start : start + columns * rows]):
                x, y = _AREA.x + index % columns * width, _AREA.y + index // columns * height
                page = specimen.drawing.trim.grown(specimen.drawing.bleed)
                box = fitted(*page[2:], Box(x, y, width - _GAP_MM, height - _LABEL_MM - _GAP_MM))
                items += _marked(specimen, page, box)
                label = Box(x, box.bottom, width - _GAP_MM, _LABEL_MM)
                items += caption(specimen.label, _SMALL, label, "center")
            yield PdfPage(Drawing(_PAPER, Group(tuple(items))), "" if start else title)


def _grid(faces: list[Drawing]) -> tuple[int, int]:
    """Faces that would not fill a page are spread over it, as large as they go."""
    width, height = (max(face.size[n] + 2 * face.bleed for face in faces) for n in (0, 1))
    longest = max(max(face.size) for face in faces)
    densest = next(grid for most, grid in _GRIDS if longest <= most)

    def scale(grid: tuple[int, int]) -> float:
        across, down = _AREA.width / grid[0], _AREA.height / grid[1] - _LABEL_MM
        return min((across - _GAP_MM) / width, (down - _GAP_MM) / height)

    if len(faces) > math.prod(densest):
        return densest
    grids = [(n, math.ceil(len(faces) / n)) for n in range(1, len(faces) + 1)]
    return max([densest, *(grid for grid in grids if scale(grid) <= _MOST_ENLARGED)], key=scale)


def _marked(specimen: _Face, page: Box, box: Box) -> list[Item]:
    drawing, matrix = specimen.drawing, Matrix.between(page, box)
    guides = guides_of(drawing)
    lines = (
        (Path.joined((guides.outline, *guides.slits)), _CUT),
        (safe_area(drawing, specimen.safe) if specimen.safe else Path("", ()), _SAFE),
        (Path.joined(guides.folds), _FOLD),
    )
    items: list[Item] = [
        Group((drawing.art,), matrix, rectangle(page)),
        Shape(rectangle(box), None, _EDGE),
    ]
    for path, stroke in lines:
        pale = stroke._replace(colour=WHITE, width=1.8 * stroke.width)
        items += [Shape(path.transformed(matrix), None, pen) for pen in (pale, stroke)]
    return items
