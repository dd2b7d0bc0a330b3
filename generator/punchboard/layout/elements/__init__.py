"""Every element that a template can draw. A new one is a module and a line here."""

from punchboard._lazy import Lazy
from punchboard.layout.element import ElementType

_ADDRESSES = {
    "rect": "elements.shapes.RECT",
    "circle": "elements.shapes.CIRCLE",
    "ellipse": "elements.shapes.ELLIPSE",
    "hex": "elements.shapes.HEX",
    "line": "elements.shapes.LINE",
    "polygon": "elements.shapes.POLYGON",
    "path": "elements.shapes.PATH",
    "sector": "elements.shapes.SECTOR",
    "text": "elements.text.TEXT",
    "table": "elements.table.TABLE",
    "icon": "elements.icon.ICON",
    "image": "elements.image.IMAGE",
    "piece": "elements.piece.PIECE",
    "group": "elements.groups.GROUP",
    "use": "elements.groups.USE",
    "row": "elements.stacks.ROW",
    "column": "elements.stacks.COLUMN",
    "ring": "elements.placers.RING",
    "grid": "elements.placers.GRID",
    "along": "elements.placers.ALONG",
    "around": "elements.placers.AROUND",
    "scatter": "elements.placers.SCATTER",
    "links": "elements.links.LINKS",
    "guilloche": "patterns.guilloche.GUILLOCHE",
    "fingerprint": "patterns.fingerprint.FINGERPRINT",
    "stonework": "patterns.stonework.STONEWORK",
    "halftone": "patterns.halftone.HALFTONE",
    "strokes": "patterns.strokes.STROKES",
}
ELEMENTS: Lazy[ElementType] = Lazy("punchboard.layout", _ADDRESSES)
