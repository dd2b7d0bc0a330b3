"""Art that stops at the cut, so that a cut a little wide leaves a sliver of something else."""

from __future__ import annotations

import math
from collections.abc import Hashable, Iterable, Iterator
from functools import partial
from itertools import groupby, pairwise
from typing import NamedTuple

from punchboard.drawing.nodes import Group, Shape
from punchboard.drawing.paths import Path, between, rectangle
from punchboard.lint.extents import Extent, grown, holds
from punchboard.lint.faces import Face, Survey
from punchboard.lint.findings import Flaw
from punchboard.lint.marks import Layer
from punchboard.lint.vision import difference
from punchboard.model.geometry import Point

# Art stops at the cut if it is there this far inside, and gone this far outside.
_INSIDE_MM = 0.3
_OUTSIDE_MM = 0.6
_STEP_MM = 2.0
# It must do so at this many steps in a row: a shape that only ends there by chance does not.
_STEPS = 3
_VISIBLE = 0.1


class _Probe(NamedTuple):
    inside: Point
    outside: Point
    edge: str


class Bleed:
    def __init__(self, survey: Survey) -> None:
        self._survey = survey
        self._probes: dict[Hashable, list[_Probe]] = {}
        self._stops: dict[Hashable, dict[Layer, list[tuple[Layer, list[_Probe]]]]] = {}

    def __call__(self, face: Face) -> Iterator[Flaw]:
        # A net's bleed is its background's, whatever the template draws.
        if face.creases:
            return
        known = self._stops.setdefault((face.drawing.size, face.outline), {})
        for layer in face.scene.layers:
            stops = known.get(layer)
            if stops is None:
                stops = known[layer] = list(self._stopping(face, [layer]))
            for leaf, probes in stops:
                if edge := self._visible_edge(face, leaf, probes):
                    yield Flaw(
                        leaf.origin,
                        f"art stops at the cut{edge.rstrip()}, where a slip would leave a sliver",
                        "add `bleed: yes`, or draw it 3.2 mm past the cut",
                    )

    def _stopping(
        self, face: Face, layers: Iterable[Layer]
    ) -> Iterator[tuple[Layer, list[_Probe]]]:
        """Each stretch of the cut along which a shape or a picture ends."""
        trim = (0.0, 0.0, *face.drawing.size)
        inner = grown(trim, -_INSIDE_MM)
        for layer in layers:
            left, top, right, bottom = extent = layer.extent
            if max(right - left, bottom - top) < _STEP_MM * (_STEPS - 1):
                continue
            if face.shape == "rect" and holds(inner, extent):
                continue
            if isinstance(layer.item, Group):
                yield from self._stopping(face, self._survey.scenes.opened(layer))
            elif self._may_stop(face, layer, trim):
                for stops, run in groupby(self._along(face), partial(self._ends_at, layer)):
                    if stops and len(probes := list(run)) >= _STEPS:
                        yield layer, probes

    def _may_stop(self, face: Face, layer: Layer, trim: Extent) -> bool:
        item = layer.item
        is_line = isinstance(item, Shape) and item.stroke is not None and item.fill is None
        if is_line and item.role == "texture":  # type: ignore[union-attr]
            return False
        left, top, right, bottom = layer.extent
        past = -left, -top, right - trim[2], bottom - trim[3]
        if face.shape == "rect" and not is_line:
            return any(-_INSIDE_MM <= length < _OUTSIDE_MM for length in past)
        return is_line or min(past) < _OUTSIDE_MM or bool(layer.placing.clips)

    def _ends_at(self, layer: Layer, probe: _Probe) -> bool:
        return self._covers(layer, *probe.inside) and not self._covers(layer, *probe.outside)

    def _covers(self, layer: Layer, x: float, y: float) -> bool:
        left, top, right, bottom = layer.extent
        if not (left <= x <= right and top <= y <= bottom):
            return False
        coat = self._survey.paints.coat(layer, x, y)
        return coat is not None and coat.alpha > 0

    def _visible_edge(self, face: Face, leaf: Layer, probes: list[_Probe]) -> str | None:
        """Art is sound if it is painted over there, or if the bleed is of much the same colour."""
        scenes, paints = self._survey.scenes, self._survey.paints
        seen = 0
        for inside, outside, edge in probes[:: max(1, len(probes) // 12)]:
            within, beyond = (
                list(scenes.leaves(reversed(face.scene.layers), point * 2))
                for point in (inside, outside)
            )
            colour = paints.colour_at(within, *inside)
            others = (
                paints.colour_at(beyond, *outside),
                paints.colour_at([layer for layer in within if layer is not leaf], *inside),
            )
            seen += all(difference(colour, other) >= _VISIBLE for other in others)
            if seen >= _STEPS:
                return edge
        return None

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
                        _edge(dx, dy) if has_sides else " ",
                    )
                    due += _STEP_MM
                due -= length


def _edge(dx: float, dy: float) -> str:
    if abs(dx) > abs(dy):
        return " on the right" if dx > 0 else " on the left"
    return " at the bottom" if dy > 0 else " at the top"
