"""Saving an action's changes together, and taking them back."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from punchboard.edit.splice import Edit, StaleEdit
from punchboard.editor.draft import FileChange
from punchboard.editor.folder import GameFolder
from punchboard.model.problems import Fault, Place

_MOST_STEPS = 1000
_MOST_BYTES = 300_000_000


class HistoryStep(NamedTuple):
    label: str
    changes: Sequence[FileChange]

    @property
    def size(self) -> int:
        return sum(len(data or b"") for change in self.changes for data in change[1:])


class History:
    """It belongs to the run and not to a page, so every tab shares it and a reload keeps it."""

    def __init__(self, folder: GameFolder) -> None:
        self._folder = folder
        self._done: list[HistoryStep] = []
        self._undone: list[HistoryStep] = []

    @property
    def labels(self) -> dict[str, str]:
        stacks = {"undo": self._done, "redo": self._undone}
        return {name: steps[-1].label if steps else "" for name, steps in stacks.items()}

    def save(self, label: str, changes: Sequence[FileChange]) -> None:
        if not changes:
            return
        self._write(changes)
        self._done.append(HistoryStep(label, changes))
        self._undone.clear()
        del self._done[:-_MOST_STEPS]
        while len(self._done) > 1 and sum(step.size for step in self._done) > _MOST_BYTES:
            del self._done[0]

    def undo(self) -> None:
        self._reverse(self._done, self._undone)

    def redo(self) -> None:
        self._reverse(self._undone, self._done)

    def _reverse(self, source: list[HistoryStep], target: list[HistoryStep]) -> None:
        if not source:
            return
        label, changes = source[-1]
        try:
            inverses = [self._rebased(change.inverse) for change in reversed(changes)]
        except StaleEdit:
            source.pop()  # Else it would stand for ever in front of the steps before it.
            raise
        self._write(inverses)
        source.pop()
        target.append(HistoryStep(label, inverses))

    def _rebased(self, change: FileChange) -> FileChange:
        """The same change to the file as it is now, if another program has left those lines be."""
        name, before, after = change
        now = self._folder.read(name)
        if now == before:
            return change
        if now and before and after:
            before, after = (_with_line_ends_of(now, data) for data in (before, after))
            old, new = _changed_lines(Edit.between(name, before, after), before)
            if before.count(old) == now.count(old) == 1:
                return FileChange(name, now, now.replace(old, new))
        message = "another program has changed these lines since, so this step is passed over"
        raise StaleEdit(message, Place(name))

    def _write(self, changes: Sequence[FileChange]) -> None:
        """All of them, or none."""
        for done, change in enumerate(changes):
            try:
                self._folder.swap(*change)
            except Fault:
                for written in reversed(changes[:done]):
                    with suppress(Fault):  # The first fault is the one to tell.
                        self._folder.swap(*written.inverse)
                raise


def _with_line_ends_of(model: bytes, data: bytes) -> bytes:
    """A text editor, or git, may have changed every line's end."""
    if b"\r\n" not in model:
        return data.replace(b"\r\n", b"\n")
    return data if b"\r\n" in data else data.replace(b"\n", b"\r\n")


def _changed_lines(edit: Edit, data: bytes) -> tuple[bytes, bytes]:
    """Whole lines before and after the edit, with one more on each side to find them by."""
    start, end = edit.start, edit.start + len(edit.old)
    above = b"\n".join(data[:start].split(b"\n")[-2:])
    below = b"\n".join(data[end:].split(b"\n")[:2])
    return above + edit.old + below, above + edit.new + below
