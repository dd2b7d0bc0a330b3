"""The kinds of component, and what each is unless the game says otherwise."""

from __future__ import annotations

from typing import NamedTuple

from punchboard.model.values import Value


class Kind(NamedTuple):
    nouns: tuple[str, str]  # one, and several
    stock: str
    size: Value  # as a game would write it
    template: str  # the built-in one
    keys: tuple[str, ...] = ()  # beyond those that every component has


AUTOMATIC_CARD = "builtin:card"
AUTOMATIC_BACK = "builtin:card-back"

_FLAT = ("shape", "corner", "outline")

KINDS = {
    "card": Kind(("card", "cards"), "card", "poker", "card", _FLAT),
    "tile": Kind(("tile", "tiles"), "mount", "2in", "token", _FLAT),
    "token": Kind(("token", "tokens"), "mount", "1in", "token", _FLAT),
    "money": Kind(("note", "notes"), "paper", "money", "token", _FLAT),
    "board": Kind(("board", "boards"), "mount", "18in", "token", _FLAT),
    "spinner": Kind(("spinner", "spinners"), "card", "4in", "token", (*_FLAT, "arrow")),
    "standee": Kind(("standee", "standees"), "card", ["1in", "2.25in"], "token", ("base",)),
    "die": Kind(("die", "dice"), "card", 20, "die", ("faces",)),
    "box": Kind(("box", "boxes"), "card", None, "box", ("style", "holds")),
    "booklet": Kind(("booklet", "booklets"), "paper", "digest", "page", ("text", "cover")),
    "part": Kind(("part", "parts"), "", None, ""),
}

STOCKS = {
    "card": "card stock, 200 to 300 gsm",
    "paper": "plain paper",
    "mount": "paper or label sheets, to glue onto thick board",
}
