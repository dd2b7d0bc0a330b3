"""What may set a few words apart from the text round them, and art that stands among words."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from punchboard.drawing.nodes import Item
from punchboard.model.colours import Colour
from punchboard.model.geometry import Box


class RunStyle(NamedTuple):
    """None leaves a thing as it is round about. Lengths are shares of the whole text's size."""

    family: str | None = None
    weight: int | None = None
    italic: bool | None = None
    tracking: float | None = None
    features: tuple[str, ...] | None = None
    case: str | None = None
    scale: float | None = None
    rise: float | None = None
    colour: Colour | None = None
    icon_colour: Colour | None = None
    underline: Colour | bool | None = None  # True takes the colour of the words
    strike: Colour | bool | None = None
    highlight: Colour | None = None
    keeps_number: bool | None = None  # no line ends just before a number in it

    def within(self, outer: RunStyle) -> RunStyle:
        if self is PLAIN or outer is PLAIN:
            return outer if self is PLAIN else self
        return RunStyle._make(b if a is None else a for a, b in zip(self, outer, strict=True))


PLAIN = RunStyle()


class Inset(NamedTuple):
    """A symbol or a picture in a line. Its measures are in ems, from the pen on the baseline."""

    width: float
    box: Box
    draw: Callable[[Box, Colour], Item]  # given its place, and the colour of icons there
