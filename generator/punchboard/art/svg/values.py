"""SVG's numbers, lengths, transforms and viewports, read to plain values."""

from __future__ import annotations

import math
import re

from punchboard.model.geometry import IDENTITY, Box, Matrix, fitted

FONT_SIZE = 16.0
PIXELS_A_MM = 96 / 25.4
PAPER_UNITS = {
    "pt": 96 / 72, "pc": 16.0, "mm": PIXELS_A_MM, "cm": 96 / 2.54, "in": 96.0, "q": PIXELS_A_MM / 4,
}  # fmt: skip

_NUMBER = r"[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][+-]?\d+)?"
_LENGTH = re.compile(rf"\s*+((?>{_NUMBER}))\s*+([a-zA-Z%]*)\s*")
_FUNCTION = re.compile(r"\b([a-zA-Z]\w*+)\s*+\(([^()]*+)\)")
_LENGTH_OR_ANGLE = re.compile(rf"({_NUMBER})([a-z%]*)")
_PIXELS = {"": 1.0, "px": 1.0, "rem": FONT_SIZE, **PAPER_UNITS}
_EMS = {"em": 1.0, "ex": 0.5, "ch": 0.5}
_DEGREES = {"deg": 1.0, "grad": 0.9, "rad": 180 / math.pi, "turn": 360.0}
_TRANSFORM_UNITS = {**_PIXELS, **_DEGREES}
_FARTHEST = 1e7


class NeedsPixels(Exception):
    """An object uses something that the display list cannot say. Its text says what."""


def numbers(text: str) -> list[float]:
    return [_finite(float(number)) for number in re.findall(_NUMBER, text)]


def words(text: str) -> list[str]:
    """The items of a list with commas or spaces."""
    return text.replace(",", " ").split()


def length(text: str, whole: float = 1.0, em: float = FONT_SIZE) -> float:
    """In user units. A percentage is of `whole`. Raises ValueError if it is no length."""
    match = _LENGTH.fullmatch(text)
    unit = match[2].lower() if match else ""
    if not match or not (unit in _PIXELS or unit in _EMS or unit == "%"):
        raise ValueError(text)
    scale = whole / 100 if unit == "%" else _PIXELS.get(unit) or _EMS[unit] * em
    return _finite(float(match[1]) * scale)


def angle(text: str) -> float:
    """In degrees, or 0 if it is no angle."""
    match = _LENGTH.fullmatch(text)
    return _finite(float(match[1]) * _DEGREES.get(match[2], 1.0)) if match else 0.0


def transform(text: str | None) -> Matrix:
    """Raises ValueError for a function or a unit that is unknown."""
    matrix = IDENTITY
    for name, arguments in _FUNCTION.findall(text or ""):
        matrix = _transform_function(name.lower(), _LENGTH_OR_ANGLE.findall(arguments)).then(matrix)
    return matrix if matrix is IDENTITY else Matrix(*map(_finite, matrix))


def _transform_function(name: str, arguments: list[tuple[str, str]]) -> Matrix:
    if any(unit not in _TRANSFORM_UNITS for _, unit in arguments):
        raise ValueError(name)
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
    raise ValueError(name)


def view_box(text: str | None) -> Box | None:
    view = numbers(text or "")
    return Box(*view) if len(view) == 4 and min(view[2:]) > 0 else None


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
