"""Moving a length while it keeps the form that its author gave it."""

from __future__ import annotations

import re

from punchboard.editor.layers import Layer, is_computed
from punchboard.model.lengths import parse_length
from punchboard.model.source import Node

WHOLE = ("0", "0", "100%", "100%")
SIDES = ("x", "y", "width", "height")

_TERM = re.compile(r'\s*([+-]?)\s*(-?[\d.]+)(\s*[a-z"%]*)', re.IGNORECASE)
# These mean the middle and the far edge, which an offset keeps and another share would lose.
_LANDMARKS = ("50%", "100%")


def typed_sides(layer: Layer) -> list[str | None]:
    """Its x, y, width and height as typed. None for one that an expression sets."""
    box = layer.value("box")
    sides: list[str | None] = list(WHOLE)
    if box:
        is_four = isinstance(box.content, list) and len(box.content) == len(SIDES)
        sides = [_plain(side) for side in box.items("box")] if is_four else [None] * len(SIDES)
    for index, key in enumerate(SIDES[2:], 2):
        if node := layer.value(key):
            sides[index] = _plain(node)
    return sides


def shifted(typed: str, by: float, now: float) -> str:
    """The length, `by` millimetres longer. `now` is what it comes to at present."""
    if typed == "auto":
        return decimal(now + by, 1)
    length, terms = parse_length(typed), list(_TERM.finditer(typed))
    absolute = next((term for term in reversed(terms) if "%" not in term[3]), None)
    if absolute is None:
        whole = now / length.share if length.share else 0
        if whole > 0 and typed not in _LANDMARKS:
            return f"{decimal(100 * (now + by) / whole, 1)}%"
        return _joined(typed, decimal(by, 2), "", "")
    sign, amount, unit = absolute.groups()
    size = parse_length(f"1{unit}").mm
    places = 3 if size > 1 else 2 if size == 1 else 1
    new = decimal(float(amount) * (-1 if sign == "-" else 1) + by / size, places)
    return _joined(typed[: absolute.start()], new, unit.rstrip(), typed[absolute.end() :])


def decimal(number: float, places: int) -> str:
    return f"{round(number, places) + 0.0:.{places}f}".rstrip("0").rstrip(".")


def _joined(before: str, amount: str, unit: str, after: str) -> str:
    after = f" {after.strip()}".rstrip()
    if not before.strip():
        return amount + unit + after
    term = (
        "" if amount == "0" else f" {'-' if amount[0] == '-' else '+'} {amount.lstrip('-')}{unit}"
    )
    return before.rstrip() + term + after


def _plain(node: Node) -> str | None:
    return node.content if isinstance(node.content, str) and not is_computed(node) else None
