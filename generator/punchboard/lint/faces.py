"""The sides of a piece, as the checks see them, and what they share while they look."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from punchboard.drawing.cutout import Cutout
from punchboard.drawing.extents import inverse
from punchboard.drawing.nodes import Drawing, Group
from punchboard.drawing.paths import Path
from punchboard.drawing.traversal import find
from punchboard.lint.ink import Ink, Letter
from punchboard.lint.marks import Passage
from punchboard.lint.paints import Paints
from punchboard.lint.scenes import Scene, Scenes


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
    net = cutout.front.art
    panels = find(
        Group, net, enters=lambda group, _: group in (net, drawing.art) or not group.is_face
    )
    placed = next(placing.matrix for panel, placing in panels if panel is drawing.art)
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
