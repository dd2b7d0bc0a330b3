"""Lines to positioned glyph runs and icons."""

from __future__ import annotations

from typing import NamedTuple, cast

from punchboard.drawing.glyphs import Run, Word
from punchboard.model.colours import Colour
from punchboard.model.geometry import Box
from punchboard.text.direction import in_visual_order
from punchboard.text.lines import Block, Line
from punchboard.text.shaping import Inline, InlineIcon

_SHARE_BEFORE = {"left": 0.0, "center": 0.5, "right": 1.0, "top": 0.0, "middle": 0.5, "bottom": 1.0}


class PlacedText(NamedTuple):
    runs: list[Run]
    icons: list[tuple[str, Box]]


def place(
    block: Block, box: Box, colour: Colour, cap_height: float, align: str | None, valign: str
) -> PlacedText:
    """With no `align`, a paragraph starts from the side that its script starts from."""
    placed = PlacedText([], [])
    size = block.size
    top = box.y + (box.height - block.height) * _SHARE_BEFORE[valign]
    baseline = top + size * (block.extent + cap_height) / 2
    for line in block.lines:
        spare = box.width - line.width * size
        parts = _parts(line)
        spaces = _spaces(parts) if align == "justify" and not line.ends_paragraph else []
        x = box.x if spaces else box.x + spare * _SHARE_BEFORE.get(align or "", float(line.rtl))
        fonts = {chunk.only_font for chunk in line.chunks}
        if parts and not spaces and len(fonts) == 1 and None not in fonts:
            placed.runs.append(Run(x, baseline, size, colour, tuple(cast("list[Word]", parts))))
        else:
            stretches = dict.fromkeys(spaces, spare / (len(spaces) or 1))
            _place_mixed(parts, stretches, Run(x, baseline, size, colour, ()), placed)
        baseline += size * block.line_height
    return placed


def _place_mixed(
    parts: list[Inline], stretches: dict[int, float], start: Run, placed: PlacedText
) -> None:
    """A run ends at an icon, a change of font, or a space that is stretched."""
    x, font = start.x, None
    for index, part in enumerate(parts):
        if isinstance(part, InlineIcon):
            # An icon's picture fills about five sixths of its square, so this seats it on the
            # baseline and brings it a little above the capitals.
            side = part.width * start.size
            placed.icons.append((part.name, Box(x, start.y - side * 0.84, side, side)))
        elif part.font is font:
            placed.runs[-1] = placed.runs[-1]._replace(words=(*placed.runs[-1].words, part))
        else:
            placed.runs.append(start._replace(x=x, words=(part,)))
        font = None if isinstance(part, InlineIcon) or index in stretches else part.font
        x += part.width * start.size + stretches.get(index, 0)


def _parts(line: Line) -> list[Inline]:
    if not line.chunks:
        return []
    *most, last = line.chunks
    parts = [part for chunk in most for part in chunk.parts]
    parts += last.ink
    if last.levels:
        levels = [level for chunk in line.chunks for level in chunk.levels]
        return in_visual_order(parts, levels[: len(parts)])
    if last.hyphen and not line.ends_paragraph:
        parts.append(last.hyphen)
    return parts


def _spaces(parts: list[Inline]) -> list[int]:
    return [i for i, p in enumerate(parts) if isinstance(p, Word) and p.glyphs[0].text == " "]
