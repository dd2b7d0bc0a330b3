"""The pictures of a save: sheets of cards, single faces, and the unfolded cube of a die."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from hashlib import sha256
from urllib.parse import quote

from PIL import Image

from punchboard.drawing.nodes import Drawing
from punchboard.exporters.job import ExportJob
from punchboard.exporters.preflight.images import check_png
from punchboard.exporters.quality import quality_of
from punchboard.exporters.screen.pictures import (
    MOST_COLUMNS,
    MOST_ROWS,
    FaceGrid,
    cell_size,
    grid_of,
    pictures_of,
    sheet_of,
)
from punchboard.exporters.target import File
from punchboard.model.game import Component
from punchboard.write.pixels import pixels_of
from punchboard.write.png import png_of

# The game shows a sheet's last cell for any card that is hidden, so no real card may stand there.
CARDS_A_SHEET = MOST_COLUMNS * MOST_ROWS - 1

_DIE_PIXELS = 2048
_DIE_FLAT = 635 / 683  # of a cell; the rest rounds over the edge
# The column and row of each face, and whether it is upside down.
_DIE_CELLS = {
    "1": (0, 2, True), "2": (0, 1, False), "3": (1, 2, False),
    "4": (1, 1, False), "5": (2, 1, False), "6": (2, 2, True),
}  # fmt: skip


def grid_for(cards: int) -> FaceGrid:
    """With a cell to spare. The game collapses a grid of less than two by two."""
    return grid_of(cards + 1, least=2)


class Images:
    """Each method gives an address for the save. The files wait in `files`."""

    def __init__(self, job: ExportJob) -> None:
        self._job = job
        self._dpi, self._most = job.settings["dpi"], job.settings["max_pixels"]
        self._quality = quality_of(job, self._dpi)
        self._faces: dict[tuple[str, bool], str] = {}
        self.files: list[File] = []
        self.addresses: set[str] = set()

    def face(self, component: Component, name: str, face: Drawing, *, clear: bool = False) -> str:
        """If `clear`, nothing shows beyond its outline."""
        key = self._job.digests.of(face), clear
        if key not in self._faces:
            size = cell_size(face.size, FaceGrid(1, 1), self._dpi, self._most)
            (image,) = pictures_of([face], [size], self._quality, clear=clear)
            self._faces[key] = self._png(component, name, image)
        return self._faces[key]

    def sheet(
        self, component: Component, name: str, faces: Sequence[Drawing], hidden: Drawing
    ) -> str:
        grid = grid_for(len(faces))
        cells = {**dict(enumerate(faces)), grid.columns * grid.rows - 1: hidden}
        cell = cell_size(hidden.size, grid, self._dpi, self._most)
        return self._png(component, name, sheet_of(cells, grid, cell, self._quality))

    def cube(self, component: Component, name: str, faces: dict[str, Drawing]) -> str:
        side = min(_DIE_PIXELS, self._most)
        sheet, cell = Image.new("RGB", (side, side), "white"), math.ceil(side / 3)
        padded = [replace(faces[n], bleed=cube_bleed(faces[n].size.width)) for n in _DIE_CELLS]
        images = pixels_of(padded, [(cell, cell)] * len(padded), self._quality)
        for (column, row, is_turned), image in zip(_DIE_CELLS.values(), images, strict=True):
            sheet.paste(
                image.rotate(180 if is_turned else 0), (column * side // 3, row * side // 3)
            )
        return self._png(component, name, sheet)

    def add(self, component: Component, name: str, file: File) -> str:
        """The game keeps a copy of every address for ever, so a name changes with its content."""
        stem = f"{self._job.folder_of(component)}.{name}.{sha256(file.data).hexdigest()[:8]}"
        path = f"files/{stem}.{file.name}"
        self.files.append(file._replace(name=path, place=component.place))
        if base := self._job.settings["base_url"]:
            address = f"{base.rstrip('/')}/{quote(path.removeprefix('files/'))}"
        else:
            address = f"file:///{(self._job.folder.resolve() / path).as_posix()}"
        self.addresses.add(address)
        return address

    def _png(self, component: Component, name: str, image: Image.Image) -> str:
        size = min(image.width, self._most), min(image.height, self._most)
        check = partial(check_png, size=size, dpi=self._dpi, mode=image.mode)
        return self.add(component, name, File("png", png_of(image, self._dpi), check))


def cube_bleed(edge: float) -> float:
    return edge * (1 / _DIE_FLAT - 1) / 2
