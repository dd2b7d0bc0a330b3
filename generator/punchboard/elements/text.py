"""Text: wrapped, shrunk to fit, outlined, or bent along an arc."""

from __future__ import annotations

import math
from dataclasses import replace

from punchboard.drawing.glyphs import Run, Word
from punchboard.drawing.nodes import Group, Item, Shape, Text
from punchboard.drawing.paint import Stroke
from punchboard.drawing.paths import Path, rectangle
from punchboard.layout.element import ElementType, Job, PropertyFault
from punchboard.layout.properties import Property
from punchboard.layout.typesetter import ALIGN, TYPE, TypeStyle, overflow
from punchboard.model.colours import Colour, parse_colour
from punchboard.model.geometry import Box, Matrix
from punchboard.model.lengths import POINT, parse_length, parse_mm
from punchboard.model.problems import Fault
from punchboard.model.sizes import Size
from punchboard.model.source import one_of
from punchboard.model.values import as_flag, shown
from punchboard.text.lines import broken

_SMALLEST_IN_A_DRAFT = 2 * POINT
_TOO_LONG = Stroke(Colour(220, 0, 0), 0.3, dash=(1.0, 0.7))


def style_of(job: Job) -> TypeStyle:
    style = TypeStyle.of(job.values)
    try:
        job.typesetter.require_font(style)
    except Fault as fault:
        raise PropertyFault("font", fault) from None
    return style


def _draw(job: Job) -> list[Item]:
    if not job["value"]:
        return []
    typesetter, style, box = job.typesetter, style_of(job), job.box
    paragraphs = typesetter.shape(job["value"], style, job.tolerate)
    block = typesetter.fit(paragraphs, style, box, wrap=job["wrap"])
    if not block.fits(box.width, box.height):
        job.tolerate(overflow(block, box))
        smallest = style._replace(min_size=_SMALLEST_IN_A_DRAFT)
        block = typesetter.fit(paragraphs, smallest, box, wrap=job["wrap"])
        squeezed = typesetter.items(block, style, box, job["align"], "top")
        return [Group(tuple(squeezed), clip=rectangle(box)), Shape(rectangle(box), None, _TOO_LONG)]
    items = typesetter.items(block, style, box, job["align"], job["valign"])
    if job["stroke"] and job["stroke"].alpha:
        border = Stroke(job["stroke"], 2 * job["stroke_width"], join="round")
        return _bent(items, job, border) if job["curve"] else _outlines(items, border) + items
    return _bent(items, job, None) if job["curve"] else items


def _measure(job: Job, width: float) -> Size:
    if not job["value"]:
        return Size(0, 0)
    style = style_of(job)
    paragraphs = job.typesetter.shape(job["value"], style, lambda _: None)
    block = broken(paragraphs, width if job["wrap"] else math.inf, style.size, style.line_height)
    return Size(min(block.width, width), block.height)


def _outlines(items: list[Item], border: Stroke) -> list[Item]:
    """A stroke behind the letters, so that it takes nothing from their shapes."""
    shapes: list[Item] = []
    for item in items:
        if isinstance(item, Text | Shape):
            path = (
                item.path if isinstance(item, Shape) else Path.joined(map(Run.outline, item.runs))
            )
            shapes.append(Shape(path, None, border, role="lettering"))
    return shapes


def _bent(items: list[Item], job: Job, border: Stroke | None) -> list[Item]:
    """Each glyph is turned about a centre that lies `curve` below the middle of the box."""
    x, y = job.box.centre
    radius = job["curve"]
    pieces: list[tuple[Item, float]] = []
    for item in items:
        if isinstance(item, Text):
            for run in (single for whole in item.runs for single in _glyph_runs(whole)):
                label = run.words[0].glyphs[0].text
                pieces.append((replace(item, runs=(run,), label=label), run.x + run.width / 2))
        else:
            bounds = item.path.bounds if isinstance(item, Shape) else Box(x, y, 0, 0)
            pieces.append((item, bounds.centre[0]))
    behind: list[Item] = []
    turned: list[Item] = []
    for item, middle in pieces:
        turn = Matrix.turn(math.degrees((middle - x) / radius), (x, y + radius))
        matrix = Matrix.move(x - middle, 0).then(turn)
        behind += [Group(tuple(_outlines([item], border)), matrix)] if border else []
        turned.append(Group((item,), matrix))
    return behind + turned


def _glyph_runs(run: Run) -> list[Run]:
    runs, x = [], run.x
    for glyph in (glyph for word in run.words for glyph in word.glyphs):
        runs.append(run._replace(x=x, words=(Word(run.font, (glyph,), glyph.advance),)))
        x += glyph.advance * run.size
    return runs


TEXT = ElementType(
    {
        "value": Property(lambda value: shown(value).strip("\n"), "", required=True, prints=True),
        **TYPE,
        "align": Property(ALIGN),
        "valign": Property(one_of("top", "middle", "bottom"), "top"),
        "wrap": Property(as_flag, True),
        "stroke": Property(parse_colour),
        "stroke_width": Property(parse_mm, 0.3),
        "curve": Property(lambda value: round(parse_length(value).mm, 2), 0.0),
    },
    _draw,
    _measure,
)
