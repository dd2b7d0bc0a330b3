"""Whether a piece's edge would be hard to see on white paper."""

from __future__ import annotations

from punchboard.drawing.nodes import Drawing, Group, Item, Picture, Shape
from punchboard.drawing.paint import colours_of
from punchboard.drawing.traversal import is_blank
from punchboard.model.colours import WHITE, Colour
from punchboard.model.geometry import Box, Matrix

_PALE = 0.72  # as relative luminance
_SLACK_MM = 0.5


class Grounds:
    """A face's ground is what its first items paint over the whole of it."""

    def __init__(self) -> None:
        self._known: dict[tuple[Item, Box], bool | None] = {}

    def is_pale(self, face: Drawing) -> bool:
        return self._last_coat(face.art, Matrix(), face.trim) is not False

    def _last_coat(self, group: Group, matrix: Matrix, trim: Box) -> bool | None:
        """Whether it is pale, or None if nothing covers the face."""
        matrix, verdict = group.matrix.then(matrix), None
        for item in group.items:
            if (item, trim) not in self._known:
                self._known[item, trim] = self._coat(item, matrix, trim)
            if (coat := self._known[item, trim]) is not None:
                verdict = coat
            elif not is_blank(item):
                break
        return verdict

    def _coat(self, item: Item, matrix: Matrix, trim: Box) -> bool | None:
        if isinstance(item, Group):
            return self._last_coat(item, matrix, trim)
        if isinstance(item, Picture):
            return False if matrix.box(item.box).contains(trim, _SLACK_MM) else None
        if (
            isinstance(item, Shape)
            and item.fill
            and matrix.box(item.path.bounds).contains(trim, _SLACK_MM)
        ):
            return any(_on_paper(colour).luminance > _PALE for colour in colours_of(item.fill))
        return None


def _on_paper(colour: Colour) -> Colour:
    return WHITE.mixed(colour._replace(alpha=1.0), colour.alpha)
