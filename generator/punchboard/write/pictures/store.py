"""Renditions in the user's cache folder, by content, for every game and every command.

No fault here stops a build: what cannot be read or saved is made again.
"""

from __future__ import annotations

import os
import re
import struct
from contextlib import suppress
from pathlib import Path
from uuid import uuid4

from isal import isal_zlib

from punchboard.system.user_cache import cache_folder
from punchboard.write.pictures.renditions import Rendition

MOST_BYTES = 2 * 10**9

# The size, the mode, whether it is a JPEG, and the length of its colours. A checksum comes first.
_HEAD = struct.Struct(">II5p?Q")
_CHECKSUM_BYTES = 4
# The cache folder may have been set to one that holds other things.
_OURS = re.compile(r"[0-9a-f]{64}(\.[0-9a-f]{32})?")


def load(key: str) -> Rendition | None:
    with suppress(OSError, RuntimeError, struct.error):  # A RuntimeError says there is no home.
        path = _folder() / key
        data = memoryview(path.read_bytes())
        checksum, content = data[:_CHECKSUM_BYTES], data[_CHECKSUM_BYTES:]
        if checksum == _checksum(content):
            with suppress(OSError):
                os.utime(path)  # The longest unused are the first to go.
            width, height, mode, is_jpeg, length = _HEAD.unpack_from(content)
            planes = content[_HEAD.size :]
            colours, alpha = bytes(planes[:length]), bytes(planes[length:])
            return Rendition((width, height), mode.decode(), is_jpeg, colours, alpha)
    return None


def save(key: str, rendition: Rendition) -> None:
    size, mode, is_jpeg, colours, alpha = rendition
    content = b"".join((_HEAD.pack(*size, mode.encode(), is_jpeg, len(colours)), colours, alpha))
    with suppress(OSError, RuntimeError):
        _folder().mkdir(parents=True, exist_ok=True)
        unfinished = _folder() / f"{key}.{uuid4().hex}"
        with unfinished.open("xb") as file:
            file.writelines((_checksum(content), content))
        unfinished.replace(_folder() / key)


def remove_the_longest_unused() -> None:
    with suppress(OSError, RuntimeError):
        files = [entry for entry in os.scandir(_folder()) if _OURS.fullmatch(entry.name)]
        total = 0
        for entry in sorted(files, key=lambda entry: -entry.stat().st_mtime_ns):
            total += entry.stat().st_size
            if total > MOST_BYTES:
                Path(entry).unlink()


def _folder() -> Path:
    return cache_folder() / "pictures"


def _checksum(content: bytes | memoryview) -> bytes:
    return isal_zlib.crc32(content).to_bytes(_CHECKSUM_BYTES)
