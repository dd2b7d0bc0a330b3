"""Makes builds into one folder take turns."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Where one system call does it, a rebuild need not wait for filelock to load."""
    with ExitStack() as held:
        if not _flock(path, held):
            from filelock import FileLock

            held.enter_context(FileLock(path))
        yield


def _flock(path: Path, held: ExitStack) -> bool:
    if sys.platform == "win32":
        return False

    import fcntl

    try:
        fcntl.flock(held.enter_context(path.open("ab")), fcntl.LOCK_EX)
    except OSError:  # as on some network drives
        return False
    return True
