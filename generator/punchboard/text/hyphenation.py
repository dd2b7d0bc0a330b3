"""Where a word may be divided. Each half is shaped whole, so it keeps its kerning and ligatures."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from punchboard.model.problems import Fault
from punchboard.model.wording import quoted
from punchboard.text.chunks import Chunk, Stretch
from punchboard.text.shaping import SOFT_HYPHEN, Shaper

_FEWEST_BEFORE, _FEWEST_AFTER = 2, 3
_WORD = re.compile(r"[^\W\d_]{6,}")
_LONGEST_CHUNK = 100

_Halves = list[tuple[Chunk, Chunk]]


def has_hyphenation(language: str) -> bool:
    import pyphen  # Only a game that hyphenates waits for it.

    return bool(pyphen.language_fallback(language))


class Hyphenator:
    def __init__(self, shaper: Shaper, language: str) -> None:
        import pyphen

        if not has_hyphenation(language):
            raise Fault(
                f"there are no rules for hyphenating the language {quoted(language)}; leave out "
                "'hyphenate', and type soft hyphens where a word may be divided"
            )
        self._rules = pyphen.Pyphen(lang=language, left=_FEWEST_BEFORE, right=_FEWEST_AFTER)
        self._shaper = shaper
        self._halves: dict[Chunk, _Halves] = {}
        # The rest of a word divides where the whole word does, whatever it looks like alone.
        self._points_left: dict[Chunk, list[int]] = {}

    def __call__(self, chunk: Chunk) -> _Halves:
        if chunk not in self._halves:
            points = self._points_left.get(chunk)
            points = list(self._points(chunk)) if points is None else points
            self._halves[chunk] = [self._divided(chunk, point, points) for point in points]
        return self._halves[chunk]

    def _points(self, chunk: Chunk) -> Iterator[int]:
        if chunk.levels or chunk.hyphen or len(chunk.text) > _LONGEST_CHUNK:
            return
        for word in _WORD.finditer(chunk.text):
            # A point with `data` changes the spelling, as Hungarian's doubled digraphs do.
            yield from (word.start() + at for at in self._rules.positions(word[0]) if not at.data)

    def _divided(self, chunk: Chunk, point: int, points: list[int]) -> tuple[Chunk, Chunk]:
        *most, last = _cut(chunk.stretches, 0, point)
        head = self._shaper.chunk([*most, last._replace(text=last.text + SOFT_HYPHEN)])
        tail = self._shaper.chunk(_cut(chunk.stretches, point, len(chunk.text)))
        self._points_left[tail] = [later - point for later in points if later > point]
        return head, tail


def _cut(stretches: Sequence[Stretch], start: int, end: int) -> list[Stretch]:
    cut, at = [], 0
    for stretch in stretches:
        if text := stretch.text[max(0, start - at) : max(0, end - at)]:
            cut.append(stretch._replace(text=text))
        at += len(stretch.text)
    return cut
