"""The styles of a rule book's text, which its page template may set."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from punchboard.layout.element import ElementType
from punchboard.layout.properties import Property
from punchboard.layout.typesetter import ALIGN, TYPE, TypeStyle
from punchboard.model.colours import WHITE, Colour, parse_colour
from punchboard.model.values import Value

BOOK_STYLE = ElementType(
    {
        **TYPE,
        "align": Property(ALIGN),
        "fill": Property(parse_colour),
        "stroke": Property(parse_colour),
    },
    draw=lambda _: (),
)

# Each is the body's style, at this share of its size and with these changes.
BOOK_STYLES: Mapping[str, tuple[float, Mapping[str, Value]]] = {
    "body": (1.0, {}),
    "h1": (2.1, {"weight": 700, "line_height": 1.1, "align": None}),
    "h2": (1.45, {"weight": 700, "line_height": 1.1, "align": None}),
    "h3": (1.1, {"weight": 700, "align": None}),
    "quote": (1.0, {"fill": Colour(242, 240, 235), "stroke": Colour(120, 120, 120)}),
    "table": (0.92, {"stroke": Colour(190, 190, 190), "align": None, "line_height": 1.15}),
    "caption": (0.85, {"italic": True, "align": "center", "line_height": 1.15}),
}


class BookStyle(NamedTuple):
    type: TypeStyle
    align: str | None
    fill: Colour | None
    stroke: Colour | None

    @property
    def colour_on_fill(self) -> Colour:
        own = self.type.colour
        return max((own, WHITE), key=self.fill.contrast) if self.fill else own


def book_styles(given: Mapping[str, Mapping[str, Value]]) -> dict[str, BookStyle]:
    """`given` holds only the keys that the template's styles set."""
    body = {name: prop.default for name, prop in BOOK_STYLE.properties.items()}
    body |= {"line_height": 1.28, **given.get("body", {})}
    styles = {}
    for name, (share, changes) in BOOK_STYLES.items():
        values = {**body, "size": body["size"] * share, "fill": None, "stroke": None, **changes}
        values |= given.get(name, {})
        styles[name] = BookStyle(
            TypeStyle.of(values), values["align"], values["fill"], values["stroke"]
        )
    return styles
