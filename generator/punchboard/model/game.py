"""A game as it was read: components and tables of rows, each value with its place."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from punchboard.model.kinds import KINDS
from punchboard.model.problems import Place, Problem
from punchboard.model.sizes import Size
from punchboard.model.source import Node
from punchboard.model.values import Value, is_empty, shown
from punchboard.model.wording import counted, quoted


@dataclass(slots=True, eq=False)
class Row:
    """One row of a table, or one piece of a component with all its copies."""

    id: str
    # The same keys in every row of a table, empty where this row says nothing.
    fields: dict[str, Value]
    place: Place
    places: dict[str, Place] = field(default_factory=dict)
    count: int = 1
    # The id that a repeated name would have had: `fire`, for both `fire` and `fire-2`.
    shared_id: str | None = None
    # Fields that held `{{ placeholders }}`, as they were before those were filled in.
    typed: dict[str, Value] = field(default_factory=dict)

    @property
    def label(self) -> str:
        """How a message names this row."""
        name = self.fields.get("name")
        return quoted(self.id if is_empty(name) else shown(name))

    def place_of(self, name: str) -> Place:
        return self.places.get(name, self.place)

    def __str__(self) -> str:
        return self.id


@dataclass(eq=False, kw_only=True)
class Table:
    id: str
    place: Place
    rows: list[Row]
    columns: list[str]
    field_specs: dict[str, Node] = field(default_factory=dict)
    derive: dict[str, Node] = field(default_factory=dict)


class Reference(NamedTuple):
    """The name of a template or another file, and where it was asked for."""

    name: str
    place: Place


@dataclass(eq=False, kw_only=True)
class Component(Table):
    kind: str
    title: str
    size: Size | None  # None for a bought part, or a box that takes its size from a deck
    stock: str
    template: Reference | None
    back: Reference | None
    depth: float | None = None  # a box's third side
    note: str = ""
    checks: Node | None = None  # its own settings for the print checks
    # Keys that only some kinds have, left for the stage that understands them.
    options: dict[str, Node] = field(default_factory=dict)

    @property
    def pieces(self) -> list[Row]:
        return self.rows

    @property
    def total(self) -> int:
        return sum(row.count for row in self.rows)

    @property
    def amount(self) -> str:
        """`60 cards`, `1 die`."""
        return counted(self.total, *KINDS[self.kind].nouns)


class Folders(NamedTuple):
    """Where a game's files are, and the only other places that it may read."""

    game: Path
    templates: Path
    allowed: tuple[Path, ...] = ()


@dataclass(eq=False, kw_only=True)
class Game:
    name: str  # of its folder, and so of its output
    title: str
    place: Place
    folders: Folders
    players: tuple[int, int] | None = None
    values: dict[str, Value] = field(default_factory=dict)
    tables: dict[str, Table] = field(default_factory=dict)
    components: dict[str, Component] = field(default_factory=dict)
    rules: list[Node] = field(default_factory=list)
    figures: dict[str, Node] = field(default_factory=dict)
    checks: Node | None = None  # settings for the print checks
    print_defaults: dict[str, Value] = field(default_factory=dict)
    changes: tuple[str, ...] = ()  # what `--set` tried
    draft: bool = False
    problems: tuple[Problem, ...] = ()  # found while reading

    @property
    def collections(self) -> dict[str, Table]:
        return {**self.tables, **self.components}
