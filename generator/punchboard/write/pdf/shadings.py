"""Colours and gradients in PDF's terms."""

from __future__ import annotations

from collections.abc import Callable
from itertools import pairwise

from punchboard.drawing.paint import Gradient
from punchboard.model.colours import Colour
from punchboard.write.numbers import number, numbers


def components(colour: Colour) -> str:
    # Rounded up, so that readers that truncate and readers that round both get the same byte back.
    return numbers(*(min(1.0, channel / 255 + 1e-6) if channel else 0 for channel in colour[:3]))


def alpha_shading(gradient: Gradient) -> str:
    return shading(gradient, "/DeviceGray", lambda colour: number(colour.alpha))


def shading(gradient: Gradient, space: str, format_: Callable[[Colour], str]) -> str:
    steps = [(a, b) for a, b in pairwise(gradient.stops) if a.offset < b.offset]
    functions = " ".join(
        "<< /FunctionType 2 /Domain [0 1] /N 1 "
        f"/C0 [{format_(a.colour)}] /C1 [{format_(b.colour)}] >>"
        for a, b in steps
    )
    bounds = numbers(*(start.offset for start, _ in steps[1:]))
    shape = "3 /Coords [0 0 0 0 0 1]" if gradient.radial else "2 /Coords [0 0 1 0]"
    return (
        f"<< /ShadingType {shape} /ColorSpace {space} /Extend [true true] "
        f"/Function << /FunctionType 3 /Domain [0 1] /Functions [{functions}] "
        f"/Bounds [{bounds}] /Encode [{'0 1 ' * len(steps)}] >> >>"
    )
