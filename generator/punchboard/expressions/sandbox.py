"""All that a compiled expression can do: our own operators, filters, tests and methods."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from jinja2 import StrictUndefined
from jinja2.runtime import new_context
from jinja2.sandbox import SandboxedEnvironment

from punchboard.expressions import access, operators
from punchboard.expressions.allowance import Allowance
from punchboard.expressions.arguments import require_arguments
from punchboard.expressions.boards.board import Board
from punchboard.expressions.collection import Collection
from punchboard.expressions.filters import FILTERS, TESTS
from punchboard.expressions.odds.distribution import Distribution, combined
from punchboard.model.values import Value, described, shown
from punchboard.model.wording import suggestion

_CHARACTERS_IN_A_STEP = 32


class Sandbox(SandboxedEnvironment):
    """Change `finalize` or an entry of `filters` before compiling. `our:join` is the `~`."""

    finalize: Callable[[Value], str]

    def __init__(self) -> None:
        super().__init__(
            undefined=StrictUndefined,
            keep_trailing_newline=True,
            trim_blocks=True,
            lstrip_blocks=True,
            # Jinja's own `{#` would swallow a `{#fff}`, and everything after it.
            comment_start_string="{{#",
            comment_end_string="#}}",
            finalize=lambda value: shown(operators.defined(value)),
        )
        self.work = Allowance()
        # Overspending takes seconds, which each further row would take again.
        self.refusals: dict[object, str] = {}  # the message, by the expression
        self.globals = {}
        self.tests = dict(TESTS)
        self.filters = {**FILTERS, "our:join": operators.joined}

    def filter(self, name: str) -> Callable[..., Value]:
        function: Callable[..., Value] = self.filters[known(name, "filter", FILTERS)]
        if not hasattr(function, "jinja_pass_arg"):
            return function
        context, call = new_context(self, None, {}), super().call_filter
        return lambda value, *arguments, **options: call(name, value, arguments, options, context)

    def test(self, name: str) -> Callable[..., Value]:
        return TESTS[known(name, "test", TESTS)]

    def method(self, owner: Value, name: str) -> Callable[..., Value]:
        # A collection knows better what its own methods cost.
        return access.method(owner if isinstance(owner, Collection) else self.weighed(owner), name)

    def invoke(
        self,
        name: str,
        function: Callable[..., Value],
        arguments: list[Value],
        options: dict[str, Value],
    ) -> Value:
        for argument in (*arguments, *options.values()):
            self.weighed(argument)
        if hasattr(function, "is_metered"):
            arguments = [self.work, *arguments]
        try:
            return function(*arguments, **options)
        except TypeError:
            require_arguments(name, function, arguments, options)
            raise

    def operate(self, symbol: str, left: Value, right: Value) -> Value:
        if type(left) is Distribution or type(right) is Distribution:
            return combined(self.work, partial(operators.arithmetic, symbol), left, right)
        if type(left) is Board and type(right) is Board and symbol == "+":
            return left.joined(self.work, right)
        return self.weighed(operators.arithmetic(symbol, left, right))

    def weighed(self, value: Value) -> Value:
        """Charges for going through a value once, since that may be done inside a loop."""
        kind = type(value)
        if kind is int:
            return value
        if kind is list or kind is dict or kind is tuple:
            self.work.spend(operators.size_of(value))
        elif isinstance(value, str):
            if len(value) > _CHARACTERS_IN_A_STEP:
                self.work.spend(len(value) / _CHARACTERS_IN_A_STEP)
        elif kind is Distribution:
            self.work.spend(len(value.weights))
        elif isinstance(value, Collection):
            self.work.spend(len(value))
        return operators.defined(value)

    # Jinja's `map`, `select` and `sort` come back through these.

    def call_filter(self, name: str, value: Any, *arguments: Any, **options: Any) -> Any:
        known(name, "filter", FILTERS)
        return self.weighed(super().call_filter(name, self.weighed(value), *arguments, **options))

    def call_test(self, name: str, value: Any, args: Any = None, *rest: Any, **options: Any) -> Any:
        self.weighed(args)
        return super().call_test(known(name, "test", TESTS), value, args, *rest, **options)

    def getattr(self, obj: Any, attribute: str) -> Any:
        return access.attribute(obj, attribute)

    def getitem(self, obj: Any, argument: Any) -> Any:
        return access.item(obj, operators.defined(argument))


def known(name: str, what: str, names: Mapping[str, object]) -> str:
    if name not in names:
        hint = suggestion(shown(name), names)
        raise access.Miswritten(f"there is no {what} called {described(name)}{hint}")
    return name
