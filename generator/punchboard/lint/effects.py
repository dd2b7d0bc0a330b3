"""What blends, shadows and gradients do to the colours that the checks compare."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence

from punchboard.drawing.nodes import Shadow
from punchboard.drawing.traversal import Placing
from punchboard.model.colours import Colour

_Rgb = Sequence[float]


def blend_of(placing: Placing) -> str:
    modes = (effects.blend for effects, _ in placing.effects if effects.blend != "normal")
    return next(modes, "normal")


def blended(coat: Colour, ground: Colour, mode: str) -> Colour:
    """The colour that a coat takes from what is beneath it, by the formulas of CSS and PDF."""
    if mode == "normal":
        return coat
    below, above = ([level / 255 for level in colour[:3]] for colour in (ground, coat))
    if mode in _SEPARABLE:
        mixed: _Rgb = list(map(_SEPARABLE[mode], below, above))
    else:
        mixed = _WHOLE[mode](below, above)
    red, green, blue = (round(255 * min(1.0, max(0.0, share))) for share in mixed)
    return Colour(red, green, blue, coat.alpha)


def halo_of(shadow: Shadow, size: float) -> Colour:
    """A shadow as it is just outside the letters that cast it. `size` is theirs, in its units."""
    stem, gap = 0.12 * size, 0.03 * size
    offset, spread = math.hypot(shadow.x, shadow.y), max(shadow.blur / 2, 1e-6) * math.sqrt(2)
    # A stem is a bar that is blurred. One that is moved by less than its width still adjoins it.
    near = gap - min(offset, stem) if offset <= 2 * stem else gap + offset
    share = (math.erf((near + stem) / spread) - math.erf(near / spread)) / 2
    return shadow.colour._replace(alpha=shadow.colour.alpha * share)


def _screen(below: float, above: float) -> float:
    return below + above - below * above


def _hard_light(below: float, above: float) -> float:
    return 2 * below * above if above <= 0.5 else _screen(below, 2 * above - 1)


def _soft_light(below: float, above: float) -> float:
    if above <= 0.5:
        return below - (1 - 2 * above) * below * (1 - below)
    lighter = ((16 * below - 12) * below + 4) * below if below <= 0.25 else math.sqrt(below)
    return below + (2 * above - 1) * (lighter - below)


def _lightness(rgb: _Rgb) -> float:
    return 0.3 * rgb[0] + 0.59 * rgb[1] + 0.11 * rgb[2]


def _as_light_as(rgb: _Rgb, model: _Rgb) -> _Rgb:
    wanted = _lightness(model)
    strays = [share - _lightness(rgb) for share in rgb]
    limits = [(wanted if s < 0 else 1 - wanted) / abs(s) for s in strays if s]
    return [wanted + stray * min([1.0, *limits]) for stray in strays]


def _as_strong_as(rgb: _Rgb, model: _Rgb) -> _Rgb:
    scale = (max(model) - min(model)) / (max(rgb) - min(rgb) or 1)
    return [(share - min(rgb)) * scale for share in rgb]


_SEPARABLE: dict[str, Callable[[float, float], float]] = {
    "multiply": lambda below, above: below * above,
    "screen": _screen,
    "overlay": lambda below, above: _hard_light(above, below),
    "darken": min,
    "lighten": max,
    "color-dodge": lambda below, above: below / max(1 - above, 1e-9),
    "color-burn": lambda below, above: 1 - (1 - below) / max(above, 1e-9),
    "hard-light": _hard_light,
    "soft-light": _soft_light,
    "difference": lambda below, above: abs(below - above),
    "exclusion": lambda below, above: below + above - 2 * below * above,
}
_WHOLE: dict[str, Callable[[_Rgb, _Rgb], _Rgb]] = {
    "hue": lambda below, above: _as_light_as(_as_strong_as(above, below), below),
    "saturation": lambda below, above: _as_light_as(_as_strong_as(below, above), below),
    "color": lambda below, above: _as_light_as(above, below),
    "luminosity": _as_light_as,
}
