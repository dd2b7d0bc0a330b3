"""Work that one build hands on to the next."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from typing import Any, TypeVar

T = TypeVar("T")

# Its first word says what kind of thing it is for, and the rest is all that the thing depends on.
Key = tuple[Hashable, ...]


class Cache:
    """Only what this build uses is handed on, so a cache is never larger than one game."""

    def __init__(self) -> None:
        self.earlier: dict[Key, Any] = {}
        self.kept: dict[Key, Any] = {}

    def of(self, key: Key, make: Callable[[], T]) -> T:
        found: T | None = self.kept.get(key)
        if found is None:
            found = self.earlier.get(key)
            self.kept[key] = found = make() if found is None else found
        return found

    def keep(self, key: Key) -> None:
        """Hands on what an earlier build made, though this one has no need of it."""
        if key in self.earlier:
            self.kept.setdefault(key, self.earlier[key])
