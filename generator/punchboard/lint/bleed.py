"""Art that stops at the cut, so that a cut a little wide leaves a sliver of something else."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from itertools import tee

from punchboard.drawing.extents import around, grown, has, holds, meet
from punchboard.drawing.nodes import Group, Picture, Shape
from punchboard.drawing.paths import rectangle
from punchboard.lint.faces import Face, Survey
from punchboard.lint.findings import Flaw
from punchboard.lint.marks import Layer
from punchboard.lint.probes import INSIDE_MM, OUTSIDE_MM, STEP_MM, Probe, probes_along
from punchboard.lint.vision import difference
from punchboard.model.colours import WHITE

# Art must stop at this many probes in a row: a shape that only ends there by chance does not.
_RUN = 3
_SHORTEST_MM = STEP_MM * (_RUN - 1)
# How far apart two colours must be for a sliver to show. Bare paper shows soonest.
_VISIBLE = 0.25
_VISIBLE_ON_PAPER = 0.08
_FOR_A_SHAPE = "add `bleed: yes`, or draw it 3.2 mm past the cut"
_FOR_A_PICTURE = (
    "add `bleed: mirror`, or `includes_bleed: 0.125in` if the file has that much of its own; "
    "a picture must fill its box to bleed, as with `fit: cover`"
)


class Bleed:
    def __init__(self, survey: Survey) -> None:
        self._survey = survey
        self._cuts: dict[Hashable, _Cut] = {}

    def __call__(self, face: Face) -> list[Flaw]:
        # A net's bleed is its background's, whatever the template draws.
        if face.creases:
            return []
        key = face.drawing.size, face.outline
        if key not in self._cuts:
            self._cuts[key] = _Cut(face, self._survey)
        return self._cuts[key].flaws(face.scene.layers.marks)


class _Cut:
    """One outline. Boxes say where art may stop on it, and only there are colours worked out."""

    def __init__(self, face: Face, survey: Survey) -> None:
        self._scenes, self._paints = survey.scenes, survey.paints
        self._size = face.drawing.size
        self._inner = grown((0.0, 0.0, *self._size), -INSIDE_MM)
        self._curve = face.outline if face.shape != "rect" else None
        self._probes = list(probes_along(face.outline or rectangle(face.drawing.trim)))
        self._doubts: dict[Layer, set[int] | None] = {}
        self._flaws: dict[tuple[Layer, ...], list[Flaw]] = {}

    def flaws(self, layers: list[Layer]) -> list[Flaw]:
        doubts = self._doubts
        for layer in layers:
            if layer not in doubts:
                doubts[layer] = set(self._doubtful(layer)) if self._is_at_cut(layer) else None
        outer = tuple([layer for layer in layers if doubts[layer] is not None])
        if outer not in self._flaws:
            indices = sorted({index for layer in outer for index in doubts[layer] or ()})
            self._flaws[outer] = [f for index in indices if (f := self._flaw_at(index, outer))]
        return self._flaws[outer]

    def _is_at_cut(self, layer: Layer) -> bool:
        if not holds(self._inner, layer.extent):
            return True
        near = grown(layer.extent, OUTSIDE_MM)
        return self._curve is not None and self._paints.regions[self._curve].may_cross(near)

    def _doubtful(self, layer: Layer) -> Iterator[int]:
        """The probes at which it may stop. One in each run is enough to try."""
        left, top, right, bottom = extent = layer.extent
        if max(right - left, bottom - top) < _SHORTEST_MM or not self._is_at_cut(layer):
            return
        if isinstance(layer.item, Group):
            for inner in self._scenes.opened(layer).marks:
                yield from self._doubtful(inner)
            return
        line_width = _line_width(layer)
        if 0 < line_width < 2 * INSIDE_MM:
            return
        # A broad line's box reaches past its ends, and so says nothing of where they are.
        ends_with_box = self._curve is None and line_width < _SHORTEST_MM
        past = -left, -top, right - self._size.width, bottom - self._size.height
        if ends_with_box and not any(-INSIDE_MM <= length < OUTSIDE_MM for length in past):
            return
        if min(past) >= OUTSIDE_MM and not line_width and not layer.placing.clips:
            return
        for index in range(0, len(self._probes), _RUN):
            (x, y), outside, _ = self._probes[index]
            is_on = left <= x <= right and top <= y <= bottom
            if is_on and not (ends_with_box and has(extent, *outside)):
                yield index

    def _flaw_at(self, index: int, layers: tuple[Layer, ...]) -> Flaw | None:
        probes = self._probes
        nearby = [probes[(index + step) % len(probes)] for step in range(1 - _RUN, _RUN)]
        culprit = self._culprit(probes[index], layers)
        if culprit is None:
            return None
        run = 0
        for probe in nearby:
            other = self._culprit(probe, layers)
            run = run + 1 if other and other.origin == culprit.origin else 0
            if run == _RUN:
                edge = "" if self._curve else f" {probes[index].edge}"
                return Flaw(
                    culprit.origin,
                    f"art stops at the cut{edge}, so a slight miss would leave a sliver",
                    _FOR_A_PICTURE if isinstance(culprit.item, Picture) else _FOR_A_SHAPE,
                )
        return None

    def _culprit(self, probe: Probe, layers: tuple[Layer, ...]) -> Layer | None:
        """The layer whose ending there changes the colour. One that is painted over does not."""
        paints, (inside, outside, _) = self._paints, probe
        zone = around((inside, outside))
        # Lazily, since nothing beneath the first solid colour need be opened.
        leaves = self._scenes.leaves([x for x in layers if meet(x.extent, zone)], zone)
        within, without, near = tee(leaves, 3)
        colour, beyond = paints.colour_at(within, *inside), paints.colour_at(without, *outside)
        if difference(colour, beyond) < (_VISIBLE_ON_PAPER if beyond == WHITE else _VISIBLE):
            return None
        for layer in near:
            coat = paints.coat(layer, *inside) if has(layer.extent, *inside) else None
            if coat and coat.alpha and self._ends(layer, probe):
                return layer
            if coat and coat.alpha == 1:
                break
        return None

    def _ends(self, layer: Layer, probe: Probe) -> bool:
        if 0 < _line_width(layer) < 2 * INSIDE_MM:
            return False
        if isinstance(layer.item, Shape) and layer.item.role == "texture":
            # A pattern that goes on past the cut may still have a joint along it.
            return not self._paints.is_unclipped(layer.placing, *probe.outside)
        return self._paints.coat(layer, *probe.outside) is None


def _line_width(layer: Layer) -> float:
    """As printed, or 0 for anything but a bare line."""
    item = layer.item
    if isinstance(item, Shape) and item.stroke and not item.fill:
        return item.stroke.width * layer.placing.matrix.magnification
    return 0.0
