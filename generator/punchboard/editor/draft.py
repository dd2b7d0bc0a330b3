"""One action's changes to any number of files, held in memory until all of them have been made."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from itertools import count
from pathlib import PurePosixPath
from typing import NamedTuple

from punchboard.edit.csv_document import CsvDocument
from punchboard.edit.splice import Edit
from punchboard.edit.text_file import TextFile
from punchboard.edit.yaml_document import Steps, YamlDocument
from punchboard.editor.folder import GameFolder, changed_since_seen, digest
from punchboard.model.source import Node
from punchboard.model.values import Value


class FileChange(NamedTuple):
    """None stands for no file."""

    name: str
    before: bytes | None
    after: bytes | None

    @property
    def inverse(self) -> FileChange:
        return FileChange(self.name, self.after, self.before)


class Draft:
    def __init__(self, folder: GameFolder, seen: Mapping[str, str]) -> None:
        """`seen` has the digest of each file as the page saw it. No other version is edited."""
        self._folder, self._seen = folder, seen
        self._files: dict[str, FileChange] = {}

    @property
    def changes(self) -> list[FileChange]:
        """New files come first, so that nothing ever names a file that is not there."""
        changed = [change for change in self._files.values() if change.before != change.after]
        return sorted(changed, key=lambda change: change.before is not None)

    def read(self, name: str) -> bytes:
        if name not in self._files:
            data = self._folder.read(name)
            if data is None or digest(data) != self._seen.get(name):
                raise changed_since_seen(name)
            self._files[name] = FileChange(name, data, data)
        return self._files[name].after or b""

    def yaml(self, name: str) -> YamlDocument:
        return YamlDocument(TextFile(self.read(name), name))

    def csv(self, name: str, encoding: str | None) -> CsvDocument:
        return CsvDocument(TextFile(self.read(name), name, encoding))

    def apply(self, edit: Edit) -> None:
        after = edit.applied_to(self.read(edit.file))
        self._files[edit.file] = self._files[edit.file]._replace(after=after)

    def set(self, name: str, path: Steps, value: Value) -> None:
        """Mappings on the way to the value are made if they are missing."""
        document = self.yaml(name)
        while path[:-1] and node_at(document.root, path[:-1]) is None:
            path, value = path[:-1], {path[-1]: value}
        self.apply(document.set(path, value))

    def unset(self, name: str, path: Steps) -> None:
        document = self.yaml(name)
        if node_at(document.root, path):
            self.apply(document.remove(path))

    def create(self, wanted: str, data: bytes, *, may_share: bool = False) -> str:
        """Gives the name that it took. With `may_share`, a file with these very bytes will do."""
        for name in _variants(wanted):
            there = self._files[name].after if name in self._files else self._folder.read(name)
            if there is None:
                self._files[name] = FileChange(name, None, data)
                break
            if may_share and there == data:
                break
        return name


def node_at(root: Node, path: Steps) -> Node | None:
    node = root
    for step in path:
        content = node.content
        if isinstance(content, list) and isinstance(step, int) and step < len(content):
            node = content[step]
        elif isinstance(content, dict) and step in content:
            node = content[str(step)]
        else:
            return None
    return node


def _variants(name: str) -> Iterator[str]:
    path = PurePosixPath(name)
    yield name
    yield from (str(path.with_stem(f"{path.stem}-{number}")) for number in count(2))
