"""A colour and a symbol for each type of card, and stand-ins for icons that are not to hand."""

from __future__ import annotations

import colorsys
import itertools
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress

from punchboard.layout.automatic.vocabulary import COLOUR_OF, ICON_OF, PALETTE, SHAPES
from punchboard.model.colours import BLACK, WHITE, Colour, parse_colour
from punchboard.model.problems import Fault
from punchboard.read.headings import plain

_LEAST_CONTRAST = 5.0
_GOLDEN_TURN = 0.381966


def colours_for(types: list[str]) -> dict[str, str]:
    return _distinct(types, _own_colour, itertools.chain(PALETTE, _more_colours()))


def symbols_for(types: list[str], has_icon: Callable[[str], bool]) -> dict[str, str]:
    letters = [f"alpha-{letter}-circle" for letter in "abcdefghijklmnopqrstuvwxyz"]
    return _distinct(types, lambda name: icon_for(name, has_icon), [*SHAPES, *letters])


def icon_for(name: str, has_icon: Callable[[str], bool] = lambda _: False) -> str | None:
    """An icon for one of the name's words. In `pirate-cannon`, the last says what the thing is."""
    for word in reversed([plain(word) for word in re.findall(r"[^\W_]+", name)]):
        for form in (word, word.removesuffix("s")):
            if form in ICON_OF:
                return ICON_OF[form]
            if len(form) > 2 and has_icon(form):
                return form
    return None


def _distinct(
    types: list[str], own: Callable[[str], str | None], spare: Iterable[str]
) -> dict[str, str]:
    """Each type has what its name suggests, if that is free, and otherwise the next spare one."""
    owner: dict[str, str] = {}
    for name in types:
        if suggested := own(name):
            owner.setdefault(suggested, name)
    chosen = {name: suggested for suggested, name in owner.items()}
    free = (choice for choice in spare if choice not in owner)
    return {name: chosen.get(name) or next(free, SHAPES[0]) for name in types}


def _own_colour(name: str) -> str | None:
    if plain(name) in COLOUR_OF:
        return COLOUR_OF[plain(name)]
    with suppress(Fault):
        return _dark_enough(parse_colour(name)._replace(alpha=1.0))
    return None


def _more_colours() -> Iterator[str]:
    for step in itertools.count(1):
        shares = colorsys.hls_to_rgb(step * _GOLDEN_TURN % 1, 0.26 + step % 3 * 0.07, 0.5)
        red, green, blue = (round(255 * share) for share in shares)
        yield _dark_enough(Colour(red, green, blue))


def _dark_enough(colour: Colour) -> str:
    while colour.contrast(WHITE) < _LEAST_CONTRAST:
        colour = colour.mixed(BLACK, 0.08)
    return colour.hex
