"""The items of a display list, painted in order.

Items never change once made, and are compared by identity: the same item may stand on many faces,
and a writer that meets it again can reuse its work. `origin` is the template element that made it.
"""

from __future__ import annotations

import base64
import io
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, NamedTuple

from punchboard.drawing.glyphs import Run
from punchboard.drawing.paint import Paint, Stroke
from punchboard.drawing.paths import Path
from punchboard.model.geometry import IDENTITY, Box, Matrix
from punchboard.model.problems import Place
from punchboard.model.sizes import Size

if TYPE_CHECKING:
    from PIL.Image import Image


@dataclass(slots=True, eq=False)
class Shape:
    """Filled, and then stroked."""

    path: Path
    fill: Paint | None = None
    stroke: Stroke | None = None
    even_odd: bool = False
    origin: Place | None = None
    # An icon, a pattern's texture, or the outline behind lettering; else plain.
    role: Literal["plain", "icon", "texture", "lettering"] = "plain"


@dataclass(slots=True, eq=False)
class Text:
    """Shaped and placed."""

    runs: tuple[Run, ...]
    label: str  # the words, for whoever cannot read glyphs
    origin: Place | None = None


@dataclass(slots=True, eq=False)
class Bitmap:
    """Upright sRGB or grey pixels, as a JPEG or a PNG file."""

    data: bytes
    is_jpeg: bool
    width: int
    height: int
    name: str

    def pixels(self) -> Image:
        """Not by `Image.open`, which warns of sizes that are within our limit."""
        from PIL.JpegImagePlugin import JpegImageFile
        from PIL.PngImagePlugin import PngImageFile

        return (JpegImageFile if self.is_jpeg else PngImageFile)(io.BytesIO(self.data))

    @property
    def data_address(self) -> str:
        kind = "jpeg" if self.is_jpeg else "png"
        return f"data:image/{kind};base64,{base64.b64encode(self.data).decode()}"


@dataclass(slots=True, eq=False)
class Picture:
    """Stretched over its box."""

    bitmap: Bitmap
    box: Box
    origin: Place | None = None


class Space(NamedTuple):
    """Marks a group as one space of a board, which links can join and a cut should avoid."""

    id: str
    box: Box


@dataclass(slots=True, eq=False)
class Group:
    """`clip` and `space` are in the same coordinates as the items, inside `matrix`."""

    items: tuple[Item, ...]
    matrix: Matrix = IDENTITY
    clip: Path | None = None
    opacity: float = 1.0
    space: Space | None = None
    is_face: bool = False  # a whole face, which a file stores once however often it is placed
    origin: Place | None = None  # of art from a file, whose items have none of their own


Item = Shape | Text | Picture | Group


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
    bleed: float = 0.0
    guides: Guides | None = None  # None for a plain rectangle

    @property
    def trim(self) -> Box:
        return Box(0.0, 0.0, *self.size)
