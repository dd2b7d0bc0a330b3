"""Why a point of a text or an icon does not show, and when that is taken to be meant."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Literal, NamedTuple

from punchboard.drawing.extents import Extent, holds, mapped
from punchboard.drawing.traversal import Placing
from punchboard.lint.faces import Face
from punchboard.lint.marks import Layer
from punchboard.lint.paints import Paints
from punchboard.model.problems import Place

# Lettering or an icon that is larger than both of these is an illustration.
_ILLUSTRATION_MM = 14.0
_ILLUSTRATION_SHARE = 0.25  # of the piece's shorter side


class Cause(NamedTuple):
    kind: Literal["covered", "clipped", "off the piece"]
    cover: Place | None = None  # the element that covers it

    @property
    def told(self) -> str:
        return f"covered by what {self.cover} draws" if self.cover else self.kind

    @property
    def remedy(self) -> str:
        if self.kind == "covered":
            return "move one of them, or draw them in the other order"
        room = "the group that clips it larger" if self.kind == "clipped" else "room for it"
        return f"make it smaller, or make {room}"


CLIPPED = Cause("clipped")
OFF_THE_PIECE = Cause("off the piece")


def cause_at(
    paints: Paints, placing: Placing, covers: Iterable[Layer], x: float, y: float
) -> Cause | None:
    if not paints.is_unclipped(placing, x, y):
        return CLIPPED
    cover = next((layer for layer in covers if paints.hides((layer,), x, y)), None)
    return Cause("covered", cover.origin) if cover else None


def may_be_clipped(paints: Paints, placing: Placing, extent: Extent) -> bool:
    for clip, back in placing.clips:
        own, region = mapped(extent, back), paints.regions[clip]
        if region.may_cross(own) or not region.contains(*own[:2]):
            return True
    return False


def is_illustration(face: Face, size: float) -> bool:
    return size > max(_ILLUSTRATION_MM, _ILLUSTRATION_SHARE * min(face.drawing.size))


def is_wallpaper(repeats: Extent, window: Extent) -> bool:
    """A row that has grown too long leaves by one side. A pattern is meant to leave by more."""
    if holds(window, repeats):
        return False
    before = (repeats[axis] < window[axis] for axis in (0, 1))
    after = (repeats[axis] > window[axis] for axis in (2, 3))
    return sum((*before, *after)) > 1
