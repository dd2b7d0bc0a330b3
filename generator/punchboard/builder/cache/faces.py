"""A build's drawings, and what was worked out from them, as a pickle of plain data."""

from __future__ import annotations

import pickle
from collections.abc import Callable
from contextlib import suppress
from dataclasses import fields, is_dataclass
from hashlib import sha256
from io import BufferedRandom, BufferedReader
from operator import attrgetter
from pathlib import Path
from typing import Any

from punchboard.builder.cache.store import Store
from punchboard.drawing import glyphs, nodes, paint, paths
from punchboard.layout.art.artwork import Artwork
from punchboard.layout.booklet.styles import BookStyle
from punchboard.layout.studio import Studio
from punchboard.layout.typesetter import TypeStyle
from punchboard.lint.findings import Flaw
from punchboard.model.colours import Colour
from punchboard.model.game import Reference
from punchboard.model.geometry import Box, Matrix
from punchboard.model.problems import Fault, Place, Problem
from punchboard.model.sizes import Size
from punchboard.text.shaping import Lettering
from punchboard.text.typeface import Typeface

_PLAIN_DATA = (
    nodes.Bitmap, nodes.Drawing, nodes.Group, nodes.Picture, nodes.Shape, nodes.Space, nodes.Text,
    glyphs.Glyph, glyphs.Run, glyphs.Word, paint.Gradient, paint.Stop, paint.Stroke, paths.Path,
    Artwork, Box, Colour, Flaw, Matrix, Place, Problem, Reference, Size,
    BookStyle, Lettering, TypeStyle,
)  # fmt: skip


def load_faces(store: Store, studio: Studio) -> None:
    with suppress(Fault):
        earlier = store.read("faces", _inputs(studio), lambda file: _Unpickler(file, studio).load())
        studio.recall.cache.earlier = earlier or {}


def save_faces(store: Store, studio: Studio) -> None:
    def spell(file: BufferedRandom) -> None:
        pickler = pickle.Pickler(file, pickle.HIGHEST_PROTOCOL)
        pickler.dispatch_table = _reducers(studio)
        pickler.dump(studio.recall.cache.kept)

    if not studio.fonts.has_looked_at_system:  # Nothing would tell when its fonts change.
        with suppress(Fault, pickle.PicklingError):
            store.write("faces", _inputs(studio), spell)


def _inputs(studio: Studio) -> object:
    """Those of every face. Fonts are, since a letter that one lacks may come from any other."""
    fonts = [(path, studio.files.digest_of(str(path))) for path in studio.font_files()]
    language = studio.translator and (studio.translator.code, studio.translator.entries)
    return studio.game.folders, studio.bleed, studio.low_ink, studio.game.draft, fonts, language


def _reducers(studio: Studio) -> dict[type, Callable[[Any], Any]]:
    """A font, and a picture that is just its file, are stored as where to find them."""
    files = studio.files
    sources = {(files.name_of(Path(path)), digest): path for path, digest in files.digests.items()}

    def bitmap(it: nodes.Bitmap) -> Any:
        about = it.is_jpeg, it.width, it.height, it.name
        path = sources.get((it.name, sha256(it.data).digest()))
        return (_Unpickler.bitmap, (path, *about)) if path else (nodes.Bitmap, (it.data, *about))

    return {
        **{kind: _reducer(kind) for kind in _PLAIN_DATA},
        Typeface: lambda typeface: (Typeface, typeface.address),
        nodes.Bitmap: bitmap,
        paths.Path: lambda path: (paths.Path, path.key),
    }


def _reducer(kind: type) -> Callable[[Any], Any]:
    """A third quicker than pickle's own way with these."""
    if is_dataclass(kind):
        values_of = attrgetter(*(field.name for field in fields(kind)))
        return lambda it: (kind, values_of(it))
    return lambda it: (kind, tuple(it))


class _Unpickler(pickle.Unpickler):
    """Can name nothing but the plain data, so that no file can make it run code."""

    def __init__(self, file: BufferedReader, studio: Studio) -> None:
        super().__init__(file)
        self._files = studio.files
        self._allowed: dict[str, Any] = {kind.__qualname__: kind for kind in _PLAIN_DATA}
        self._allowed |= {"Typeface": studio.fonts.at, "_Unpickler.bitmap": self.bitmap}

    def find_class(self, module: str, name: str) -> Any:
        return self._allowed[name]

    def bitmap(self, path: str, *about: Any) -> nodes.Bitmap:
        """If the file has changed or gone, the faces that show it will be found to be stale."""
        try:
            return nodes.Bitmap(self._files.read(Path(path)), *about)
        except Fault:
            return nodes.Bitmap(b"", *about)
