"""A piece's sides by name, and the words on them that changed."""

from __future__ import annotations

from collections import Counter
from itertools import takewhile
from typing import NamedTuple

from punchboard.changes.compare import Piece
from punchboard.drawing.cutout import Cutout
from punchboard.drawing.nodes import Drawing, Text
from punchboard.drawing.traversal import find
from punchboard.model.game import Component

# The first of a piece's parts has no name of its own.
_FIRST_PARTS = {"booklet": "page 1", "box": "lid", "spinner": "spinner"}
_WORDS_OF_CONTEXT = 3


class Rewording(NamedTuple):
    side: str
    old: str
    new: str


def part_names(component: Component, cutouts: list[Cutout]) -> list[str]:
    """Of one piece: `lid` and `base`, `page 1` and so on, or "" if it is all of a piece."""
    first = _FIRST_PARTS.get(component.kind, "") if len(cutouts) > 1 else ""
    return [cutout.name.replace("-0", " ").replace("-", " ") or first for cutout in cutouts]


def sides_of(piece: Piece | None) -> dict[str, Drawing]:
    if piece is None:
        return {}
    sides = {}
    for name, cutout in zip(part_names(piece.component, piece.cutouts), piece.cutouts, strict=True):
        sides[name] = cutout.front
        if cutout.back:
            sides[f"{name} back".strip()] = cutout.back
    return sides


def rewordings(old: Piece, new: Piece) -> list[Rewording]:
    """Each once, with a few words on either side. Text that has only moved is not among them."""
    before, after = _texts(old), _texts(new)
    gone, come = _lacking(before, after), _lacking(after, before)
    if len(gone) == len(come):
        found = [
            Rewording(side, *_excerpts(was, now))
            for (_, was), (side, now) in zip(gone, come, strict=True)
        ]
    else:
        found = [Rewording(side, was, "") for side, was in gone]
        found += [Rewording(side, "", now) for side, now in come]
    firsts: dict[tuple[str, str], Rewording] = {}
    for rewording in found:
        firsts.setdefault((rewording.old, rewording.new), rewording)
    return list(firsts.values())


def _texts(piece: Piece) -> list[tuple[str, str]]:
    return [
        (side or "front", text.label)
        for side, face in sides_of(piece).items()
        for text, _ in find(Text, face.art, enters=lambda group, _: group.reprints)
    ]


def _lacking(texts: list[tuple[str, str]], others: list[tuple[str, str]]) -> list[tuple[str, str]]:
    spare, lacking = Counter(text for _, text in others), []
    for side, text in texts:
        spare[text] -= 1
        if spare[text] < 0:
            lacking.append((side, text))
    return lacking


def _excerpts(old: str, new: str) -> tuple[str, str]:
    before, after = old.split(), new.split()
    start = _shared(before, after)
    end = _shared(before[start:][::-1], after[start:][::-1])
    start, end = max(0, start - _WORDS_OF_CONTEXT), max(0, end - _WORDS_OF_CONTEXT)
    opening, close = ("..." if cut else "" for cut in (start, end))
    was, now = (" ".join(words[start : len(words) - end]) for words in (before, after))
    return opening + was + close, opening + now + close


def _shared(first: list[str], second: list[str]) -> int:
    """How many words they start with alike."""
    return len(list(takewhile(lambda pair: pair[0] == pair[1], zip(first, second, strict=False))))
