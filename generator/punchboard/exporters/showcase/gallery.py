"""One web page that holds every piece, and can be searched by any word that is printed on them."""

from __future__ import annotations

import base64
import io
from collections.abc import Iterator, Sequence
from importlib.resources import files
from typing import NamedTuple

import jinja2
from PIL import Image

from punchboard.drawing.cutout import Cutout
from punchboard.drawing.nodes import Drawing, Text
from punchboard.drawing.traversal import find
from punchboard.exporters.job import ExportJob
from punchboard.exporters.quality import quality_of
from punchboard.exporters.screen.pictures import FaceGrid, cell_size, pictures_of
from punchboard.exporters.screen.pieces import CARD_CORNER_MM, front_and_back, piece_name, sides_of
from punchboard.model.game import Component

# Sharp enough to read the smallest print, and light enough to send.
_DPI_A_PIXEL_OF_WIDTH = 0.1
_QUALITY = 80


class _Entry(NamedTuple):
    name: str
    copies: int  # 0 for a side that is not a piece by itself
    face: Drawing


def gallery(job: ExportJob, width: int) -> bytes:
    sections = []
    for component, cutouts in job.each():
        entries = list(_entries(job, component, cutouts))
        faces, dpi = [entry.face for entry in entries], round(width * _DPI_A_PIXEL_OF_WIDTH)
        sizes = [cell_size(face.size, FaceGrid(1, 1), _dpi_for(face, dpi), width) for face in faces]
        corner = CARD_CORNER_MM if component.kind == "card" else 0
        pictures = pictures_of(faces, sizes, quality_of(job), clear=True, corner=corner)
        figures = [
            {
                "name": entry.name,
                "copies": entry.copies,
                "words": " ".join(text.label for text, _ in find(Text, entry.face.art)),
                "millimetres": round(entry.face.size.width),
                "size": picture.size,
                "source": _data_address(picture),
            }
            for entry, picture in zip(entries, pictures, strict=True)
        ]
        sections.append({"title": component.title, "amount": component.amount, "figures": figures})
    page = files(__package__).joinpath("gallery.html").read_text("utf-8")
    template = jinja2.Template(page, autoescape=True, trim_blocks=True, keep_trailing_newline=True)
    html: str = template.render(game=job.game, sections=sections)
    return html.encode(errors="replace")


def _entries(job: ExportJob, component: Component, cutouts: Sequence[Cutout]) -> Iterator[_Entry]:
    backs = [cutout.back for cutout in cutouts if cutout.back]
    shared = job.shared_back(backs) if len(backs) == len(cutouts) > 1 else None
    for cutout in cutouts:
        name, copies = piece_name(component, cutout.row), cutout.row.count
        if component.kind == "die":
            for side, face in sides_of(component, cutout).items():
                yield _Entry(f"{name}, face {side}", 0, face)
        elif component.kind == "box":
            ends = [end for end in ("top", "bottom") if end in cutout.panels]
            side = "front" if len(ends) == 2 else ends[0]  # a tuck box has both
            yield _Entry(f"{name}, {side}", 0, cutout.panels[side])
        elif cutout.name:
            yield _Entry(f"{name}, {cutout.name.replace('page-', 'page ')}", 0, cutout.front)
        else:
            front, back = front_and_back(cutout)
            yield _Entry(name, copies, front)
            if back and not shared and not job.shared_back([front, back]):
                yield _Entry(f"{name}, back", 0, back)
    if shared:
        yield _Entry("Back", 0, shared)


def _dpi_for(face: Drawing, dpi: int) -> int:
    """A token is shown larger than life, so it needs more."""
    return 2 * dpi if min(face.size) < 40 else dpi


def _data_address(picture: Image.Image) -> str:
    picture.save(file := io.BytesIO(), "WEBP", quality=_QUALITY, method=3)
    return f"data:image/webp;base64,{base64.b64encode(file.getvalue()).decode()}"
