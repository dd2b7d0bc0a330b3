"""Where a fault in an expression is reported."""

from __future__ import annotations

from collections.abc import Collection

from punchboard.expressions.access import Miswritten
from punchboard.expressions.empties import EMPTY_VALUE, said_to_be_empty
from punchboard.expressions.scope import Scope
from punchboard.model.problems import Fault, Place
from punchboard.model.values import is_empty


def blamed(
    fault: Fault, scope: Scope, names: Collection[str], written_at: Place
) -> tuple[Place, str]:
    """The place and the message.

    A fault that a row's value caused is located at that value, and names the line that used it.
    """
    if fault.place and fault.place.file:
        return fault.place, fault.message
    name = None if isinstance(fault, Miswritten) else scope.field_behind(names)
    message = fault.message
    if name and EMPTY_VALUE in message:
        name, message = _empty_field(message, scope, names) or (name, message)
    if name is None or scope.row is None or not scope.row.place.file:
        return written_at, message
    used_at = f"{written_at.file}:{written_at.line}"
    return scope.row.place_of(name), f"{scope.row.label}: {message} (see {used_at})"


def _empty_field(message: str, scope: Scope, names: Collection[str]) -> tuple[str, str] | None:
    """The field that the message says is empty, or else one that is, and the message with it."""
    fields = scope.row.fields if scope.row else {}
    read = [field for name in names if (field := scope.field_behind([name]))]
    empty = [name for name in (*read, *fields) if is_empty(fields.get(name, 0))]
    if named := next((name for name in empty if said_to_be_empty(name) in message), None):
        return named, message
    if empty and empty[0] in read:
        return empty[0], message + said_to_be_empty(empty[0])
    return None
