"""Telling one installation of Punchboard from another."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

_NO_PART_OF_THE_ENGINE = ("__pycache__", "_bundled", "changes", "exporters", "playtest", "preview")


def engine_stamp() -> bytes:
    """Changes with any upgrade, of ours or of a library or a font, that could change a file."""
    installed = []
    for folder in sys.path:
        with suppress(OSError):
            installed += [e.name for e in os.scandir(folder) if e.name.endswith("-info")]
    ours = sorted(_files_below(str(Path(__file__).parents[2])))
    return sha256(ascii((sys.version, sorted(set(installed)), ours)).encode()).digest()


def _files_below(folder: str) -> Iterator[tuple[str, int, int]]:
    for entry in os.scandir(folder):
        if entry.name.endswith(".py") and entry.is_file():
            status = entry.stat()
            yield entry.path, status.st_size, status.st_mtime_ns
        elif entry.is_dir() and entry.name not in _NO_PART_OF_THE_ENGINE:
            yield from _files_below(entry.path)
