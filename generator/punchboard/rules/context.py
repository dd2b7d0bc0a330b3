"""What fields, rules and figures have in common: one game, its names, and a list of problems."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager

from punchboard.expressions.blame import blamed
from punchboard.expressions.language import Expression, Language
from punchboard.expressions.scope import Scope
from punchboard.model.game import Game, Row
from punchboard.model.problems import Fault, Place, Problems, located
from punchboard.model.source import Node, Section
from punchboard.model.values import Flag, Value, as_text, shown
from punchboard.model.wording import quoted


class Echo(Fault):
    """Follows from a fault that has been reported already."""


class Context:
    def __init__(self, game: Game, problems: Problems) -> None:
        self.game = game
        self.problems = problems
        self.language = Language()
        self._plain = Scope.of(game)
        self._names: dict[str, Value] = {}
        self._broken: set[str] = set()
        for node in filter(only_gives_names, game.rules):
            with problems.catching(node.place):
                for name, source in node.entries("a rule")["let"].entries("'let'").items():
                    self._give(name, source)

    def scope(self, row: Row | None = None) -> Scope:
        """A row's own fields come before the names that `let` gives to the whole game."""
        names = {n: value for n, value in self._names.items() if not (row and n in row.fields)}
        return self._plain.for_row(row).with_locals(names)

    def compiled(self, node: Node) -> Expression:
        with located(node.place):
            expression = self.language.expression(as_text(node.value()))
        self.require_whole(expression.names)
        return expression

    def value_of(self, node: Node) -> Value:
        """Text is an expression; numbers, lists and mappings stand for themselves."""
        if type(node.value()) is not str:
            return node.value()
        return evaluated(self.compiled(node), self.scope(), node.place)

    def gives(self, name: str) -> bool:
        return name in self._names or name in self._broken

    def require_whole(self, names: Iterable[str]) -> None:
        if broken := self._broken.intersection(names):
            raise Echo(f"{quoted(min(broken))} could not be worked out")

    @contextmanager
    def catching(self, place: Place) -> Iterator[None]:
        with self.problems.catching(place):
            try:
                yield
            except Echo:
                return

    def _give(self, name: str, source: Node) -> None:
        with self.catching(source.place):
            if name in self._names or name in self.game.values or name in self.game.collections:
                raise Fault(f"{quoted(name)} has a meaning already; rename it", source.key_place)
            try:
                self._names[name] = self.value_of(source)
            except Fault:
                self._broken.add(name)
                raise


def only_gives_names(rule: Node) -> bool:
    return isinstance(rule.content, Mapping) and list(rule.content) == ["let"]


def evaluated(expression: Expression, scope: Scope, written_at: Place) -> Value:
    try:
        return expression.evaluate(scope)
    except Fault as fault:
        place, message = blamed(fault, scope, expression.names, written_at)
        raise Fault(message, place) from None


def signed_off(message: str, section: Section, what: str, is_elsewhere: bool) -> str:
    """Adds the place of the rule or the field, and whether the designer settled the matter."""
    fixed = section.nodes["fixed"].value() if "fixed" in section else False
    here, is_only_yes = line_of(section.place), fixed and isinstance(fixed, Flag)
    if is_elsewhere and not is_only_yes:
        message += f" (see {here})"
    if not fixed:
        return message
    where = f"{what} at {here}" if is_only_yes else shown(fixed)
    stop = "" if message.endswith("?") else "."
    return f"{message}{stop} The game's designer fixed this; if you mean to change it, edit {where}"


def line_of(place: Place) -> str:
    return f"{place.file}:{place.line}"
