"""Finding which field was the empty value that an expression failed on."""

from __future__ import annotations

from jinja2 import nodes

from punchboard.expressions.compiler import Compiler
from punchboard.expressions.formulas import Step
from punchboard.expressions.sandbox import Sandbox
from punchboard.expressions.unparse import source_of
from punchboard.model.problems import Fault
from punchboard.model.values import EMPTY, Value, described, is_empty
from punchboard.model.wording import quoted

EMPTY_VALUE = described(EMPTY)


def said_to_be_empty(name: str) -> str:
    return f"; {quoted(name)} is empty"


class EmptyWatcher(Compiler):
    """Compiles steps that note the empty fields among the operands of the one that fails."""

    def __init__(self, sandbox: Sandbox) -> None:
        super().__init__(sandbox)
        self.culprits: list[str] = []
        self._empty: list[str] = []

    def expression(self, node: nodes.Node) -> Step:
        step, name = super().expression(node), _field_named(node)

        def watched(variables: dict[str, Value]) -> Value:
            before = len(self._empty)
            try:
                value = step(variables)
            except Fault:
                self.culprits += self._empty[before:]
                raise
            if not is_empty(value):
                del self._empty[before:]
            elif name:
                self._empty[before:] = [name]
            return value

        return watched


def _field_named(node: nodes.Node) -> str | None:
    match node:
        case nodes.Getattr(node=nodes.Name(name="row"), attr=name):
            return name
        case nodes.Getitem(node=nodes.Name(name="row"), arg=nodes.Const(value=key)):
            return str(key)
        case nodes.Name() | nodes.Getattr() | nodes.Getitem():
            return source_of(node)
    return None
