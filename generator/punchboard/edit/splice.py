"""A change to a file's bytes, which can be saved and undone."""

from __future__ import annotations

from bisect import bisect_left
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

from punchboard.model.problems import Fault, Place
from punchboard.system.saving import rewrite


class StaleEdit(Fault):
    """The file is no longer the one that the edit was made for."""


@dataclass(frozen=True)
class Edit:
    """The bytes `old` at offset `start` become `new`, in one exact version of a file."""

    file: str  # as messages name it
    start: int
    old: bytes
    new: bytes
    digest_before: bytes
    digest_after: bytes

    @classmethod
    def between(cls, file: str, before: bytes, after: bytes) -> Edit:
        """Given the first and last versions, this also joins several edits into one."""
        start = _shared_start(before, after)
        old, new = before[start:], after[start:]
        shared = _shared_start(old[::-1], new[::-1])
        old, new = old[: len(old) - shared], new[: len(new) - shared]
        return cls(file, start, old, new, sha256(before).digest(), sha256(after).digest())

    @property
    def inverse(self) -> Edit:
        return Edit(
            self.file, self.start, self.new, self.old, self.digest_after, self.digest_before
        )

    def applied_to(self, data: bytes) -> bytes:
        if sha256(data).digest() != self.digest_before:
            message = "this file has changed since it was read, so the edit was not made"
            raise StaleEdit(message, Place(self.file))
        return data[: self.start] + self.new + data[self.start + len(self.old) :]

    def save(self, path: Path) -> None:
        rewrite(path, self.applied_to)


def _shared_start(one: bytes, other: bytes) -> int:
    """How many bytes the two have in common before they first differ."""
    indexes = range(min(len(one), len(other)))
    return bisect_left(indexes, True, key=lambda index: not other.startswith(one[: index + 1]))
