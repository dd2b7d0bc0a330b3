"""A version's files, wherever they were kept, laid out in a folder to be read as a game."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable
from itertools import takewhile
from pathlib import Path, PurePosixPath

from punchboard.model import limits
from punchboard.model.problems import Fault
from punchboard.model.wording import quoted

MOST_FILES = 50_000
MOST_BYTES = 2_000_000_000

# Found beside a game's sources, often large, and never read by a build.
_NO_SOURCES = frozenset({
    ".7z", ".afdesign", ".afphoto", ".ai", ".blend", ".clip", ".indd", ".kra", ".mov", ".mp3",
    ".mp4", ".pdf", ".psd", ".pyc", ".rar", ".stl", ".xcf", ".zip",
})  # fmt: skip
_MOST_FOLDERS_UP = 16
_NOT_IN_A_NAME = re.compile(r"[\0\\:]|[. ]$" if os.name == "nt" else r"\0")


def may_be_a_source(name: str) -> bool:
    return PurePosixPath(name).suffix.lower() not in _NO_SOURCES


def is_sound(name: str) -> bool:
    """Names are relative to the game's folder. One in an allowed folder may start with `../`."""
    parts, up = name.split("/"), _folders_up(name)
    return (
        up <= _MOST_FOLDERS_UP
        and 0 < len(parts) - up <= limits.NESTING
        and not any(part in ("", ".", "..") or _NOT_IN_A_NAME.search(part) for part in parts[up:])
    )


def require_room(sizes: Iterable[int]) -> None:
    sizes = list(sizes)
    if len(sizes) > MOST_FILES or sum(sizes) > MOST_BYTES:
        raise Fault(
            f"this version passes the limit of {MOST_FILES:,} files or {MOST_BYTES // 10**9} GB; "
            "move what the game does not use out of its folder"
        )


def lay_out(files: Iterable[tuple[str, bytes]], root: Path, like: Path) -> Path:
    """Writes plain files, and only under `root`. Gives the game's folder, named as `like` is."""
    above = [*["_"] * (_MOST_FOLDERS_UP + 1), *like.parts[1:]][-_MOST_FOLDERS_UP - 1 :]
    folder = root.joinpath(*above)
    folder.mkdir(parents=True)
    for name, data in files:
        if not is_sound(name):
            raise Fault(f"{quoted(name)} is not the name of a file in a game")
        path = Path(os.path.normpath(folder / name))
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data)
        except (OSError, ValueError) as error:
            reason = getattr(error, "strerror", None) or "its name is not valid"
            raise Fault(f"cannot unpack {quoted(name)}: {reason}") from None
    return folder


def _folders_up(name: str) -> int:
    return len(list(takewhile("..".__eq__, name.split("/"))))
