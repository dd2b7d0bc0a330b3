"""Reusing a result for as long as everything that it read is unchanged.

Some inputs are known beforehand, and make the result's key. Others come to light only while it is
worked out, such as which picture a row names. Those are read through `tracked` methods, and each
call is recorded as a dependency. An earlier result is still good if the same calls give the same
answers today. Making them again also brings back their effects, such as an icon's credit.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable
from functools import wraps
from typing import Any, Concatenate, NamedTuple, ParamSpec, TypeVar, cast

from punchboard.model.cache import Cache, Key
from punchboard.model.problems import Fault, Problems

T = TypeVar("T")
P = ParamSpec("P")
M = TypeVar("M", bound="Memo")

_MARK = "is_tracked"


class Dependency(NamedTuple):
    method: Callable[..., object]
    arguments: tuple[Hashable, ...]
    answer: Hashable


class Memoized(NamedTuple):
    result: Any
    dependencies: tuple[Dependency, ...]  # each once, in the order that they were first met


def tracked(
    by: Callable[[Any], Hashable] | None = None,
) -> Callable[[Callable[Concatenate[M, P], T]], Callable[Concatenate[M, P], T]]:
    """`by` takes from a result all that a drawing may depend on. By default that is all of it."""

    def decorate(method: Callable[..., T]) -> Callable[Concatenate[M, P], T]:
        @wraps(method)
        def call(memo: Memo, *arguments: Hashable) -> T:
            # Whatever the method reads is read again when this call is, so it need not be recorded.
            result, _ = memo._record(lambda: method(memo, *arguments))
            memo._reading.append(Dependency(call, arguments, by(result) if by else result))
            return cast("T", result)

        call.__dict__[_MARK] = True
        return cast("Callable[Concatenate[M, P], T]", call)

    return decorate


def is_tracked(thing: object) -> bool:
    return hasattr(thing, _MARK)


class Memo:
    """A subclass says what can be read, as `tracked` methods."""

    def __init__(self, problems: Problems, cache: Cache, context: Hashable) -> None:
        """`context` is what every result depends on, and so joins every key in the cache."""
        self._problems = problems
        self._cache = cache
        self._context = context
        self._good: dict[Key, Memoized] = {}
        self._holds: dict[Dependency, bool] = {}
        self._reading: list[Dependency] = []  # for the result that is being worked out

    def memoize(self, key: Key, compute: Callable[[], T]) -> T:
        """For this build alone, so the key may hold objects that no other build has."""
        known = self._good.get(key) or self._compute(key, compute)
        self._reading += known.dependencies
        return cast("T", known.result)

    def cached(self, key: Key, compute: Callable[[], T]) -> T:
        """As `memoize`, and handed on to the next build with whatever is made from it."""
        key = *key, self._context
        if key not in self._good:
            earlier: Memoized | None = self._cache.find(key)
            if earlier and all(map(self._still_holds, earlier.dependencies)):
                self._good[key] = earlier
        result = self.memoize(key, compute)
        if key in self._good:
            self._cache.store(key, self._good[key])
            self._reading.append(Dependency(Memo._keep, (key,), None))
        return result

    @tracked()
    def _keep(self, key: Key) -> None:
        self._cache.keep(key)

    def _compute(self, key: Key, compute: Callable[[], object]) -> Memoized:
        reported = self._problems.reported
        known = self._record(compute)
        # A fault must be met again, to be reported for each row that has it.
        if self._problems.reported == reported:
            self._good[key] = known
        return known

    def _record(self, compute: Callable[[], object]) -> Memoized:
        outer, self._reading = self._reading, []
        try:
            result = compute()
            return Memoized(result, tuple(dict.fromkeys(self._reading)) if self._reading else ())
        finally:
            self._reading = outer

    def _still_holds(self, dependency: Dependency) -> bool:
        if dependency not in self._holds:
            try:
                today = self._record(lambda: dependency.method(self, *dependency.arguments))
                self._holds[dependency] = today.dependencies == (dependency,)
            except Fault:
                self._holds[dependency] = False
        return self._holds[dependency]
