"""A build's drawings, and what was worked out from them, as a pickle of plain data."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from hashlib import sha256
from pathlib import Path
from typing import IO, Any

from punchboard.art.artwork import Artwork
from punchboard.builder.cache import pickles
from punchboard.builder.cache.store import Store
from punchboard.drawing import glyphs, nodes, paint, paths
from punchboard.layout.typesetter import TypeStyle
from punchboard.lint.findings import Flaw
from punchboard.model.colours import Colour
from punchboard.model.game import Reference
from punchboard.model.geometry import Box, Matrix
from punchboard.model.problems import Fault, Place, Problem
from punchboard.model.sizes import Size
from punchboard.pieces.studio import Studio
from punchboard.read.files import Files
from punchboard.template.book_styles import BookStyle
from punchboard.text.shaping import Lettering
from punchboard.text.typeface import Typeface

_PLAIN_DATA = (
    nodes.Bitmap, nodes.Drawing, nodes.Group, nodes.Picture, nodes.Shape, nodes.Space, nodes.Text,
    glyphs.Glyph, glyphs.Run, glyphs.Word, paint.Gradient, paint.Stop, paint.Stroke, paths.Path,
    Artwork, Box, Colour, Flaw, Matrix, Place, Problem, Reference, Size,
    BookStyle, Lettering, TypeStyle,
)  # fmt: skip


def load_faces(store: Store, studio: Studio) -> None:
    special: dict[str, Callable[..., Any]] = {
        "Typeface": studio.fonts.at,
        "_bitmap_in": partial(_bitmap_in, files=studio.files),
    }
    with suppress(Fault):
        parse = partial(pickles.load, plain=_PLAIN_DATA, special=special)
        studio.recall.cache.earlier = store.read("faces", _inputs(studio), parse) or {}


def save_faces(store: Store, studio: Studio) -> None:
    def spell(file: IO[bytes]) -> None:
        pickles.dump(studio.recall.cache.kept, file, _PLAIN_DATA, _reducers(studio))

    if not studio.fonts.has_looked_at_system:  # Nothing would tell when its fonts change.
        with suppress(Fault):
            store.write("faces", _inputs(studio), spell)


def _inputs(studio: Studio) -> object:
    """Those of every face. Fonts are, since a letter that one lacks may come from any other."""
    fonts = [(path, studio.files.digest_of(str(path))) for path in studio.font_files()]
    language = studio.translator and (studio.translator.code, studio.translator.entries)
    return studio.game.folders, studio.bleed, studio.low_ink, studio.game.draft, fonts, language


def _reducers(studio: Studio) -> dict[type, pickles.Reducer]:
    """A font, and a picture that is just its file, are stored as where to find them."""
    files = studio.files
    sources = {(files.name_of(Path(path)), digest): path for path, digest in files.digests.items()}

    def bitmap(it: nodes.Bitmap) -> Any:
        about = it.is_jpeg, it.width, it.height, it.name
        path = sources.get((it.name, sha256(it.data).digest()))
        return (_bitmap_in, (path, *about)) if path else (nodes.Bitmap, (it.data, *about))

    return {
        Typeface: lambda typeface: (Typeface, typeface.address),
        nodes.Bitmap: bitmap,
        paths.Path: lambda path: (paths.Path, path.key),
    }


def _bitmap_in(path: str, *about: Any, files: Files) -> nodes.Bitmap:
    """If the file has changed or gone, the faces that show it will be found to be stale."""
    try:
        return nodes.Bitmap(files.read(Path(path)), *about)
    except Fault:
        return nodes.Bitmap(b"", *about)
