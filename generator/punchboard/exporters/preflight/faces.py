"""Faces as they will be cut: text in the safe zone and off the folds, and sharp pictures."""

from __future__ import annotations

import math
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from typing import NamedTuple

import pyclipper

from punchboard.drawing.extents import NOWHERE, extent_of
from punchboard.drawing.glyphs import Run
from punchboard.drawing.ink_boxes import InkBoxes
from punchboard.drawing.nodes import Drawing, Guides, Picture, Text
from punchboard.drawing.outlines import grown
from punchboard.drawing.paths import Path, rectangle
from punchboard.drawing.traversal import Kind, Placing, find
from punchboard.exporters.job import ExportJob, Specimen
from punchboard.exporters.measures import guides_of
from punchboard.lint.checks import CHECK_NAMES
from punchboard.lint.resolution import printed_resolution
from punchboard.lint.settings import Setting, read_settings
from punchboard.model.game import Component
from punchboard.model.geometry import Box, Matrix, Point
from punchboard.model.lengths import millimetres
from punchboard.model.problems import Place, Problems
from punchboard.model.sizes import Size
from punchboard.model.wording import counted, quoted

_UNITS_A_MM = 1000
# Text set right on the margin passes, though a j or an italic leans out of it.
_SLACK_MM = 0.35
_SAFE, _FOLDS, _PICTURES = "safe zone", "text across a fold", "picture resolution"
# The print check that a game turns off, or accepts, to do the same for each of these.
_SWITCHES = {_SAFE: "margin", _FOLDS: "margin", _PICTURES: "resolution"}


class _VendorFlaw(NamedTuple):
    origin: Place | None
    fault: str
    remedy: str


def check_faces(job: ExportJob) -> None:
    """One warning for each component and check, however many of its faces share the fault."""
    inspector = _Inspector(job.settings["picture_dpi"] or 0)
    flaws: dict[tuple[Component, str], list[tuple[Specimen, _VendorFlaw]]] = {}
    for specimen in {(s.component, s.drawing): s for s in reversed(job.specimens)}.values():
        for check, flaw in inspector.verdicts(specimen).items():
            job.made[check] += 1
            if flaw:
                flaws.setdefault((specimen.component, check), []).append((specimen, flaw))
    for (component, check), found in reversed(flaws.items()):
        specimen, flaw = found[-1]
        others = f" and {counted(len(found) - 1, 'more face')}" if len(found) > 1 else ""
        message = f"on {specimen.label} in {component.id}{others}, {flaw.fault}; {flaw.remedy}"
        setting, place = _setting(job, component, _SWITCHES[check]), flaw.origin or component.place
        if setting.is_on:
            job.failed[check] += len(found)
        if setting.reason:
            job.problems.accepted_warning(place, message, setting.reason)
        elif setting.is_on:
            job.problems.warning(place, message)


def safe_area(drawing: Drawing, margin: float) -> Path:
    return _safe_area(drawing.size, drawing.guides, margin)


def _safe_area(size: Size, guides: Guides | None, margin: float) -> Path:
    return grown((guides.outline if guides else rectangle(Box(0, 0, *size))).polylines, -margin)


def _setting(job: ExportJob, component: Component, name: str) -> Setting:
    game, own = (read_settings(of.checks, CHECK_NAMES, Problems()) for of in (job.game, component))
    return (game | own).get(name, Setting())


class _Inspector:
    def __init__(self, least_dpi: int) -> None:
        self._least_dpi = least_dpi
        self._ink_boxes = InkBoxes()
        self._rings = cache(lambda *key: list(map(_whole, _safe_area(*key).polylines)))

    def verdicts(self, specimen: Specimen) -> dict[str, _VendorFlaw | None]:
        drawing, safe = specimen.drawing, specimen.safe
        folds = [line for fold in guides_of(drawing).folds for line in fold.polylines]
        checks = {_SAFE: safe, _FOLDS: folds}
        found: dict[str, _VendorFlaw | None] = {check: None for check, due in checks.items() if due}
        rings = self._rings(drawing.size, drawing.guides, max(0.0, safe - _SLACK_MM))
        for picture, placing, window in _shown(Picture, drawing) if self._least_dpi else ():
            if window.overlap(placing.matrix.box(picture.box)):
                found[_PICTURES] = found.get(_PICTURES) or self._blur(picture, placing)
        for item, placing, window in _shown(Text, drawing):
            matrix = placing.matrix
            for run in item.runs:
                ink = self._ink_boxes.run(run)
                if not window.overlap(matrix.box(ink)):
                    continue
                corners = [matrix.point(*corner) for corner in ink.corners]
                if safe and not found[_SAFE] and _strays(run, corners, matrix, window, rings):
                    fault = f"{quoted(item.label)} is outside the safe zone"
                    remedy = f"keep text {millimetres(safe)} mm inside the cut"
                    found[_SAFE] = _VendorFlaw(placing.origin, fault, remedy)
                if any(_crosses(corners, *edge) for fold in folds for edge in pairwise(fold)):
                    fault = f"{quoted(item.label)} runs across a fold"
                    found[_FOLDS] = _VendorFlaw(
                        placing.origin, fault, "move it, or the crease will break it"
                    )
        return found

    def _blur(self, picture: Picture, placing: Placing) -> _VendorFlaw | None:
        dpi, across, down = printed_resolution(picture, placing.matrix)
        if dpi >= self._least_dpi:
            return None
        wanted = " x ".join(str(math.ceil(side * self._least_dpi)) for side in (across, down))
        fault = f"{picture.bitmap.name} prints at {dpi} dpi, where {self._least_dpi} is asked for"
        return _VendorFlaw(placing.origin, fault, f"use a picture of {wanted} px")


def _shown(kind: type[Kind], drawing: Drawing) -> Iterator[tuple[Kind, Placing, Box]]:
    """Each with the box that the cut and its clips let through."""
    trimmed = Placing(window=extent_of(drawing.trim))
    for item, placing in find(kind, drawing.art, trimmed, lambda _, at: at.window is not NOWHERE):
        assert placing.window
        left, top, right, bottom = placing.window
        yield item, placing, Box(left, top, right - left, bottom - top)


def _strays(
    run: Run, corners: list[Point], matrix: Matrix, window: Box, rings: list[list[tuple[int, int]]]
) -> bool:
    def is_outside(point: tuple[int, int]) -> bool:
        return sum(bool(pyclipper.PointInPolygon(point, ring)) for ring in rings) % 2 == 0

    if not (rings and pyclipper.Area(_whole(corners))):
        return not rings
    # The whole box is tested, since a slot may reach into a line whose corners are all safe.
    clipper = pyclipper.Pyclipper()
    clipper.AddPath(_whole(corners), pyclipper.PT_SUBJECT)
    clipper.AddPaths(rings, pyclipper.PT_CLIP)
    if not clipper.Execute(pyclipper.CT_DIFFERENCE):
        return False
    lines = run.outline().transformed(matrix).polylines
    points = [p for line in lines for p in line[::3] if window.contains(Box(*p, 0, 0))]
    return any(map(is_outside, _whole(points)))


def _crosses(corners: list[Point], start: Point, end: Point) -> bool:
    length = math.dist(start, end)
    dx, dy = (end[0] - start[0]) / length, (end[1] - start[1]) / length
    along = [(x - start[0]) * dx + (y - start[1]) * dy for x, y in corners]
    aside = [(x - start[0]) * dy - (y - start[1]) * dx for x, y in corners]
    return min(aside) < 0 < max(aside) and max(along) > 0 and min(along) < length


def _whole(points: list[Point]) -> list[tuple[int, int]]:
    return [(round(x * _UNITS_A_MM), round(y * _UNITS_A_MM)) for x, y in points]
