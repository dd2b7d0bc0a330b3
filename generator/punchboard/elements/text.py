"""Text: wrapped, shrunk to fit, outlined, or bent along an arc."""

from __future__ import annotations

import math
from dataclasses import replace
from itertools import takewhile

from punchboard.drawing.glyphs import Run, Word
from punchboard.drawing.nodes import Group, Item, Shape, Text
from punchboard.drawing.paint import Stroke
from punchboard.drawing.paths import Path, rectangle
from punchboard.expressions.scope import UNIFORM_SIZES
from punchboard.layout.element import ElementType, Job, PropertyFault
from punchboard.layout.properties import WHOLE, BoxSpec, Property, box_spec, number
from punchboard.layout.rehearsed import FittedSize, Reminders
from punchboard.layout.running_text import shaped
from punchboard.layout.typesetter import ALIGN, TYPE, TypeStyle, overflow
from punchboard.model.colours import Colour, parse_colour
from punchboard.model.geometry import Box, Matrix, Point
from punchboard.model.lengths import POINT, parse_length, parse_mm
from punchboard.model.problems import Fault
from punchboard.model.sizes import Size
from punchboard.model.source import one_of
from punchboard.model.values import Value, as_flag, as_list, described, is_empty, shown
from punchboard.text.blocks import TextBlock
from punchboard.text.lines import broken
from punchboard.text.paragraphs import divided
from punchboard.text.shaping import Paragraph

_SMALLEST_IN_A_DRAFT = 2 * POINT
_DIVIDER_ALPHA = 0.35
_TOO_LONG = Stroke(Colour(220, 0, 0), 0.3, dash=(1.0, 0.7))


def style_of(job: Job) -> TypeStyle:
    style = TypeStyle.of(job.values)
    try:
        job.typesetter.require_font(style)
    except Fault as fault:
        raise PropertyFault("font", fault) from None
    return style


def _draw(job: Job) -> list[Item]:
    if not has_words(job):
        return []
    typesetter, style, box, valign = job.typesetter, _sized_style(job), job.box, job["valign"]
    reminders = Reminders(job)
    paragraphs = _paragraphs(job, style, reminders, quietly=False)
    block = _fitted(job, paragraphs, style, valign)
    while job["reminders"] == "fit" and not block.fits(*box[2:]) and reminders.drop_last():
        paragraphs = _paragraphs(job, style, reminders, quietly=True)
        block = _fitted(job, paragraphs, style, valign)
    reminders.tell()
    if job["uniform"]:
        job.world.observe(FittedSize(job.element.source.id, block.size))
    if not block.fits(box.width, box.height):
        job.tolerate(overflow(block, box))
        block = _fitted(job, paragraphs, style._replace(min_size=_SMALLEST_IN_A_DRAFT), "top")
        squeezed = typesetter.items(block, style, box, job["align"], "top")
        return [Group(tuple(squeezed), clip=rectangle(box)), Shape(rectangle(box), None, _TOO_LONG)]
    items = typesetter.items(block, style, box, job["align"], valign)
    if job["stroke"] and job["stroke"].alpha:
        border = Stroke(job["stroke"], 2 * job["stroke_width"], join="round")
        return _bent(items, job, border) if job["curve"] else _bordered(items, border)
    return _bent(items, job, None) if job["curve"] else items


def _fitted(job: Job, paragraphs: list[Paragraph], style: TypeStyle, valign: str) -> TextBlock:
    avoid = _avoided(job) if job["avoid"] else ()
    return job.typesetter.fit(
        paragraphs, style, job.box, wrap=job["wrap"], avoid=avoid, valign=valign
    )


def _measure(job: Job, width: float) -> Size:
    if not has_words(job):
        return Size(0, 0)
    style = _sized_style(job)
    paragraphs = _paragraphs(job, style, Reminders(job), quietly=True)
    if job["avoid"]:
        box = Box(*_corner(job), width, math.inf)
        block = job.typesetter.fit(paragraphs, style, box, wrap=job["wrap"], avoid=_avoided(job))
        return Size(width, block.height)
    block = broken(paragraphs, width if job["wrap"] else math.inf, style.size, style.line_height)
    return Size(min(block.width, width), block.height)


def has_words(job: Job) -> bool:
    return bool(job["value"] or job["flavour"])


def uniform_size(job: Job) -> float | None:
    """The size that fits every row, once trial drawings have found it."""
    sizes = job.scope.find(UNIFORM_SIZES) if job["uniform"] else None
    return sizes.get(job.element.source.id) if isinstance(sizes, dict) else None


def _sized_style(job: Job) -> TypeStyle:
    style, size = style_of(job), uniform_size(job)
    return style._replace(size=min(size, style.size)) if size else style


def _paragraphs(
    job: Job, style: TypeStyle, reminders: Reminders, *, quietly: bool
) -> list[Paragraph]:
    paragraphs: list[Paragraph] = []
    if job["value"]:
        paragraphs = shaped(job, "value", job["value"], style, reminders, quietly=quietly)
    if not job["flavour"]:
        return paragraphs
    # The line that names a speaker belongs close under the words, and its dash is no bullet.
    prose = style._replace(has_lists=False, paragraph_gap=0.0)
    flavour = shaped(job, "flavour", job["flavour"], prose, quietly=quietly)
    divider = job["divider"] or style.colour._replace(alpha=_DIVIDER_ALPHA)
    return divided(paragraphs, flavour, divider if divider.alpha else None)


def _avoided(job: Job) -> list[Box]:
    across, down = job.frame.size
    return [
        Box(x.within(across), y.within(down), width.within(across), height.within(down))
        for x, y, width, height in job["avoid"]
    ]


def _corner(job: Job) -> Point:
    """Where a text that is being measured will start. A column says so in its box."""
    own = job["box"] or WHOLE
    across, down = job.frame.size
    return job.box.x + own.x.within(across), job.box.y + own.y.within(down)


def _boxes(value: Value) -> tuple[BoxSpec, ...]:
    """One box, or a list. An empty place in the list is a box that this card does not have."""
    given = as_list(value)
    is_one = len(given) == len(BoxSpec._fields) and not any(
        isinstance(side, list | tuple) or is_empty(side) for side in given
    )
    boxes = tuple(box_spec(box) for box in ([given] if is_one else given) if not is_empty(box))
    if any(None in box for box in boxes):
        raise Fault("a box to avoid cannot have a side of 'auto'")
    return boxes


def _words(value: Value) -> str:
    return shown(value).strip("\n")


def _reminders(value: Value) -> str | bool:
    try:
        return "fit" if value == "fit" else as_flag(value)
    except Fault:
        raise Fault(f"expected yes, no or fit, not {described(value)}") from None


def _bordered(items: list[Item], border: Stroke) -> list[Item]:
    """The border goes over the highlights, which come first."""
    grounds = list(takewhile(lambda i: isinstance(i, Shape) and i.role == "plain", items))
    return [*grounds, *_outlines(items, border), *items[len(grounds) :]]


def _outlines(items: list[Item], border: Stroke) -> list[Item]:
    """A stroke behind the letters, so that it takes nothing from their shapes."""
    shapes: list[Item] = []
    for item in items:
        if isinstance(item, Text) or (isinstance(item, Shape) and item.role == "icon"):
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
            bounds = item.matrix.box(item.box) if isinstance(item, Group) and item.box else bounds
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
        "value": Property(_words, "", required=True, prints=True),
        **TYPE,
        "align": Property(ALIGN),
        "valign": Property(one_of("top", "middle", "bottom"), "top"),
        "wrap": Property(as_flag, True),
        "stroke": Property(parse_colour),
        "stroke_width": Property(parse_mm, 0.3),
        "avoid": Property(_boxes, ()),
        "lists": Property(as_flag, False),
        "paragraph_gap": Property(number(0, 10), 0.0),
        "reminders": Property(_reminders, True),
        "flavour": Property(_words, "", prints=True),
        "divider": Property(parse_colour),
        "uniform": Property(as_flag, False),
        "curve": Property(lambda value: round(parse_length(value).mm, 2), 0.0),
    },
    _draw,
    _measure,
)
