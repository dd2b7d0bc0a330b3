"""Which pieces a problem concerns."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from punchboard.model.game import Component, Game, Row
from punchboard.model.problems import Place, Problem


def key_of(component: Component, row: Row) -> str:
    """How the page names a piece."""
    return f"{component.id}:{row.id}"


class _ComponentRow(NamedTuple):
    component: Component
    row: Row


class Concerns:
    def __init__(self, game: Game) -> None:
        self._components = game.components.values()
        self._on_line: dict[tuple[str, int], list[_ComponentRow]] = defaultdict(list)
        for component in self._components:
            for row in component.rows:
                for line in {place[:2] for place in (row.place, *row.places.values())}:
                    self._on_line[line].append(_ComponentRow(component, row))

    def located(self, problem: Problem) -> list[str]:
        """Those whose rows hold its place. Rows may share a line, or a default value."""
        place = Place(problem.file, problem.line, problem.column)
        near = self._on_line.get(place[:2], [])
        named = [piece for piece in near if problem.message.startswith(piece.row.label)]
        exact = [p for p in near if place == p.row.place or place in p.row.places.values()]
        both = [piece for piece in named if piece in exact] if len(named) > 1 else named
        return [key_of(*piece) for piece in both or named or exact or near]

    def pieces(self, problem: Problem) -> list[str]:
        return self.located(problem) or list(self._mentioned(problem))

    def _mentioned(self, problem: Problem) -> Iterator[str]:
        """A print check stands in a template, and says on which piece it found the flaw."""
        message = problem.message
        for component in self._components:
            if len(component.rows) == 1 and problem.file in _files_of(component):
                yield key_of(component, component.rows[0])
            elif message.startswith("on "):
                endings = (f" {component.id}{after}" for after in " ,")
                if any(ending in message for ending in endings):
                    yield from (key_of(component, row) for row in _named(component, message))


def _named(component: Component, message: str) -> list[Row]:
    def opens(words: str) -> bool:
        return message.startswith((f"on {words} ", f"on {words},"))

    if len(component.rows) == 1 and opens(component.id):
        return component.rows
    return [row for row in component.rows if opens(f"{row.label} in {component.id}")]


def _files_of(component: Component) -> list[str]:
    """Its templates, and a rule book's text."""
    templates = [f"templates/{r.name}.yaml" for r in (component.template, component.back) if r]
    return templates + [n.content for n in component.options.values() if isinstance(n.content, str)]
