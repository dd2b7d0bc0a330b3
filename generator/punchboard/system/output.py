"""Replaces a build's files all together or not at all, and never touches anyone else's."""

from __future__ import annotations

import json
import os
import shutil
import signal
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from hashlib import sha256
from itertools import count
from pathlib import Path, PurePosixPath

from filelock import FileLock

from punchboard.model.problems import Fault, GameError, Place, Problems
from punchboard.system.disk import unwritable, without_length_limit

OWN_FOLDER = ".punchboard"  # marks a folder as a build's output
_LEDGER_FORMAT = 1
_ODD_CHARACTERS = frozenset("\\:\0")
_ODD_STEPS = frozenset(("", ".", ".."))

# For each file that a build wrote, the digests that it may have: two while it is being replaced.
Ledger = dict[str, list[str]]


class OutputFolder:
    """New files are staged in `.punchboard/`, beside a ledger of what earlier builds wrote."""

    def __init__(self, folder: Path, problems: Problems) -> None:
        self._named = folder  # as messages and callers know it
        self._folder = without_length_limit(folder)
        self._problems = problems
        self._own = self._folder / OWN_FOLDER
        self._stage = self._own / "stage"
        self.digests: dict[str, str] = {}  # of the files that this build has written or kept
        self._kept: set[str] = set()  # those found whole already, so not to be read again
        self._is_behind_a_link = cache(self._leads_through_a_link)

    def keep(self, name: str, digest: str) -> None:
        """Counts a file that is there already among the new ones, while `replace` is under way."""
        self._require_no_link_above(name)
        self.digests[name] = digest
        self._kept.add(name)

    def replace(
        self,
        files: Iterable[tuple[str, bytes]],
        is_stale: Callable[[str], bool],
        afterwards: Callable[[], None] = lambda: None,
    ) -> list[Path]:
        """`is_stale` says which earlier files should go if they are not among the new ones.

        `afterwards` is called before any other build can change the folder.
        """
        try:
            _require_no_links([self._own, *self._own.glob("*")])
            self._own.mkdir(parents=True, exist_ok=True)
            with FileLock(self._own / "lock"):
                _require_no_links(self._stage.glob("*"))
                self._undo()
                try:
                    self._stage_all(files)
                    self._swap(self.digests, is_stale)
                    afterwards()
                finally:
                    self._undo()
        except OSError as error:
            named = (Path(name) for name in (error.filename2, error.filename) if name)
            path = next((p for p in named if not p.is_relative_to(self._own)), self._folder)
            raise unwritable(self._as_named(path), error) from None
        return [self._named / name for name in self.digests]

    def _as_named(self, path: Path) -> Path:
        is_ours = path.is_relative_to(self._folder)
        return self._named / path.relative_to(self._folder) if is_ours else path

    def _leads_through_a_link(self, subfolder: str) -> bool:
        real = os.path.realpath(self._folder / subfolder)
        meant = Path(os.path.realpath(self._folder), subfolder)
        return real.casefold() != str(meant).casefold()

    def _is_inside(self, name: str) -> bool:
        return _is_plain(name) and not self._is_behind_a_link(name.rpartition("/")[0])

    def _require_no_link_above(self, name: str) -> None:
        if self._is_behind_a_link(subfolder := name.rpartition("/")[0]):
            raise _a_link(self._named / subfolder)

    def _stage_all(self, files: Iterable[tuple[str, bytes]]) -> None:
        self._stage.mkdir()
        for name, data in files:
            self._require_no_link_above(name)
            self.digests[name] = sha256(data).hexdigest()
            self._staged(name, "new").write_bytes(data)

    def _swap(self, digests: dict[str, str], is_stale: Callable[[str], bool]) -> None:
        ledger = self._read(self._own / "files.json")
        stale = [name for name in ledger if name not in digests and is_stale(name)]
        found = {
            n: digests[n] if n in self._kept else self.digest_of(n) for n in (*digests, *stale)
        }
        going = [name for name in stale if found[name] in ledger[name]]
        coming = [name for name in digests if found[name] != digests[name]]
        edited = self._edited(coming, found, ledger, going)

        with _uninterrupted():
            self._write(
                self._own / "files.json",
                ledger | {n: [*ledger.get(n, ()), digests[n]] for n in coming},
            )
            self._write(
                self._stage / "journal.json",
                {name: [digests.get(name, "")] for name in going + coming},
            )
            for name in going + coming:
                target = self._folder / name
                if name in edited:
                    self._keep_a_copy(target)
                if target.exists():
                    _set_aside(target, self._staged(name, "old"), stays=name in digests)
                if name in digests:
                    target.parent.mkdir(parents=True, exist_ok=True)
                    self._staged(name, "new").replace(target)
            (self._stage / "journal.json").unlink()
            ours = {name: ledger[name] for name in ledger if name not in found}
            ours |= {name: [digest] for name, digest in digests.items()}
            with suppress(OSError):  # The ledger written above is wider, but still true.
                self._write(self._own / "files.json", ours)
        for name in going:
            self._prune(name)

    def _edited(
        self, coming: list[str], found: dict[str, str | None], ledger: Ledger, going: list[str]
    ) -> set[str]:
        """Our files that were changed since. Anyone else's file in the way stops the build."""
        # Where names ignore case, a renamed card's new file is its old one.
        leaving = {name.casefold() for name in going}
        in_the_way = [n for n in coming if found[n] is not None and n.casefold() not in leaving]
        for name in in_the_way:
            if name not in ledger or not found[name]:
                message = (
                    "this is not a file that Punchboard wrote; move it, or build elsewhere with -o"
                )
                raise Fault(message, Place(str(self._named / name)))
        return {name for name in in_the_way if found[name] not in ledger[name]}

    def _keep_a_copy(self, path: Path) -> None:
        names = (
            path.with_name(f"{path.stem}.edited{f'-{n}' * (n > 1)}{path.suffix}") for n in count(1)
        )
        copy = next(name for name in names if not os.path.lexists(name))
        shutil.copy2(path, self._stage / "copy")
        (self._stage / "copy").replace(copy)
        message = f"this was changed after it was built, so it is kept as {copy.name}"
        self._problems.note(Place(str(self._as_named(path))), message)

    def _undo(self) -> None:
        """Puts back what an unfinished swap had moved, be it ours or a killed build's."""
        journal = self._read(self._stage / "journal.json")
        for name, digests in reversed(journal.items()):
            target, old = self._folder / name, self._staged(name, "old")
            is_new = not self._staged(name, "new").exists() and self.digest_of(name) in digests
            if old.exists() and (is_new or not target.exists()):
                target.parent.mkdir(parents=True, exist_ok=True)  # It may have been pruned.
                old.replace(target)
            elif is_new:
                target.unlink()
            self._prune(name)
        (self._stage / "journal.json").unlink(missing_ok=True)
        if self._stage.exists():
            shutil.rmtree(self._stage)

    def _prune(self, name: str) -> None:
        with suppress(OSError):
            for parent in PurePosixPath(name).parents[:-1]:
                (self._folder / parent).rmdir()

    def _staged(self, name: str, which: str) -> Path:
        return self._stage / f"{sha256(name.encode()).hexdigest()[:20]}.{which}"

    def digest_of(self, name: str) -> str | None:
        """None if nothing is there, and empty for what no build would write: a folder or a link."""
        path = self._folder / name
        if path.is_symlink() or path.is_dir():
            return ""
        return sha256(path.read_bytes()).hexdigest() if path.exists() else None

    def _read(self, path: Path) -> Ledger:
        try:
            files = json.loads(path.read_bytes())["files"].items()
            return {
                name: list(map(str, digests)) for name, digests in files if self._is_inside(name)
            }
        except (OSError, RecursionError, ValueError, LookupError, TypeError, AttributeError):
            return {}

    def _write(self, path: Path, ledger: Ledger) -> None:
        draft = self._stage / "ledger"
        draft.write_text(json.dumps({"format": _LEDGER_FORMAT, "files": ledger}, sort_keys=True))
        draft.replace(path)


def write_one(folder: Path, name: str, make: Callable[[], bytes]) -> Path:
    """A file that belongs to no game's build, with the same care."""
    problems = Problems()
    with problems.catching(Place(name)):
        return OutputFolder(folder, problems).replace([(name, make())], lambda _: False)[0]
    raise GameError(problems)


def _set_aside(path: Path, to: Path, *, stays: bool) -> None:
    """Where a file can have two names, one that is to be replaced is never missing meanwhile."""
    # Windows could not remove the second name of a PDF that is open in a viewer.
    if stays and os.name != "nt":
        with suppress(OSError):
            to.hardlink_to(path)
            return
    path.replace(to)


def _require_no_links(paths: Iterable[Path]) -> None:
    """An output folder may have come with a downloaded game, and its links may lead anywhere."""
    for path in paths:
        if path.is_symlink():
            raise _a_link(path)


def _a_link(path: Path) -> Fault:
    message = "Punchboard writes through no link here; remove it, or build elsewhere with -o"
    return Fault(message, Place(str(path)))


def _is_plain(name: str) -> bool:
    return _ODD_CHARACTERS.isdisjoint(name) and _ODD_STEPS.isdisjoint(name.split("/"))


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Ctrl-C and a polite kill wait until the block is done."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    caught: list[int] = []
    handlers = {
        n: signal.signal(n, lambda n, _: caught.append(n)) for n in (signal.SIGINT, signal.SIGTERM)
    }
    try:
        yield
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
        for pending in caught:
            signal.raise_signal(pending)
