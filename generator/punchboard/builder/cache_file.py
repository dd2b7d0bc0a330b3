"""A build's cache, as a file in its output folder.

An output folder may have come with a downloaded game. So the file is read only if this
installation wrote it in this very folder, and even then it can name nothing but plain data.
"""

from __future__ import annotations

import pickle
from collections.abc import Callable
from contextlib import suppress
from dataclasses import fields, is_dataclass
from hashlib import file_digest, sha256
from io import BufferedRandom, BufferedReader
from operator import attrgetter
from pathlib import Path
from typing import Any

from punchboard.builder.output import CACHE_NAME, OWN_FOLDER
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
_DIGEST_BYTES = sha256().digest_size


class CacheFile:
    """It holds a seal, the digest of the rest, and a pickle."""

    def __init__(self, output: Path, studio: Studio, engine: str) -> None:
        self._engine = engine
        self._folder = output / OWN_FOLDER
        self._studio = studio

    def load(self) -> None:
        """Leaves the studio's cache empty if the file is missing, damaged or not ours."""
        path = self._folder / CACHE_NAME
        # Unpickling can raise almost anything.
        with suppress(Exception):
            if path.is_file() and not path.is_symlink():
                with path.open("rb") as file:
                    self._studio.recall.cache.earlier = self._read(file)

    def write(self, file: BufferedRandom) -> None:
        if self._studio.fonts.has_looked_at_system:  # Nothing tells when its fonts change.
            return
        with suppress(Fault, RecursionError):
            file.write(self._seal() + bytes(_DIGEST_BYTES))
            pickler = pickle.Pickler(file, pickle.HIGHEST_PROTOCOL)
            pickler.dispatch_table = _reducers(self._studio)
            pickler.dump(self._studio.recall.cache.kept)
            file.seek(2 * _DIGEST_BYTES)
            digest = file_digest(file, sha256).digest()
            file.seek(_DIGEST_BYTES)
            file.write(digest)

    def _read(self, file: BufferedReader) -> dict[Any, Any]:
        if file.read(_DIGEST_BYTES) != self._seal():
            return {}
        if file.read(_DIGEST_BYTES) != file_digest(file, sha256).digest():
            return {}
        file.seek(2 * _DIGEST_BYTES)
        return dict(_Unpickler(file, self._studio).load())

    def _seal(self) -> bytes:
        """Of where the file lies, and of what every face depends on."""
        studio, translator = self._studio, self._studio.translator
        # A letter that one font lacks may come from any other.
        fonts = [(path, studio.files.digest_of(str(path))) for path in studio.font_files()]
        inputs = (
            (self._engine, self._folder.stat().st_ino, studio.game.folders),
            (studio.bleed, studio.low_ink, studio.game.draft, fonts),
            translator and (translator.code, translator.entries),
        )
        return sha256(ascii(inputs).encode()).digest()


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
