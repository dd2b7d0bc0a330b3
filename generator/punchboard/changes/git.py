"""A git repository, read as data. It may have come with a download, so none of it is trusted.

Only `rev-parse`, `ls-tree`, `cat-file` and `config --get` are run, on names that cannot be options.
They touch neither the index nor the work tree, so they start no hook, filter or monitor.
"""

from __future__ import annotations

import os
import re
import shutil
import subprocess
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from punchboard.model.problems import Fault, UsageError
from punchboard.model.wording import quoted

_TIMEOUT_SECONDS = 60
_OPTIONS = (
    "--no-pager", "--no-replace-objects", "--literal-pathspecs",
    "-c", "core.fsmonitor=false", "-c", f"core.hooksPath={os.devnull}",
)  # fmt: skip
# A partial clone fetches what it lacks, by whatever program its settings name.
_OFFLINE = {"GIT_NO_LAZY_FETCH": "1", "GIT_ALLOW_PROTOCOL": "", "GIT_TERMINAL_PROMPT": "0"}
# Git's other variables point at a repository: in a hook, for one, and not always at this one.
_USERS_OWN = ("GIT_CONFIG_GLOBAL", "GIT_CONFIG_SYSTEM", "GIT_CONFIG_NOSYSTEM")
# With a colon it would name a file, perhaps in the index.
_REVISION = re.compile(r"[^-:^\x00-\x1f](?:[^:\x00-\x1f]|(?<=\d):(?=\d))*")
_LARGE_FILE = re.compile(rb"version https://git-lfs\S+\noid sha256:([0-9a-f]{64})\nsize \d+\n")
_LINK_MODE = b"120000"


class TreeEntry(NamedTuple):
    id: str
    size: int
    is_link: bool


class Repository:
    def __init__(self, folder: Path, allowed: Sequence[Path]) -> None:
        top = next((f for f in (folder, *folder.parents) if os.path.lexists(f / ".git")), None)
        if top is None:
            raise UsageError(
                "--since: this game is in no git repository; without git, `punchboard printed` "
                "keeps versions"
            )
        self.top = top
        self._program = _find_git()
        self._own, self._shared = (
            (top / self._line("rev-parse", option)).resolve()
            for option in ("--git-dir", "--git-common-dir")
        )
        self._require_inside([folder.resolve() for folder in allowed])

    def commit(self, revision: str) -> str:
        if _REVISION.fullmatch(revision):
            done = self._run("rev-parse", "--verify", "--quiet", f"{revision}^{{commit}}")
            if re.fullmatch(rb"[0-9a-f]{40,64}\s*", done.stdout) and not done.returncode:
                return done.stdout.decode().strip()
        raise UsageError(
            f"--since: git knows no revision {quoted(revision)}; name a commit, a tag or a "
            "branch, as in git:HEAD~1"
        )

    def entries(self, commit: str, folders: Iterable[str]) -> dict[str, TreeEntry]:
        """The files in these folders, by their names from the top."""
        entries = {}
        listing = self._output("ls-tree", "-r", "-l", "-z", "--full-tree", commit, "--", *folders)
        for line in listing.split(b"\0")[:-1]:
            about, _, name = line.partition(b"\t")
            mode, kind, id_, size = about.split()
            if kind == b"blob" and size.isdigit():
                entries[os.fsdecode(name)] = TreeEntry(id_.decode(), int(size), mode == _LINK_MODE)
        return entries

    def contents(self, entries: Sequence[TreeEntry]) -> list[bytes]:
        asked = "".join(f"{entry.id}\n" for entry in entries).encode()
        answer = self._output("cat-file", "--batch", given=asked)
        contents, end = [], -1
        for entry in entries:
            start = answer.index(b"\n", end + 1) + 1
            end = start + entry.size
            contents.append(answer[start:end])
        return contents

    def large_file(self, content: bytes) -> Path | None:
        """Where Git LFS keeps the file that this content stands for, if it does, and has it."""
        if not (pointer := _LARGE_FILE.fullmatch(content)):
            return None
        name = pointer[1].decode()
        path = self._shared / "lfs" / "objects" / name[:2] / name[2:4] / name
        return path if path.is_file() else None

    def _require_inside(self, allowed: list[Path]) -> None:
        """A link, or a file that acts as one, could pass off another repository as this one."""
        if not self._own.is_relative_to(self.top) and self._is_claimed():
            return
        for store in dict.fromkeys((self._own, self._shared)):
            _require_all_in([store], [self.top, *allowed])
            _require_all_in(_links_in(store), [store, *allowed])
        objects = self._shared / "objects"
        if (borrowed := objects / "info" / "alternates").is_file():
            lines = os.fsdecode(borrowed.read_bytes()).replace("\0", "").splitlines()
            _require_all_in((objects / line for line in lines if line), allowed)

    def _is_claimed(self) -> bool:
        """The store of a second work tree, or of a submodule, is elsewhere but points back."""
        note = self._own / "gitdir"
        if note.is_file():
            back = (self._own / os.fsdecode(note.read_bytes().strip())).parent
        else:
            back = self._own / os.fsdecode(
                self._run("config", "--local", "--get", "core.worktree").stdout.strip()
            )
        return back.resolve() == self.top

    def _line(self, *arguments: str) -> str:
        return os.fsdecode(self._output(*arguments).removesuffix(b"\n"))

    def _output(self, *arguments: str, given: bytes = b"") -> bytes:
        done = self._run(*arguments, given=given)
        if done.returncode:
            lines = done.stderr.decode(errors="replace").splitlines()
            reason = next((line for line in lines if line.startswith("fatal: ")), "it failed")
            raise Fault(f"git cannot read this repository: {quoted(reason.partition(' ')[2])}")
        return done.stdout

    def _run(self, *arguments: str, given: bytes = b"") -> subprocess.CompletedProcess[bytes]:
        inherited = {
            name: value
            for name, value in os.environ.items()
            if not name.startswith("GIT_") or name in _USERS_OWN
        }
        try:
            return subprocess.run(
                [self._program, *_OPTIONS, "-C", str(self.top), *arguments],
                input=given,
                capture_output=True,
                env=inherited | _OFFLINE,
                timeout=_TIMEOUT_SECONDS,
                check=False,
            )
        except subprocess.TimeoutExpired:
            raise Fault(f"git gave no answer in {_TIMEOUT_SECONDS} seconds") from None
        except OSError as error:
            raise Fault(f"cannot run git: {error.strerror}") from None


def _links_in(store: Path) -> Iterator[Path]:
    """Except among the hooks, which are often links, and are never run."""
    for parent, folders, files in os.walk(store):
        paths = (Path(parent, name) for name in folders + files)
        yield from (p for p in paths if p.is_symlink() and not p.is_relative_to(store / "hooks"))


def _require_all_in(places: Iterable[Path], roots: list[Path]) -> None:
    for place in map(Path, map(os.path.realpath, places)):
        if not any(map(place.is_relative_to, roots)):
            raise Fault(
                f"this folder's .git leads outside it, to {place}; if you trust that, pass --allow "
                "with its folder"
            )


def _find_git() -> str:
    """Never from the current folder, where Windows would look first: it may be the game."""
    name = "git.exe" if os.name == "nt" else "git"
    for folder in map(Path, os.get_exec_path()):
        if folder.is_absolute() and (found := shutil.which(str(folder / name))):
            return found
    raise UsageError(
        "--since: git is not installed; without it, `punchboard printed` keeps versions"
    )
