"""Every element that a template can draw. A new one is a module and a line here."""

from collections.abc import Mapping

from punchboard.elements import (
    groups,
    icon,
    image,
    links,
    piece,
    pips,
    placers,
    qr,
    shapes,
    stacks,
    table,
    text,
)
from punchboard.elements.gradient_text import with_gradients
from punchboard.elements.patterns import fingerprint, guilloche, halftone, stonework, strokes
from punchboard.layout.element import ElementType

ELEMENTS: Mapping[str, ElementType] = {
    "rect": shapes.RECT,
    "circle": shapes.CIRCLE,
    "ellipse": shapes.ELLIPSE,
    "hex": shapes.HEX,
    "line": shapes.LINE,
    "polygon": shapes.POLYGON,
    "path": shapes.PATH,
    "sector": shapes.SECTOR,
    "text": with_gradients(text.TEXT),
    "table": table.TABLE,
    "pips": pips.PIPS,
    "qr": qr.QR,
    "icon": icon.ICON,
    "image": image.IMAGE,
    "piece": piece.PIECE,
    "group": groups.GROUP,
    "use": groups.USE,
    "row": stacks.ROW,
    "column": stacks.COLUMN,
    "ring": placers.RING,
    "grid": placers.GRID,
    "along": placers.ALONG,
    "around": placers.AROUND,
    "scatter": placers.SCATTER,
    "links": links.LINKS,
    "guilloche": guilloche.GUILLOCHE,
    "fingerprint": fingerprint.FINGERPRINT,
    "stonework": stonework.STONEWORK,
    "halftone": halftone.HALFTONE,
    "strokes": strokes.STROKES,
}
