"""The pieces that differ between two proofs, and what that means for the box."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from punchboard.builder.proof import Proof
from punchboard.changes.leaves import Leaf, leaves_of, looks_of
from punchboard.changes.matching import as_printed, name_of, paired
from punchboard.drawing.cutout import Cutout
from punchboard.drawing.digest import Digests
from punchboard.model.game import Component, Row
from punchboard.model.problems import Fault
from punchboard.model.values import Value, is_empty

Kind = Literal["added", "removed", "changed", "renamed"]
Fields = dict[str, tuple[Value, Value]]


class Piece(NamedTuple):
    """A row in one version, and how it was drawn there."""

    component: Component
    row: Row
    cutouts: list[Cutout]
    namesakes: list[Row]  # every row of its name, itself too


class Sheets(NamedTuple):
    """Of a big piece or a booklet that stays in the box, the sheets to swap in each copy."""

    print: tuple[str, ...]
    discard: tuple[str, ...]
    cutouts: frozenset[str]  # the names of those that the sheets to print belong to


@dataclass(frozen=True, eq=False)
class Change:
    old: Piece | None
    new: Piece | None
    fields: Fields  # old and new; None where there was no such row, or the field is empty
    looks_different: bool
    sheets: Sheets | None = None

    @property
    def piece(self) -> Piece:
        """As it is now, or as it last was."""
        piece = self.new or self.old
        assert piece
        return piece

    @property
    def component(self) -> str:
        return self.piece.component.id

    @property
    def id(self) -> str:
        return self.piece.row.id

    @property
    def change(self) -> Kind:
        return kind_of_change(self.old and self.old.row, self.new and self.new.row)

    @property
    def counts(self) -> tuple[int, int]:
        return self.old.row.count if self.old else 0, self.new.row.count if self.new else 0

    @property
    def print(self) -> int:
        """Copies. A bought part is never printed."""
        before, after = self.counts
        needed = after if self.looks_different else max(after - before, 0)
        return 0 if self.piece.component.kind == "part" else needed

    @property
    def discard(self) -> int:
        before, after = self.counts
        return before if self.looks_different else max(before - after, 0)


def compare(old: Proof, new: Proof) -> list[Change]:
    """In the new version's order. If `new` is a selection, only the changes within it."""
    return list(_Comparison(old, new).changes())


def kind_of_change(old: Row | None, new: Row | None) -> Kind:
    if old is None or new is None:
        return "added" if new else "removed"
    ids = [as_printed(row.fields.get("id")) for row in (old, new)]
    is_renamed = name_of(old) != name_of(new) or (any(ids) and old.id != new.id)
    return "renamed" if is_renamed else "changed"


def changed_fields(old: Row | None, new: Row | None) -> Fields:
    before, after = _fields_of(old), _fields_of(new)
    if old and new and old.id == new.id:
        before["id"] = after["id"] = None
    return {
        name: (before.get(name), after.get(name))
        for name in {**after, **before}
        if as_printed(before.get(name)) != as_printed(after.get(name))
    }


def _fields_of(row: Row | None) -> dict[str, Value]:
    if row is None:
        return {}
    fields = {name: None if is_empty(value) else value for name, value in row.fields.items()}
    return fields | {"count": row.count}


class _Comparison:
    def __init__(self, old: Proof, new: Proof) -> None:
        self._old, self._new = old, new
        self._digests = Digests(for_reprints=True)
        self._cutouts: dict[Row, list[Cutout]] = defaultdict(list)
        for made in (*old.cutouts.values(), *new.cutouts.values()):
            for cutout in made:
                self._cutouts[cutout.row].append(cutout)
        self._named: dict[tuple[Component, str], list[Row]] = defaultdict(list)
        for component in (*old.game.components.values(), *new.game.components.values()):
            for row in component.rows:
                self._named[component, name_of(row)].append(row)

    def changes(self) -> Iterator[Change]:
        olds, news = self._old.game.components, self._new.game.components
        only = self._new.options.only
        for id_ in {**news, **olds}:
            before, after = olds.get(id_), news.get(id_)
            for old, new in paired(before, after, self._looks):
                if only and id_ not in only and not (new and self._cutouts[new]):
                    continue
                change = self._change(self._piece(before, old), self._piece(after, new))
                if change.fields or change.looks_different:
                    yield change

    def _piece(self, component: Component | None, row: Row | None) -> Piece | None:
        if component is None or row is None:
            return None
        return Piece(component, row, self._cutouts[row], self._named[component, name_of(row)])

    def _looks(self, row: Row) -> object:
        return looks_of(self._cutouts[row], self._new.settings, self._digests) or None

    def _change(self, old: Piece | None, new: Piece | None) -> Change:
        fields = changed_fields(old and old.row, new and new.row)
        if not (old and new and old.row.count and new.row.count):
            return Change(old, new, fields, looks_different=False)
        if self._looks(old.row) == self._looks(new.row):
            return Change(old, new, fields, looks_different=False)
        before, after = self._leaves(old, self._old), self._leaves(new, self._new)
        coming, going = _lacking(after, before), _lacking(before, after)
        if len(coming) == len(after):
            return Change(old, new, fields, looks_different=True)
        sheets = Sheets(
            tuple(leaf.name for leaf in coming),
            tuple(leaf.name for leaf in going),
            frozenset(leaf.cutout.name for leaf in coming),
        )
        # What differs may lie where no sheet shows it: in the bleed, say.
        is_seen = bool(sheets.print or sheets.discard)
        return Change(old, new, fields, is_seen, sheets if is_seen else None)

    def _leaves(self, piece: Piece, proof: Proof) -> list[Leaf]:
        try:
            return leaves_of(piece.component, piece.cutouts, proof.settings, self._digests)
        except Fault:  # The proof has reported that this cannot be put on paper.
            return []


def _lacking(leaves: list[Leaf], others: list[Leaf]) -> list[Leaf]:
    known = {(other.name, other.looks) for other in others}
    return [leaf for leaf in leaves if (leaf.name, leaf.looks) not in known]
