"""What expressions can ask of a component as an object on the table."""

from __future__ import annotations

from fractions import Fraction

from punchboard.expressions.allowance import require_size
from punchboard.model.game import Component, Table
from punchboard.model.problems import Fault
from punchboard.model.values import Value, as_integer, exact, is_number, shown
from punchboard.model.wording import quoted


def millimetres(length: float) -> Value:
    """Exact, so that a component's width equals the length that it was given."""
    return exact(Fraction(shown(float(length))))


def side(table: Table, index: int) -> Value:
    if not isinstance(table, Component) or table.size is None:
        raise Fault(f"{table.id} has no size")
    return millimetres(table.size[index])


def faces(table: Table) -> list[Value]:
    if not isinstance(table, Component) or table.kind != "die":
        raise Fault(f"{table.id} is not a die, so it has no faces")
    given = table.options["faces"].value() if "faces" in table.options else 6
    if is_number(given):
        require_size(as_integer(given))
        return list(range(1, as_integer(given) + 1))
    if not isinstance(given, list):
        raise Fault(
            f"the faces of {table.id} are the table {quoted(given)}; use its distribution()"
        )
    return given
