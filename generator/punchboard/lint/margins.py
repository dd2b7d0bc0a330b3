"""Text so near a cut or a fold that a slip of the knife would take it."""

from __future__ import annotations

import math
from collections.abc import Hashable, Iterator

from punchboard.drawing.extents import Extent, grown, holds
from punchboard.lint.faces import Face, Survey
from punchboard.lint.findings import ENOUGH, Flaw
from punchboard.lint.marks import Passage
from punchboard.model.problems import Place
from punchboard.model.sizes import Size
from punchboard.model.wording import quoted

_SAFE_MM = 3.2
# A small piece cannot spare that much, and gives this share of its shorter side.
_SAFE_SHARE = 0.08
# A box set exactly on the margin passes, though a j or an italic leans out of it.
_SLACK = 0.1


def safe_margin(size: Size) -> float:
    """How far inside its cut a piece of this size keeps its text."""
    return min(_SAFE_MM, _SAFE_SHARE * min(size))


class Margins:
    def __init__(self, survey: Survey) -> None:
        self._survey = survey
        self._known: dict[Hashable, Flaw | None] = {}

    def __call__(self, face: Face) -> Iterator[Flaw]:
        size = face.drawing.size
        margin = safe_margin(size)
        least = margin * (1 - _SLACK)
        safe = least, least, size.width - least, size.height - least
        is_plain = not (face.outline or face.creases)
        told: dict[Place | None, int] = {}
        for passage in face.scene.passages:
            if (is_plain and holds(safe, passage.extent)) or told.get(passage.origin) == ENOUGH:
                continue
            key = passage, size, face.outline or face.creases
            if key not in self._known:
                gap = self._gap(face, passage, safe)
                self._known[key] = _flaw(face, passage, gap, margin) if gap < least else None
            if flaw := self._known[key]:
                yield flaw
                told[passage.origin] = told.get(passage.origin, 0) + 1

    def _gap(self, face: Face, passage: Passage, safe: Extent) -> float:
        """From its nearest ink to the edge, if that is outside the safe area."""
        survey, gap = self._survey, safe[0]
        if self._is_clear(face, passage.extent, safe):
            return gap
        for word in survey.ink.words(passage):
            if self._is_clear(face, word.extent, safe):
                continue
            for letter in survey.ink.letters(word):
                if not self._is_clear(face, letter.extent, safe):
                    points = (point for ring in letter.rings() for point in ring[::2])
                    nearest = min(self._clearance(face, x, y, gap) for x, y in points)
                    if nearest < gap and survey.shows(face.scene, passage, letter):
                        gap = nearest
                    if gap <= 0:
                        return 0.0
        return gap

    def _is_clear(self, face: Face, extent: Extent, safe: Extent) -> bool:
        edge = face.outline or face.creases
        if not holds(safe, extent):
            return False
        if edge is None:
            return True
        left, top, right, bottom = extent
        x, y = (left + right) / 2, (top + bottom) / 2
        if not self._survey.paints.regions[edge].may_cross(grown(extent, safe[0])):
            return face.outline is None or self._survey.paints.regions[edge].contains(x, y)
        reach = safe[0] + math.hypot(right - x, bottom - y)
        return self._clearance(face, x, y, reach) >= reach

    def _clearance(self, face: Face, x: float, y: float, reach: float) -> float:
        regions, (width, height) = self._survey.paints.regions, face.drawing.size
        reach = min(reach, x, y, width - x, height - y)
        if reach <= 0 or (face.outline and not regions[face.outline].contains(x, y)):
            return 0.0
        edge = face.outline or face.creases
        return regions[edge].distance(x, y, reach) if edge else reach


def _flaw(face: Face, passage: Passage, gap: float, margin: float) -> Flaw:
    edge = "the panel's edge" if face.creases else "the cut"
    where = f"is {gap:.1f} mm from {edge}" if gap >= 0.15 else f"runs over {edge}"
    remedy = f"keep text {margin:.1f} mm inside it"
    return Flaw(passage.origin, f"{quoted(passage.label)} {where}", remedy, margin - gap)
