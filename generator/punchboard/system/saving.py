"""Rewriting a file that is the user's own."""

from __future__ import annotations

import os
import shutil
from contextlib import suppress
from pathlib import Path

from punchboard.model.problems import Fault, Place


def save_whole(path: Path, text: str) -> None:
    """The file is either as it was or as it should be, whatever happens."""
    real = path.resolve()
    draft = real.with_name(f".{real.name}.{os.getpid()}")
    try:
        real.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("xb") as file:
            file.write(text.encode())
        if real.exists():
            shutil.copymode(real, draft)
        draft.replace(real)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise Fault(f"cannot write here: {error.strerror}", Place(str(path))) from None
