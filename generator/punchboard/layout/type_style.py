"""The keys that say how type looks, for a whole text and for a few words in it."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from typing import NamedTuple

from punchboard.layout.properties import Property, integer, list_of, number
from punchboard.model.colours import BLACK, Colour, parse_colour
from punchboard.model.lengths import POINT, parse_type_size
from punchboard.model.problems import Fault
from punchboard.model.source import one_of
from punchboard.model.values import Flag, Value, as_flag, as_text, described, is_number
from punchboard.text.chunks import Lettering
from punchboard.text.library import DEFAULT_FAMILY
from punchboard.text.runs import PLAIN, RunStyle

_WEIGHTS = {
    "thin": 100, "light": 300, "normal": 400, "regular": 400, "medium": 500, "semibold": 600,
    "bold": 700, "extrabold": 800, "black": 900,
}  # fmt: skip
CASES: Mapping[str, Callable[[str], str]] = {"upper": str.upper, "lower": str.lower}


def _weight(value: Value) -> int:
    return integer(100, 900)(value) if is_number(value) else _WEIGHTS[one_of(*_WEIGHTS)(value)]


def _feature(value: Value) -> str:
    if not re.fullmatch("-?[a-z0-9]{4}", as_text(value)):
        raise Fault(f"expected an OpenType feature such as smcp or tnum, not {described(value)}")
    return as_text(value)


def _line(value: Value) -> Colour | bool:
    """Yes, no, or its colour."""
    return bool(value) if isinstance(value, Flag | bool) else parse_colour(value)


TYPE = {
    "size": Property(parse_type_size, 9 * POINT),
    "min_size": Property(parse_type_size),
    "color": Property(parse_colour, BLACK),
    "font": Property(as_text, DEFAULT_FAMILY),
    "weight": Property(_weight, 400),
    "italic": Property(as_flag, False),
    "line_height": Property(number(0.5, 5), 1.2),
    "tracking": Property(number(-0.2, 2), 0.0),
    "case": Property(one_of(*CASES)),
    "features": Property(list_of(_feature), ()),
    "icon_color": Property(parse_colour),
    "markup": Property(as_flag, True),
    "keywords": Property(as_flag),
    "underline": Property(_line),
    "strike": Property(_line),
    "highlight": Property(parse_colour),
    "raise": Property(number(-2, 2)),
    "hyphenate": Property(as_flag, False),
    "even_lines": Property(as_flag, False),
    "quotes": Property(one_of("straight", "curly"), "straight"),
}
ALIGN = one_of("left", "center", "right", "justify")

# The keys that a style may give to a few words, each with its field in a RunStyle.
RUN_KEYS = {
    "font": "family", "weight": "weight", "italic": "italic", "tracking": "tracking",
    "features": "features", "case": "case", "size": "scale", "raise": "rise", "color": "colour",
    "icon_color": "icon_colour", "underline": "underline", "strike": "strike",
    "highlight": "highlight",
}  # fmt: skip


def run_value(key: str, value: Value, text_size: float) -> Value:
    """A size, in points or in percent, becomes a share of the text's, so they shrink together."""
    if key != "size":
        return TYPE[key].parse(value)
    if isinstance(value, str) and value.endswith("%"):
        return number(0.05, 20)(value)
    return parse_type_size(value) / text_size


class TypeStyle(NamedTuple):
    lettering: Lettering = Lettering()
    size: float = 9 * POINT
    colour: Colour = BLACK
    line_height: float = 1.2
    min_size: float | None = None
    case: str | None = None
    icon_colour: Colour | None = None
    markup: bool = True
    keywords: bool | None = None  # None leaves it to where the text stands
    decoration: RunStyle = PLAIN
    curls_quotes: bool = False
    hyphenates: bool = False
    has_even_lines: bool = False
    is_justified: bool = False
    has_lists: bool = False
    paragraph_gap: float = 0.0  # ems

    @classmethod
    def of(cls, values: Mapping[str, Value]) -> TypeStyle:
        """From the properties in TYPE, and those of paragraphs where there are any."""
        v = values
        lettering = Lettering(v["font"], v["weight"], v["italic"], v["tracking"], v["features"])
        decoration = PLAIN
        if v["underline"] or v["strike"] or v["highlight"] or v["raise"]:
            decoration = RunStyle(
                rise=v["raise"], underline=v["underline"], strike=v["strike"],
                highlight=v["highlight"],
            )  # fmt: skip
        return cls(
            lettering, v["size"], v["color"], v["line_height"], v["min_size"], v["case"],
            v["icon_color"], v["markup"], v["keywords"], decoration, v["quotes"] == "curly",
            v["hyphenate"], v["even_lines"], v.get("align") == "justify", v.get("lists", False),
            v.get("paragraph_gap", 0.0),
        )  # fmt: skip
