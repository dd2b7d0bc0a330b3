"""Reusing a result for as long as everything that it read is unchanged.

Some inputs are known beforehand, and make the result's key. Others come to light only while it is
worked out, such as which picture a row names. Those are read through `tracked` methods, and each
call is recorded as a dependency. An earlier result is still good if the same calls give the same
answers today. Making them again also brings back their effects, such as an icon's credit.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable
from contextlib import suppress
from functools import wraps
from typing import Any, Concatenate, NamedTuple, ParamSpec, TypeVar, cast

from punchboard.drawing.equality import are_equal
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


Results = dict[Key, Memoized]


def tracked(
    by: Callable[[Any], Hashable] | None = None,
) -> Callable[[Callable[Concatenate[M, P], T]], Callable[Concatenate[M, P], T]]:
    """`by` takes from a result all that a drawing may depend on. By default that is all of it."""

    def decorate(method: Callable[..., T]) -> Callable[Concatenate[M, P], T]:
        @wraps(method)
        def call(memo: Memo, *arguments: Hashable) -> T:
            # Whatever the method reads is read again when this call is, so it need not be recorded.
            result, _ = memo._record(lambda: method(memo, *arguments))
            dependency = Dependency(call, arguments, by(result) if by else result)
            memo._reading.append(dependency)
            memo._holds[dependency] = True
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
        self.context = context
        self._holds: dict[Dependency, bool] = {}
        self._reading: list[Dependency] = []  # for the result that is being worked out

    def memoize(self, key: Key, compute: Callable[[], T], results: Results) -> T:
        """`results` stay in memory, so the key may hold objects. They may outlast this build."""
        known = results.get(key)
        if known is None or not all(map(self._still_holds, known.dependencies)):
            known, is_sound = self._compute(compute)
            if is_sound:
                results[key] = known
        self._reading += known.dependencies
        return cast("T", known.result)

    def cached(self, key: Key, compute: Callable[[], T]) -> T:
        """For plain data, which is handed on to the next build with whatever is made from it."""
        key = *key, self.context
        earlier: Memoized | None = self._cache.find(key)
        if earlier and all(map(self._still_holds, earlier.dependencies)):
            known, is_sound = earlier, True
        else:
            known, is_sound = self._compute(compute)
            # If it has come out the same, all that was worked out from the earlier one still holds.
            if earlier and are_equal(earlier.result, known.result):
                known = known._replace(result=earlier.result)
        self._reading += known.dependencies
        if is_sound:
            self._cache.store(key, known)
            self._reading.append(Dependency(Memo._keep, (key,), None))
        return cast("T", known.result)

    @tracked()
    def _keep(self, key: Key) -> None:
        self._cache.keep(key)

    def _compute(self, compute: Callable[[], object]) -> tuple[Memoized, bool]:
        """With whether it may be reused. A fault must be met again, for each row that has it."""
        reported = self._problems.reported
        return self._record(compute), self._problems.reported == reported

    def _record(self, compute: Callable[[], object]) -> Memoized:
        outer, self._reading = self._reading, []
        try:
            result = compute()
            return Memoized(result, tuple(dict.fromkeys(self._reading)) if self._reading else ())
        finally:
            self._reading = outer

    def _still_holds(self, dependency: Dependency) -> bool:
        if dependency not in self._holds:
            # The call marks today's answer as holding, which may or may not be this one.
            with suppress(Fault):
                self._record(lambda: dependency.method(self, *dependency.arguments))
        return self._holds.setdefault(dependency, False)
