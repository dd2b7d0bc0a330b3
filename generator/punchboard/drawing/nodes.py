"""The items of a display list, painted in order.

Items never change once made, and are compared by identity: the same item may stand on many faces,
and a writer that meets it again can reuse its work.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from punchboard.drawing.bitmaps import Bitmap, Crop
from punchboard.drawing.fields import LABEL, NOTE
from punchboard.drawing.glyphs import Run
from punchboard.drawing.paint import Gradient, Paint, Stroke
from punchboard.drawing.paths import Path
from punchboard.drawing.tones import NO_TONE, Tone
from punchboard.model.colours import Colour
from punchboard.model.geometry import IDENTITY, Box, Matrix
from punchboard.model.sizes import Size
from punchboard.model.source import Span


@dataclass(slots=True, eq=False)
class Shape:
    """Filled, and then stroked."""

    path: Path
    fill: Paint | None = None
    stroke: Stroke | None = None
    even_odd: bool = False
    # An icon, a pattern's texture, or the outline behind lettering; else plain.
    role: Literal["plain", "icon", "texture", "lettering"] = "plain"


@dataclass(slots=True, eq=False)
class Text:
    """Shaped and placed."""

    runs: tuple[Run, ...]
    label: str = field(metadata=LABEL)  # the words
    is_caption: bool = field(default=False, metadata=NOTE)  # the engine's words, not the game's
    gradient: Gradient | None = None  # paints the runs that have the colour of its middle

    def paint_of(self, run: Run) -> Paint:
        is_shaded = self.gradient and run.colour == self.gradient.at(0.5)
        return self.gradient if self.gradient and is_shaded else run.colour


@dataclass(slots=True, eq=False)
class Picture:
    """A bitmap, or the part of it that `crop` names, stretched over a box."""

    bitmap: Bitmap
    box: Box
    crop: Crop | None = None
    tone: Tone = NO_TONE
    # How far `bleed: yes` has moved its art by enlarging it, in millimetres. Exports warn of it.
    drift: float = field(default=0.0, metadata=NOTE)

    @property
    def pixel_size(self) -> tuple[int, int]:
        return self.crop.size if self.crop else (self.bitmap.width, self.bitmap.height)


class Source(NamedTuple):
    """What was typed to make a group: a template's element, or a block of a rule book."""

    # The file and the way to the element in it, such as `templates/card.yaml#draw/2/row/draw/0`.
    # It is the same on every face and for every repeat. Editing a value or a comment leaves it be.
    id: str
    kind: str
    span: Span


class Shadow(NamedTuple):
    x: float
    y: float
    blur: float
    colour: Colour


# CSS's names.
BLEND_MODES = (
    "normal", "multiply", "screen", "overlay", "darken", "lighten", "color-dodge", "color-burn",
    "hard-light", "soft-light", "difference", "exclusion", "hue", "saturation", "color",
    "luminosity",
)  # fmt: skip


class Effects(NamedTuple):
    """What is done to a group's items as a whole, in their coordinates, once they are painted.

    They are blurred and given shadows, then clipped and masked, and then faded and blended.
    """

    opacity: float = 1.0
    blend: str = "normal"
    blur: float = 0.0  # twice the standard deviation, as in a shadow of CSS
    shadows: tuple[Shadow, ...] = ()  # the first lies uppermost
    # The items show as far as this is opaque. It is a shape with a white gradient, a picture whose
    # tone makes it a mask, or vector art, which is read as such a picture would be.
    mask: Item | None = None

    @property
    def is_only_opacity(self) -> bool:
        return self[1:] == NO_EFFECTS[1:]

    @staticmethod
    def reach_of(blur: float) -> float:
        """How far out a blur can be seen."""
        return 1.5 * blur


NO_EFFECTS = Effects()


class Space(NamedTuple):
    """Marks a group as one space of a board, which links can join and a cut should avoid."""

    id: str
    box: Box


@dataclass(slots=True, eq=False)
class Group:
    """`clip`, `box` and `space` are in the same coordinates as the items, inside `matrix`.

    Each time that an element is drawn it gives one group, with its `source` and its layout `box`.
    That group has no items if the element had nothing to paint.
    """

    items: tuple[Item, ...]
    matrix: Matrix = IDENTITY
    clip: Path | None = None
    effects: Effects = NO_EFFECTS
    source: Source | None = field(default=None, metadata=NOTE)
    box: Box | None = field(default=None, metadata=NOTE)
    space: Space | None = field(default=None, metadata=NOTE)
    is_face: bool = False  # a whole face, which a file stores once however often it is placed
    reprints: bool = field(default=True, metadata=NOTE)  # whether a change in it alone causes one

    @property
    def is_plain(self) -> bool:
        """Whether its items would print the same without it."""
        return (
            self.matrix == IDENTITY
            and self.clip is None
            and self.effects == NO_EFFECTS
            and not self.is_face
        )


Primitive = Shape | Text | Picture
Item = Primitive | Group


class Guides(NamedTuple):
    """Where a piece is cut, folded and glued. Not art, so kept apart from it."""

    outline: Path
    folds: tuple[Path, ...] = ()
    slits: tuple[Path, ...] = ()
    tabs: tuple[Path, ...] = ()


@dataclass(slots=True, eq=False)
class Drawing:
    """A face or a page. The origin is the trim's top left, and art runs `bleed` beyond the trim."""

    size: Size
    art: Group
    bleed: float = field(default=0.0, metadata=NOTE)  # Art that runs further looks the same.
    guides: Guides | None = None  # None for a plain rectangle

    @property
    def trim(self) -> Box:
        return Box(0.0, 0.0, *self.size)
