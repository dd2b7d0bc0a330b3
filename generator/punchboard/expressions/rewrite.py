"""Changes Jinja's syntax tree so that numbers are exact and no loop is unbounded."""

from __future__ import annotations

from jinja2 import nodes
from jinja2.visitor import NodeTransformer

from punchboard.expressions.filters import FILTERS, TESTS
from punchboard.expressions.functions import FUNCTIONS
from punchboard.model.problems import Fault
from punchboard.model.wording import quoted, suggestion

_STATEMENTS = (nodes.Output, nodes.If, nodes.For, nodes.Assign)


class Rewriter(NodeTransformer):
    def generic_visit(self, node: nodes.Node, *args: object, **kwargs: object) -> nodes.Node:
        if isinstance(node, nodes.Stmt) and not isinstance(node, _STATEMENTS):
            raise Fault("only {% if %}, {% for %} and {% set %} can be used here")
        return super().generic_visit(node)

    def visit_Const(self, node: nodes.Const) -> nodes.Node:
        if isinstance(node.value, float):
            digits = f"{node.value:.15f}" if "e" in repr(node.value) else repr(node.value)
            return _filter("our:number", nodes.Const(digits.rstrip("0").rstrip(".")), like=node)
        return node

    def visit_Concat(self, node: nodes.Concat) -> nodes.Node:
        self.generic_visit(node)
        return _filter("our:join", *node.nodes, like=node)

    def visit_Compare(self, node: nodes.Compare) -> nodes.Node:
        self.generic_visit(node)
        chain = [part for step in node.ops for part in (nodes.Const(step.op), step.expr)]
        return _filter("our:compare", node.expr, *chain, like=node)

    def visit_CondExpr(self, node: nodes.CondExpr) -> nodes.Node:
        node.expr2 = node.expr2 or nodes.Const("")
        return self.generic_visit(node)

    def visit_For(self, node: nodes.For) -> nodes.Node:
        if node.recursive:
            raise Fault("a loop cannot be recursive")
        self.generic_visit(node)
        node.iter = _filter("our:count", node.iter, like=node)
        return node

    def visit_Call(self, node: nodes.Call) -> nodes.Node:
        """Functions have names of their own, so a field called `range` does not hide one."""
        self.generic_visit(node)
        if not isinstance(node.node, nodes.Name):
            return node
        name = _known(node.node.name, "function", list(FUNCTIONS))
        call = _filter(f"function:{name}", nodes.Const(None), *node.args, like=node)
        call.kwargs, call.dyn_args = node.kwargs, node.dyn_args  # type: ignore[assignment]
        return call

    def visit_Filter(self, node: nodes.Filter) -> nodes.Node:
        _known(node.name, "filter", list(FILTERS))
        return self.generic_visit(node)

    def visit_Test(self, node: nodes.Test) -> nodes.Node:
        _known(node.name, "test", list(TESTS))
        return self.generic_visit(node)


def _known(name: str, what: str, names: list[str]) -> str:
    if name not in names:
        raise Fault(f"there is no {what} called {quoted(name)}{suggestion(name, names)}")
    return name


def _filter(name: str, first: nodes.Node, *rest: nodes.Expr, like: nodes.Node) -> nodes.Filter:
    return nodes.Filter(first, name, list(rest), [], None, None, lineno=like.lineno)
