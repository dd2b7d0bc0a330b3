"""What a build is asked to do."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from punchboard.builder.cache.store import Store, Stores
from punchboard.model.cache import Caches
from punchboard.model.game import Component, Game, Row
from punchboard.model.problems import Fault, UsageError
from punchboard.model.settings import PRINT_KEYS, PrintSettings
from punchboard.model.values import Value, interpret
from punchboard.model.wording import quoted, suggestion
from punchboard.read.user_settings import read_user_settings

T = TypeVar("T")

FORMATS = ("pdf", "svg", "png")

# Hears what is being done, and how much of how much.
Progress = Callable[[str, int, int], None]


@dataclass(frozen=True)
class Options:
    """The same for the command line and for Python."""

    formats: tuple[str, ...] = ("pdf", "svg")
    printing: Mapping[str, Value] = field(default_factory=dict)  # as in a `print:` block, parsed
    only: tuple[str, ...] = ()
    essentials: bool = False  # without the optional components
    low_ink: bool = False
    lang: str | None = None
    strict: bool = False
    home_sheets: bool = True  # no, for whoever needs only the faces
    progress: Progress | None = None
    stores: Stores | None = None  # if it is to be built: where, and what the last build there kept
    caches: Caches | None = None  # if it is not: what the last proof kept in memory

    @property
    def is_partial(self) -> bool:
        """Whether it writes one PDF of some pieces, and leaves the full build alone."""
        return bool(self.only) or self.essentials

    def store_for(self, game: str) -> Store | None:
        return self.stores.of(self.folder_name(game)) if self.stores else None

    def folder_name(self, game: str) -> str:
        return "-".join(filter(None, (game, self.lang, "low-ink" * self.low_ink)))

    def settings_for(self, game: Game | None) -> PrintSettings:
        """What was asked for now, then the user's settings, then the game's."""
        defaults = game.print_defaults if game else {}
        return PrintSettings(**{**defaults, **read_user_settings(), **self.printing})

    def tracked(self, task: str, things: Iterable[T], total: int) -> Iterator[T]:
        for done, thing in enumerate(things):
            if self.progress:
                self.progress(task, done, total)
            yield thing


def parse_printing(given: Mapping[str, Value]) -> dict[str, Value]:
    printing = {}
    for key, value in given.items():
        if value is not None:
            try:
                printing[key] = PRINT_KEYS[key](
                    interpret(value) if isinstance(value, str) else value
                )
            except Fault as fault:
                raise UsageError(f"--{key.replace('_', '-')}: {fault.message}") from None
    return printing


def parse_formats(given: str | Iterable[str]) -> tuple[str, ...]:
    names = [
        name.strip().lower() for name in (given.split(",") if isinstance(given, str) else given)
    ]
    for name in names or [""]:
        if name not in FORMATS:
            raise UsageError(f"--to: {quoted(name)} is not a format; use pdf, svg or png")
    return tuple(name for name in FORMATS if name in names)


def selected_rows(game: Game, only: Sequence[str]) -> dict[Component, list[Row]]:
    """The rows to print, in the game's own order. Each of `only` is COMPONENT or COMPONENT:ID."""
    wanted: set[Row] = set()
    by_id = {(c.id, row.id): row for c in game.components.values() if only for row in c.rows}
    for choice in only:
        name, _, id_ = (choice, "", "") if choice in game.components else choice.partition(":")
        if name not in game.components:
            raise UsageError(
                f"--only: there is no component {quoted(name)}{suggestion(name, game.components)}"
            )
        rows = game.components[name].rows
        found = ([by_id[name, id_]] if (name, id_) in by_id else []) if id_ else rows
        if id_ and not found:
            raise UsageError(
                f"--only: {name} has no piece {quoted(id_)}{suggestion(id_, (r.id for r in rows))}"
            )
        if game.components[name].kind == "part" or not any(row.count for row in found):
            raise UsageError(f"--only: {choice} has no copies to print")
        wanted.update(found)
    return {
        component: [row for row in component.rows if row.count and (not only or row in wanted)]
        for component in game.components.values()
    }
