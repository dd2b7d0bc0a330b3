"""Lines to positioned glyph runs and icons."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple, cast

from punchboard.drawing.glyphs import Run, Word
from punchboard.model.colours import Colour
from punchboard.model.geometry import Box
from punchboard.text.blocks import Line, TextBlock
from punchboard.text.chunks import Inline, InlineIcon, Styled
from punchboard.text.direction import in_visual_order

SHARE_BEFORE = {"left": 0.0, "center": 0.5, "right": 1.0, "top": 0.0, "middle": 0.5, "bottom": 1.0}


class PlacedText(NamedTuple):
    runs: list[Run]
    icons: list[tuple[str, Box]]


class PlacedLine(NamedTuple):
    line: Line
    parts: list[Inline]  # from left to right
    x: float
    baseline: float
    stretches: dict[int, float]  # the millimetres that justifying adds after each space


def placed_lines(
    block: TextBlock, box: Box, cap_height: float, align: str | None, valign: str
) -> Iterator[PlacedLine]:
    """With no `align`, a paragraph starts from the side that its script starts from."""
    size, baseline = block.size, _first_baseline(block, box, cap_height, valign)
    for line in block.lines:
        baseline += size * line.above
        spare = box.width - (line.width + line.left + line.right) * size
        parts = _parts(line)
        spaces = _spaces(parts) if align == "justify" and not line.ends_paragraph else []
        share = SHARE_BEFORE.get("" if line.hangs else align or "", float(line.rtl))
        x = box.x + line.left * size + (0 if spaces else spare * share)
        yield PlacedLine(line, parts, x, baseline, _stretches(spaces, spare))
        baseline += size * (block.line_height + line.below)


def place(
    block: TextBlock, box: Box, colour: Colour, cap_height: float, align: str | None, valign: str
) -> PlacedText:
    """For lines with no format and no styled runs, which are most, and need less working out."""
    placed = PlacedText([], [])
    size, y = block.size, _first_baseline(block, box, cap_height, valign)
    for line in block.lines:
        spare = box.width - line.width * size
        parts = _parts(line)
        spaces = _spaces(parts) if align == "justify" and not line.ends_paragraph else []
        x = box.x if spaces else box.x + spare * SHARE_BEFORE.get(align or "", float(line.rtl))
        fonts = {chunk.only_font for chunk in line.chunks}
        if parts and not spaces and len(fonts) == 1 and None not in fonts:
            placed.runs.append(Run(x, y, size, colour, tuple(cast("list[Word]", parts))))
        else:
            _place_mixed(parts, _stretches(spaces, spare), Run(x, y, size, colour, ()), placed)
        y += size * block.line_height
    return placed


def _first_baseline(block: TextBlock, box: Box, cap_height: float, valign: str) -> float:
    top = (box.height - block.height) * SHARE_BEFORE[valign] if block.top is None else block.top
    return box.y + top + block.size * (block.extent + cap_height) / 2


def _stretches(spaces: list[int], spare: float) -> dict[int, float]:
    return {index: spare / len(spaces) for index in spaces}


def icon_box(icon: InlineIcon, x: float, baseline: float, size: float) -> Box:
    # An icon's picture fills about five sixths of its square, so this seats it on the
    # baseline and brings it a little above the capitals.
    side = icon.width * size
    return Box(x, baseline - side * 0.84, side, side)


def _place_mixed(
    parts: list[Inline], stretches: dict[int, float], start: Run, placed: PlacedText
) -> None:
    """A run ends at an icon, a change of font, or a space that is stretched."""
    x, font = start.x, None
    for index, whole in enumerate(parts):
        part = whole.part if isinstance(whole, Styled) else whole
        if isinstance(part, InlineIcon):
            placed.icons.append((part.name, icon_box(part, x, start.y, start.size)))
        elif isinstance(part, Word) and part.font is font:
            placed.runs[-1] = placed.runs[-1]._replace(words=(*placed.runs[-1].words, part))
        elif isinstance(part, Word):
            placed.runs.append(start._replace(x=x, words=(part,)))
        font = part.font if isinstance(part, Word) and index not in stretches else None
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
    bare = (part.part if isinstance(part, Styled) else part for part in parts)
    return [i for i, p in enumerate(bare) if isinstance(p, Word) and p.glyphs[0].text == " "]
