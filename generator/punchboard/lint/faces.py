"""The sides of a piece, as the checks see them, and what they share while they look."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from punchboard.drawing.cutout import Cutout
from punchboard.drawing.nodes import Drawing, Group
from punchboard.drawing.paths import Path
from punchboard.lint.extents import inverse
from punchboard.lint.ink import Ink, Letter
from punchboard.lint.marks import Passage
from punchboard.lint.paints import Paints
from punchboard.lint.scenes import Scene, Scenes
from punchboard.model.geometry import IDENTITY, Matrix


class Face(NamedTuple):
    drawing: Drawing
    scene: Scene
    shape: str  # the cutout's
    outline: Path | None  # None for a plain rectangle
    creases: Path | None  # for a net's panel: all of the net's folds and cuts


class Survey:
    def __init__(self) -> None:
        self.scenes = Scenes()
        self.ink = Ink()
        self.paints = Paints()

    def shows(self, scene: Scene, passage: Passage, letter: Letter) -> bool:
        """Unless it is clipped away, or painted over."""
        x, y = letter.spot()
        above = self.scenes.above(scene, passage, x, y)
        return self.paints.is_unclipped(passage.placing, x, y) and not self.paints.hides(
            above, x, y
        )


def edges(cutout: Cutout, drawing: Drawing) -> tuple[Path | None, Path | None]:
    """A face's outline and its creases."""
    if not cutout.panels:
        return drawing.guides.outline if drawing.guides else None, None
    guides = cutout.front.guides
    assert guides
    placed = next(_placings(drawing.art, cutout.front.art, IDENTITY))
    return None, Path.joined((*guides.folds, *guides.slits)).transformed(inverse(placed))


def sides(cutout: Cutout) -> Iterator[tuple[str, Drawing]]:
    """Each with how a message names it, which for a plain front is not at all."""
    if cutout.panels:
        part = f"{cutout.name}, " if cutout.name else ""
        for name, panel in cutout.panels.items():
            yield f"{part}panel {name}", panel
        return
    yield cutout.name.replace("page-0", "page-").replace("-", " "), cutout.front
    if cutout.back:
        yield "back", cutout.back


def _placings(panel: Group, within: Group, matrix: Matrix) -> Iterator[Matrix]:
    """The maps from a panel's face to its net."""
    for item in within.items:
        if item is panel:
            yield matrix
        elif isinstance(item, Group) and not item.is_face:
            yield from _placings(panel, item, item.matrix.then(matrix))
