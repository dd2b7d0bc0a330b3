"""Trial drawings, for what one text cannot know alone: a deck's size of type, and reminders."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from functools import cached_property, partial

from punchboard.expressions.scope import PIECE_NUMBER, PIECE_TOTAL, REMINDED, UNIFORM_SIZES, Scope
from punchboard.layout.rehearsed import FittedSize, Reminded
from punchboard.model.game import Game, Row
from punchboard.model.sizes import Size
from punchboard.model.values import EMPTY, Value
from punchboard.template.compiler import Template
from punchboard.world.world import World

Draw = Callable[[Scope], object]


class DeckRows:
    """Each row among the printed rows of its component."""

    def __init__(self, game: Game) -> None:
        self._game = game

    def beside(self, row: Row | None) -> tuple[Row, ...]:
        return self._places.get(row, (0, ()))[1]

    def numbering(self, row: Row | None) -> dict[str, Value]:
        number, rows = self._places.get(row, (EMPTY, ()))
        return {PIECE_NUMBER: number, PIECE_TOTAL: len(rows) or EMPTY}

    @cached_property
    def _places(self) -> dict[Row | None, tuple[int, tuple[Row, ...]]]:
        decks = (tuple(row for row in c.rows if row.count) for c in self._game.components.values())
        return {row: (number, rows) for rows in decks for number, row in enumerate(rows, 1)}


class Rehearsals:
    """What they find goes into the scope, and so into the keys of the results that read it."""

    def __init__(self, world: World, rows: DeckRows) -> None:
        self._world = world
        self._rows = rows
        self._sizes: dict[Hashable, dict[str, float]] = {}

    def prepared(self, template: Template, size: Size, scope: Scope, draw: Draw) -> Scope:
        if UNIFORM_SIZES in template.names and (rows := self._rows.beside(scope.row)):
            alike = self._for_row(scope, None).varying(template.names)
            key = template, size, rows[0], self._world.fingerprints.of_each(alike)
            if key not in self._sizes:
                self._sizes[key] = {}  # for a face that shows another of its own deck
                self._sizes[key] = self._uniform_sizes(template, rows, scope, draw)
            scope = scope.with_built_in(**{UNIFORM_SIZES: self._sizes[key]})
        return self._reminding_once(template, scope, draw)

    def _uniform_sizes(
        self, template: Template, rows: tuple[Row, ...], scope: Scope, draw: Draw
    ) -> dict[str, float]:
        """A smaller size moves what shares a column with it, so this goes on until all is still."""
        sizes: dict[str, float] = {}
        while True:
            found = dict(sizes)
            for row in rows:
                own = self._for_row(scope, row).with_built_in(**{UNIFORM_SIZES: sizes})
                own = self._reminding_once(template, own, draw)
                for fact in self._world.rehearse(partial(draw, own)):
                    if isinstance(fact, FittedSize):
                        found[fact.element] = min(fact.size, found.get(fact.element, fact.size))
            if found == sizes:
                return sizes
            sizes = found

    def _reminding_once(self, template: Template, scope: Scope, draw: Draw) -> Scope:
        """If two texts would print one reminder, it goes to the first."""
        if REMINDED not in template.names:
            return scope
        facts = [f for f in self._world.rehearse(partial(draw, scope)) if isinstance(f, Reminded)]
        firsts = {fact.reminder: fact.text for fact in reversed(facts)}
        return scope.with_built_in(**{REMINDED: firsts}) if len(firsts) < len(facts) else scope

    def _for_row(self, scope: Scope, row: Row | None) -> Scope:
        return scope.with_row(row).with_built_in(**self._rows.numbering(row))
