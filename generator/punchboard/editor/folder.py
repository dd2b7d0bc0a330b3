"""The only door through which the editor writes."""

from __future__ import annotations

import os
import re
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path, PurePosixPath

from punchboard.edit.splice import StaleEdit
from punchboard.model import limits
from punchboard.model.problems import Fault, Place
from punchboard.model.wording import quoted
from punchboard.system.saving import rewrite
from punchboard.text.font_files import FONT_SUFFIXES

PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp", ".tif", ".tiff", ".svg")
TEXT_SUFFIXES = (".yaml", ".yml", ".csv", ".tsv", ".txt")

_WRITABLE = (*TEXT_SUFFIXES, *PICTURE_SUFFIXES, *FONT_SUFFIXES)
# On Windows these would name a drive, another folder or a hidden stream.
_NOT_IN_A_NAME = re.compile(r"[\\:\x00-\x1f]")


def digest(data: bytes) -> str:
    return sha256(data).hexdigest()


class GameFolder:
    """Files are named from the game's folder, with `/`, as messages name them."""

    def __init__(self, root: Path) -> None:
        self.root = root

    def path(self, name: str) -> Path:
        """Raises a Fault unless the editor may write there."""
        steps = name.split("/")
        is_plain = all(step and not step.startswith(".") for step in steps)
        if not is_plain or _NOT_IN_A_NAME.search(name):
            raise Fault(f"{quoted(name)} is hidden or outside the game, so it is not edited here")
        if PurePosixPath(name).suffix.lower() not in _WRITABLE:
            raise Fault(f"{quoted(name)} is not content, a template or art, so it is not written")
        return self.unlinked(*steps)

    def unlinked(self, *steps: str) -> Path:
        """Raises a Fault if any step on the way is a link."""
        path = self.root.joinpath(*steps)
        if os.path.realpath(path) != os.path.join(os.path.realpath(self.root), *steps):  # noqa: PTH118
            name = quoted("/".join(steps))
            raise Fault(
                f"{name} is reached through a link, and the editor never writes through one"
            )
        return path

    def read(self, name: str) -> bytes | None:
        """None if there is no such file."""
        path = self.path(name)
        try:
            if not path.exists():
                return None
            if not path.is_file() or path.stat().st_size > limits.FILE_BYTES:
                raise Fault("this is not a file that can be edited", Place(name))
            return path.read_bytes()
        except OSError as error:
            raise Fault(f"cannot read this: {error.strerror}", Place(name)) from None

    def swap(self, name: str, old: bytes | None, new: bytes | None) -> None:
        """Puts `new` in the place of `old`, and of nothing else. None is no file."""
        path = self.path(name)

        def change(data: bytes) -> bytes:
            if data != (old or b""):
                raise changed_since_seen(name)
            return new or b""

        try:
            if old is None:
                _create(path, change)
            elif new is None:
                change(path.read_bytes())
                path.unlink()
                self._remove_empty_folders(path)
            else:
                rewrite(path, change)
        except FileExistsError:
            raise changed_since_seen(name) from None
        except OSError as error:
            raise Fault(f"cannot write here: {error.strerror}", Place(name)) from None
        except Fault as fault:
            fault.place = Place(name)
            raise

    def _remove_empty_folders(self, path: Path) -> None:
        with suppress(OSError):
            for folder in path.relative_to(self.root).parents[:-1]:
                (self.root / folder).rmdir()


def changed_since_seen(name: str) -> StaleEdit:
    return StaleEdit(
        "this file has changed since the page saw it, so the edit was not made", Place(name)
    )


def _create(path: Path, change: Callable[[bytes], bytes]) -> None:
    """The name is claimed first, so that a file which has just appeared is never replaced."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.touch(exist_ok=False)
    try:
        rewrite(path, change)
    except Fault:
        if not path.stat().st_size:
            path.unlink()
        raise
