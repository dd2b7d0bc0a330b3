"""Icons and small pictures that are off the piece, clipped or covered."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import product, takewhile
from typing import NamedTuple

from punchboard.drawing.extents import Extent, common, extent_of, grown, has, holds, meet, union
from punchboard.drawing.nodes import Shape
from punchboard.lint.faces import Face, Survey
from punchboard.lint.findings import Flaw
from punchboard.lint.hidden.causes import (
    OFF_THE_PIECE,
    Cause,
    cause_at,
    is_illustration,
    is_wallpaper,
    may_be_clipped,
)
from punchboard.lint.hidden.contents import Icon
from punchboard.lint.marks import Layer
from punchboard.model.problems import Place

# Where an icon is sampled, as shares of its width and height.
_SPOTS = tuple(product((0.1, 0.3, 0.5, 0.7, 0.9), repeat=2))
# A badge on an icon's corner hides less of it than this.
_HIDDEN_SHARE = 0.35
_FAINT = 0.5  # An icon with no more opacity than this is a decoration.
_MOST_TO_COUNT = 24  # More repeats than this under a cover are a pattern behind it.


class _Loss(NamedTuple):
    cause: Cause
    is_whole: bool


class HiddenIcons:
    def __init__(self, survey: Survey) -> None:
        self._survey = survey

    def __call__(self, face: Face, icons: list[Icon]) -> Iterator[Flaw]:
        losses: dict[Place | None, list[_Loss]] = defaultdict(list)
        for icon in icons:
            if loss := self._loss(face, icon):
                losses[icon.placing.origin].append(loss)
        for origin, lost in losses.items():
            repeats = [icon for icon in icons if icon.placing.origin == origin]
            if not _is_meant(face, repeats, lost, icons):
                yield Flaw(origin, _told(face, repeats, lost), lost[-1].cause.remedy, len(lost))

    def _loss(self, face: Face, icon: Icon) -> _Loss | None:
        left, top, right, bottom = extent = icon.extent
        trim = (0.0, 0.0, *face.drawing.size)
        if not meet(trim, extent):
            return _Loss(OFF_THE_PIECE, True)
        if icon.placing.opacity <= _FAINT or is_illustration(face, max(right - left, bottom - top)):
            return None
        paints, covers = self._survey.paints, self._covers(face, icon)
        is_inside = holds(trim, extent) and not face.outline
        if is_inside and not covers and not may_be_clipped(paints, icon.placing, extent):
            return None
        causes: Counter[Cause | None] = Counter()
        for across, down in _SPOTS:
            x, y = left + across * (right - left), top + down * (bottom - top)
            is_on = has(trim, x, y) and (
                not face.outline or paints.regions[face.outline].contains(x, y)
            )
            causes[cause_at(paints, icon.placing, covers, x, y) if is_on else OFF_THE_PIECE] += 1
        shown = causes.pop(None, 0)
        cause = max(causes, key=causes.__getitem__, default=None)
        is_lost = causes.total() >= _HIDDEN_SHARE * len(_SPOTS)
        return _Loss(cause, not shown) if cause and is_lost else None

    def _covers(self, face: Face, icon: Icon) -> list[Layer]:
        """Icons on an icon make one sign, and a coin on a like coin makes a pile."""
        origin, near = icon.placing.origin, face.scene.layers.near(icon.extent)
        if not near or near[-1].origin == origin:
            return []
        leaves = self._survey.scenes.leaves(near, icon.extent)
        above = list(takewhile(lambda leaf: leaf.origin != origin, leaves))
        beneath = {leaf.origin for leaf in leaves} if above else set()
        covers = (leaf for leaf in above if leaf.origin not in beneath and _is_solid(leaf))
        return self._survey.paints.ground(covers, icon.extent)[0]


def _is_solid(layer: Layer) -> bool:
    item = layer.item
    return not isinstance(item, Shape) or (item.role == "plain" and item.fill is not None)


def _is_meant(face: Face, repeats: list[Icon], lost: list[_Loss], icons: list[Icon]) -> bool:
    first, kinds = repeats[0], {loss.cause.kind for loss in lost}
    if kinds == {"covered"}:
        is_replaced = len(lost) == len(repeats) and all(loss.is_whole for loss in lost)
        return is_replaced or len(repeats) > _MOST_TO_COUNT
    if kinds == {"clipped"} and all(_has_a_twin(icon, icons) for icon in repeats):
        return True  # Half a heart is a clipped one on an empty one.
    trim: Extent = extent_of(face.drawing.trim)
    window = common(trim, first.placing.window or trim)
    return len(repeats) > 2 and is_wallpaper(union(icon.extent for icon in repeats), window)


def _has_a_twin(icon: Icon, icons: list[Icon]) -> bool:
    near = grown(icon.extent, (icon.extent[2] - icon.extent[0]) / 4)
    others = (other for other in icons if other.placing.origin != icon.placing.origin)
    return any(holds(near, other.extent) for other in others)


def _told(face: Face, repeats: list[Icon], lost: list[_Loss]) -> str:
    kind, cause = repeats[0].kind, lost[-1].cause
    noun = {"pips": "cost", "qr": "QR code"}.get(kind, kind)
    partly = "" if all(loss.is_whole for loss in lost) else "partly "
    if len(repeats) == 1 and cause == OFF_THE_PIECE and not partly:
        return f"this {noun} lies outside the piece, which is {face.drawing.size}"
    if len(repeats) == 1:
        return f"this {noun} is {partly}{cause.told}"
    verb = "is" if len(lost) == 1 else "are"
    wholly = "wholly or " * (bool(partly) and any(loss.is_whole for loss in lost))
    return f"{len(lost)} of these {len(repeats)} {noun}s {verb} {wholly}{partly}{cause.told}"
