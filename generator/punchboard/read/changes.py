"""`--set hand=6` and `--set cards.fireball.cost=3`: a change tried without editing a file."""

from __future__ import annotations

from collections.abc import Mapping

from punchboard.model.game import Game, Table
from punchboard.model.problems import Fault, Place, Problems, UsageError
from punchboard.model.values import EMPTY, Value, interpret, shown
from punchboard.model.wording import quoted, suggestion
from punchboard.read.yaml_file import parse_yaml

_PLACE = Place("--set")


def apply_changes(game: Game, changes: Mapping[str, Value]) -> None:
    for path, given in changes.items():
        try:
            _apply(game, path, given)
        except Fault as fault:
            raise UsageError(f"--set {path}: {fault.message}") from None
    game.changes = tuple(f"{path}={shown(value)}" for path, value in changes.items())


def _apply(game: Game, path: str, given: Value) -> None:
    first, _, rest = path.partition(".")
    if first == "values" and rest and "values" not in game.values:
        _set_inside(game.values, rest, given, "values")
    elif first in game.collections and rest and not isinstance(game.values.get(first), dict):
        _set_field(game.collections[first], rest, given)
    elif first in game.values or path in game.values:
        _set_inside(game.values, path, given, "values")
    elif first in game.collections:
        raise Fault(f"name a row and a field too, as in {first}.ID.FIELD=VALUE")
    else:
        known = [*game.values, *game.collections]
        raise Fault(
            f"no value, component or table is called {quoted(first)}{suggestion(first, known)}"
        )


def _set_field(table: Table, path: str, given: Value) -> None:
    # An id may have dots of its own, so the longest that fits is the one meant.
    rows = [row for row in table.rows if path.startswith(f"{row.id}.")]
    if not rows:
        id_ = path.partition(".")[0]
        ids = [row.id for row in table.rows]
        if path in ids:
            raise Fault(f"name a field too, as in {table.id}.{path}.count=2")
        raise Fault(f"{table.id} has no row {quoted(id_)}{suggestion(id_, ids)}")
    row = max(rows, key=lambda row: len(row.id))
    name = path.removeprefix(f"{row.id}.")
    name = table.aliases.get(name, name)
    if name == "id":
        raise Fault("an id cannot be changed this way")
    if name not in table.columns and (name == "count" or name in table.derive):
        table.columns.append(name)
        for other in table.rows:
            other.fields[name] = EMPTY
    _set_inside(row.fields, name, given, table.id)
    row.places[name] = _PLACE


def _set_inside(holder: Value, path: str, given: Value, owner: str) -> None:
    name, _, rest = (
        (path, "", "") if isinstance(holder, dict) and path in holder else path.partition(".")
    )
    key: str | int = name
    if isinstance(holder, list) and name.isdecimal() and int(name) < len(holder):
        key = int(name)
    elif not isinstance(holder, dict) or name not in holder:
        known = holder if isinstance(holder, dict) else ()
        raise Fault(f"{owner} has no {quoted(name)}{suggestion(name, known)}")
    if rest:
        _set_inside(holder[key], rest, given, name)
    else:
        holder[key] = _value(given, replaces=holder[key])


def _value(given: Value, replaces: Value) -> Value:
    if isinstance(given, list | tuple):
        return [_value(item, None) for item in given]
    if isinstance(given, dict):
        return {shown(key): _value(item, None) for key, item in given.items()}
    text = repr(given) if isinstance(given, float) else shown(given)
    if isinstance(replaces, list | dict) and text.startswith(("[", "{")):
        return parse_yaml(text, _PLACE.file, Problems()).value()
    return interpret(text)
