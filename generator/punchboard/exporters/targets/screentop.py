"""Screentop.gg: grids of faces and of backs, and the numbers to type in for each."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby
from typing import NamedTuple

from punchboard.drawing.cutout import Cutout
from punchboard.drawing.nodes import Drawing
from punchboard.exporters.job import ExportJob, OrderLine
from punchboard.exporters.keys import SCREEN_SETTINGS
from punchboard.exporters.preflight.images import check_png
from punchboard.exporters.quality import quality_of
from punchboard.exporters.screen.pictures import (
    MOST_COLUMNS,
    MOST_ROWS,
    cell_size,
    grid_of,
    sheet_of,
)
from punchboard.exporters.screen.pieces import (
    blank_back,
    front_and_back,
    piece_name,
    playable,
    sides_of,
)
from punchboard.exporters.spreadsheet import csv_of
from punchboard.exporters.target import File, Target
from punchboard.model.game import Component
from punchboard.write.png import png_of

_GRID_HEADINGS = ("picture", "columns", "rows", "cells used", "a cell in pixels")
_CELL_HEADINGS = ("Component", "Name", "Copies", "Picture", "Cell", "Back picture", "Back cell")
_CELLS_A_GRID = MOST_COLUMNS * MOST_ROWS


class _Variant(NamedTuple):
    """One design, in Screentop's own word for it."""

    group: str  # those of one size; a spinner's arrow is apart from its dial
    name: str
    copies: int
    front: Drawing
    back: Drawing | None = None


def _files(job: ExportJob) -> Iterator[File]:
    cells: list[tuple[object, ...]] = []
    for component, cutouts in playable(job):
        variants = sorted(_variants(component, cutouts), key=lambda variant: variant.group)
        for group, alike in groupby(variants, lambda variant: variant.group):
            stem = ".".join(filter(None, (job.folder_of(component), group)))
            yield from _grids(job, component, stem, list(alike), cells)
        files = f"{job.folder_of(component)}.*.png"
        line = OrderLine(
            component.title, component.total, str(component.size), component.kind, files
        )
        job.order.append(line)
    if cells:
        yield File("cells.csv", csv_of(_CELL_HEADINGS, cells))


def _variants(component: Component, cutouts: Sequence[Cutout]) -> Iterator[_Variant]:
    for cutout in cutouts:
        name, copies = piece_name(component, cutout.row), cutout.row.count
        if component.kind == "die":
            for side, face in sides_of(component, cutout).items():
                yield _Variant("", f"{name}, face {side}", copies, face)
        elif component.kind == "booklet":
            yield _Variant("", f"{name}, {cutout.name or 'page-01'}", copies, cutout.front)
        else:
            yield _Variant(cutout.name, name, copies, *front_and_back(cutout))


def _grids(
    job: ExportJob,
    component: Component,
    stem: str,
    variants: list[_Variant],
    cells: list[tuple[object, ...]],
) -> Iterator[File]:
    """Adds a line to `cells` for each variant."""
    blank = blank_back(variants[0].front)
    has_backs = component.kind == "card" or any(variant.back for variant in variants)
    shared = job.shared_back([variant.back or blank for variant in variants]) if has_backs else None
    if shared:
        yield _grid(job, component, f"{stem}.back.png", [shared])
    for number, start in enumerate(range(0, len(variants), _CELLS_A_GRID), 1):
        batch = variants[start : start + _CELLS_A_GRID]
        faces, backs = f"{stem}.faces-{number}.png", f"{stem}.backs-{number}.png"
        yield _grid(job, component, faces, [variant.front for variant in batch])
        if has_backs and not shared:
            yield _grid(job, component, backs, [variant.back or blank for variant in batch])
        for cell, variant in enumerate(batch, 1):
            back = (f"{stem}.back.png", 1) if shared else (backs, cell) if has_backs else ("", "")
            cells.append((component.title, variant.name, variant.copies, faces, cell, *back))


def _grid(job: ExportJob, component: Component, name: str, faces: list[Drawing]) -> File:
    grid, dpi = grid_of(len(faces)), job.settings["dpi"]
    width, height = cell_size(faces[0].size, grid, dpi, job.settings["max_pixels"])
    cells, quality = dict(enumerate(faces)), quality_of(job, dpi)
    sheet = sheet_of(cells, grid, (width, height), quality, clear=bool(faces[0].guides))
    numbers = job.tables.setdefault("Numbers to enter", [_GRID_HEADINGS])
    numbers.append((name, *grid, len(faces), f"{width} x {height}"))
    size = grid.columns * width, grid.rows * height
    check = partial(check_png, size=size, dpi=dpi, mode=sheet.mode)
    return File(name, png_of(sheet, dpi), check, component.place)


TARGET = Target(
    "Screentop.gg",
    _files,
    "What is in it",
    settings=SCREEN_SETTINGS,
)
