"""Lines with styled runs, symbols and lists, as items: a `Text` for each stretch of one look."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from itertools import groupby
from operator import itemgetter

from punchboard.drawing.glyphs import Run, Word
from punchboard.drawing.nodes import Group, Item, Shape, Text
from punchboard.drawing.paint import Stroke
from punchboard.drawing.paths import rectangle
from punchboard.layout.icons import draw_icon
from punchboard.layout.type_style import TypeStyle
from punchboard.model.colours import BLACK, WHITE, Colour
from punchboard.model.geometry import EPSILON, Box, Matrix
from punchboard.text.blocks import TextBlock
from punchboard.text.chunks import Inline, InlineIcon, Styled
from punchboard.text.direction import levels_of
from punchboard.text.placing import PlacedLine, icon_box
from punchboard.text.runs import PLAIN, Inset
from punchboard.text.typeface import Typeface
from punchboard.world.world import World

# In ems: how far below the baseline each line lies, and its thickness.
_UNDERLINE, _STRIKE, _THICKNESS = 0.1, -0.29, 0.055
_HIGHLIGHT_MARGIN, _HIGHLIGHT_RADIUS = 0.04, 0.12
_DIVIDER_MM = 0.15
_DIVIDER_HEIGHT = 0.4  # in its gap: it looks midway there, as tails hang above it
_EMOJI_RIM = 0.035


def styled_items(
    world: World,
    block: TextBlock,
    lines: Iterable[PlacedLine],
    style: TypeStyle,
    box: Box,
    cap_height: float,
) -> list[Item]:
    """Highlights, then words and symbols in the order that they are set, then lines over them."""
    pen = _Pen(world, block, style, box, (block.extent + cap_height) / 2)
    for line in lines:
        pen.write_line(line)
    return pen.items()


@dataclass
class _Stretch:
    """Words that will be one `Text`."""

    look: tuple[float, float, Colour]  # size, rise and colour
    runs: list[Run] = field(default_factory=list)
    lines: dict[float, list[str]] = field(default_factory=dict)  # words, by their baseline
    end: float = 0.0

    def add(self, word: Word, x: float, y: float, size: float, is_rtl: bool) -> None:
        last = self.runs[-1] if self.runs else None
        if last and last.font is word.font and last.y == y and abs(x - self.end) < EPSILON:
            self.runs[-1] = last._replace(words=(*last.words, word))
        else:
            self.runs.append(Run(x, y, size, self.look[2], (word,)))
        self.end = x + word.width * size
        text = "".join(glyph.text for glyph in word.glyphs)
        if levels_of(text):  # Its glyphs run the other way.
            text = "".join(glyph.text for glyph in reversed(word.glyphs))
        words = self.lines.setdefault(y, [])
        words.insert(0 if is_rtl else len(words), text)

    def takes_space(self, space: Run, is_rtl: bool) -> bool:
        """In the font of the word before it. PDF readers pass over a space that stands alone."""
        last = self.runs[-1]
        is_next = abs(space.x - self.end) < EPSILON
        if not (is_next and isinstance(last.font, Typeface) and last.font.has(" ")):
            return False
        own = space.words[0]
        if own.font is not last.font or space.size != last.size:
            own = last.font.space(space.width / last.size)
        self.add(own, space.x, last.y, last.size, is_rtl)
        return True

    def text(self) -> Text:
        label = " ".join(" ".join("".join(words) for words in self.lines.values()).split())
        return Text(tuple(self.runs), label)


class _Pen:
    def __init__(
        self, world: World, block: TextBlock, style: TypeStyle, box: Box, ascent: float
    ) -> None:
        self._world, self._block, self._style, self._box = world, block, style, box
        self._ascent = ascent  # ems from the top of a plain line to its baseline
        self._written: list[Item | _Stretch] = []
        # Strips behind and over the words, each with what it must share with the next to join it.
        self._highlights: list[tuple[tuple[object, ...], Colour, Box]] = []
        self._lines: dict[str, list[tuple[tuple[object, ...], Colour, Box]]] = {}
        self._dividers: list[Item] = []

    def items(self) -> list[Item]:
        items: list[Item] = []
        for colour, strip in _joined(self._highlights):
            margin = _HIGHLIGHT_MARGIN * strip.height
            wide = Box(strip.x - margin, strip.y, strip.width + 2 * margin, strip.height)
            radius = _HIGHLIGHT_RADIUS * strip.height
            items.append(Shape(rectangle(wide.overlap(self._box) or strip, [radius]), colour))
        items += [each.text() if isinstance(each, _Stretch) else each for each in self._written]
        for strips in self._lines.values():
            items += [Shape(rectangle(strip), colour) for colour, strip in _joined(strips)]
        return items + self._dividers

    def write_line(self, placed: PlacedLine) -> None:
        line, size, box = placed.line, self._block.size, self._box
        left, right = box.x + line.left * size, box.right - line.right * size
        if line.opens and line.opens.divider:
            own = max([chunk.above for chunk in line.chunks], default=0.0)
            leading = self._block.line_height - self._block.extent
            up = self._ascent + own + (line.opens.space_before + leading) * _DIVIDER_HEIGHT
            rule = Box(left, placed.baseline - up * size, right - left, _DIVIDER_MM)
            self._dividers.append(Shape(rectangle(rule), line.opens.divider))
        if line.opens and (marker := line.opens.marker):
            x = right + (marker.width - marker.ink_width) * size
            x = x if line.rtl else left - marker.width * size
            self._write(placed._replace(parts=list(marker.ink), x=x, stretches={}))
        self._write(placed)

    def _write(self, placed: PlacedLine) -> None:
        x = placed.x
        for index, part in enumerate(placed.parts):
            width = part.width * self._block.size + placed.stretches.get(index, 0)
            self._write_part(part, x, placed.baseline, width, placed.line.rtl)
            x += width

    def _write_part(self, whole: Inline, x: float, y: float, width: float, is_rtl: bool) -> None:
        part, style = (whole.part, whole.style) if isinstance(whole, Styled) else (whole, PLAIN)
        size, rise = self._block.size * (style.scale or 1), self._block.size * (style.rise or 0)
        y -= rise
        colour = style.colour or self._style.colour
        icon_colour = style.icon_colour or self._style.icon_colour or colour
        if isinstance(part, Inset):
            self._written.append(
                part.draw(Matrix(size, 0, 0, size, x, y).box(part.box), icon_colour)
            )
        elif isinstance(part, InlineIcon):
            self._written.append(self._icon(part, icon_box(part, x, y, size), icon_colour))
        else:
            self._word(part, Run(x, y, size, colour, (part,)), rise, is_rtl)
        if style.highlight:
            strip = Box(x, y - self._ascent * size, width, self._block.extent * size)
            self._highlights.append(((y, size), style.highlight, strip))
        for name, drop in (("underline", _UNDERLINE), ("strike", _STRIKE)):
            if paint := getattr(style, name):
                strip = Box(x, y + drop * size, width, _THICKNESS * size)
                strips = self._lines.setdefault(name, [])
                strips.append(((y, size), colour if paint is True else paint, strip))

    def _word(self, word: Word, run: Run, rise: float, is_rtl: bool) -> None:
        if isinstance(word.font, Typeface) and word.font.has_colours:
            self._written += _colour_glyphs(run, word.font)
            # Where the plain glyphs are blank, they can stay for a search to find.
            if run.outline().points:
                return
        look, last = (run.size, rise, run.colour), self._written[-1] if self._written else None
        is_space = all(glyph.text.isspace() for glyph in word.glyphs)
        if is_space and isinstance(last, _Stretch) and last.takes_space(run, is_rtl):
            return
        if not (isinstance(last, _Stretch) and last.look == look):
            self._written.append(last := _Stretch(look))
        last.add(word, run.x, run.y, run.size, is_rtl)

    def _icon(self, icon: InlineIcon, box: Box, colour: Colour) -> Item:
        drawn = draw_icon(self._world, icon.name, box, icon.colour or colour)
        if not (icon.colour and isinstance(drawn, Shape)):
            return drawn
        rim = Stroke(icon.colour.mixed(BLACK, 0.45), _EMOJI_RIM * box.width, join="round")
        # Low ink would darken a white icon, but leaves a white shape white.
        return replace(drawn, stroke=rim, role="plain" if icon.colour == WHITE else "icon")


def _colour_glyphs(run: Run, font: Typeface) -> list[Item]:
    size = run.size
    return [
        Group(
            (font.painted(glyph, run.colour),),
            Matrix(size, 0, 0, size, run.x + x * size, run.y + y * size),
            box=Box(0, -font.ascent, font.advance(glyph), font.ascent + font.descent),
        )
        for glyph, x, y in run.positions()
    ]


def _joined(strips: list[tuple[tuple[object, ...], Colour, Box]]) -> list[tuple[Colour, Box]]:
    """Those that touch end to end become one."""
    joined: list[tuple[Colour, Box]] = []
    for (_, colour), alike in groupby(strips, itemgetter(0, 1)):
        boxes: list[Box] = []
        for *_, box in alike:
            touches = boxes and abs(boxes[-1].right - box.x) < EPSILON
            boxes.append(Box.enclosing([boxes.pop(), box]) if touches else box)
        joined += [(colour, box) for box in boxes]
    return joined
