"""SVG's attributes and style sheets, read to plain values."""

from __future__ import annotations

import math
import re
from xml.etree.ElementTree import Element

import cssselect2
import svgelements
import tinycss2
from tinycss2 import color3

from punchboard.model.colours import Colour
from punchboard.model.geometry import IDENTITY, Box, Matrix, fitted

HREFS = ("href", "{http://www.w3.org/1999/xlink}href")

Style = dict[str, str]

_NUMBER = r"[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][+-]?\d+)?"
_LENGTH = re.compile(rf"\s*({_NUMBER})\s*+(px|pt|pc|mm|cm|in|%)?\s*")
_PIXELS = {"pt": 96 / 72, "pc": 16.0, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96.0}
_DEFAULT_SIZE = 100.0
_FARTHEST = 1e7


class NeedsPixels(Exception):
    """The art uses something that the display list cannot say. Its text says what."""


def tag_of(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def link_of(element: Element) -> str:
    return next((element.attrib[key].strip() for key in HREFS if key in element.attrib), "")


def styles_of(root: Element) -> dict[Element, Style]:
    """What each element says of itself: its attributes, then style sheets, then its `style`."""
    matcher = cssselect2.Matcher()
    for sheet in (element for element in root.iter() if tag_of(element) == "style"):
        for rule in tinycss2.parse_stylesheet(sheet.text or "", True, True):
            if rule.type == "qualified-rule":
                try:
                    for selector in cssselect2.compile_selector_list(rule.prelude):
                        matcher.add_selector(selector, _declarations(rule.content))
                except (cssselect2.SelectorError, SyntaxError):
                    continue  # CSS ignores a rule that it cannot read
    styles = {}
    for wrapper in cssselect2.ElementWrapper.from_xml_root(root).iter_subtree():
        element = wrapper.etree_element
        style = styles[element] = {key: text.strip() for key, text in element.attrib.items()}
        for *_, declarations in matcher.match(wrapper):
            style |= declarations
        style |= _declarations(element.get("style", ""))
    return styles


def _declarations(source: object) -> Style:
    found = tinycss2.parse_declaration_list(source)
    return {
        d.lower_name: tinycss2.serialize(d.value).strip() for d in found if d.type == "declaration"
    }


def numbers(text: str) -> list[float]:
    return [_finite(float(number)) for number in re.findall(_NUMBER, text)]


def length(text: str | None, whole: float = 1.0, default: float = 0.0) -> float:
    if not text or text in ("auto", "none"):
        return default
    match = _LENGTH.fullmatch(text)
    if not match:
        raise NeedsPixels(f"the length '{text[:20]}'")
    return _finite(
        float(match[1]) * (whole / 100 if match[2] == "%" else _PIXELS.get(match[2], 1.0))
    )


def share(text: str | None) -> float:
    return min(1.0, max(0.0, length(text, default=1.0)))


def colour(text: str, current: Colour) -> Colour:
    parsed = color3.parse_color(text)
    if parsed is None:
        raise NeedsPixels(f"the colour '{text[:20]}'")
    if isinstance(parsed, str):
        return current
    red, green, blue = (round(255 * min(1, max(0, channel))) for channel in parsed[:3])
    return Colour(red, green, blue, parsed[3])


def transform(text: str | None) -> Matrix:
    if not text or text == "none":
        return IDENTITY
    try:
        m = svgelements.Matrix(text)
        return Matrix(*(_finite(float(n)) for n in (m.a, m.b, m.c, m.d, m.e, m.f)))
    except (ValueError, TypeError, IndexError, AttributeError):
        raise NeedsPixels("a transform of an unusual form") from None


def view_of(element: Element) -> Box:
    view = numbers(element.get("viewBox", ""))
    if len(view) == 4 and min(view[2:]) > 0:
        return Box(*view)
    sides = [element.get(side, "") for side in ("width", "height")]
    width, height = (length(s, _DEFAULT_SIZE) if _LENGTH.fullmatch(s) else 0 for s in sides)
    return Box(0, 0, *(side if side > 0 else _DEFAULT_SIZE for side in (width, height)))


def viewport(view: Box, box: Box, aspect: str) -> Matrix:
    """Where `view` goes in `box`, by the rules of `preserveAspectRatio`."""
    if aspect.startswith("none"):
        return Matrix.between(view, box)
    target = fitted(view.width, view.height, box, cover="slice" in aspect)
    x = box.x if "xMin" in aspect else box.right - target.width if "xMax" in aspect else target.x
    y = box.y if "YMin" in aspect else box.bottom - target.height if "YMax" in aspect else target.y
    return Matrix.between(view, target._replace(x=x, y=y))


def _finite(number: float) -> float:
    return max(-_FARTHEST, min(number, _FARTHEST)) if not math.isnan(number) else 0.0
