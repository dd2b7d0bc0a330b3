"""Hearing of every save that may change a game."""

from __future__ import annotations

import os
import re
import threading
from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path

from watchfiles import Change, watch

from punchboard.changes.snapshots import FOLDER as RECORDS
from punchboard.model.game import Folders
from punchboard.read.locate import GAME_FILES
from punchboard.system.output import OWN_FOLDER

# Hidden files, and what editors and office programs write beside the one being saved.
_SCRATCH = re.compile(r"\..*|#.*#|~\$.*|.*~|.*\.(tmp|bak|sw[a-p])|4913|.*___jb_\w+___", re.I)
# A bare table may lie among a thousand downloads. These are the kinds that it can draw on.
_BESIDE_A_TABLE = re.compile(
    r".*\.(ya?ml|md|svg|png|jpe?g|webp|avif|gif|bmp|tiff?|[to]t[fc])", re.I
)
_FOLDERS_BESIDE_A_TABLE = 300
# An editor saves in several steps. They count as one if no more than this lies between them.
_QUIET_MS = 15

_Batch = set[tuple[Change, str]]


class Watcher:
    """Watches folders, not files, since editors save by renaming. It names each folder, so that
    a `.git` or an `output` of any size costs nothing."""

    def __init__(self, folders: Folders, main: Path) -> None:
        self._game, self._main = _real(folders.game), _real(main)
        self._is_table = main.name not in GAME_FILES
        others = [path for path in map(_real, folders.allowed) if path.is_dir()]
        is_bundled = folders.templates.parent != folders.game
        self._others = [*others, _real(folders.templates)] if is_bundled else others

    def run(
        self, saved: Callable[[], None], recorded: Callable[[], None], stop: threading.Event
    ) -> None:
        """Until `stop`. `saved` is called at the start too, so that nothing is missed."""
        folders: set[Path] = set()
        records: set[Path] = set()
        batches: Iterator[_Batch] = iter(())
        look_again, home = True, _identity(self._game)
        while not stop.is_set():
            batch = next(batches, set())
            # A folder that was replaced has the same name as before, and no watch.
            gone = {Path(name) for change, name in batch if change == Change.deleted}
            gone &= folders | records
            # A watch stays with a folder that is moved away, and tells nothing of its return.
            if home != (home := _identity(self._game)):
                gone = folders | records
                saved()
            folders, records = folders - gone, records - gone
            is_saved = is_recorded = False
            if look_again or gone or any(Path(name).is_dir() for _, name in batch):
                wanted = self._folders(), self._record_folders()
                if look_again := bool(gone) or wanted != (folders, records):
                    try:
                        # The new watch starts before the old one ends, to leave no gap.
                        fresh = _batches(wanted[0] | wanted[1], stop)
                        batch |= next(fresh, set()) | next(batches, set())
                    except FileNotFoundError:  # A folder went just as it was found.
                        if batch:
                            saved()
                        stop.wait(0.2)
                        continue
                    is_saved, is_recorded = bool(wanted[0] - folders), bool(wanted[1] - records)
                    batches, (folders, records) = fresh, wanted
            paths = {Path(name) for _, name in batch}
            if is_saved or any(self._matters(path, folders) for path in paths):
                saved()
            elif is_recorded or any(path.is_relative_to(self._game / RECORDS) for path in paths):
                recorded()

    def _matters(self, path: Path, folders: set[Path]) -> bool:
        if path == self._main:
            return True
        if path.parent not in folders or path.is_dir() or self._is_ignored(path):
            return False
        is_allowed = any(path.is_relative_to(other) for other in self._others)
        return not self._is_table or is_allowed or bool(_BESIDE_A_TABLE.fullmatch(path.name))

    def _is_ignored(self, path: Path) -> bool:
        return bool(_SCRATCH.fullmatch(path.name)) or path == self._game / "output"

    def _folders(self) -> set[Path]:
        own = islice(self._below(self._game), _FOLDERS_BESIDE_A_TABLE if self._is_table else None)
        others = (folder for other in self._others for folder in self._below(other))
        return {self._main.parent, *own, *others}

    def _record_folders(self) -> set[Path]:
        records = self._game / RECORDS
        return set(filter(Path.is_dir, (records, records / self._main.name)))

    def _below(self, root: Path) -> Iterator[Path]:
        """The nearest first."""
        found = [root] if root.is_dir() else []
        for folder in found:
            try:
                with os.scandir(folder) as entries:
                    inner = sorted(Path(e) for e in entries if e.is_dir(follow_symlinks=False))
            except OSError:
                continue
            if folder == root or folder / OWN_FOLDER not in inner:
                yield folder
                found += [path for path in inner if not self._is_ignored(path)]


def _batches(folders: set[Path], stop: threading.Event) -> Iterator[_Batch]:
    """The watch starts when the first is asked for. An empty one comes when all is quiet."""
    # Windows watches a whole tree at no cost, and cannot remove or rename one with a watch inside.
    is_by_tree = os.name == "nt"
    return watch(
        *(folder for folder in folders if not (is_by_tree and folder.parent in folders)),
        watch_filter=None,
        debounce=200,
        step=_QUIET_MS,
        stop_event=stop,
        rust_timeout=50,
        yield_on_timeout=True,
        recursive=is_by_tree,
        ignore_permission_denied=True,
    )


def _identity(folder: Path) -> tuple[int, int] | None:
    """None while it is away."""
    try:
        status = folder.stat()
    except OSError:
        return None
    return status.st_dev, status.st_ino


def _real(path: Path) -> Path:
    return Path(os.path.realpath(path))
