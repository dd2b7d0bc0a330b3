"""A QR code, with the clear margin that a scanner needs inside its box."""

from __future__ import annotations

from itertools import groupby

from punchboard.drawing.nodes import Group, Item, Shape
from punchboard.drawing.paths import Path, rectangle
from punchboard.layout.element import ElementType, Job, PropertyFault
from punchboard.layout.properties import Property
from punchboard.layout.running_text import warn_at
from punchboard.model.colours import BLACK, WHITE, parse_colour
from punchboard.model.geometry import Box, Matrix, fitted
from punchboard.model.problems import Fault
from punchboard.model.values import as_text

_MARGIN = 4  # modules, as the standard asks
_FINEST_MM = 0.25
_LEAST_CONTRAST = 2


def _draw(job: Job) -> list[Item]:
    if not job["value"]:
        return []
    ink, ground = job["color"], job["fill"]
    if ground.alpha and ink.contrast(ground) < _LEAST_CONTRAST:
        message = "this is too like the code's 'fill' to be scanned; change one of them"
        raise PropertyFault("color", Fault(message))
    rows = _modules(job["value"])
    view, box = Box(0, 0, len(rows), len(rows)).grown(_MARGIN), fitted(1, 1, job.box)
    if box.width < _FINEST_MM * view.width:
        needed = f"{_FINEST_MM * view.width:.1f} mm"
        warn_at(job, "value", f"this code is too fine to scan; shorten it, or give it {needed}")
    strips = []
    for y, row in enumerate(rows):
        for is_dark, alike in groupby(range(len(row)), row.__getitem__):
            xs = list(alike)
            strips += [rectangle(Box(xs[0], y, len(xs), 1))] * is_dark
    shapes = [Shape(rectangle(view), ground)] * bool(ground.alpha) + [
        Shape(Path.joined(strips), ink)
    ]
    # As a face of its own it is finished art, which low ink does not fade.
    return [Group(tuple(shapes), Matrix.between(view, box), is_face=True)]


def _modules(text: str) -> list[list[int]]:
    import segno  # Only a game with a code waits for it.

    try:
        code = segno.make_qr(text, error="m", encoding="utf-8")
    except segno.DataOverflowError:
        raise Fault(f"{len(text):,} characters are more than a QR code holds") from None
    return [list(row) for row in code.matrix]


QR = ElementType(
    {
        "value": Property(as_text, "", required=True),
        "color": Property(parse_colour, BLACK),
        "fill": Property(parse_colour, WHITE),
    },
    _draw,
    is_square=True,
)
