"""The names that an expression reads, gathered while it is compiled."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager


class Names:
    def __init__(self) -> None:
        self.read: dict[str, None] = {}  # from outside, in the order that they were met
        self.outside_formulas: set[str] = set()
        self.guarded: set[str] = set()  # by `default` or `is defined`, or `set` under an `if`
        self._bound: set[str] = set()

    @property
    def optional(self) -> set[str]:
        """Nothing need define these. A formula's may turn out to be fields of its rows."""
        return self.guarded | (self.read.keys() - self.outside_formulas)

    def use(self, name: str, *, in_formula: bool = False) -> None:
        if name not in self._bound:
            self.read[name] = None
            if not in_formula:
                self.outside_formulas.add(name)

    def bind(self, name: str) -> None:
        self._bound.add(name)

    @contextmanager
    def branch(self, *, may_last: bool) -> Iterator[None]:
        """What is `set` under an `if` may last beyond it; what is set in a loop does not."""
        before = set(self._bound)
        yield
        if may_last:
            self.guarded |= self._bound - before
        self._bound = before
