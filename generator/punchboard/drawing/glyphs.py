"""Shaped text, as the display list holds it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from punchboard.drawing.paths import Path
from punchboard.model.colours import Colour
from punchboard.model.geometry import Matrix


class Font(Protocol):
    """What a writer needs of a font. Every measure is in ems, with y growing downwards."""

    name: str
    ascent: float
    descent: float
    cap_height: float

    @property
    def digest(self) -> str: ...

    def __hash__(self) -> int: ...

    @property
    def has(self) -> Callable[[str], bool]: ...

    def space(self, width: float) -> Word: ...

    def advance(self, glyph: int) -> float: ...

    def outline(self, glyph: int) -> Path: ...

    def subset(self, glyphs: list[int]) -> tuple[bytes, list[int]]:
        """A TrueType font of these glyphs alone, and the number that each has in it."""


class Glyph(NamedTuple):
    id: int
    advance: float
    dx: float
    dy: float
    text: str  # what a search or a copy should find; empty for a cluster's further glyphs


@dataclass(slots=True, eq=False)
class Word:
    """Glyphs of one font from left to right. Shaped once, and shared by all its uses."""

    font: Font
    glyphs: tuple[Glyph, ...]
    width: float


class Run(NamedTuple):
    """Words of one font and colour, end to end on a baseline that starts at (x, y)."""

    x: float
    y: float
    size: float
    colour: Colour
    words: tuple[Word, ...]

    @property
    def font(self) -> Font:
        return self.words[0].font

    @property
    def width(self) -> float:
        return self.size * sum(word.width for word in self.words)

    def positions(self) -> list[tuple[int, float, float]]:
        """Each glyph with its origin, in ems from the run's start."""
        placed = []
        x = 0.0
        for word in self.words:
            for glyph in word.glyphs:
                placed.append((glyph.id, x + glyph.dx, glyph.dy))
                x += glyph.advance
        return placed

    def outline(self) -> Path:
        size = self.size
        return Path.joined(
            self.font.outline(glyph).transformed(
                Matrix(size, 0, 0, size, self.x + x * size, self.y + y * size)
            )
            for glyph, x, y in self.positions()
        )
