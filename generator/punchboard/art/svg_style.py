"""SVG's attributes and style sheets, read to plain values."""

from __future__ import annotations

import math
import re
from xml.etree.ElementTree import Element

import cssselect2
import tinycss2

from punchboard.model.colours import Colour, css_colour
from punchboard.model.geometry import IDENTITY, Box, Matrix, fitted

HREFS = ("href", "{http://www.w3.org/1999/xlink}href")

Style = dict[str, str]

_NUMBER = r"[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][+-]?\d+)?"
_LENGTH = re.compile(rf"\s*({_NUMBER})\s*+(px|pt|pc|mm|cm|in|%)?\s*")
_PIXELS = {"pt": 96 / 72, "pc": 16.0, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96.0}
_FUNCTION = re.compile(r"\b([a-zA-Z]\w*+)\s*+\(([^()]*+)\)")
_LENGTH_OR_ANGLE = re.compile(rf"({_NUMBER})([a-z%]*)")
_DEGREES = {"deg": 1.0, "grad": 0.9, "rad": 180 / math.pi, "turn": 360.0}
_TRANSFORM_UNITS = {"": 1.0, "px": 1.0, **_PIXELS, **_DEGREES}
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
    if text.strip().lower() == "currentcolor":
        return current
    if (parsed := css_colour(text)) is None:
        raise NeedsPixels(f"the colour '{text[:20]}'")
    return parsed


def transform(text: str | None) -> Matrix:
    matrix = IDENTITY
    for name, arguments in _FUNCTION.findall(text or ""):
        matrix = _transform_function(name.lower(), _LENGTH_OR_ANGLE.findall(arguments)).then(matrix)
    return matrix if matrix is IDENTITY else Matrix(*map(_finite, matrix))


def _transform_function(name: str, arguments: list[tuple[str, str]]) -> Matrix:
    if any(unit not in _TRANSFORM_UNITS for _, unit in arguments):
        raise NeedsPixels("a transform of an unusual form")
    match name, [_finite(float(number) * _TRANSFORM_UNITS[unit]) for number, unit in arguments]:
        case "matrix", [a, b, c, d, e, f]:
            return Matrix(a, b, c, d, e, f)
        case ("translate" | "translatex", [x]):
            return Matrix.move(x, 0)
        case "translatey", [y]:
            return Matrix.move(0, y)
        case "translate", [x, y]:
            return Matrix.move(x, y)
        case "scale", [factor]:
            return Matrix.scale(factor, factor)
        case "scale", [x, y]:
            return Matrix.scale(x, y)
        case "scalex", [x]:
            return Matrix.scale(x, 1)
        case "scaley", [y]:
            return Matrix.scale(1, y)
        case "rotate", [angle]:
            return Matrix.turn(angle)
        case "rotate", [angle, x, y]:
            return Matrix.turn(angle, (x, y))
        case "skewx", [angle]:
            return Matrix(c=math.tan(math.radians(angle)))
        case "skewy", [angle]:
            return Matrix(b=math.tan(math.radians(angle)))
    raise NeedsPixels("a transform of an unusual form")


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
