"""Where a fault in an expression is reported."""

from __future__ import annotations

from collections.abc import Iterable

from punchboard.expressions.access import Miswritten
from punchboard.expressions.scope import Scope
from punchboard.model.problems import Fault, Place


def blamed(
    fault: Fault, scope: Scope, names: Iterable[str], written_at: Place
) -> tuple[Place, str]:
    """The place and the message.

    A fault that a row's value caused is located at that value, and names the line that used it.
    """
    if fault.place and fault.place.file:
        return fault.place, fault.message
    name = None if isinstance(fault, Miswritten) else scope.field_behind(names)
    if name is None or scope.row is None or not scope.row.place.file:
        return written_at, fault.message
    used_at = f"{written_at.file}:{written_at.line}"
    return scope.row.place_of(name), f"{scope.row.label}: {fault.message} (see {used_at})"
