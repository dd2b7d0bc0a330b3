"""Faces as pictures without their bleed: one by one, or as a sheet of equal cells."""

from __future__ import annotations

import io
import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from PIL import Image

from punchboard.drawing.nodes import Drawing, Group, Shape
from punchboard.drawing.paths import Path, rectangle
from punchboard.model.colours import WHITE
from punchboard.model.lengths import INCH
from punchboard.model.sizes import Size
from punchboard.write.pictures.quality import Quality
from punchboard.write.pixels import pixels_of

Pixels = tuple[int, int]

MOST_COLUMNS, MOST_ROWS = 10, 7
_FACES_A_DOCUMENT = 100


class FaceGrid(NamedTuple):
    columns: int
    rows: int


def grid_of(cells: int, least: int = 1) -> FaceGrid:
    """In the proportions of the largest grid, with at least `least` columns and rows."""
    columns = max(least, min(cells, math.ceil(math.sqrt(cells * MOST_COLUMNS / MOST_ROWS))))
    return FaceGrid(columns, max(least, math.ceil(cells / columns)))


def cell_size(size: Size, grid: FaceGrid, dpi: int, most: int) -> Pixels:
    """At `dpi`, or smaller if a side of the sheet would pass `most` pixels."""
    scale = min(dpi / INCH, most // grid.columns / size.width, most // grid.rows / size.height)
    return max(1, round(size.width * scale)), max(1, round(size.height * scale))


def outline_of(face: Drawing, corner: float = 0.0) -> Path:
    """`corner` rounds a plain rectangle."""
    return face.guides.outline if face.guides else rectangle(face.trim, [corner])


def pictures_of(
    faces: Sequence[Drawing],
    sizes: Sequence[Pixels],
    quality: Quality,
    *,
    clear: bool = False,
    corner: float = 0.0,
) -> Iterator[Image.Image]:
    """If `clear`, each is printed on white and cut out, and nothing shows beyond its outline."""

    def cut(face: Drawing) -> Drawing:
        if not clear:
            return replace(face, bleed=0)
        art = Shape(rectangle(face.trim), WHITE), face.art
        return replace(face, art=Group(art, clip=outline_of(face, corner)), bleed=0)

    for start in range(0, len(faces), _FACES_A_DOCUMENT):
        batch = slice(start, start + _FACES_A_DOCUMENT)
        yield from pixels_of(list(map(cut, faces[batch])), sizes[batch], quality, clear=clear)


def sheet_of(
    faces: Mapping[int, Drawing],
    grid: FaceGrid,
    cell: Pixels,
    quality: Quality,
    *,
    clear: bool = False,
) -> Image.Image:
    """`faces` is by the number of the cell, from 0 and row by row."""
    width, height = cell
    size = grid.columns * width, grid.rows * height
    sheet = Image.new("RGBA", size) if clear else Image.new("RGB", size, "white")
    pictures = pictures_of(list(faces.values()), [cell] * len(faces), quality, clear=clear)
    for number, picture in zip(faces, pictures, strict=True):
        sheet.paste(picture, (number % grid.columns * width, number // grid.columns * height))
    return sheet


def jpeg_of(picture: Image.Image, quality: int = 90) -> bytes:
    """Colour is kept at full resolution, or small coloured text would smear."""
    picture.save(file := io.BytesIO(), "JPEG", quality=quality, subsampling=0, optimize=True)
    return file.getvalue()
