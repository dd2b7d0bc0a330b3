"""Shaped text that is not yet broken into lines. Every measure is in ems."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from punchboard.drawing.glyphs import Font, Word
from punchboard.model.colours import Colour
from punchboard.text.library import DEFAULT_FAMILY
from punchboard.text.markup import MarkedSpan
from punchboard.text.runs import Inset, RunStyle

# How much of a plain line lies above and below its baseline, in a typical font.
_ASCENT, _DESCENT = 0.88, 0.22


class Lettering(NamedTuple):
    """Everything that decides the glyphs, which their size and colour do not."""

    family: str = DEFAULT_FAMILY
    weight: int = 400
    italic: bool = False
    tracking: float = 0.0
    features: tuple[str, ...] = ()


class InlineIcon(NamedTuple):
    name: str
    width: float = 1.05
    colour: Colour | None = None  # for one that stands in for a coloured emoji


class Styled(NamedTuple):
    """A part that is not simply in the size and the colour of its text."""

    part: Word | InlineIcon | Inset
    style: RunStyle
    width: float

    @property
    def reach(self) -> tuple[float, float]:
        """How much further than a plain part it goes up, and down. Negative if it is smaller."""
        up, down = _ASCENT, _DESCENT
        if isinstance(self.part, Inset):
            up, down = max(up, -self.part.box.y), max(down, self.part.box.bottom)
        elif isinstance(self.part, Word) and self.style.family:
            inks = [self.part.font.outline(glyph.id).bounds for glyph in self.part.glyphs]
            up, down = max(up, *(-ink.y for ink in inks)), max(down, *(ink.bottom for ink in inks))
        scale, rise = self.style.scale or 1.0, self.style.rise or 0.0
        return up * scale + rise - _ASCENT, down * scale - rise - _DESCENT


Inline = Word | InlineIcon | Styled


class Stretch(NamedTuple):
    """Characters of one span and one direction."""

    text: str
    span: MarkedSpan
    lettering: Lettering
    level: int = 0


@dataclass(slots=True, eq=False)
class Chunk:
    """A line may end after it. `parts` is `ink` and then the spaces that a line's end drops."""

    text: str
    ink: tuple[Inline, ...]
    parts: tuple[Inline, ...]
    ink_width: float
    width: float
    stretches: Sequence[Stretch]  # what it was shaped from
    missing: str = ""  # characters that no font has
    levels: tuple[int, ...] = ()  # of the parts, where a paragraph mixes directions
    hyphen: Inline | None = None  # shown if the line ends here
    only_font: Font | None = None  # set if it is plain words of one font, as most are
    is_styled: bool = False
    above: float = 0.0  # the room that it needs beyond a plain line's
    below: float = 0.0
    _overhang: tuple[float, float] | None = None

    @property
    def overhang(self) -> tuple[float, float]:
        """How far its ink leans out on the left and on the right, as an italic's does."""
        if self._overhang is None:
            self._overhang = 0.0, 0.0
            if self.ink and not self.levels:
                self._overhang = (
                    _overhang(self.ink[0])[0],
                    _overhang(self.hyphen or self.ink[-1])[1],
                )
        return self._overhang

    def measure_height(self) -> None:
        """For one that has styled parts."""
        reaches = [p.reach if isinstance(p, Styled) else (0, 0) for p in self.ink or self.parts]
        self.above, self.below = map(max, zip(*reaches, strict=True))
        self.is_styled = True


def _overhang(whole: Inline) -> tuple[float, float]:
    part, scale = (whole.part, whole.style.scale or 1) if isinstance(whole, Styled) else (whole, 1)
    if not isinstance(part, Word):
        return 0.0, 0.0
    first, last = part.glyphs[0], part.glyphs[-1]
    left = -first.dx - part.font.outline(first.id).bounds.x
    right = last.dx + part.font.outline(last.id).bounds.right - last.advance
    return max(0.0, left) * scale, max(0.0, right) * scale


Split = Callable[[Chunk], Sequence[tuple[Chunk, Chunk]]]


class Format(NamedTuple):
    space_before: float = 0.0
    divider: Colour | None = None  # of a rule across the middle of that space
    indent: float = 0.0
    marker: Chunk | None = None  # a bullet or a number, which stands in the indent
    split: Split | None = None  # each way to hyphenate a chunk, shortest first half first
    is_even: bool = False  # its breaks are chosen together
    is_justified: bool = False


class Paragraph(NamedTuple):
    chunks: list[Chunk]
    rtl: bool = False
    format: Format | None = None  # all the paragraphs of a text have one, or none has
