"""Changes Jinja's syntax tree so that numbers are exact and no loop is unbounded."""

from __future__ import annotations

from collections.abc import Callable

from jinja2 import nodes
from jinja2.visitor import NodeTransformer

from punchboard.expressions.filters import FILTERS, TESTS
from punchboard.expressions.formulas import FORMULA_KEYWORDS, TAKE_FORMULAS
from punchboard.expressions.functions import FUNCTIONS
from punchboard.expressions.unparse import digits_of, source_of
from punchboard.model.problems import Fault
from punchboard.model.wording import quoted, suggestion

_STATEMENTS = (nodes.Output, nodes.If, nodes.For, nodes.Assign)


class Rewriter(NodeTransformer):
    def __init__(self, compile_formula: Callable[[str], tuple[str, ...]]) -> None:
        """`compile_formula` makes a formula ready for the sandbox, and gives the names it reads."""
        self._compile_formula = compile_formula
        # These may turn out to be fields of the rows, so nothing outside need define them.
        self.in_formulas: list[nodes.Name] = []

    def generic_visit(self, node: nodes.Node, *args: object, **kwargs: object) -> nodes.Node:
        if isinstance(node, nodes.Stmt) and not isinstance(node, _STATEMENTS):
            raise Fault("only {% if %}, {% for %} and {% set %} can be used here")
        return super().generic_visit(node)

    def visit_Const(self, node: nodes.Const) -> nodes.Node:
        if isinstance(node.value, float):
            if not (node.value == 0 or 1e-40 < node.value < 1e60):
                raise Fault("a number here is too large or too small to work with exactly")
            return _filter("our:number", nodes.Const(digits_of(node.value)), like=node)
        return node

    def visit_Concat(self, node: nodes.Concat) -> nodes.Node:
        self.generic_visit(node)
        return _filter("our:weigh", _filter("our:join", *node.nodes, like=node), like=node)

    def visit_List(self, node: nodes.List | nodes.Dict) -> nodes.Node:
        """A list of lists can double in size with every `set`."""
        self.generic_visit(node)
        return _filter("our:weigh", node, like=node) if node.find(nodes.Name) else node

    visit_Dict = visit_List

    def visit_Tuple(self, node: nodes.Tuple) -> nodes.Node:
        if node.ctx != "load":
            return node
        return self.visit_List(nodes.List(node.items, lineno=node.lineno))

    def visit_Getitem(self, node: nodes.Getitem) -> nodes.Node:
        self.generic_visit(node)
        if not isinstance(part := node.arg, nodes.Slice):
            return node
        ends = [end or nodes.Const(None) for end in (part.start, part.stop, part.step)]
        return _filter("our:slice", _filter("our:weigh", node.node, like=node), *ends, like=node)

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
        callee = node.node
        keys = [keyword.key for keyword in node.kwargs]
        for key in (key for key in keys if keys.count(key) > 1):
            raise Fault(f'{quoted(key)} is given twice; for either value, write {key}=["a", "b"]')
        if isinstance(callee, nodes.Name):
            name = _known(callee.name, "function", list(FUNCTIONS))
            arguments = [self.visit(argument) for argument in node.args]
            call = _filter(f"function:{name}", nodes.Const(None), *arguments, like=node)
        elif isinstance(callee, nodes.Getattr):
            name = callee.attr
            visit = self._formula if name in TAKE_FORMULAS else self.visit
            arguments = [visit(argument) for argument in node.args]
            owner = self.visit(callee.node)
            call = _filter("our:method", owner, nodes.Const(name), *arguments, like=node)
        else:
            raise Fault(f"{quoted(source_of(callee))} is no function; to multiply, write *")
        for keyword in node.kwargs:
            is_formula = keyword.key in FORMULA_KEYWORDS.get(name, ())
            keyword.value = (self._formula if is_formula else self.visit)(keyword.value)
        call.kwargs = node.kwargs  # type: ignore[assignment]
        call.dyn_args = node.dyn_args and self.visit(node.dyn_args)
        call.dyn_kwargs = node.dyn_kwargs and self.visit(node.dyn_kwargs)
        return call

    def visit_Filter(self, node: nodes.Filter) -> nodes.Node:
        _known(node.name, "filter", list(FILTERS))
        self.generic_visit(node)
        if node.name == "default" or node.node is None:
            return node
        node.node = _filter("our:weigh", node.node, like=node)
        return node

    def visit_Test(self, node: nodes.Test) -> nodes.Node:
        _known(node.name, "test", list(TESTS))
        self.generic_visit(node)
        if node.name not in ("defined", "undefined"):
            node.node = _filter("our:weigh", node.node, like=node)
        return node

    def _formula(self, node: nodes.Expr) -> nodes.Expr:
        if isinstance(node, nodes.Const):
            return node
        source = source_of(node)
        names = [nodes.Name(n, "load", lineno=node.lineno) for n in self._compile_formula(source)]
        self.in_formulas += names
        outer = nodes.Dict([nodes.Pair(nodes.Const(name.name), name) for name in names])
        return _filter("our:formula", nodes.Const(source), outer, like=node)


def _known(name: str, what: str, names: list[str]) -> str:
    if name not in names:
        raise Fault(f"there is no {what} called {quoted(name)}{suggestion(name, names)}")
    return name


def _filter(name: str, first: nodes.Node, *rest: nodes.Expr, like: nodes.Node) -> nodes.Filter:
    return nodes.Filter(first, name, list(rest), [], None, None, lineno=like.lineno)
