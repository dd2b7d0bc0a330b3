"""Whether two display lists are equal in every field, notes and labels included."""

from __future__ import annotations

from dataclasses import fields, is_dataclass

from punchboard.drawing.paths import Path


def are_equal(one: object, other: object) -> bool:
    """Quick where they share most of their items, as a face and its last version do."""
    if one is other:
        return True
    if isinstance(one, tuple | list) and isinstance(other, tuple | list):
        return len(one) == len(other) and all(map(are_equal, one, other))
    if isinstance(one, Path) and isinstance(other, Path):
        return one.key == other.key
    if is_dataclass(one) and type(one) is type(other):
        return all(are_equal(getattr(one, f.name), getattr(other, f.name)) for f in fields(one))
    return one == other
