"""Art that stops at the cut, so that a cut a little wide leaves a sliver of something else."""

from __future__ import annotations

import math
from collections.abc import Callable, Hashable, Iterable, Iterator
from itertools import groupby, pairwise
from typing import NamedTuple

from punchboard.drawing.nodes import Group, Shape
from punchboard.drawing.paths import Path, between, rectangle
from punchboard.lint.extents import Extent, around, grown, holds
from punchboard.lint.faces import Face, Survey
from punchboard.lint.findings import Flaw
from punchboard.lint.marks import Layer
from punchboard.lint.vision import difference
from punchboard.model.colours import WHITE
from punchboard.model.geometry import Point

# Art stops at the cut if it is there this far inside, and gone this far outside.
_INSIDE_MM = 0.3
_OUTSIDE_MM = 0.6
_STEP_MM = 2.0
# It must do so at this many steps in a row: a shape that only ends there by chance does not.
_STEPS = 3
_SAMPLES = 8
# How far apart two colours must be for a sliver to show. Bare paper shows soonest.
_VISIBLE = 0.25
_VISIBLE_ON_PAPER = 0.08


class _Probe(NamedTuple):
    inside: Point
    outside: Point
    edge: str


class _Stop(NamedTuple):
    """A stretch of the cut along which a shape or a picture ends."""

    layer: Layer
    probes: list[_Probe]


class Bleed:
    def __init__(self, survey: Survey) -> None:
        self._survey = survey
        self._probes: dict[Hashable, list[_Probe]] = {}
        self._stops: dict[Hashable, dict[Layer, list[_Stop]]] = {}

    def __call__(self, face: Face) -> Iterator[Flaw]:
        # A net's bleed is its background's, whatever the template draws.
        if face.creases:
            return
        known = self._stops.setdefault((face.drawing.size, face.outline), {})
        for layer in face.scene.layers.marks:
            stops = known.get(layer)
            if stops is None:
                stops = known[layer] = list(self._stopping(face, [layer]))
            for stop in stops:
                if self._is_visible(face, stop):
                    edge = stop.probes[len(stop.probes) // 2].edge
                    yield Flaw(
                        stop.layer.origin,
                        f"art stops at the cut{edge}, so a slight miss would leave a sliver",
                        "add `bleed: yes`, or draw it 3.2 mm past the cut",
                    )

    def _stopping(self, face: Face, layers: Iterable[Layer]) -> Iterator[_Stop]:
        inner = grown((0.0, 0.0, *face.drawing.size), -_INSIDE_MM)
        for layer in layers:
            left, top, right, bottom = extent = layer.extent
            if max(right - left, bottom - top) < _STEP_MM * (_STEPS - 1):
                continue
            if not self._reaches_cut(face, extent, inner):
                continue
            if isinstance(layer.item, Group):
                yield from self._stopping(face, self._survey.scenes.opened(layer).marks)
            elif ends_at := self._end_test(face, layer):
                for stops, run in groupby(self._along(face), ends_at):
                    if stops and len(probes := list(run)) >= _STEPS:
                        yield _Stop(layer, probes)

    def _reaches_cut(self, face: Face, extent: Extent, inner: Extent) -> bool:
        if not holds(inner, extent):
            return True
        if face.shape == "rect" or not face.outline:
            return False
        return self._survey.paints.regions[face.outline].may_cross(grown(extent, _INSIDE_MM))

    def _end_test(self, face: Face, layer: Layer) -> Callable[[_Probe], bool] | None:
        """How to tell whether a layer ends at a probe, or None if it surely ends at none."""
        item, paints = layer.item, self._survey.paints
        left, top, right, bottom = layer.extent
        is_pattern, line_width = False, 0.0
        if isinstance(item, Shape):
            is_pattern = item.role == "texture"
            if item.stroke and not item.fill:
                line_width = item.stroke.width * layer.placing.matrix.magnification
                if line_width < 2 * _INSIDE_MM:
                    return None
        # A broad line's box reaches past its ends, and so says nothing of where they are.
        ends_with_box = face.shape == "rect" and line_width < _STEP_MM * (_STEPS - 1)
        if ends_with_box:
            width, height = face.drawing.size
            past = -left, -top, right - width, bottom - height
            if not any(-_INSIDE_MM <= length < _OUTSIDE_MM for length in past):
                return None

        def is_boxed(x: float, y: float) -> bool:
            return left <= x <= right and top <= y <= bottom

        def covers(x: float, y: float) -> bool:
            coat = paints.coat(layer, x, y)
            return coat is not None and coat.alpha > 0

        def ends_at(probe: _Probe) -> bool:
            if not is_boxed(*probe.inside):
                return False
            # A pattern that goes on past the cut may still have a joint along it.
            if is_pattern and paints.is_unclipped(layer.placing, *probe.outside):
                return False
            if is_boxed(*probe.outside) and (ends_with_box or covers(*probe.outside)):
                return False
            return covers(*probe.inside)

        return ends_at

    def _is_visible(self, face: Face, stop: _Stop) -> bool:
        """Art is sound if it is painted over there, or if the bleed is of much the same colour."""
        scenes, paints = self._survey.scenes, self._survey.paints
        probes = stop.probes[:: max(1, len(stop.probes) // _SAMPLES)]
        zone = around([point for probe in probes for point in probe[:2]])
        near = list(scenes.leaves(face.scene.layers.near(zone), zone))
        without = [layer for layer in near if layer is not stop.layer]
        seen = 0
        for inside, outside, _ in probes:
            colour, beyond = paints.colour_at(near, *inside), paints.colour_at(near, *outside)
            least = _VISIBLE_ON_PAPER if beyond == WHITE else _VISIBLE
            seen += (
                difference(colour, beyond) >= least
                and difference(colour, paints.colour_at(without, *inside)) >= _VISIBLE_ON_PAPER
            )
            if seen >= _STEPS:
                return True
        return False

    def _along(self, face: Face) -> list[_Probe]:
        key = face.drawing.size, face.outline
        if key not in self._probes:
            outline = face.outline or rectangle(face.drawing.trim)
            self._probes[key] = list(self._probed(outline, has_sides=face.shape == "rect"))
        return self._probes[key]

    def _probed(self, outline: Path, *, has_sides: bool) -> Iterator[_Probe]:
        region = self._survey.paints.regions[outline]
        for line in outline.polylines:
            due = _STEP_MM / 2
            for start, end in pairwise(line):
                length = math.dist(start, end)
                while due < length:
                    x, y = between(start, end, due / length)
                    dx, dy = (end[1] - start[1]) / length, (start[0] - end[0]) / length
                    if region.contains(x + dx * _INSIDE_MM, y + dy * _INSIDE_MM):
                        dx, dy = -dx, -dy
                    yield _Probe(
                        (x - dx * _INSIDE_MM, y - dy * _INSIDE_MM),
                        (x + dx * _OUTSIDE_MM, y + dy * _OUTSIDE_MM),
                        _edge(dx, dy) if has_sides else "",
                    )
                    due += _STEP_MM
                due -= length


def _edge(dx: float, dy: float) -> str:
    if abs(dx) > abs(dy):
        return " on the right" if dx > 0 else " on the left"
    return " at the bottom" if dy > 0 else " at the top"
