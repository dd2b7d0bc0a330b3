"""How different two colours look, to most people and to the colour-blind."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from punchboard.model.colours import Colour

_Rows = Sequence[Sequence[float]]

# Linear sRGB to Björn Ottosson's Oklab, in which black and white are 1 apart.
_CONES = (
    (0.4122214708, 0.5363325363, 0.0514459929),
    (0.2119034982, 0.6806995451, 0.1073969566),
    (0.0883024619, 0.2817188376, 0.6299787005),
)
_OKLAB = (
    (0.2104542553, 0.7936177850, -0.0040720468),
    (1.9779984951, -2.4285922050, 0.4505937099),
    (0.0259040371, 0.7827717662, -0.8086757660),
)
# The luminance of a grey is its channels' linear value.
_LINEAR = tuple(Colour(level, level, level).luminance for level in range(256))
# Colours nearer than this were never meant to tell things apart.
_DISTINCT = 0.12


class Deficiency(NamedTuple):
    name: str
    matrix: _Rows  # on linear sRGB: Machado, Oliveira and Fernandes (2009), at full severity
    alike: float  # colours that come nearer than this are confused


DEFICIENCIES = (
    Deficiency(
        "red-green colour blindness (deuteranopia)",
        (
            (0.367322, 0.860646, -0.227968),
            (0.280085, 0.672501, 0.047413),
            (-0.011820, 0.042940, 0.968881),
        ),
        0.075,
    ),
    Deficiency(
        "red-green colour blindness (protanopia)",
        (
            (0.152286, 1.052583, -0.204868),
            (0.114503, 0.786281, 0.099216),
            (-0.003882, -0.048116, 1.051998),
        ),
        0.075,
    ),
    Deficiency(
        "blue-yellow colour blindness (tritanopia)",
        (
            (1.255528, -0.076749, -0.178779),
            (-0.078411, 0.930809, 0.147602),
            (0.004733, 0.691367, 0.303900),
        ),
        0.05,
    ),
)


def difference(one: Colour, other: Colour, deficiency: Deficiency | None = None) -> float:
    return 0.0 if one == other else math.dist(_seen(one, deficiency), _seen(other, deficiency))


def confused_by(pairs: Iterable[tuple[Colour, Colour]]) -> Deficiency | None:
    """Who can tell none of the pairs apart, though most people can tell one."""
    pairs = list(pairs)
    for deficiency in DEFICIENCIES:
        if all(difference(*pair, deficiency) < deficiency.alike for pair in pairs):
            return deficiency if any(difference(*pair) >= _DISTINCT for pair in pairs) else None
    return None


def _seen(colour: Colour, deficiency: Deficiency | None) -> list[float]:
    light = [_LINEAR[channel] for channel in colour[:3]]
    if deficiency:
        light = [min(1.0, max(0.0, channel)) for channel in _times(deficiency.matrix, light)]
    return _times(_OKLAB, [math.cbrt(cone) for cone in _times(_CONES, light)])


def _times(rows: _Rows, vector: Sequence[float]) -> list[float]:
    x, y, z = vector
    return [a * x + b * y + c * z for a, b, c in rows]
