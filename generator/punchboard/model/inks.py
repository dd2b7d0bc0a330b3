"""How process inks look on coated paper: a small model, for when there is no ICC profile.

It blends the colours of the sixteen solid overprints, after Neugebauer. Colours are CIELAB, with
the paper as white.
"""

from __future__ import annotations

from collections.abc import Sequence

Inks = tuple[float, float, float, float]  # cyan, magenta, yellow and black, from 0 to 1
Triple = tuple[float, float, float]

# Near the aims of ISO 12647-2. An index is a sum: cyan 1, magenta 2, yellow 4, black 8.
_SOLIDS = (
    (100, 0, 0), (58, -39, -50), (51, 77, -2), (26, 23, -47),
    (94, -5, 99), (53, -68, 29), (50, 71, 51), (25, 0, 1),
    (17.5, 0, 0), (12, -9, -11), (13, 15, 2), (9, 6, -7),
    (17, -3, 12), (12, -14, 4), (13, 11, 8), (10, 0, 2),
)  # fmt: skip
# A half tint looks less than half way to its solid, by a quarter of this.
_SAG = (0.08, 0.1, 0.22, 0.33)
_BLACK_LIGHT = ((_SOLIDS[8][0] + 16) / 116) ** 3

# Between linear sRGB and XYZ under D50, with white at 1, 1, 1.
_TO_XYZ = ((0.45225, 0.39935, 0.1484), (0.2225, 0.71688, 0.06062), (0.01688, 0.11767, 0.86545))
_TO_RGB = ((3.02165, -1.61683, -0.40482), (-0.94373, 1.91613, 0.0276), (0.06938, -0.22899, 1.15961))


def lab_of_inks(inks: Sequence[float]) -> Triple:
    weights = [1.0]
    for ink, sag in zip(inks, _SAG, strict=True):
        cover = ink - sag * ink * (1 - ink)
        weights = [w * (1 - cover) for w in weights] + [w * cover for w in weights]
    lightness = a = b = 0.0
    for weight, solid in zip(weights, _SOLIDS, strict=True):
        if weight:
            lightness += weight * solid[0]
            a += weight * solid[1]
            b += weight * solid[2]
    return lightness, a, b


def lab_of_rgb(rgb: Sequence[int]) -> Triple:
    """As paper can show it: the screen's black becomes the black of the ink."""
    light = times(_TO_XYZ, [linear(channel / 255) for channel in rgb])
    x, y, z = ((_BLACK_LIGHT + (1 - _BLACK_LIGHT) * share) ** (1 / 3) for share in light)
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


def rgb_of_inks(inks: Sequence[float]) -> list[int]:
    lightness, a, b = lab_of_inks(inks)
    y = (lightness + 16) / 116
    light = [(n**3 - _BLACK_LIGHT) / (1 - _BLACK_LIGHT) for n in (y + a / 500, y, y - b / 200)]
    return [round(255 * encoded(min(1.0, max(0.0, n)))) for n in times(_TO_RGB, light)]


def linear(channel: float) -> float:
    return channel / 12.92 if channel <= 0.04045 else float(((channel + 0.055) / 1.055) ** 2.4)


def encoded(light: float) -> float:
    return light * 12.92 if light <= 0.0031308 else float(1.055 * light ** (1 / 2.4) - 0.055)


def times(matrix: Sequence[Triple], vector: Sequence[float]) -> list[float]:
    return [a * vector[0] + b * vector[1] + c * vector[2] for a, b, c in matrix]
