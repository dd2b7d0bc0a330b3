"""Right-to-left text, by Unicode's bidirectional algorithm."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")

_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff]")
_UNDERSTOOD = {"L", "R", "AL", "EN", "ES", "ET", "AN", "CS", "NSM", "WS", "ON"}


def levels_of(paragraph: str) -> tuple[int, list[int]] | None:
    """The paragraph's level and each character's, odd for right to left; None if none is."""
    if paragraph.isascii() or not _RIGHT_TO_LEFT.search(paragraph):
        return None

    from bidi import algorithm

    # The library drops or refuses invisible controls; a neutral keeps each character in its place.
    text = "".join(c if unicodedata.bidirectional(c) in _UNDERSTOOD else "!" for c in paragraph)
    storage = algorithm.get_empty_storage()
    base = storage["base_level"] = algorithm.get_base_level(text)
    storage["base_dir"] = "LR"[base]
    algorithm.get_embedding_levels(text, storage)
    algorithm.explicit_embed_and_overrides(storage)
    algorithm.resolve_weak_types(storage)
    algorithm.resolve_neutral_types(storage, False)
    algorithm.resolve_implicit_levels(storage, False)
    return base, [char["level"] for char in storage["chars"]]


def in_visual_order(items: Sequence[T], levels: Sequence[int]) -> list[T]:
    ordered = list(zip(items, levels, strict=True))
    for level in range(max(levels, default=0), 0, -1):
        start = 0
        for end in range(len(ordered) + 1):
            if end == len(ordered) or ordered[end][1] < level:
                ordered[start:end] = ordered[start:end][::-1]
                start = end + 1
    return [item for item, _ in ordered]
