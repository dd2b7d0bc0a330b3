"""A drawing as a page of a PDF."""

from __future__ import annotations

from reportlab.pdfbase import pdfdoc

from punchboard.drawing.nodes import Drawing
from punchboard.model.lengths import POINT
from punchboard.write.numbers import numbers
from punchboard.write.pdf.content import ContentWriter


def page_of(drawing: Drawing, content: ContentWriter) -> pdfdoc.PDFDictionary:
    x, y, width, height = (length / POINT for length in drawing.trim.grown(drawing.bleed))
    operators, used = content.of(drawing.art)
    # From here on, the page is in millimetres from the trim's top left, as the display list is.
    fragment = f"{numbers(1 / POINT, 0, 0, -1 / POINT, -x, height + y)} cm\n{operators}", used
    return pdfdoc.PDFDictionary(
        {
            "Type": "/Page",
            "MediaBox": f"[0 0 {numbers(round(width, 4), round(height, 4))}]",
            "Contents": content.stream(fragment),
            "Resources": content.resources(fragment),
        }
    )
