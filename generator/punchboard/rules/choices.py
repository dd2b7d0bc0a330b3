"""What a field may name: one of a list of values, or a row by its id."""

from __future__ import annotations

from collections.abc import Hashable, Iterator

from punchboard.expressions import lists
from punchboard.expressions.collection import Collection
from punchboard.model.game import Row
from punchboard.model.ids import slug
from punchboard.model.problems import Fault, Place
from punchboard.model.source import Node
from punchboard.model.values import Value, as_texts, described, is_number, shown
from punchboard.model.wording import listed, quoted, suggestion
from punchboard.rules.context import Context, line_of


class Choices:
    """`one_of`. It remembers what was taken, to tell what never was."""

    def __init__(self, node: Node, context: Context) -> None:
        choices = context.value_of(node)
        if not isinstance(choices, list | tuple | dict | Collection):
            raise Fault(
                f"one_of takes a list, such as [a, b], not {described(choices)}", node.place
            )
        self._place = node.place
        self._choices = {lists.identity(choice): choice for choice in lists.members(choices)}
        self._taken: set[Hashable] = set()

    def take(self, value: Value) -> None:
        if (key := lists.identity(value)) not in self._choices:
            # A number that is spelt like another is not thereby near it.
            typed = "" if is_number(value) else shown(value)
            hint = suggestion(typed, map(shown, self._choices.values()))
            raise Fault(f"is {described(value)}, which is not one of its choices{hint}")
        self._taken.add(key)

    def unused(self, table: str, name: str) -> Iterator[tuple[Place, str]]:
        for key, choice in self._choices.items():
            if key not in self._taken:
                yield self._place, f"no row of {table} has {described(choice)} as its {name}"


class Targets:
    """`refers_to`."""

    def __init__(self, node: Node, context: Context) -> None:
        collections = list(_collections(node, context))
        self._what = listed(as_texts(node.value()), "or")
        self._rows = {row.id: row for collection in collections for row in collection}
        self._others = {row.id: row for collection in collections for row in collection.table.rows}
        self._taken: set[str] = set()

    def take(self, value: Value) -> None:
        id_ = shown(value)
        said = f"is {described(value)}"
        if row := self._rows.get(id_):
            self._taken.add(id_)
            if row.shared_id:
                raise Fault(f"{said}, {self._ambiguity(row)}")
        elif other := self._others.get(id_):
            why = "whose count is 0" if other.count == 0 else f"which is not among {self._what}"
            raise Fault(f"{said}, {why}")
        else:
            # A row's name is the likeliest slip for its id.
            hint = suggestion(slug(id_) if slug(id_) in self._rows else id_, self._rows)
            raise Fault(f"{said}, but no row of {self._what} has that id{hint}")

    def unused(self, table: str, name: str) -> Iterator[tuple[Place, str]]:
        for id_, row in self._rows.items():
            if id_ not in self._taken:
                yield row.place, f"{row.label}: no row of {table} refers to it as its {name}"

    def _ambiguity(self, row: Row) -> str:
        alike = [other for other in self._others.values() if other.shared_id == row.shared_id]
        places = listed([line_of(other.place) for other in alike[:4]])
        return (
            f"an id that was made from the repeated name {row.label} ({places}) and changes when "
            "rows move; give the row that you mean an id of its own, and refer to that"
        )


def _collections(node: Node, context: Context) -> Iterator[Collection]:
    tables = context.game.collections
    for part in node.content if isinstance(node.content, list) else [node]:
        name = shown(part.value())
        if name in tables:
            yield Collection(tables[name])
        elif "(" not in name and not context.gives(name):
            hint = suggestion(name, tables)
            raise Fault(f"there is no component or table called {quoted(name)}{hint}", part.place)
        elif isinstance(found := context.value_of(part), Collection):
            yield found
        else:
            raise Fault(f"refers_to takes rows, not {described(found)}", part.place)
