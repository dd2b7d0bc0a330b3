"""Jinja's sandbox, narrowed to our own operators, filters and attributes."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from jinja2 import StrictUndefined
from jinja2.runtime import Context, LoopContext
from jinja2.sandbox import SandboxedEnvironment

from punchboard.expressions import access, operators
from punchboard.expressions.filters import FILTERS, TESTS
from punchboard.expressions.functions import FUNCTIONS
from punchboard.model.values import Value, interpret, shown

_OF_A_LOOP = ("first", "index", "index0", "last", "length")


class Sandbox(SandboxedEnvironment):
    """Runs the trees that `rewrite` makes, which reach it through filters named with a colon."""

    intercepted_binops = operators.BINARY
    intercepted_unops = frozenset("+-")

    def __init__(self) -> None:
        super().__init__(
            undefined=StrictUndefined,
            optimized=False,  # or it would work constants out with Python's own operators
            keep_trailing_newline=True,
            trim_blocks=True,
            lstrip_blocks=True,
            # Jinja's own `{#` would swallow a `{#fff}`, and everything after it.
            comment_start_string="{{#",
            comment_end_string="#}}",
            finalize=lambda value: shown(operators.defined(value)),
        )
        self.work = 0
        self.globals = {}
        self.tests = dict(TESTS)
        self.filters = {
            **FILTERS,
            **{f"function:{name}": _ignoring_first(FUNCTIONS[name]) for name in FUNCTIONS},
            "our:number": interpret,
            "our:compare": operators.compare,
            "our:join": operators.joined,
            "our:count": self.counted,
        }

    def counted(self, value: Value) -> Value:
        """Charges a loop or a filter for its items, against one allowance for the expression."""
        if isinstance(value, list | tuple | dict | access.Exposed) and isinstance(value, Iterable):
            self.work += sum(1 for _ in value)
        elif isinstance(value, str):
            self.work += len(value)
        operators.require_size(self.work)
        return value

    def getattr(self, obj: Any, attribute: str) -> Any:
        if isinstance(obj, LoopContext) and attribute in _OF_A_LOOP:
            return getattr(obj, attribute)
        return access.attribute(obj, attribute)

    def getitem(self, obj: Any, argument: Any) -> Any:
        return access.item(obj, operators.defined(argument))

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        return operators.arithmetic(operator, left, right)

    def call_unop(self, context: Context, operator: str, arg: Any) -> Any:
        return operators.signed(operator, arg)

    def call(self, context: Context, function: Any, /, *arguments: Any, **options: Any) -> Any:
        # Only `access` hands out callables, so whatever can be called here is meant to be.
        for scaffolding in ("_loop_vars", "_block_vars"):
            options.pop(scaffolding, None)
        for argument in (function, *arguments, *options.values()):
            operators.defined(argument)
        return function(*arguments, **options)


def _ignoring_first(function: Any) -> Any:
    def call(_: None, *arguments: Value, **options: Value) -> Value:
        return function(*map(operators.defined, arguments), **options)

    return call
