"""A colour and a symbol for each type of card, and stand-ins for icons that are not to hand."""

from __future__ import annotations

import colorsys
import itertools
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from zlib import crc32

from punchboard.model.colours import WHITE, Colour, parse_colour
from punchboard.model.problems import Fault
from punchboard.pieces.automatic.vocabulary import COLOUR_OF, ICON_OF, PALETTE, SHAPES
from punchboard.read.headings import plain

_LEAST_CONTRAST = 5.0
_GOLDEN_TURN = 0.381966


def colours_for(types: list[str]) -> dict[str, str]:
    return _distinct(types, _own_colour, PALETTE, _more_colours())


def symbols_for(types: list[str], has_icon: Callable[[str], bool]) -> dict[str, str]:
    letters = [f"alpha-{letter}-circle" for letter in "abcdefghijklmnopqrstuvwxyz"]
    return _distinct(types, lambda name: icon_for(name, has_icon), SHAPES, letters)


def spellings_of(types: list[str]) -> dict[str, str]:
    """The one spelling that stands for each, since `Spell`, `spell` and `Spell.` are one type."""
    first = {_folded(name): name for name in sorted(types, reverse=True)}
    return {name: first[_folded(name)] for name in types}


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
    types: list[str],
    own: Callable[[str], str | None],
    usual: Sequence[str],
    more: Iterable[str] = (),
) -> dict[str, str]:
    """Each type has what its name suggests, if that is free, and otherwise a spare one.

    That goes by its name and not by the rows' order, so that sorting a table or adding a type
    seldom makes a printed card look different.
    """
    spellings = spellings_of(types)
    types = list(dict.fromkeys(spellings.values()))
    owner: dict[str, str] = {}
    for name in sorted(types):
        if suggested := own(name):
            owner.setdefault(suggested, name)
    pool = [*usual, *itertools.islice(more, len(types))]
    for name in sorted(set(types) - set(owner.values())):
        start = crc32(name.encode(errors="replace")) % len(usual)
        free = (choice for choice in [*usual[start:], *pool] if choice not in owner)
        owner.setdefault(next(free, SHAPES[0]), name)
    chosen = {name: choice for choice, name in owner.items()}
    return {name: chosen.get(spelt, SHAPES[0]) for name, spelt in spellings.items()}


def _folded(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold().rstrip(".")


def _own_colour(name: str) -> str | None:
    if plain(name) in COLOUR_OF:
        return COLOUR_OF[plain(name)]
    with suppress(Fault):
        code = re.sub(r"^(0x)?(?=[0-9a-fA-F]{6}$)", "#", name)
        return _dark_enough(parse_colour(code)._replace(alpha=1.0))
    return None


def _more_colours() -> Iterator[str]:
    for step in itertools.count(1):
        shares = colorsys.hls_to_rgb(step * _GOLDEN_TURN % 1, 0.26 + step % 3 * 0.07, 0.5)
        red, green, blue = (round(255 * share) for share in shares)
        yield _dark_enough(Colour(red, green, blue))


def _dark_enough(colour: Colour) -> str:
    """It keeps its hue and its strength, so that pale colours do not all turn grey."""
    hue, lightness, saturation = colorsys.rgb_to_hls(*(share / 255 for share in colour[:3]))
    while colour.contrast(WHITE) < _LEAST_CONTRAST:
        lightness *= 0.95
        red, green, blue = (round(255 * s) for s in colorsys.hls_to_rgb(hue, lightness, saturation))
        colour = Colour(red, green, blue)
    return colour.hex
