"""A table of text whose cells shrink together."""

from __future__ import annotations

from itertools import accumulate

from punchboard.drawing.nodes import Item, Shape
from punchboard.drawing.paint import Stroke
from punchboard.drawing.paths import Path, polyline, rectangle
from punchboard.elements.text import style_of
from punchboard.layout.element import ElementType, Job, PropertyFault
from punchboard.layout.properties import Property, four_sides, items, list_of
from punchboard.layout.running_text import shaped
from punchboard.layout.tabular import TableRow, Tabular
from punchboard.layout.typesetter import ALIGN, TYPE, overflow
from punchboard.model.colours import parse_colour
from punchboard.model.geometry import Box
from punchboard.model.lengths import POINT, millimetres, parse_length, parse_mm
from punchboard.model.problems import Fault
from punchboard.model.sizes import Size
from punchboard.model.source import one_of
from punchboard.model.values import shown
from punchboard.text.lines import largest_size
from punchboard.text.shaping import BOLD

_CELLS = list_of(shown)


def _tabular(job: Job, *, quietly: bool = False) -> Tabular:
    style = style_of(job)
    source = "rows" if job.has("rows") else "cells"

    def row(cells: tuple[str, ...], **changes: object) -> TableRow:
        own = style._replace(**changes)  # type: ignore[arg-type]
        return TableRow([shaped(job, source, cell, own, quietly=quietly) for cell in cells], own)

    body = [*job["rows"], *(job.for_item("cells", scope) for scope in job.each())]
    job.painter.count(sum(map(len, body)), job.element)
    rows = [row(cells) for cells in body]
    for striped in rows[1 if job["header"] else 0 :: 2]:
        striped.fill = job["stripe"]
    if job["header"]:
        lettering = style.lettering._replace(weight=max(BOLD, style.lettering.weight))
        rows.insert(
            0, row(job["header"], lettering=lettering, colour=job["header_color"] or style.colour)
        )
        rows[0].fill = job["header_fill"]
    rule = Stroke(job["stroke"], job["stroke_width"]) if job["stroke"] else None
    if job.has("lines") and not rule:
        rule = Stroke(style.colour, job["stroke_width"])
    return Tabular(rows, job["align"], job["padding"], rule if job["lines"] != "columns" else None)


def _widths(job: Job, table: Tabular, size: float, total: float) -> list[float]:
    if not job["columns"]:
        return table.shared_widths(size, total)
    if len(job["columns"]) < table.columns:
        message = f"'columns' gives {len(job['columns'])} widths for {table.columns} columns"
        raise PropertyFault("columns", Fault(message))
    return [width.within(total) for width in job["columns"]]


def _shortfall(job: Job, table: Tabular, size: float) -> Fault | None:
    box, widths = job.box, _widths(job, table, size, job.box.width)
    height = 0.0
    for row in table.rows:
        blocks = table.blocks(row, widths, size)
        height += table.height(blocks)
        for block, cell in zip(blocks, table.cell_boxes(box, widths), strict=False):
            if not block.fits(cell.width, block.height):
                return overflow(block, cell)
    if height > box.height + 0.01:
        return Fault(
            f"the table does not fit: it is {height:.1f} mm high at "
            f"{millimetres(size / POINT)} pt, and the box is {box.height:.1f} mm; "
            "enlarge the box or lower min_size"
        )
    return None


def _draw(job: Job) -> list[Item]:
    table, box = _tabular(job), job.box
    if not table.columns:
        return []
    smallest = job["min_size"] or job["size"]
    size = largest_size(job["size"], smallest, lambda size: not _shortfall(job, table, size))
    if fault := _shortfall(job, table, size):
        job.tolerate(PropertyFault("rows" if job.has("rows") else "cells", fault))
    widths = _widths(job, table, size, box.width)
    blocks = [table.blocks(row, widths, size) for row in table.rows]
    spare = max(0.0, box.height - sum(map(table.height, blocks))) / len(blocks)
    drawn: list[Item] = []
    y = box.y
    for row, cells in zip(table.rows, blocks, strict=True):
        band = Box(box.x, y, box.width, table.height(cells) + spare)
        drawn += table.draw_row(job.typesetter, row, cells, widths, band)
        y = band.bottom
    return drawn + _upright_lines(job, widths, box._replace(height=y - box.y))


def _upright_lines(job: Job, widths: list[float], box: Box) -> list[Item]:
    if job["lines"] == "rows":
        return []
    *edges, right = accumulate(widths, initial=box.x)
    paths = [polyline([(x, box.y), (x, box.bottom)]) for x in edges[1:]]
    paths += [rectangle(box._replace(width=right - box.x))] * (job["lines"] == "grid")
    stroke = Stroke(job["stroke"] or job["color"], job["stroke_width"])
    return [Shape(Path.joined(paths), stroke=stroke)] if paths else []


def _measure(job: Job, width: float) -> Size:
    table, size = _tabular(job, quietly=True), job["size"]
    if not table.columns:
        return Size(0, 0)
    widths = _widths(job, table, size, width)
    natural = sum(widths if job["columns"] else table.natural_widths(size))
    return Size(
        min(width, natural), sum(table.height(table.blocks(r, widths, size)) for r in table.rows)
    )


TABLE = ElementType(
    {
        "rows": Property(list_of(_CELLS), (), prints=True),
        "each": Property(items, (), bare=True),
        "cells": Property(_CELLS, (), prints=True, per_item=True),
        "header": Property(_CELLS, (), prints=True),
        "header_fill": Property(parse_colour),
        "header_color": Property(parse_colour),
        "columns": Property(list_of(parse_length), ()),
        "align": Property(list_of(ALIGN), ()),
        "padding": Property(four_sides, (0.4, 1.0, 0.4, 1.0)),
        "stripe": Property(parse_colour),
        "stroke": Property(parse_colour),
        "lines": Property(one_of("rows", "columns", "grid"), "rows"),
        "stroke_width": Property(parse_mm, 0.15),
        **TYPE,
    },
    _draw,
    _measure,
)
