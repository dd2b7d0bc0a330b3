"""The versions that `punchboard printed` recorded, in `.printed/` in the game's folder.

`1.json`, `2.json`... each list one version's files by the SHA-256 of their content, and `files/`
holds each content once. A snapshot travels with its game, so it is trusted no more than the game.
"""

from __future__ import annotations

import json
import os
import re
import tempfile
from collections.abc import Iterator
from dataclasses import asdict, dataclass, field
from hashlib import sha256
from itertools import count
from pathlib import Path

from punchboard.changes.sources import is_sound, require_room
from punchboard.model.game import Folders, Game
from punchboard.model.problems import Fault, Place, located
from punchboard.model.values import Value
from punchboard.model.wording import quoted
from punchboard.read.bare_table import TableOptions
from punchboard.read.files import Files
from punchboard.read.locate import GAME_FILES
from punchboard.read.tables.links import export_path, is_link

FORMAT = 1
FOLDER = ".printed"

_RECORD = re.compile(r"([1-9][0-9]{0,8})\.json")
_DIGEST = re.compile(r"[0-9a-f]{64}")


@dataclass
class Snapshot:
    files: dict[str, str]  # digests, by name from the game's folder
    sheets: dict[str, str] = field(default_factory=dict)  # digests of linked sheets, by address
    changes: dict[str, str] = field(default_factory=dict)  # what `--set` tried
    table: dict[str, Value] = field(default_factory=dict)  # how a bare table was read
    draft: bool = False


class Snapshots:
    def __init__(self, game: Game) -> None:
        self.folder = game.folders.game / FOLDER / _own_folder(game)
        self._game = game.folders.game
        self._files = Files(Folders(self._game, self._game / "templates"))

    def numbers(self) -> list[int]:
        """Oldest first."""
        with located(self._place(self.folder)):
            self._files.require_inside(self.folder)
        try:
            matches = [_RECORD.fullmatch(path.name) for path in self.folder.iterdir()]
        except OSError:
            return []
        return sorted(int(match[1]) for match in matches if match)

    def record_of(self, number: int) -> Path:
        return self.folder / f"{number}.json"

    def place_of(self, number: int) -> Place:
        return self._place(self.record_of(number))

    def read(self, number: int) -> Snapshot:
        with located(self.place_of(number)):
            try:
                record = json.loads(self._read(self.record_of(number)))
            except (ValueError, RecursionError):
                raise _damaged("it is not JSON") from None
            return _parsed(record)

    def files(self, snapshot: Snapshot) -> Iterator[tuple[str, bytes]]:
        require_room(self._size(digest) for digest in snapshot.files.values())
        return ((name, self.content(digest)) for name, digest in snapshot.files.items())

    def content(self, digest: str) -> bytes:
        data = self._read(self.folder / "files" / digest)
        if sha256(data).hexdigest() != digest:
            raise _damaged(f"files/{digest[:8]}... was changed")
        return data

    def keep(self, data: bytes) -> str:
        """Gives the digest that names it."""
        digest = sha256(data).hexdigest()
        try:
            self.content(digest)
        except Fault:
            self._write(self.folder / "files" / digest, data)
        return digest

    def add(self, snapshot: Snapshot) -> int:
        record = json.dumps({"format": FORMAT, **asdict(snapshot)}, indent=1) + "\n"
        numbers = count(max(self.numbers(), default=0) + 1)
        number = next(n for n in numbers if not os.path.lexists(self.record_of(n)))
        # Git on Windows would otherwise change the line ends, and so the digests.
        self._write(self.folder / ".gitattributes", b"files/* -text\n")
        self._write(self.record_of(number), record.encode())
        return number

    def _size(self, digest: str) -> int:
        path = self.folder / "files" / digest
        return path.stat().st_size if path.is_file() else 0

    def _read(self, path: Path) -> bytes:
        self._files.require_inside(path)
        if not path.is_file():
            raise _damaged(f"{path.parent.name}/{path.name[:8]}... is missing")
        return self._files.read(path)

    def _write(self, path: Path, data: bytes) -> None:
        with located(self._place(path.parent)):
            expected = self._game.resolve() / path.parent.relative_to(self._game)
            if Path(os.path.realpath(path.parent)) != expected:
                raise Fault("this is a link, so no snapshot is written through it; remove it")
            try:
                path.parent.mkdir(parents=True, exist_ok=True)
                with tempfile.TemporaryDirectory(prefix=".new-", dir=path.parent) as aside:
                    Path(aside, path.name).write_bytes(data)
                    Path(aside, path.name).replace(path)
            except OSError as error:
                raise Fault(f"cannot write here: {error.strerror}") from None

    def _place(self, path: Path) -> Place:
        return Place(self._files.name_of(path))


def main_file(game: Game) -> str:
    """The name of its game.yaml or its bare table, or a sheet's link."""
    return game.table or game.place.file


def _own_folder(game: Game) -> str:
    """Several tables may share a folder, and each has snapshots of its own."""
    main = main_file(game)
    if is_link(main):
        return f"sheet-{sha256(export_path(main, every_tab=False).encode()).hexdigest()[:12]}"
    return "" if main in GAME_FILES else main


def _parsed(record: Value) -> Snapshot:
    number = record.get("format") if isinstance(record, dict) else None
    if type(number) is not int or number < FORMAT:
        raise _damaged("it has no format number")
    if number > FORMAT:
        raise Fault(
            f"this Punchboard reads snapshots of format {FORMAT}, not {number}; upgrade Punchboard"
        )
    files, sheets, changes = (_texts(record, key) for key in ("files", "sheets", "changes"))
    for name in files:
        if not is_sound(name):
            raise _damaged(f"{quoted(name)} is not the name of a file in a game")
    if not all(map(_DIGEST.fullmatch, [*files.values(), *sheets.values()])):
        raise _damaged("it names a content by something other than its digest")
    table = record.get("table", {})
    if not isinstance(table, dict) or not all(
        key in TableOptions._fields and _is_shallow(value) for key, value in table.items()
    ):
        raise _damaged("'table' does not hold the options of a bare table")
    return Snapshot(files, sheets, changes, table, record.get("draft") is True)


def _texts(record: dict[str, Value], key: str) -> dict[str, str]:
    entries = record.get(key, {})
    if not isinstance(entries, dict) or not all(isinstance(v, str) for v in entries.values()):
        raise _damaged(f"'{key}' does not hold names and texts")
    return entries


def _is_shallow(value: Value, depth: int = 2) -> bool:
    if not isinstance(value, dict | list):
        return isinstance(value, str | int)
    items = value.values() if isinstance(value, dict) else value
    return depth > 0 and all(_is_shallow(item, depth - 1) for item in items)


def _damaged(reason: str) -> Fault:
    return Fault(
        f"this snapshot is damaged: {reason}; restore it from a backup, or record a new one with "
        "`punchboard printed`"
    )
