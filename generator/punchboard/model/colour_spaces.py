"""The spaces of CSS's `color()`, such as the Display P3 that Figma writes, converted to sRGB."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence

from punchboard.model.inks import Triple, encoded, linear, times


def _rec2020(value: float) -> float:
    return value / 4.5 if value < 0.08124 else math.pow((value + 0.0993) / 1.0993, 1 / 0.45)


# For each space: from a channel to linear light, and from that to linear sRGB.
_SPACES: dict[str, tuple[Callable[[float], float], tuple[Triple, Triple, Triple]]] = {
    "srgb-linear": (float, ((1, 0, 0), (0, 1, 0), (0, 0, 1))),
    "display-p3": (
        linear,
        ((1.22494, -0.22494, 0), (-0.04206, 1.04206, 0), (-0.01964, -0.07864, 1.09828)),
    ),
    "a98-rgb": (
        lambda value: math.pow(value, 563 / 256),
        ((1.39836, -0.39836, 0), (0, 1, 0), (0, -0.04293, 1.04293)),
    ),
    "prophoto-rgb": (
        lambda value: value / 16 if value <= 1 / 32 else math.pow(value, 1.8),
        ((2.0344, -0.7276, -0.3068), (-0.2288, 1.2317, -0.0029), (-0.0086, -0.1532, 1.1618)),
    ),
    "rec2020": (
        _rec2020,
        ((1.6605, -0.5876, -0.0729), (-0.1245, 1.1329, -0.0084), (-0.0181, -0.1006, 1.1187)),
    ),
    "xyz-d65": (
        float,
        ((3.24097, -1.53738, -0.49861), (-0.96924, 1.87597, 0.04156), (0.05563, -0.20398, 1.05697)),
    ),
    "xyz-d50": (
        float,
        ((3.13414, -1.61739, -0.49066), (-0.9788, 1.91625, 0.03344), (0.07196, -0.22898, 1.40539)),
    ),
}  # fmt: skip
# Between linear sRGB and the response of the eye's three kinds of cone, as Oklab has it.
_TO_CONES = ((0.41222, 0.53633, 0.05145), (0.2119, 0.6807, 0.1074), (0.0883, 0.28172, 0.62998))
_FROM_CONES = (
    (4.07674, -3.30771, 0.23097), (-1.26844, 2.60976, -0.34132), (-0.0042, -0.70342, 1.70762),
)  # fmt: skip


def srgb_of(space: str, channels: Sequence[float]) -> Sequence[float]:
    """From 0 to 1 for a colour that sRGB has, and beyond for one that it lacks."""
    if space == "srgb":
        return channels
    to_light, matrix = _SPACES[space]
    light = [math.copysign(to_light(abs(channel)), channel) for channel in channels]
    return [math.copysign(encoded(abs(share)), share) for share in times(matrix, light)]


def mixed_in_oklab(one: Sequence[float], other: Sequence[float], share: float) -> list[float]:
    """Of two colours as `srgb_of` gives them. Oklab's axes are sums of these cube roots."""
    first, last = (
        map(math.cbrt, times(_TO_CONES, [math.copysign(linear(abs(n)), n) for n in colour]))
        for colour in (one, other)
    )
    cones = [(a + (b - a) * share) ** 3 for a, b in zip(first, last, strict=True)]
    return [encoded(light) for light in times(_FROM_CONES, cones)]
