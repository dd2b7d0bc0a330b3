"""The fonts installed on this machine. Only a draft may use them, as machines differ."""

from __future__ import annotations

import os
import sys
from contextlib import suppress
from pathlib import Path

from punchboard.model.problems import Fault
from punchboard.text.font_files import FONT_SUFFIXES, FontFile, font_from


def system_fonts() -> list[FontFile]:
    fonts = []
    for path in (path for folder in _folders() for path in sorted(folder.rglob("*"))):
        # This one of macOS's has a placeholder for every character, which would hide the real ones.
        if path.suffix.lower() in FONT_SUFFIXES and not path.name.startswith("LastResort"):
            with suppress(Fault, OSError, RuntimeError):
                first = font_from(path, str(path))
                fonts += [first, *first.others]
    return fonts


def _folders() -> list[Path]:
    home, variables = Path.home(), os.environ
    if sys.platform == "win32":
        own = Path(variables.get("LOCALAPPDATA", home), "Microsoft", "Windows", "Fonts")
        return [own, Path(variables.get("WINDIR", "C:/Windows"), "Fonts")]
    if sys.platform == "darwin":
        return [home / "Library/Fonts", Path("/Library/Fonts"), Path("/System/Library/Fonts")]
    own = Path(variables.get("XDG_DATA_HOME") or home / ".local/share")
    shared = (variables.get("XDG_DATA_DIRS") or "/usr/local/share:/usr/share").split(":")
    return [own / "fonts", home / ".fonts", *(Path(folder, "fonts") for folder in shared)]
