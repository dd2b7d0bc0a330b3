"""From an SVG's font properties to a font that the game has."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress

from punchboard.art.svg.tree import StyledElement
from punchboard.model.problems import Fault
from punchboard.text.library import DEFAULT_FAMILY
from punchboard.text.shaping import Lettering
from punchboard.text.typeface import Typeface

_GENERIC = {
    "sans-serif": DEFAULT_FAMILY, "sans": DEFAULT_FAMILY, "system-ui": DEFAULT_FAMILY,
    "serif": "Libre Baskerville",
}  # fmt: skip
_WEIGHTS = {
    "thin": 100, "extralight": 200, "light": 300, "regular": 400, "roman": 400, "book": 400,
    "medium": 500, "semibold": 600, "bold": 700, "extrabold": 800, "black": 900, "heavy": 900,
}  # fmt: skip
# Illustrator and Affinity write a font's PostScript name, such as `PlayfairDisplay-BoldItalic`.
_POSTSCRIPT = re.compile(
    rf"(.+?)(?:Roman|PS)??(?:[- ]({'|'.join(_WEIGHTS)})? ?(italic|it|oblique)?)?(?:MT)?", re.I
)
_WORD_START = re.compile(r"(?<=[a-z])(?=[A-Z])")
_FEATURE = re.compile(r"""['"]([a-z0-9]{4})['"]\s*(0|off)?""")
_VARIED_WEIGHT = re.compile(r"""['"]wght['"]\s*(\d{3})""")
_LONGEST_LIST = 400
_STEPS_OF_A_SEARCH = 1000  # as a measure of the work of looking for a font in vain


def lettering_of(node: StyledElement) -> Lettering:
    """With a warning if the game has none of the fonts that it names."""
    style = node.style
    varied = _VARIED_WEIGHT.search(style.get("font-variation-settings", ""))
    asked = Lettering(
        weight=round(float(varied[1] if varied else style.get("font-weight", 400))),
        italic=style.get("font-style", "").startswith(("italic", "oblique")),
        tracking=node.length("letter-spacing", whole=node.font_size) / (node.font_size or 1),
        features=_features(node),
    )
    listed = style.get("font-family", "")[:_LONGEST_LIST].split(",")
    names = [name for each in listed if (name := each.strip(" '\""))]
    named = [name for name in names if name.lower() not in _GENERIC]
    fonts, missing = node.reading.files.fonts, node.reading.missing_fonts
    for lettering in (each for name in named for each in _meanings(name, asked)):
        if lettering.family not in missing:
            try:
                fonts.typeface(*lettering[:3])
            except Fault as fault:
                node.reading.spend(_STEPS_OF_A_SEARCH)
                missing[lettering.family] = fault.message
            else:
                return lettering
    family = next((_GENERIC[n.lower()] for n in names if n not in named), DEFAULT_FAMILY)
    if named:
        node.warn(f"this prints in {family}, since {missing[named[0]]}")
    return asked._replace(family=family)


def typeface_of(node: StyledElement) -> Typeface:
    return node.reading.files.fonts.typeface(*lettering_of(node)[:3])


def line_height_of(node: StyledElement) -> float:
    """In ems."""
    size = node.font_size or 1
    with suppress(ValueError):
        return max(0.5, min(5.0, float(node.style.get("line-height", ""))))
    return max(0.5, min(5.0, node.length("line-height", 1.25 * size, whole=size) / size))


def _meanings(name: str, asked: Lettering) -> Iterator[Lettering]:
    yield asked._replace(family=name)
    if parts := _POSTSCRIPT.fullmatch(name):
        yield asked._replace(
            family=_WORD_START.sub(" ", parts[1]),
            weight=_WEIGHTS.get((parts[2] or "").lower(), asked.weight),
            italic=asked.italic or bool(parts[3]),
        )


def _features(node: StyledElement) -> tuple[str, ...]:
    style = node.style
    settings = _FEATURE.findall(style.get("font-feature-settings", ""))
    features = ["-" * bool(off) + tag for tag, off in settings]
    variant = style.get("font-variant", "") + style.get("font-variant-caps", "")
    features += ["smcp"] * ("small-caps" in variant)
    return (*features, *["-kern"] * (style.get("font-kerning") == "none"))
