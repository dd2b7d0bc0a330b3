"""A product's die: where its panels lie on the vendor's image, and where that is cut and folded."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from typing import NamedTuple

from punchboard.drawing.nodes import Guides
from punchboard.drawing.outlines import grown
from punchboard.drawing.paths import Path, polyline
from punchboard.layout.properties import list_of, number
from punchboard.model.geometry import Box, Matrix, Point
from punchboard.model.lengths import INCH
from punchboard.model.problems import Fault, located
from punchboard.model.source import Section, one_of
from punchboard.model.values import Value, as_list, described

DIE_KEYS = ("panels", "notches", "creases")
# Print-on-demand vendors give their templates, and take their images, at this resolution.
VENDOR_DPI = 300

_PIXEL_MM = INCH / VENDOR_DPI
_ARC_STEPS = 48
# Panels are grown by this much before they are joined, so that rounding leaves no cracks.
_WELD_MM = 0.005


class DiePanel(NamedTuple):
    """In millimetres from the top left of the image."""

    box: Box
    style: str = ""  # upside-down, round-top or round-bottom

    @property
    def turn(self) -> int:
        return 180 if self.style == "upside-down" else 0

    @property
    def points(self) -> list[Point]:
        """Clockwise. A round end is half of a circle, flattened if the panel is too low for one."""
        if not self.style.startswith("round"):
            return list(self.box.corners)
        (x, y), across = self.box.centre, self.box.width / 2
        down = min(across, self.box.height)
        angles = (math.pi * step / _ARC_STEPS for step in range(_ARC_STEPS + 1))
        head = [(x - across * math.cos(a), self.box.y + down * (1 - math.sin(a))) for a in angles]
        turn = Matrix.turn(180 if self.style == "round-bottom" else 0, (x, y))
        return [turn.point(*point) for point in (*head, *self.box.corners[2:])]


class Die(NamedTuple):
    panels: Mapping[str, DiePanel]
    notches: tuple[DiePanel, ...] = ()  # cut out of the panels
    creases: tuple[Path, ...] = ()  # beside those where two panels meet

    def guides(self) -> Guides:
        outer = grown((panel.points for panel in self.panels.values()), _WELD_MM).polylines
        # A ring that runs the other way round is a hole. Each is a little larger than the weld.
        holes = [grown([n.points], 2 * _WELD_MM).polylines[0][::-1] for n in self.notches]
        return Guides(grown([*outer, *holes], -_WELD_MM), (*self._hinges(), *self.creases))

    def _hinges(self) -> Iterator[Path]:
        for one, other in combinations(self.panels.values(), 2):
            shared = one.box.grown(_WELD_MM).overlap(other.box.grown(_WELD_MM))
            if shared and max(shared[2:]) > _PIXEL_MM:
                line = shared.grown(-_WELD_MM)
                yield polyline([(line.x, line.y), (line.right, line.bottom)])


def read_die(section: Section, pixels: Sequence[int] | None, needed: Sequence[str]) -> Die | None:
    """None for a product whose piece is simply centred on its image. `needed` names its panels."""
    given = [key for key in DIE_KEYS if key in section]
    if not given:
        return None
    if not pixels:
        message = f"'{given[0]}' is measured on the image, so this product needs 'pixels' too"
        raise Fault(message, section.place_of(given[0]))
    image = Box(0, 0, pixels[0] * _PIXEL_MM, pixels[1] * _PIXEL_MM)
    panels = {}
    for name, node in section.entries("panels").items():
        with located(node.place):
            panels[name] = _panel(node.value())
        if not image.contains(panels[name].box):
            message = f"the panel '{name}' runs off an image of {pixels[0]} x {pixels[1]} px"
            raise Fault(message, section.place_of("pixels"))
    if missing := [name for name in needed if name not in panels]:
        example = f"`panels: {{{missing[0]}: [left, top, right, bottom]}}`"
        message = f"this product needs the panel '{missing[0]}', as {example}"
        raise Fault(message, section.place_of("panels"))
    return Die(
        panels,
        section.get("notches", list_of(_panel), ()),
        section.get("creases", list_of(_crease), ()),
    )


def _panel(value: Value) -> DiePanel:
    entries = as_list(value)
    if len(entries) in (4, 5):
        left, top, right, bottom = map(_length, entries[:4])
        if min(right - left, bottom - top) > _PIXEL_MM / 2:
            style = map(one_of("upside-down", "round-top", "round-bottom"), entries[4:])
            return DiePanel(Box(left, top, right - left, bottom - top), *style)
    raise Fault(f"expected [left, top, right, bottom] in pixels, not {described(value)}")


def _crease(value: Value) -> Path:
    ends = list_of(_length)(value)
    if len(ends) != 4 or ends[:2] == ends[2:]:
        raise Fault(f"expected a line's two ends, [x, y, x, y] in pixels, not {described(value)}")
    return polyline([(ends[0], ends[1]), (ends[2], ends[3])])


def _length(pixels: Value) -> float:
    return number(0, 100_000)(pixels) * _PIXEL_MM
