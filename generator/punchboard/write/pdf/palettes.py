"""How a PDF writes colour: as RGB, as process inks, or as spot colours."""

from __future__ import annotations

import re
from collections.abc import Mapping
from functools import cache
from itertools import pairwise

from punchboard.drawing.nodes import Shape
from punchboard.drawing.paint import Gradient, Stop
from punchboard.model.colours import BLACK, Colour
from punchboard.model.inks import Inks
from punchboard.write.numbers import numbers
from punchboard.write.pdf.shadings import components, shading
from punchboard.write.separation import Separation

_BLACK_INK = "0 0 0 1"
# Type this dark and this grey is meant as black, and would blur if four plates had to meet in it.
_DARK, _GREY = 48, 20
# A black shape at least this large both ways gets other inks beneath it.
_LARGE_MM = 12.0
_STEPS_A_BLEND = 8


class Palette:
    """RGB, just as it was written."""

    resources = ""
    strokes_overprint = False
    separation: Separation | None = None  # for pictures

    def __init__(self) -> None:
        self._components = cache(self._format)

    def _format(self, colour: Colour) -> str:
        return components(colour)

    def fill(self, colour: Colour, shape: Shape) -> str:
        return f"{self._components(colour)} rg"

    def stroke(self, colour: Colour) -> str:
        return f"{self._components(colour)} RG"

    def text(self, colour: Colour) -> tuple[str, bool]:
        """With whether it overprints."""
        return f"{self._components(colour)} rg", False

    def shading(self, gradient: Gradient) -> str:
        return shading(gradient, "/DeviceRGB", self._components)


class ProcessPalette(Palette):
    def __init__(self, separation: Separation, rich_black: Inks, *, overprint: bool) -> None:
        super().__init__()
        self.separation = self._separation = separation
        self._rich_black = numbers(*rich_black)
        self._overprint = overprint

    def _format(self, colour: Colour) -> str:
        return numbers(*self._separation.inks(colour))

    def fill(self, colour: Colour, shape: Shape) -> str:
        is_ground = colour == BLACK and shape.role == "plain"
        if is_ground and min(shape.path.bounds[2:]) >= _LARGE_MM:
            return f"{self._rich_black} k"
        return f"{self._components(colour)} k"

    def stroke(self, colour: Colour) -> str:
        return f"{self._components(colour)} K"

    def text(self, colour: Colour) -> tuple[str, bool]:
        lightest, darkest = max(colour[:3]), min(colour[:3])
        is_black = not colour.cmyk and lightest <= _DARK and lightest - darkest <= _GREY
        inks = _BLACK_INK if is_black else self._components(colour)
        return f"{inks} k", self._overprint and inks == _BLACK_INK and colour.alpha == 1

    def shading(self, gradient: Gradient) -> str:
        # A straight line between two colours is a curve between their inks.
        stops = []
        for start, end in pairwise(gradient.stops):
            shares = (step / _STEPS_A_BLEND for step in range(1, _STEPS_A_BLEND))
            span = end.offset - start.offset
            steps = (
                Stop(start.offset + span * n, start.colour.mixed(end.colour, n)) for n in shares
            )
            stops += [start, *steps, end]
        return shading(gradient._replace(stops=tuple(stops)), "/DeviceCMYK", self._components)


class SpotPalette(Palette):
    """For drawings of lines alone. Each colour stands for a named plate, and overprints."""

    strokes_overprint = True

    def __init__(self, plates: Mapping[Colour, str]) -> None:
        """The colours have exact inks, which are how a viewer shows the plates."""
        super().__init__()
        self._names = {colour: f"/P{index}" for index, colour in enumerate(plates)}
        spaces = (
            f"{self._names[colour]} [/Separation {_pdf_name(plate)} /DeviceCMYK << /FunctionType 2 "
            f"/Domain [0 1] /N 1 /C0 [0 0 0 0] /C1 [{numbers(*(n / 100 for n in colour.cmyk))}] >>]"
            for colour, plate in plates.items()
        )
        self.resources = f" /ColorSpace << {' '.join(spaces)} >>"

    def stroke(self, colour: Colour) -> str:
        return f"{self._names[colour]} CS 1 SCN"


def _pdf_name(text: str) -> str:
    escaped = re.sub(rb"[^A-Za-z0-9_-]", lambda match: b"#%02X" % ord(match[0]), text.encode())
    return f"/{escaped.decode()}"
