"""Fonts, icons and pictures to choose from, each drawn by the engine as it would print."""

from __future__ import annotations

from base64 import b64encode
from collections.abc import Iterator, Sequence
from contextlib import suppress

from punchboard.drawing.nodes import Drawing, Group, Item
from punchboard.editor.folder import PICTURE_SUFFIXES
from punchboard.layout.icons import draw_icon
from punchboard.layout.typesetter import TypeStyle
from punchboard.model.colours import BLACK
from punchboard.model.geometry import Box, fitted
from punchboard.model.ids import slug
from punchboard.model.problems import Fault
from punchboard.model.sizes import Size
from punchboard.pieces.automatic.looks import icon_for
from punchboard.pieces.automatic.vocabulary import ICON_OF
from punchboard.pieces.faces import FaceRenderer
from punchboard.text.chunks import Lettering
from punchboard.text.font_files import font_from, packaged_names
from punchboard.write.png import write_pngs
from punchboard.write.svg import SvgWriter

Specimen = tuple[str, str]  # a name, and a picture as a data address

_MOST_ICONS = 96
_MOST_PICTURES = 24
_SQUARE = Box(0, 0, 20, 20)
_LINE = Box(0, 0, 64, 8)
_THUMBNAIL_DPI = 160


def fonts(faces: FaceRenderer, words: str) -> Iterator[Specimen]:
    own = [font_from(faces.files.read(path), path.name).family for path in faces.world.font_files]
    for name in _matching([*own, *sorted(packaged_names()), "Noto Sans"], words):
        with suppress(Fault):
            style = TypeStyle(Lettering(name), size=5.2)
            yield name, _vector(faces.typesetter.caption(name, style, _LINE), _LINE)


def icons(faces: FaceRenderer, words: str) -> Iterator[Specimen]:
    """With no words, those that games use most."""
    parts = set(slug(words).split("-"))
    found = _matching(faces.icons.names(), words) if words else list(ICON_OF.values())
    if words:
        found.sort(key=lambda name: (not parts <= set(name.split("-")), len(name), name))
        found[:0] = filter(None, [icon_for(words, faces.icons.has)])
    for name in list(dict.fromkeys(found))[:_MOST_ICONS]:
        with suppress(Fault):
            yield name, _vector([draw_icon(faces.world, name, _SQUARE, BLACK)], _SQUARE)


def pictures(faces: FaceRenderer, words: str) -> Iterator[Specimen]:
    """For the thread that renders PDFs."""
    paths = faces.files.listing(faces.game.folders.game, *PICTURE_SUFFIXES)
    names = [
        name for name in map(faces.files.name_of, paths) if not name.startswith((".", "output/"))
    ]
    for name in _matching(names, words)[:_MOST_PICTURES]:
        with suppress(Fault):
            artwork = faces.world.picture(name, _SQUARE.width)
            art = Group((artwork.placed(fitted(*artwork.view[2:], _SQUARE)),))
            (png,) = write_pngs([Drawing(Size(*_SQUARE[2:]), art)], _THUMBNAIL_DPI)
            yield name, data_address(png, "image/png")


def data_address(data: bytes, media_type: str) -> str:
    return f"data:{media_type};base64,{b64encode(data).decode()}"


def _matching(names: Sequence[str], words: str) -> list[str]:
    parts = words.casefold().split()
    return [name for name in dict.fromkeys(names) if all(p in name.casefold() for p in parts)]


def _vector(items: Sequence[Item], box: Box) -> str:
    drawing = Drawing(Size(*box[2:]), Group(tuple(items)))
    return data_address(SvgWriter().write(drawing, ""), "image/svg+xml")
