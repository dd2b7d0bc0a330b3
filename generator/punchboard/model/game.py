"""A game as it was read: components and tables of rows, each value with its place."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from punchboard.model.kinds import KINDS
from punchboard.model.problems import Place, Problem
from punchboard.model.sizes import Size
from punchboard.model.source import Node
from punchboard.model.values import Value, is_empty, shown
from punchboard.model.wording import counted, quoted


class AliasedDict(dict[str, Value]):
    """Holds a column under its heading, `Mana Cost`, and finds it by `mana_cost` too."""

    def __init__(self, entries: Mapping[str, Value], aliases: Mapping[str, str]) -> None:
        super().__init__(entries)
        self.aliases = aliases

    def __missing__(self, name: str) -> Value:
        return self[self.aliases[name]]

    def __contains__(self, name: Value) -> bool:
        return super().__contains__(self.aliases.get(name, name))

    def __setitem__(self, name: str, value: Value) -> None:
        super().__setitem__(self.aliases.get(name, name), value)

    def __reduce__(self) -> tuple[Value, ...]:
        return AliasedDict, (dict(self), self.aliases)

    def get(self, name: str, default: Value = None) -> Value:
        return super().get(self.aliases.get(name, name), default)

    def copy(self) -> AliasedDict:
        return AliasedDict(self, self.aliases)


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
    """Rows, and how they were read."""

    id: str
    place: Place
    rows: list[Row]
    columns: list[str]
    field_specs: dict[str, Node] = field(default_factory=dict)
    derive: dict[str, Node] = field(default_factory=dict)
    # Other names that columns answer to.
    aliases: dict[str, str] = field(default_factory=dict)
    # Where a column's heading is not its name: `Qty` for `count`, or "" if it had none.
    headings: dict[str, str] = field(default_factory=dict)
    # What `columns` says: the column for a part of the card ("" for none), and those to leave off.
    roles: dict[str, str] = field(default_factory=dict)
    hidden: list[str] = field(default_factory=list)
    groups: dict[str, str] = field(default_factory=dict)  # columns, to `text`, `stats` and the like
    # Where in a spreadsheet the rows were found. `header` is a row's number, or 0 for none.
    sheet: str = ""
    header: int | None = None


class Reference(NamedTuple):
    """The name of a template or another file, and where it was asked for."""

    name: str
    place: Place


@dataclass(eq=False, kw_only=True)
class Component(Table):
    """A table whose rows are pieces in the box."""

    kind: str
    title: str
    size: Size | None  # None for a bought part, or a box that takes its size from a deck
    stock: str
    template: Reference | None
    back: Reference | None
    depth: float | None = None  # a box's third side
    note: str = ""
    spares: bool = False  # whether blanks fill the rest of its last sheet
    is_optional: bool = False  # not needed to play
    group_by: Node | None = None  # the field whose groups each start a new row on a sheet
    checks: Node | None = None  # its own settings for the print checks
    export: Node | None = None  # its own settings for manufacturers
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
    """All that was read, before anything is checked or drawn."""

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
    export: Node | None = None  # settings for manufacturers
    language: Node | None = None
    symbols: dict[str, Node] = field(default_factory=dict)
    keywords: dict[str, Node] = field(default_factory=dict)
    print_defaults: dict[str, Value] = field(default_factory=dict)
    changes: tuple[str, ...] = ()  # what `--set` tried
    draft: bool = False
    sources: frozenset[Path] = frozenset()  # the files that it was read from
    table_options: dict[str, Value] = field(default_factory=dict)  # how a bare table was read
    table: str = ""  # for a bare table, its file's name or its link
    problems: tuple[Problem, ...] = ()  # found while reading

    @property
    def collections(self) -> dict[str, Table]:
        return {**self.tables, **self.components}
