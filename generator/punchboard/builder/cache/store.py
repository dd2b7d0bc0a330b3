"""The files that are cached for one output folder.

They lie in the user's cache folder. The output so stays the same bytes on any machine, and a
downloaded game can bring no cache of its own.
"""

from __future__ import annotations

import os
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property, partial
from hashlib import file_digest, sha256
from io import BufferedRandom, BufferedReader
from pathlib import Path
from pickle import PicklingError
from typing import TypeVar

from punchboard.builder.cache import pickles
from punchboard.builder.cache.engine import engine_stamp
from punchboard.model.cache import Cache, Caches
from punchboard.system.output import OWN_FOLDER
from punchboard.system.user_cache import cache_folder
from punchboard.text.library import FontLibrary

T = TypeVar("T")

MOST_FILES = 90
MOST_BYTES = 10**9
_DIGEST_BYTES = sha256().digest_size


class Stores:
    """Those of the games that are built into one folder."""

    def __init__(self, output: Path) -> None:
        self._output = output
        self._engine = engine_stamp()
        self._opened: dict[str, Store] = {}

    def of(self, folder: str) -> Store:
        if folder not in self._opened:
            self._opened[folder] = Store(self._output / folder, self._engine)
        return self._opened[folder]


class Store:
    """A file holds the engine's stamp, a digest, and its content. No fault here stops a build."""

    def __init__(self, output: Path, engine: bytes) -> None:
        self.output = output
        self._engine = engine
        self._name = sha256(os.fsencode(os.path.realpath(output))).hexdigest()[:32]

    @cached_property
    def caches(self) -> Caches:
        """With the game's YAML alone, until there are fonts to load the drawings with."""
        return Caches(parsed=Cache(self.read("yaml", pickles.load)))

    def load_drawings(self, fonts: FontLibrary) -> None:
        self.caches.drawn.inherit(self.read("faces", partial(pickles.load, fonts=fonts)) or {})

    def save(self, caches: Caches) -> None:
        if caches.parsed.has_changed:
            self.write("yaml", partial(pickles.dump, caches.parsed.entries()))
        self.write("faces", partial(pickles.dump, caches.drawn.entries()))

    def read(self, kind: str, parse: Callable[[BufferedReader], T]) -> T | None:
        """None unless it is whole, and this installation wrote it."""
        # Parsing can raise almost anything.
        with suppress(Exception), self._path(kind).open("rb") as file:
            # To delete the output is to ask for a fresh start.
            is_wanted = (self.output / OWN_FOLDER).is_dir()
            if is_wanted and file.read(_DIGEST_BYTES) == self._engine:
                digest, start = file.read(_DIGEST_BYTES), file.tell()
                if file_digest(file, sha256).digest() == digest:
                    file.seek(start)
                    return parse(file)
        return None

    def write(self, kind: str, dump: Callable[[BufferedRandom], object]) -> None:
        """Call it only while the output is locked."""
        with suppress(OSError, RuntimeError, PicklingError):  # such as no room, or no home folder
            path = self._path(kind)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.unlink(missing_ok=True)
            with path.open("x+b") as file:
                file.write(self._engine + bytes(_DIGEST_BYTES))
                dump(file)
                file.seek(2 * _DIGEST_BYTES)
                digest = file_digest(file, sha256).digest()
                file.seek(_DIGEST_BYTES)
                file.write(digest)
            self._remove_the_oldest(path.parent)

    def _path(self, kind: str) -> Path:
        return cache_folder() / "builds" / f"{self._name}.{kind}"

    def _remove_the_oldest(self, folder: Path) -> None:
        files = (entry for entry in os.scandir(folder) if _is_ours(entry.name))
        total = 0
        for index, entry in enumerate(sorted(files, key=lambda e: -e.stat().st_mtime_ns)):
            total += entry.stat().st_size
            is_over = index >= MOST_FILES or total > MOST_BYTES
            if is_over and not entry.name.startswith(self._name):
                Path(entry).unlink()


def _is_ours(name: str) -> bool:
    """The cache folder may have been set to one that holds other things."""
    stem, _, kind = name.partition(".")
    return len(stem) == 32 and kind in ("faces", "recipes", "yaml")
