"""Text whose ink runs into other text."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

import pyclipper

from punchboard.drawing.extents import Extent, around, common, meet, union
from punchboard.lint.faces import Face, Survey
from punchboard.lint.findings import Flaw
from punchboard.lint.ink import Letter
from punchboard.lint.marks import Passage
from punchboard.lint.scenes import Scene
from punchboard.model.geometry import Point
from punchboard.model.problems import Place
from punchboard.model.wording import quoted

_UNITS_A_MM = 1000
_MOST_NEIGHBOURS = 40
# Less shared ink than this, in square ems of the smaller text, is a graze.
_GRAZE = 0.004
# A copy of the same words within this many ems is a shadow or a highlight.
_SHADOW_REACH = 0.25
# Lettering so many times larger, in a colour that the text stands out on, is just its ground.
_GROUND_SCALE = 2.5
_GROUND_CONTRAST = 4.5


class Overlaps:
    def __init__(self, survey: Survey) -> None:
        self._survey = survey
        self._shared: dict[tuple[Passage, Passage], list[Point]] = {}

    def __call__(self, face: Face) -> Iterator[Flaw]:
        scene = face.scene
        told: set[Place | None] = set()
        for index, upper in enumerate(scene.texts.marks):
            if not index or upper.origin in told:
                continue
            for lower in scene.texts.near(upper.extent, 0, index)[-_MOST_NEIGHBOURS:]:
                if self._collide(scene, lower, upper):
                    whose = f" (from {lower.origin})" if lower.origin != upper.origin else ""
                    yield Flaw(
                        upper.origin,
                        f"{quoted(upper.label)} is printed over {quoted(lower.label)}{whose}",
                        "move one of them, or give it a smaller box",
                    )
                    told.add(upper.origin)
                    break

    def _collide(self, scene: Scene, lower: Passage, upper: Passage) -> bool:
        if (lower, upper) not in self._shared:
            is_meant = is_shadow(lower, upper) or _is_ground(lower, upper)
            self._shared[lower, upper] = [] if is_meant else self._shared_ink(lower, upper)
        paints = self._survey.paints
        for x, y in self._shared[lower, upper]:
            covering = self._survey.scenes.above(scene, lower, x, y)
            is_drawn = all(paints.is_unclipped(text.placing, x, y) for text in (lower, upper))
            if is_drawn and not paints.hides(covering, x, y):
                return True
        return False

    def _shared_ink(self, lower: Passage, upper: Passage) -> list[Point]:
        """The middle of each patch that both of them ink."""
        ink, zone = self._survey.ink, common(lower.extent, upper.extent)
        below = ink.words(lower, zone)
        above = ink.words(upper, union(word.extent for word in below)) if below else []
        pairs = [(a, b) for a in below for b in above if meet(a.extent, b.extent)]
        if not pairs:
            return []
        ones = [x for word in dict.fromkeys(a for a, _ in pairs) for x in ink.letters(word)]
        others = [x for word in dict.fromkeys(b for _, b in pairs) for x in ink.letters(word)]
        ones = _touching(ones, [letter.extent for letter in others])
        others = _touching(others, [letter.extent for letter in ones])
        least = _GRAZE * min(lower.size, upper.size) ** 2
        return _patches(ones, others, least) if others else []


def is_shadow(lower: Passage, upper: Passage) -> bool:
    reach = _SHADOW_REACH * upper.size
    return lower.label == upper.label and all(
        abs(a - b) <= reach for a, b in zip(lower.extent, upper.extent, strict=True)
    )


def _is_ground(lower: Passage, upper: Passage) -> bool:
    return (
        lower.size >= _GROUND_SCALE * upper.size
        and lower.colour.contrast(upper.colour) >= _GROUND_CONTRAST
    )


def _touching(letters: Iterable[Letter], extents: list[Extent]) -> list[Letter]:
    placed = ((letter, letter.extent) for letter in letters)
    return [letter for letter, own in placed if any(meet(own, other) for other in extents)]


def _patches(ones: list[Letter], others: list[Letter], least: float) -> list[Point]:
    clipper = pyclipper.Pyclipper()
    for letters, role in ((ones, pyclipper.PT_SUBJECT), (others, pyclipper.PT_CLIP)):
        rings = [
            [(round(x * _UNITS_A_MM), round(y * _UNITS_A_MM)) for x, y in ring]
            for letter in letters
            for ring in letter.rings()
        ]
        try:
            clipper.AddPaths(rings, role)
        except pyclipper.ClipperException:
            return []  # too small to have any area
    shared = clipper.Execute(pyclipper.CT_INTERSECTION, *[pyclipper.PFT_NONZERO] * 2)
    if sum(map(pyclipper.Area, shared)) < least * _UNITS_A_MM**2:
        return []
    return [
        ((left + right) / 2 / _UNITS_A_MM, (top + bottom) / 2 / _UNITS_A_MM)
        for left, top, right, bottom in map(around, shared)
    ]
