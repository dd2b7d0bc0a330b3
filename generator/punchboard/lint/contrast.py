"""Text that does not stand out from what is painted behind it."""

from __future__ import annotations

import math
import re
from collections.abc import Hashable, Iterator
from typing import NamedTuple

from punchboard.drawing.extents import Extent, inverse, meet, union
from punchboard.lint.effects import blend_of, blended, halo_of
from punchboard.lint.faces import Face, Survey
from punchboard.lint.findings import ENOUGH, Flaw
from punchboard.lint.ink import Letter, PlacedWord
from punchboard.lint.marks import Layer, Passage
from punchboard.lint.overlaps import is_shadow
from punchboard.lint.paints import along, over
from punchboard.lint.scenes import Scene
from punchboard.model.colours import Colour
from punchboard.model.geometry import Point
from punchboard.model.lengths import POINT
from punchboard.model.problems import Place
from punchboard.model.wording import quoted

# WCAG's ratios, for ordinary text and for large.
_RATIO = 4.5
_LARGE_RATIO = 3.0
_LARGE = 13.95 * POINT
_SLACK = 0.05
# A border that is thinner than this does nothing, and one of so many ems hides the ground.
_FINEST_BORDER_MM = 0.08
_BROAD_BORDER = 0.1
# Where a letter is tried, as shares of its box. It is lost if most of these spots fail.
_SPOTS = ((0.2, 0.2), (0.8, 0.8), (0.5, 0.5), (0.85, 0.1), (0.15, 0.9))
_VANISHED = 1.5
# In a text of so few characters, such as a cost, every one counts.
_SHORT = 3
_MOST_WORDS = 12
_ECHO_SCALE = 1.5


class _Sample(NamedTuple):
    ratio: float
    ink: Colour
    ground: Colour


class Contrast:
    def __init__(self, survey: Survey) -> None:
        self._survey = survey
        self._doubts: dict[Hashable, list[Layer] | None] = {}
        self._lost: dict[Hashable, list[tuple[_Sample, Letter]]] = {}
        self._luminances: dict[Colour, float] = {}

    def __call__(self, face: Face) -> Iterator[Flaw]:
        scene = face.scene
        told: dict[Place | None, int] = {}
        for passage in scene.passages:
            if told and told.get(passage.origin) == ENOUGH:
                continue
            need = _LARGE_RATIO if passage.size >= _LARGE else _RATIO
            layers = self._doubtful_ground(scene, passage, need)
            if layers is None or not any(map(str.isalnum, passage.label)):
                continue
            setting = tuple([(text.runs, text.gradient, matrix) for text, matrix in passage.parts])
            key = setting, passage.colour, passage.border, passage.placing.effects, *layers
            if key not in self._lost:
                self._lost[key] = sorted(self._lost_letters(passage, layers, need), key=_ratio)
            for reading, letter in self._lost[key]:
                if _is_ornament(scene, passage, need):
                    break
                if self._survey.shows(scene, passage, letter):
                    yield _flaw(passage, reading, need)
                    told[passage.origin] = told.get(passage.origin, 0) + 1
                    break

    def _doubtful_ground(self, scene: Scene, passage: Passage, need: float) -> list[Layer] | None:
        """None if the text stands out on every colour that could be there, as most does."""
        # In whole millimetres, the like text of many cards asks the same question.
        x0, y0, x1, y1 = passage.extent
        extent: Extent = x0 // 1, y0 // 1, x1 // 1 + 1, y1 // 1 + 1
        near = scene.layers.near(extent, 0, scene.passages[passage])
        if passage.placing.effects or passage.parts[0][0].gradient:
            # Its ink is not one colour, so it must be tried spot by spot.
            return self._survey.paints.ground(self._survey.scenes.leaves(near, extent), extent)[0]
        key = extent, passage.colour, passage.border, need, *near
        if key not in self._doubts:
            leaves = self._survey.scenes.leaves(near, extent)
            layers, dark, light = self._survey.paints.ground(leaves, extent)
            is_between = dark.luminance < passage.colour.luminance < light.luminance
            worst = min(self._read(passage, passage.colour, on).ratio for on in (dark, light))
            self._doubts[key] = layers if is_between or worst < need - _SLACK else None
        return self._doubts[key]

    def _lost_letters(
        self, passage: Passage, layers: list[Layer], need: float
    ) -> Iterator[tuple[_Sample, Letter]]:
        """One faint letter in a word can be guessed. Two cannot, nor one that has vanished."""
        ink = self._survey.ink
        words = ink.words(passage)
        is_curved = len(passage.parts) > 1
        for group in [words] if is_curved else [[word] for word in _some(words)]:
            letters = [x for word in group for x in ink.letters(word) if not x.is_punctuation]
            zone = union(word.extent for word in group)
            near = [layer for layer in layers if meet(layer.extent, zone)]
            last = len(letters) - 1
            for index in sorted({*range(0, last, 2), last} - {-1}):
                failed = self._failed_spots(passage, near, letters[index], need)
                if not failed:
                    continue
                beside = [letters[n] for n in (index - 1, index + 1) if 0 <= n <= last]
                if (
                    len(passage.label) <= _SHORT
                    or (len(failed) == len(_SPOTS) and failed[-1].ratio < _VANISHED)
                    or any(self._failed_spots(passage, near, other, need) for other in beside)
                ):
                    yield failed[len(failed) // 2], letters[index]
                    break

    def _failed_spots(
        self, passage: Passage, layers: list[Layer], letter: Letter, need: float
    ) -> list[_Sample]:
        """From the worst up. None at all, unless most of the letter fails."""
        failed: list[_Sample] = []
        for tried, spot in enumerate(_SPOTS):
            if tried == 2 and not failed:
                break
            point = letter.spot(*spot)
            reading = self._read_at(passage, self._survey.paints.colour_at(layers, *point), point)
            if reading.ratio < need - _SLACK:
                failed.append(reading)
        return sorted(failed) if 2 * len(failed) > len(_SPOTS) else []

    def _read_at(self, passage: Passage, ground: Colour, point: Point) -> _Sample:
        """With its gradient, masks and blend. A shadow counts where it helps."""
        (text, matrix), placing, ink = passage.parts[0], passage.placing, passage.colour
        if text.gradient and text.paint_of(text.runs[0]) is text.gradient:
            ink = along(text.gradient, *inverse(matrix).point(*point))
            ink = ink._replace(alpha=ink.alpha * placing.opacity)
        if not placing.effects:
            return self._read(passage, ink, ground)
        ink = ink._replace(alpha=ink.alpha * self._survey.paints.unmasked(placing, *point))
        ink, shaded = blended(ink, ground, blend_of(placing)), ground
        for effects, back in placing.effects[-1:]:
            for shadow in reversed(effects.shadows):
                shaded = over(halo_of(shadow, passage.size * back.magnification), shaded)
        return max(self._read(passage, ink, ground), self._read(passage, ink, shaded))

    def _read(self, passage: Passage, ink: Colour, ground: Colour) -> _Sample:
        plain, border = self._reading(ink, ground), passage.border
        if border is None or border.width < _FINEST_BORDER_MM:
            return plain
        edge = over(border.colour, ground)
        bordered = self._reading(ink, edge)
        if passage.colour.alpha == 0:
            return self._reading(edge, ground)
        return bordered if border.width >= _BROAD_BORDER * passage.size else max(plain, bordered)

    def _reading(self, colour: Colour, ground: Colour) -> _Sample:
        ink = over(colour, ground)
        one, other = self._luminance(ink) + 0.05, self._luminance(ground) + 0.05
        return _Sample(max(one / other, other / one), ink, ground)

    def _luminance(self, colour: Colour) -> float:
        if colour not in self._luminances:
            self._luminances[colour] = colour.luminance
        return self._luminances[colour]


def _is_ornament(scene: Scene, passage: Passage, need: float) -> bool:
    """A shadow, text that its shadow sets off, or a large pale echo of other text."""
    near = scene.texts.near(passage.extent)
    at = near.index(passage)
    if any(is_shadow(passage, other) for other in near[at + 1 :]):
        return True
    shadows = (other for other in near[:at] if is_shadow(other, passage))
    if any(passage.colour.contrast(shadow.colour) >= need for shadow in shadows):
        return True
    if passage.size < _LARGE:
        return False
    words = _words(passage)
    smaller = (other for other in scene.passages if _ECHO_SCALE * other.size <= passage.size)
    return any(words <= _words(other) for other in smaller)


def _words(passage: Passage) -> set[str]:
    return set(re.findall(r"\w+", passage.label.casefold()))


def _some(words: list[PlacedWord]) -> list[PlacedWord]:
    """A spread of a long text's words, with those that lie furthest out."""
    if len(words) <= _MOST_WORDS:
        return words
    outermost = [
        pick(words, key=lambda word: word.extent[side])
        for side, pick in enumerate((min, min, max, max))
    ]
    return list(dict.fromkeys([*words[:: math.ceil(len(words) / _MOST_WORDS)], *outermost]))


def _ratio(lost: tuple[_Sample, Letter]) -> float:
    return lost[0].ratio


def _flaw(passage: Passage, reading: _Sample, need: float) -> Flaw:
    ratio = math.floor(reading.ratio * 10) / 10
    return Flaw(
        passage.origin,
        f"{quoted(passage.label)} is {reading.ink.hex} on {reading.ground.hex}, "
        f"a contrast of {ratio:.1f} where {need:g} is needed",
        "darken one colour or lighten the other, or give the text a stroke or a panel",
        need - reading.ratio,
    )
