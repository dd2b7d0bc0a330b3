"""What stands on a face, in the face's own millimetres: art, and text to read."""

from __future__ import annotations

from dataclasses import dataclass

from punchboard.drawing.extents import Extent
from punchboard.drawing.nodes import Group, Picture, Shape, Text
from punchboard.drawing.paint import Stroke
from punchboard.drawing.traversal import Placing
from punchboard.model.colours import Colour
from punchboard.model.geometry import Matrix
from punchboard.model.problems import Place

# A line finer than this is not the ground of anything.
HAIRLINE_MM = 0.25


@dataclass(slots=True, eq=False)
class Layer:
    """A shape, a picture, or a group with no text to read, which is opened only when it must be."""

    item: Shape | Picture | Group
    placing: Placing
    extent: Extent

    @property
    def origin(self) -> Place | None:
        return self.placing.origin


@dataclass(slots=True, eq=False)
class Passage:
    """One element's text. Curved text has a part for each glyph."""

    parts: list[tuple[Text, Matrix]]
    placing: Placing
    extent: Extent  # generous: as high and as deep as the font may go
    label: str
    size: float  # as printed
    colour: Colour  # with the opacity of its groups
    border: Stroke | None = None  # as printed

    @property
    def origin(self) -> Place | None:
        return self.placing.origin


Mark = Layer | Passage
