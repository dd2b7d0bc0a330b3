"""Work that one build hands on to the next."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeVar

T = TypeVar("T")
# Its first word says what kind of thing it is for, and the rest is all that the thing depends on.
Key = tuple[Hashable, ...]


class Cache:
    """Only what this build uses is handed on, so a cache is never larger than one game."""

    def __init__(self, earlier: Mapping[Key, Any] | None = None) -> None:
        self._earlier = dict(earlier or {})
        self._used: dict[Key, Any] = {}

    def of(self, key: Key, make: Callable[[], T]) -> T:
        found: T | None = self.find(key)
        self._used[key] = found = make() if found is None else found
        return found

    def find(self, key: Key) -> Any:
        """None if there is nothing. What is found is handed on only if it is stored again."""
        found = self._used.get(key)
        return self._earlier.get(key) if found is None else found

    def store(self, key: Key, thing: object) -> None:
        self._used[key] = thing

    def keep(self, key: Key) -> None:
        """Hands on what an earlier build made, though this one has no need of it."""
        if key in self._earlier:
            self._used.setdefault(key, self._earlier[key])

    def inherit(self, earlier: Mapping[Key, Any]) -> None:
        self._earlier.update(earlier)

    def entries(self) -> dict[Key, Any]:
        """What to hand on."""
        return dict(self._used)

    @property
    def has_changed(self) -> bool:
        return self._used.keys() != self._earlier.keys()


@dataclass(frozen=True)
class Caches:
    """A build saves the first two on disk. The preview hands all three on in memory."""

    parsed: Cache = field(default_factory=Cache)  # YAML files
    drawn: Cache = field(default_factory=Cache)  # faces, and what is worked out from them
    opened: Cache = field(default_factory=Cache)  # what only memory can hold, such as open fonts

    def handed_on(self) -> Caches:
        return Caches(*(Cache(c.entries()) for c in (self.parsed, self.drawn, self.opened)))
