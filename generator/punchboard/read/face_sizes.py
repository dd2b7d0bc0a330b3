"""The card that a finished picture was made for, and how much bleed it includes."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from punchboard.model.lengths import INCH
from punchboard.model.sizes import PIECE_SIZES, Size

# The likeliest first.
_DPIS = (300, 600, 1200, 150, 400, 450, 800, 900)
_BLEEDS = (0, INCH / 8, 3, 0.12 * INCH, 2, INCH / 16, 0.11 * INCH)
_BY_PROPORTION = ("poker", "tarot", "bridge", "square")
_MOST_BLEED = 6.5
_SLACK_MM = 0.2
_SLACK_SHARE = 0.006


class Measure(NamedTuple):
    """A picture in pixels, or a page in millimetres."""

    size: Size
    is_page: bool = False
    trim: Size | None = None  # where a page says that it is cut

    def turned(self) -> Measure:
        return Measure(self.size.turned(), self.is_page, self.trim and self.trim.turned())

    def lies_across(self, card: Size) -> bool:
        """Whether one is upright and the other on its side."""
        shapes = self.size.width / self.size.height, card.width / card.height
        return min(shapes) < 0.95 and max(shapes) > 1.05

    def on_paper(self) -> Iterator[Size]:
        if self.is_page:
            yield self.size
        else:
            yield from (Size(*(side * INCH / dpi for side in self.size)) for dpi in _DPIS)


def standard_size(measure: Measure) -> Size | None:
    """The named size that it has exactly, with or without a usual bleed."""
    if measure.trim and measure.trim != measure.size:
        return _named(measure.trim, (0,)) or _rounded(measure.trim)
    return next(filter(None, (_named(size, _BLEEDS) for size in measure.on_paper())), None)


def likely_size(measure: Measure) -> Size:
    """Failing a standard one, a page is as large as it says, and a picture about a poker card."""
    if size := standard_size(measure):
        return size
    if measure.is_page:
        return _rounded(measure.size)
    shape = min(measure.size) / max(measure.size)
    for card in (PIECE_SIZES[name] for name in _BY_PROPORTION):
        for bleed in _BLEEDS[:2]:
            if abs((card.width + 2 * bleed) / (card.height + 2 * bleed) - shape) < _SLACK_SHARE:
                return card.turned() if measure.lies_across(card) else card
    scale = PIECE_SIZES["poker"].height / max(measure.size)
    return _rounded(Size(measure.size.width * scale, measure.size.height * scale))


def bleed_within(measure: Measure, card: Size) -> float | None:
    """In millimetres on the card. None if no even bleed gives the picture's proportions."""
    if measure.trim and measure.trim != measure.size:
        own = (measure.size.width - measure.trim.width) / 2
        return round(own * card.width / measure.trim.width, 3)
    for size in measure.on_paper():
        across, down = ((whole - cut) / 2 for whole, cut in zip(size, card, strict=True))
        if abs(across - down) < _SLACK_MM / 2 and -_SLACK_MM < across < _MOST_BLEED:
            return _usual((across + down) / 2)
    width, height = measure.size
    if abs(width / height - card.width / card.height) < _SLACK_SHARE:
        return 0.0
    if width == height:
        return None
    bleed = (width * card.height - height * card.width) / (2 * (height - width))
    # Proportions alone are weak evidence, so the bleed must be one that printers ask for.
    return next((usual for usual in _BLEEDS[1:] if abs(usual - bleed) < 2 * _SLACK_MM), None)


def _named(size: Size, bleeds: tuple[float, ...]) -> Size | None:
    def error(card: Size, bleed: float) -> float:
        return max(abs(whole - cut - 2 * bleed) for whole, cut in zip(size, card, strict=True))

    cards = [way for card in PIECE_SIZES.values() for way in (card, card.turned())]
    fits = (card for card in cards for bleed in bleeds if error(card, bleed) < _SLACK_MM)
    return next(fits, None)


def _usual(bleed: float) -> float:
    nearest = min(_BLEEDS, key=lambda usual: abs(usual - bleed))
    return round(nearest if abs(nearest - bleed) < _SLACK_MM / 2 else bleed, 3)


def _rounded(size: Size) -> Size:
    return Size(*(max(1.0, round(side, 1)) for side in size))
