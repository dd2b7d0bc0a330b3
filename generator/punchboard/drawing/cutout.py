"""One thing to print and cut out."""

from __future__ import annotations

from dataclasses import dataclass, field

from punchboard.drawing.nodes import Drawing
from punchboard.model.game import Row


@dataclass(slots=True, eq=False)
class Cutout:
    """Most pieces are one. A spinner has its arrow too, a box its base, a booklet its pages."""

    row: Row
    front: Drawing
    back: Drawing | None = None
    name: str = ""  # empty for a piece's main cutout
    shape: str = "rect"  # or round, hex, free; what a packer may assume of the outline
    panels: dict[str, Drawing] = field(default_factory=dict)  # of a net, before they were joined
