"""What differs from the version on the table, as the page shows it."""

from __future__ import annotations

from collections.abc import Hashable

from punchboard.builder.proof import Proof
from punchboard.changes.balance import compare_balance
from punchboard.changes.compare import Piece
from punchboard.changes.phrases import ChangeEntry, parts_of, totals
from punchboard.changes.report import diff_between
from punchboard.changes.sides import sides_of
from punchboard.changes.snapshots import Snapshots
from punchboard.changes.versions import old_proof
from punchboard.drawing.digest import Digests
from punchboard.model.problems import Fault, GameError, UsageError
from punchboard.model.values import Value
from punchboard.preview.concerns import key_of
from punchboard.preview.gallery import Gallery


class SincePrinted:
    """The printed version is drawn once, and kept until another is recorded."""

    def __init__(self, gallery: Gallery) -> None:
        self._gallery = gallery
        self._old: tuple[Hashable, Proof] | None = None

    def changes(self, new: Proof, digests: Digests) -> dict[str, Value] | None:
        """None if no version is recorded."""
        try:
            numbers = Snapshots(new.game).numbers()
            if not numbers:
                return None
            old = self._drawn(numbers[-1], new)
        except (Fault, GameError, UsageError) as error:
            return {"summary": f"The printed version cannot be read. {error}", "parts": []}
        diff = diff_between(old, new, compare_balance(old.game, new.game), "printed")
        if not diff:
            return {"summary": "Nothing has changed since the game was printed.", "parts": []}
        parts = [
            {"title": title, "steps": steps, "entries": [self._entry(e, digests) for e in entries]}
            for title, entries, steps in parts_of(diff)
        ]
        to_print = any(change.print for change in diff.changes)
        return {"summary": totals(diff.changes), "parts": parts, "to_print": to_print}

    def _drawn(self, number: int, new: Proof) -> Proof:
        record = Snapshots(new.game).read(number)
        key = repr(record), new.faces.settings.bleed, new.settings
        if self._old is None or self._old[0] != key:
            self._old = key, old_proof(new, f"printed:{number}")
        return self._old[1]

    def _entry(self, entry: ChangeEntry, digests: Digests) -> dict[str, Value]:
        told = {name: value for name, value in entry._asdict().items() if name != "change"}
        if not (change := entry.change):
            return told
        before, after = (self._sides(piece, digests) for piece in (change.old, change.new))
        # Of a piece's many sides or pages, the first that differs says most.
        pairs = zip(before, after, strict=False)
        old, new = next((pair for pair in pairs if pair[0] != pair[1]), (None, None))
        if old is None:
            old = next(iter(before), None) if not after else None
            new = next(iter(after), None)
        piece = change.new and key_of(change.new.component, change.new.row)
        return told | {"piece": piece, "before": old, "after": new}

    def _sides(self, piece: Piece | None, digests: Digests) -> list[Value]:
        return [self._gallery.side(face, digests) for face in sides_of(piece).values()]
