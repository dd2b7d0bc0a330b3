"""The pictures under a folder, by their names however those are spelt."""

from __future__ import annotations

import os
import re
import unicodedata
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from punchboard.read.headings import PICTURE_FILE

MOST_ENTRIES = 20_000

_NEVER_SEARCHED = ("output", "node_modules", "__pycache__", "site-packages")


def entries_under(root: Path, apart_from: Path) -> Iterator[os.DirEntry[str]]:
    """The nearest first. Links are not followed, so nothing outside `root` is ever met."""
    folders = deque([root])
    while folders:
        with suppress(OSError), os.scandir(folders.popleft()) as listing:
            for entry in sorted(islice(listing, MOST_ENTRIES + 1), key=lambda entry: entry.name):
                if entry.name.startswith(".") or entry.name in _NEVER_SEARCHED:
                    continue
                if entry.is_dir(follow_symlinks=False) and Path(entry) != apart_from:
                    folders.append(Path(entry))
                yield entry


def pictures_among(entries: Iterable[os.DirEntry[str]]) -> Iterator[Path]:
    for entry in entries:
        if PICTURE_FILE.search(entry.name) and entry.is_file(follow_symlinks=False):
            yield Path(entry)


def stem_of(name: str) -> str:
    return folded(PICTURE_FILE.sub("", name))


def folded(name: str) -> str:
    return re.sub(r"[\s_-]+", " ", unicodedata.normalize("NFC", name).casefold()).strip()
