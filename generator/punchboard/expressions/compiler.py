"""Turns the tree of an expression, as Jinja parsed it, into nested functions.

Jinja's own compiler writes Python source and runs it, with floats and with no limit on work. It is
also several times as slow, and a game has hundreds of expressions.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from jinja2 import StrictUndefined, nodes

from punchboard.expressions import access, operators
from punchboard.expressions.formulas import FORMULA_KEYWORDS, TAKE_FORMULAS, RowFormula, Step
from punchboard.expressions.functions import FUNCTIONS
from punchboard.expressions.names import Names
from punchboard.expressions.sandbox import Sandbox, known
from punchboard.expressions.unparse import digits_of, source_of
from punchboard.model.problems import Fault
from punchboard.model.values import Value, interpret
from punchboard.model.wording import quoted

_FOR_THE_UNKNOWN = ("default", "defined", "undefined")


class _Arguments(NamedTuple):
    plain: list[Step]
    keywords: dict[str, Step]


class Compiler:
    def __init__(self, sandbox: Sandbox) -> None:
        self.sandbox = sandbox
        self.names = Names()

    def expression(self, node: nodes.Node) -> Step:
        match node:
            case nodes.Name(name=name):
                self.names.use(name)
                return lambda variables: variables[name]
            case nodes.Const():
                value = _exact(node.value) if isinstance(node.value, float) else node.value
                return lambda _: value
            case nodes.Getattr(node=nodes.Name(name="piece"), attr="number" | "total" as name):
                return self._numbering(node.node, name)
            case nodes.Getitem(
                node=nodes.Name(name="piece"), arg=nodes.Const(value="number" | "total" as name)
            ):
                return self._numbering(node.node, name)
            case nodes.Getattr(attr=name):
                owner = self.expression(node.node)
                return lambda variables: access.attribute(owner(variables), name)
            case nodes.Getitem():
                return self._item(node)
            case nodes.And() | nodes.Or() | nodes.Not() | nodes.CondExpr():
                return self._logic(node)
            case nodes.BinExpr():
                return self._operation(node.operator, node.left, node.right)
            case nodes.UnaryExpr():
                return self._operation(node.operator, nodes.Const(0), node.node)
            case nodes.Compare():
                return self._comparison(node)
            case nodes.Concat():
                return self._weighed(_call(self.sandbox.filters["our:join"], self._all(node.nodes)))
            case nodes.List() | nodes.Tuple() | nodes.Dict():
                return self._container(node)
            case nodes.Call():
                return self._call(node)
            case nodes.Filter() | nodes.Test():
                return self._filter(node)
        raise Fault("this cannot be used in an expression")

    def _numbering(self, piece: nodes.Node, key: str) -> Step:
        """Read under a name of its own, unless the game has a `piece` of its own with that key."""
        owner, name = self.expression(piece), f"piece.{key}"
        self.names.use(name)
        self.names.guarded.add(name)

        def numbering(variables: dict[str, Value]) -> Value:
            own, ours = access.attribute(owner(variables), key), variables[name]
            is_ours = isinstance(own, StrictUndefined) and not isinstance(ours, StrictUndefined)
            return ours if is_ours else own

        return numbering

    def _all(self, parts: Sequence[nodes.Node]) -> list[Step]:
        return [self.expression(part) for part in parts]

    def _weighed(self, step: Step) -> Step:
        weighed = self.sandbox.weighed
        return lambda variables: weighed(step(variables))

    def _item(self, node: nodes.Getitem) -> Step:
        owner = self.expression(node.node)
        if isinstance(part := node.arg, nodes.Slice):
            ends = [end or nodes.Const(None) for end in (part.start, part.stop, part.step)]
            return _call(access.sliced, [self._weighed(owner), *self._all(ends)])
        return _call(self.sandbox.getitem, [owner, self.expression(part)])

    def _logic(self, node: nodes.And | nodes.Or | nodes.Not | nodes.CondExpr) -> Step:
        if isinstance(node, nodes.Not):
            opposite = self.expression(node.node)
            return lambda variables: not opposite(variables)
        if isinstance(node, nodes.CondExpr):
            test, then, otherwise = self._all(
                [node.test, node.expr1, node.expr2 or nodes.Const("")]
            )
            return lambda variables: then(variables) if test(variables) else otherwise(variables)
        left, right = self._all([node.left, node.right])
        if isinstance(node, nodes.And):
            return lambda variables: left(variables) and right(variables)
        return lambda variables: left(variables) or right(variables)

    def _operation(self, symbol: str, *operands: nodes.Node) -> Step:
        (left, right), operate = self._all(operands), self.sandbox.operate
        return lambda variables: operate(symbol, left(variables), right(variables))

    def _comparison(self, node: nodes.Compare) -> Step:
        """A chain, such as `1 <= x < 5`."""
        first, weighed = self.expression(node.expr), self.sandbox.weighed
        links = [(link.op, self.expression(link.expr)) for link in node.ops]

        def compare(variables: dict[str, Value]) -> bool:
            left = weighed(first(variables))
            for name, operand in links:
                if not operators.holds(name, left, left := weighed(operand(variables))):
                    return False
            return True

        return compare

    def _container(self, node: nodes.List | nodes.Tuple | nodes.Dict) -> Step:
        """Weighed, since a list of lists can double in size with every `set`."""
        if isinstance(node, nodes.Dict):
            pairs = [self._all([pair.key, pair.value]) for pair in node.items]
            return self._weighed(lambda v: {key(v): value(v) for key, value in pairs})
        items = self._all(node.items)
        return self._weighed(lambda variables: [item(variables) for item in items])

    def _call(self, node: nodes.Call) -> Step:
        """Functions and methods have names of their own, so a field called `range` hides none."""
        sandbox, callee = self.sandbox, node.node
        if isinstance(callee, nodes.Name):
            name = known(callee.name, "function", FUNCTIONS)
            plain, keywords = self._arguments(node, "")
            return lambda v: sandbox.invoke(name, FUNCTIONS[name], *_values(plain, keywords, v))
        if not isinstance(callee, nodes.Getattr):
            raise Fault(f"{quoted(source_of(callee))} is no function; to multiply, write *")
        name, owner = callee.attr, self.expression(callee.node)
        plain, keywords = self._arguments(node, name)
        return lambda v: sandbox.invoke(
            name, sandbox.method(owner(v), name), *_values(plain, keywords, v)
        )

    def _filter(self, node: nodes.Filter | nodes.Test) -> Step:
        find = self.sandbox.test if isinstance(node, nodes.Test) else self.sandbox.filter
        function, subject = find(node.name), node.node or nodes.Const("")
        value = self.expression(subject)
        if node.name not in _FOR_THE_UNKNOWN:
            value = self._weighed(value)
        elif isinstance(subject, nodes.Name):
            self.names.guarded.add(subject.name)
        plain, keywords = self._arguments(node, "")
        if not keywords:
            return _call(function, [value, *plain])
        return lambda v: function(value(v), *(x(v) for x in plain), **_values([], keywords, v)[1])

    def _arguments(self, node: nodes.Call | nodes.Filter | nodes.Test, method: str) -> _Arguments:
        if node.dyn_args or node.dyn_kwargs:
            raise Fault("arguments cannot be spread with *; give the list itself")
        compiled = self._formula if method in TAKE_FORMULAS else self.expression
        arguments = _Arguments([compiled(argument) for argument in node.args], {})
        for keyword in node.kwargs:
            key = str(keyword.key)
            if key in arguments.keywords:
                raise Fault(f'{quoted(key)} is given twice; for either, write {key}=["a", "b"]')
            compiled = self._formula if key in FORMULA_KEYWORDS.get(method, ()) else self.expression
            arguments.keywords[key] = compiled(keyword.value)
        return arguments

    def _formula(self, node: nodes.Node) -> Step:
        if isinstance(node, nodes.Const):
            return self.expression(node)
        inner = Compiler(self.sandbox)
        step, names = inner.expression(node), tuple(inner.names.read)
        for name in names:
            self.names.use(name, in_formula=True)
        return lambda variables: RowFormula(step, {name: variables[name] for name in names})


def _call(function: Callable[..., Value], arguments: list[Step]) -> Step:
    if len(arguments) == 1:
        [only] = arguments
        return lambda variables: function(only(variables))
    return lambda variables: function(*[argument(variables) for argument in arguments])


def _values(
    plain: list[Step], keywords: dict[str, Step], variables: dict[str, Value]
) -> tuple[list[Value], dict[str, Value]]:
    return [x(variables) for x in plain], {key: x(variables) for key, x in keywords.items()}


def _exact(number: float) -> Value:
    if not (number == 0 or 1e-40 < number < 1e60):
        raise Fault("a number here is too large or too small to work with exactly")
    return interpret(digits_of(number))
