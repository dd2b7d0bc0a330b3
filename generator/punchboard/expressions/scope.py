"""What each name in an expression means."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping

from punchboard.expressions.access import Miswritten, field
from punchboard.expressions.collection import Collection
from punchboard.expressions.keywords import Keywords
from punchboard.model.game import AliasedDict, Game, Row
from punchboard.model.problems import Fault
from punchboard.model.values import Value
from punchboard.model.wording import listed, nearest, quoted

UNKNOWN = object()

_OF_EVERY_ROW = ("id", "count")
_MOST_LISTED = 12
# Kept apart from `piece`, so that only a template that asks for them differs from row to row.
PIECE_NUMBER, PIECE_TOTAL = "piece.number", "piece.total"
# What trial drawings found out about a face's texts. No expression can name these.
UNIFORM_SIZES, REMINDED = "@uniform", "@reminded"
_OF_A_FACE = frozenset({"piece", "cell", PIECE_NUMBER, PIECE_TOTAL, UNIFORM_SIZES, REMINDED})
_IN_DOUBLE_BRACES = re.compile(r"\{\{\s*(\w+)\s*\}\}")
_CONDITIONS = {"yes": True, "true": True, "no": False, "false": False}  # in any case


class Scope:
    """Local names come first, then fields, values and collections, and last the built-in names.

    A name that is more than one of field, value and collection is refused, not guessed at.
    """

    __slots__ = ("_built_in", "_collections", "_locals", "_origins", "_values", "row")

    def __init__(
        self,
        values: Mapping[str, Value],
        collections: Mapping[str, Collection],
        built_in: Mapping[str, Value],
        row: Row | None = None,
        local_names: Mapping[str, Value] | None = None,
        origins: Mapping[str, str | None] | None = None,
    ) -> None:
        self._values = values
        self._collections = collections
        self._built_in = built_in
        self.row = row
        self._locals = local_names or {}
        self._origins = origins or {}

    @classmethod
    def of(cls, game: Game, glossary: Mapping[str, Value] | None = None) -> Scope:
        """`glossary` is more for `game` to tell: its keywords and symbols, as they print."""
        keywords = Keywords({keyword: keyword for keyword in game.keywords})
        collections = {
            id_: Collection(table, None, keywords) for id_, table in game.collections.items()
        }
        about: dict[str, Value] = {"title": game.title, "players": list(game.players or ())}
        fewest, most = game.players or (1, 0)
        about["player_counts"] = list(range(fewest, most + 1))
        whole = {**(glossary or {}), **about, **collections}
        built_in = {**about, "yes": True, "no": False, "game": whole}
        # A symbol such as {{GRASS}} comes through an expression as it was typed.
        symbols = {m[1]: m[0] for m in map(_IN_DOUBLE_BRACES.fullmatch, game.symbols) if m}
        return cls(game.values, collections, symbols | built_in)

    def for_row(self, row: Row | None, **built_in: Value) -> Scope:
        names = {**self._built_in, **built_in} if built_in else self._built_in
        return Scope(self._values, self._collections, names, row)

    def with_row(self, row: Row | None) -> Scope:
        """As `for_row`, but keeping the local names."""
        return Scope(self._values, self._collections, self._built_in, row, self._locals)

    def with_built_in(self, **built_in: Value) -> Scope:
        names = {**self._built_in, **built_in}
        return Scope(self._values, self._collections, names, self.row, self._locals, self._origins)

    def with_locals(self, names: Mapping[str, Value], made_from: Iterable[str] = ()) -> Scope:
        """`made_from` are the names that these were worked out from, for `field_behind`."""
        origins = {**self._origins, **dict.fromkeys(names, self.field_behind(made_from))}
        names = {**self._locals, **names}
        return Scope(self._values, self._collections, self._built_in, self.row, names, origins)

    def find(self, name: str) -> Value:
        """The name's value, or UNKNOWN."""
        if name in self._locals:
            return self._locals[name]
        row = self.row
        if name == "values":
            return self._values
        if name == "game" or (name == "row" and row):
            return self._built_in["game"] if name == "game" else row
        if row and (name in row.fields or name in _OF_EVERY_ROW):
            if name in self._values or name in self._collections:
                raise self._ambiguous(name, is_field=True)
            return field(row, name)
        if name in self._values:
            if name in self._collections:
                raise self._ambiguous(name, is_field=False)
            return self._values[name]
        if name in self._collections:
            return self._collections[name]
        if name in self._built_in:
            return self._built_in[name]
        return _CONDITIONS.get(name.lower(), UNKNOWN)

    def varying(self, names: Iterable[str]) -> list[Value]:
        """What the names mean here, or UNKNOWN for those that mean the same all through a game."""
        row = self.row
        found = []
        for name in names:
            if name in self._locals:
                found.append(self._locals[name])
            elif row and name == "row":
                found.append(row)
            elif row and (name in row.fields or name in _OF_EVERY_ROW):
                found.append(field(row, name))
            else:
                found.append(self._built_in.get(name) if name in _OF_A_FACE else UNKNOWN)
        return found

    def field_behind(self, names: Iterable[str]) -> str | None:
        """A field of the row that the names depend on: the first place to look for a fault."""
        for name in names:
            if name in self._locals:
                if origin := self._origins.get(name):
                    return origin
            elif self.row and (name in self.row.fields or name in (*_OF_EVERY_ROW, "row")):
                return name
        return None

    def unknown(self, name: str) -> str:
        """The message for a name that nothing defines."""
        columns = _columns_of(self.row) if self.row else []
        fields = [*columns, *_OF_EVERY_ROW, "row"] if self.row else []
        known = [*self._locals, *fields, *self._values, *self._collections]
        known += filter(str.isidentifier, self._built_in)
        hint = f'; if it is meant as text, write "{name}"'
        if close := nearest(name, known) or _column_for(name, columns):
            hint = f"; did you mean '{close}'?"
        elif columns:
            more = [f"{len(columns) - _MOST_LISTED:,} more"] * (len(columns) > _MOST_LISTED)
            hint = f"; the row has {listed([*map(quoted, columns[:_MOST_LISTED]), *more])}{hint}"
        fields += self.row.fields if self.row else ()
        if whole := next((k for k in (*fields, *known) if k.startswith(f"{name}-")), None):
            owner = "row" if whole in fields else "values" if whole in self._values else "game"
            hint = f'; a name with a hyphen is written {owner}["{whole}"]'
        return f"nothing is called {quoted(name)}{hint}"

    def _ambiguous(self, name: str, *, is_field: bool) -> Fault:
        meanings = [
            (is_field, f"row.{name} for the field"),
            (name in self._values, f"values.{name} for the value"),
            (name in self._collections, f'game["{name}"] for the rows'),
        ]
        options = listed((how for applies, how in meanings if applies), "or")
        return UnknownName(f"{quoted(name)} has more than one meaning; write {options}")


def _columns_of(row: Row) -> list[str]:
    """As an expression spells them: `rules_text` for `Rules Text`."""
    aliases = row.fields.aliases if isinstance(row.fields, AliasedDict) else {}
    spelt = {aliases[alias]: alias for alias in reversed([*aliases]) if alias.isidentifier()}
    plain = {name for name in row.fields if name.isidentifier() and name.islower()}
    return [name if name in plain else spelt.get(name, name) for name in row.fields]


def _column_for(name: str, columns: list[str]) -> str | None:
    """One that has the name among its words."""
    return next((column for column in columns if name.lower() in column.lower().split("_")), None)


class UnknownName(Miswritten):
    """Nothing has this name, or several things do."""
