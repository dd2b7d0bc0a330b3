"""Every element that a template can draw. A new one is a module and a line here."""

from punchboard._lazy import Lazy
from punchboard.layout.element import ElementType

_ADDRESSES = {
    "rect": "shapes.RECT",
    "circle": "shapes.CIRCLE",
    "ellipse": "shapes.ELLIPSE",
    "hex": "shapes.HEX",
    "line": "shapes.LINE",
    "polygon": "shapes.POLYGON",
    "path": "shapes.PATH",
    "sector": "shapes.SECTOR",
    "text": "text.TEXT",
    "table": "table.TABLE",
    "icon": "icon.ICON",
    "image": "image.IMAGE",
    "piece": "piece.PIECE",
    "group": "groups.GROUP",
    "use": "groups.USE",
    "row": "stacks.ROW",
    "column": "stacks.COLUMN",
    "ring": "placers.RING",
    "grid": "placers.GRID",
    "along": "placers.ALONG",
    "around": "placers.AROUND",
    "scatter": "placers.SCATTER",
    "links": "links.LINKS",
    "guilloche": "patterns.guilloche.GUILLOCHE",
    "fingerprint": "patterns.fingerprint.FINGERPRINT",
    "stonework": "patterns.stonework.STONEWORK",
    "halftone": "patterns.halftone.HALFTONE",
    "strokes": "patterns.strokes.STROKES",
}
ELEMENTS: Lazy[ElementType] = Lazy("punchboard.elements", _ADDRESSES)
