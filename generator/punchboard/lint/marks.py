"""What stands on a face, in the face's own millimetres: art, and text to read."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from punchboard.drawing.nodes import Group, Picture, Shape, Text
from punchboard.drawing.paint import Stroke
from punchboard.drawing.paths import Path
from punchboard.lint.extents import Extent, common, inverse, mapped
from punchboard.model.colours import Colour
from punchboard.model.geometry import IDENTITY, Matrix
from punchboard.model.problems import Place

# A line finer than this is not the ground of anything.
HAIRLINE_MM = 0.25


class Placing(NamedTuple):
    """What the groups round an item do to it."""

    matrix: Matrix = IDENTITY
    clips: tuple[tuple[Path, Matrix], ...] = ()  # each with the map from the face to its own units
    window: Extent | None = None  # holds all that the clips let through
    opacity: float = 1.0
    origin: Place | None = None

    def inside(self, group: Group) -> Placing:
        matrix, clips, window, opacity, origin = self
        if group.matrix is not IDENTITY:
            matrix = group.matrix if matrix is IDENTITY else group.matrix.then(matrix)
        if group.clip:
            clips = (*clips, (group.clip, inverse(matrix)))
            window = self.seen(mapped(extent_of(group.clip), matrix))
        return Placing(matrix, clips, window, opacity * group.opacity, group.origin or origin)

    def seen(self, extent: Extent) -> Extent:
        return common(extent, self.window) if self.window else extent


@dataclass(slots=True, eq=False)
class Layer:
    """A shape, a picture, or a group with no text to read, which is opened only when it must be."""

    item: Shape | Picture | Group
    placing: Placing
    extent: Extent

    @property
    def origin(self) -> Place | None:
        return self.item.origin or self.placing.origin


@dataclass(slots=True, eq=False)
class Passage:
    """One element's text. Curved text has a part for each glyph."""

    parts: list[tuple[Text, Matrix]]
    placing: Placing
    extent: Extent  # generous: as high and as deep as the font may go
    label: str
    size: float  # as printed
    colour: Colour  # with the opacity of its groups
    origin: Place | None
    border: Stroke | None = None  # as printed


Mark = Layer | Passage


def extent_of(path: Path) -> Extent:
    x, y, width, height = path.bounds
    return x, y, x + width, y + height
