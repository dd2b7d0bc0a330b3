"""Text that a clip cuts, or that later art partly covers. Text over the cut is `margin`'s."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterator
from itertools import product

from punchboard.drawing.extents import Extent, meet, union
from punchboard.drawing.nodes import Shape
from punchboard.lint.faces import Face, Survey
from punchboard.lint.findings import Flaw
from punchboard.lint.hidden.causes import (
    Cause,
    cause_at,
    is_illustration,
    is_wallpaper,
    may_be_clipped,
)
from punchboard.lint.ink import Letter
from punchboard.lint.marks import Layer, Passage
from punchboard.lint.overlaps import is_shadow
from punchboard.lint.scenes import Scene
from punchboard.model.problems import Place
from punchboard.model.wording import quoted

# A letter is sampled at nine points, and cannot be read with so many of them hidden.
_SPOTS = tuple(product((0.15, 0.5, 0.85), repeat=2))
_HIDDEN_SPOTS = 4
# Whatever is thinner than this, in ems, strikes text through and leaves it readable.
_STRIKE = 0.35


class HiddenText:
    def __init__(self, survey: Survey) -> None:
        self._survey = survey
        self._known: dict[Hashable, tuple[Cause | None, bool]] = {}

    def __call__(self, face: Face) -> Iterator[Flaw]:
        scene = face.scene
        judged: set[Place | None] = set()
        for passage in (*scene.passages, *scene.clipped_away):
            cause, is_whole = self._cause(scene, passage)
            if not cause or passage.origin in judged:
                continue
            if is_illustration(face, passage.size) or self._has_a_twin(scene, passage):
                continue
            judged.add(passage.origin)
            if not self._is_meant(scene, passage, cause, is_whole):
                what = quoted(passage.label) if is_whole else f"part of {quoted(passage.label)}"
                yield Flaw(passage.origin, f"{what} is {cause.told}", cause.remedy)

    def _is_meant(self, scene: Scene, passage: Passage, cause: Cause, is_whole: bool) -> bool:
        everything = (*scene.passages, *scene.clipped_away)
        repeats = [other for other in everything if other.origin == passage.origin]
        if cause.kind == "covered":
            # A panel over the whole of an element replaces it.
            return is_whole and all(self._cause(scene, other)[1] for other in repeats)
        window = passage.placing.window
        if window is None or len(repeats) == 1 or len({other.label for other in repeats}) > 1:
            return False
        words = (word for other in repeats for word in self._survey.ink.words(other))
        return is_wallpaper(union(word.extent for word in words), window)

    def _has_a_twin(self, scene: Scene, passage: Passage) -> bool:
        """Two-tone lettering is the same words twice, each with a part clipped away."""
        twins = [
            other
            for other in scene.passages
            if other.label == passage.label and other.origin != passage.origin
        ]
        ink = self._survey.ink
        own = union(word.extent for word in ink.words(passage))
        return any(
            is_shadow(other, passage) or own == union(word.extent for word in ink.words(other))
            for other in twins
        )

    def _cause(self, scene: Scene, passage: Passage) -> tuple[Cause | None, bool]:
        """What hides most of its hidden letters, and whether all of them are hidden."""
        beneath = scene.passages.get(passage)
        above = [] if beneath is None else scene.layers.near(passage.extent, beneath)
        if not above and not passage.placing.clips:
            return None, False
        key = passage, *above
        if key not in self._known:
            self._known[key] = self._judge(passage, self._covers(passage, above))
        return self._known[key]

    def _covers(self, passage: Passage, above: list[Layer]) -> list[Layer]:
        survey, least = self._survey, _STRIKE * passage.size
        leaves = (
            leaf
            for leaf in survey.scenes.leaves(above, passage.extent)
            if leaf.origin != passage.origin and _thickness(leaf) >= least
        )
        return survey.paints.ground(leaves, passage.extent)[0]

    def _judge(self, passage: Passage, covers: list[Layer]) -> tuple[Cause | None, bool]:
        ink, paints = self._survey.ink, self._survey.paints
        if not covers and not passage.placing.clips:
            return None, False
        causes: Counter[Cause | None] = Counter()
        for word in ink.words(passage):
            near = [layer for layer in covers if meet(layer.extent, word.extent)]
            near = paints.ground(near, word.extent)[0] if near else near
            if not near and not may_be_clipped(paints, passage.placing, word.extent):
                causes[None] += 1
                continue
            letters = (letter for letter in ink.letters(word) if not letter.is_punctuation)
            causes.update(self._letter(passage, letter, near) for letter in letters)
        shown = causes.pop(None, 0)
        return (causes.most_common(1)[0][0], not shown) if causes else (None, False)

    def _letter(self, passage: Passage, letter: Letter, covers: list[Layer]) -> Cause | None:
        spots = (letter.spot(*shares) for shares in _SPOTS)
        found = (cause_at(self._survey.paints, passage.placing, covers, *spot) for spot in spots)
        causes = [cause for cause in found if cause]
        return causes[0] if len(causes) >= _HIDDEN_SPOTS else None


def _thickness(layer: Layer) -> float:
    item = layer.item
    if isinstance(item, Shape) and not item.fill:
        return item.stroke.width * layer.placing.matrix.magnification if item.stroke else 0.0
    return _shorter_side(layer.extent)


def _shorter_side(extent: Extent) -> float:
    return min(extent[2] - extent[0], extent[3] - extent[1])
