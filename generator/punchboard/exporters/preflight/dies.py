"""The spacing of a punchboard's die lines, measured in the file that the die is made from."""

from __future__ import annotations

import ctypes
import math
from collections.abc import Iterator
from itertools import pairwise

import pypdfium2

from punchboard.drawing.outlines import grown
from punchboard.drawing.paths import Pen
from punchboard.exporters.target import Verdicts
from punchboard.model.geometry import Box, Point
from punchboard.model.lengths import POINT, millimetres
from punchboard.system.pdfium import PDFIUM_LOCK

_SLACK_MM = 0.05


def check_die_spacing(data: bytes, gap: float) -> Verdicts:
    """On each page the largest line is the board's edge. Holes within a piece do not count."""
    fault = ""
    with PDFIUM_LOCK, pypdfium2.PdfDocument(data) as document:
        for number, page in enumerate(document, 1):
            edge, *rings = sorted(_rings(page), key=lambda ring: -math.prod(Box.around(ring)[2:]))
            room = Box.around(edge).grown(_SLACK_MM - gap)
            rings = [ring if _is_outer(ring) else ring[::-1] for ring in rings]
            if not all(room.contains(Box.around(ring)) for ring in rings):
                fault = f"has a die line under {millimetres(gap)} mm from the edge of page {number}"
            elif _islands(rings, max(0.0, gap / 2 - _SLACK_MM)) < _islands(rings, 0):
                fault = f"has die lines under {millimetres(gap)} mm apart on page {number}"
    return {"die-line spacing": fault}


def _islands(rings: list[list[Point]], reach: float) -> int:
    return sum(_is_outer(ring) for ring in grown(rings, reach).polylines)


def _is_outer(ring: list[Point]) -> bool:
    """A hole runs the other way round."""
    return sum(a[0] * b[1] - b[0] * a[1] for a, b in pairwise([*ring, ring[0]])) > 0


def _rings(page: pypdfium2.PdfPage) -> Iterator[list[Point]]:
    raw, x, y = pypdfium2.raw, ctypes.c_float(), ctypes.c_float()
    for path in page.get_objects([raw.FPDF_PAGEOBJ_PATH]):
        pen, matrix, controls = Pen(), path.get_matrix(), []
        for index in range(raw.FPDFPath_CountSegments(path)):
            segment = raw.FPDFPath_GetPathSegment(path, index)
            raw.FPDFPathSegment_GetPoint(segment, x, y)
            across, up = matrix.on_point(x.value, y.value)
            point, kind = (across * POINT, up * POINT), raw.FPDFPathSegment_GetType(segment)
            if kind == raw.FPDF_SEGMENT_BEZIERTO:
                controls.append(point)
                if len(controls) == 3:
                    pen.curve(*controls)
                    controls.clear()
            else:
                (pen.move if kind == raw.FPDF_SEGMENT_MOVETO else pen.line)(point)
        yield from pen.path().polylines
