"""Telling whether two drawings look the same."""

from __future__ import annotations

from array import array
from functools import partial
from hashlib import sha256
from itertools import chain

from punchboard.drawing.glyphs import Word
from punchboard.drawing.nodes import Drawing, Item, Picture, Shape, Text
from punchboard.drawing.paths import Path
from punchboard.model.cache import Cache


class Digests:
    """Fingerprints of what is painted, whichever template or row it came from."""

    def __init__(self, *, with_labels: bool = False, cache: Cache | None = None) -> None:
        """`with_labels` also tells apart texts that look the same, as a file's labels would."""
        self._with_labels = with_labels
        self._cache = cache or Cache()
        self._known: dict[Item, bytes] = {}
        self._words: dict[Word, str] = {}

    def of(self, drawing: Drawing) -> str:
        outline = _path(drawing.guides.outline) if drawing.guides else None
        key = "digest", drawing.art, self._with_labels
        art = self._cache.of(key, partial(self._item, drawing.art))
        return sha256(repr((drawing.size, outline, art)).encode()).hexdigest()

    def _item(self, item: Item) -> bytes:
        if item not in self._known:
            self._known[item] = sha256(repr(self._looks(item)).encode()).digest()
        return self._known[item]

    def _word(self, word: Word) -> str:
        self._words[word] = "".join([repr(glyph[:4]) for glyph in word.glyphs])
        return self._words[word]

    def _looks(self, item: Item) -> object:
        if isinstance(item, Shape):
            return _path(item.path), item.fill, item.stroke, item.even_odd
        if isinstance(item, Text):
            words = self._words
            runs = [
                (
                    run[:4],
                    run.font.digest,
                    "".join([words.get(w) or self._word(w) for w in run.words]),
                )
                for run in item.runs
            ]
            return runs, item.label * self._with_labels
        if isinstance(item, Picture):
            return sha256(item.bitmap.data).digest(), item.box
        clip = _path(item.clip) if item.clip else None
        return item.matrix, clip, item.opacity, [self._item(child) for child in item.items]


def _path(path: Path) -> object:
    return path.steps, sha256(array("d", chain.from_iterable(path.points))).digest()
