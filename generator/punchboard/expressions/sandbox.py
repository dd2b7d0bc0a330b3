"""Jinja's sandbox, narrowed to our own operators, filters and attributes."""

from __future__ import annotations

from collections.abc import Callable, Sized
from functools import partial
from typing import Any

from jinja2 import StrictUndefined
from jinja2.runtime import Context, LoopContext
from jinja2.sandbox import SandboxedEnvironment

from punchboard.expressions import access, operators
from punchboard.expressions.access import missing
from punchboard.expressions.allowance import Allowance
from punchboard.expressions.arguments import require_arguments
from punchboard.expressions.boards.board import Board
from punchboard.expressions.collection import Collection
from punchboard.expressions.filters import FILTERS, TESTS
from punchboard.expressions.formulas import Compiled, Formula
from punchboard.expressions.functions import FUNCTIONS
from punchboard.expressions.odds.distribution import Distribution, combined
from punchboard.model.problems import Fault
from punchboard.model.values import Value, described, interpret, shown
from punchboard.model.wording import suggestion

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
        self.work = Allowance()
        self.formulas: dict[str, Compiled] = {}
        self.globals = {}
        self.tests = dict(TESTS)
        self.filters = {
            **FILTERS,
            **{f"function:{name}": partial(self._function, name) for name in FUNCTIONS},
            "our:number": interpret,
            "our:compare": self._compare,
            "our:slice": access.sliced,
            "our:join": operators.joined,
            "our:count": self._counted,
            "our:weigh": self._weighed,
            "our:method": self._method,
            "our:formula": lambda source, outer: Formula(self.formulas[source], outer),
        }

    def call_filter(self, name: str, value: Any, *arguments: Any, **options: Any) -> Any:
        """For `map`, which names a filter in text."""
        if name not in FILTERS:
            raise Fault(f"there is no filter called {described(name)}{suggestion(name, FILTERS)}")
        return self._weighed(super().call_filter(name, value, *arguments, **options))

    def getattr(self, obj: Any, attribute: str) -> Any:
        if isinstance(obj, LoopContext):
            is_known = attribute in _OF_A_LOOP
            return getattr(obj, attribute) if is_known else missing("a loop", attribute, _OF_A_LOOP)
        return access.attribute(obj, attribute)

    def getitem(self, obj: Any, argument: Any) -> Any:
        return access.item(obj, operators.defined(argument))

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        if type(left) is Distribution or type(right) is Distribution:
            return combined(self.work, partial(operators.arithmetic, operator), left, right)
        if type(left) is Board and type(right) is Board and operator == "+":
            return left.joined(self.work, right)
        result = operators.arithmetic(operator, left, right)
        return result if type(result) is int else self._weighed(result)

    def call_unop(self, context: Context, operator: str, arg: Any) -> Any:
        return self.call_binop(context, operator, 0, arg)

    def _function(self, name: str, _: None, /, *arguments: Value, **options: Value) -> Value:
        return self._call(name, FUNCTIONS[name], arguments, options)

    def _method(self, owner: Value, name: str, /, *arguments: Value, **options: Value) -> Value:
        if not isinstance(owner, Collection):  # It knows better what its own methods cost.
            self._weighed(owner)
        return self._call(name, access.method(owner, name), arguments, options)

    def _call(
        self,
        name: str,
        function: Callable[..., Value],
        arguments: tuple[Value, ...],
        options: dict[str, Value],
    ) -> Value:
        for argument in (*arguments, *options.values()):
            self._weighed(argument)
        if hasattr(function, "is_metered"):
            arguments = (self.work, *arguments)
        try:
            return function(*arguments, **options)
        except TypeError:
            require_arguments(name, function, arguments, options)
            raise

    def _compare(self, *chain: Value) -> bool:
        for operand in chain[::2]:
            if type(operand) is not int:
                self._weighed(operand)
        return operators.compare(*chain)

    def _counted(self, value: Value) -> Value:
        """Charges a loop for its items."""
        if not isinstance(operators.defined(value), Sized):
            raise Fault(f"cannot loop over {described(value)}; to count, use range()")
        self.work.loop(len(value))
        return value

    def _weighed(self, value: Value) -> Value:
        """Charges for going through a value once, since that may be done inside a loop."""
        kind = type(value)
        if kind is list or kind is dict or kind is tuple:
            self.work.spend(operators.size_of(value))
        elif kind is str:
            self.work.spend(len(value) >> 4)
        elif kind is Distribution:
            self.work.spend(len(value.weights))
        elif isinstance(value, Collection):
            self.work.spend(len(value))
        elif isinstance(value, StrictUndefined):
            operators.defined(value)
        return value
