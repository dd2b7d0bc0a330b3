"""Rewriting a file that is the user's own."""

from __future__ import annotations

import os
import shutil
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from punchboard.system.disk import unwritable, without_length_limit


def save_whole(path: Path, text: str) -> None:
    _replace(path, text.encode())


def rewrite(path: Path, change: Callable[[bytes], bytes]) -> None:
    """`change` is given the bytes as they are at this moment, and may refuse with a Fault."""
    try:
        # Opened for writing because a rename would replace a read-only file without a word.
        with path.open("r+b") as file:
            data = file.read()
    except OSError as error:
        raise unwritable(path, error) from None
    _replace(path, change(data))


def _replace(path: Path, data: bytes) -> None:
    """The file is either as it was or as it should be, whatever happens."""
    real = without_length_limit(path.resolve())
    draft = real.with_name(f".{real.name}.{os.getpid()}")
    try:
        real.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if real.exists():
            shutil.copymode(real, draft)
        draft.replace(real)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise unwritable(path, error) from None
