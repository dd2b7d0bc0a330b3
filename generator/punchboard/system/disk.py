"""What differs between systems when a file is written."""

from __future__ import annotations

import os
from pathlib import Path

from punchboard.model.problems import Fault, Place

_EXTENDED = "\\\\?\\"


def without_length_limit(path: Path) -> Path:
    """Windows refuses a path of over 259 characters, unless it is written in its extended form."""
    if os.name != "nt" or str(path).startswith(_EXTENDED):
        return path
    whole = os.path.realpath(path)
    return Path(_EXTENDED + (f"UNC{whole[1:]}" if whole.startswith("\\\\") else whole))


def unwritable(path: Path, error: OSError) -> Fault:
    """Windows denies access to a file that a PDF viewer or a spreadsheet holds open."""
    is_refused = isinstance(error, PermissionError)
    hint = "; if it is open in another program, close it" if is_refused else ""
    return Fault(f"cannot write here: {error.strerror}{hint}", Place(str(path)))
