"""Text with `{{ }}`, `{% if %}`, `{% for %}` and `{% set %}`, as nested functions."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence

from jinja2 import nodes

from punchboard.expressions.access import Exposed
from punchboard.expressions.allowance import require_size
from punchboard.expressions.collection import Collection
from punchboard.expressions.compiler import Compiler
from punchboard.expressions.formulas import Step
from punchboard.expressions.operators import defined
from punchboard.model.problems import Fault
from punchboard.model.values import Value, described, is_number, shown

Variables = dict[str, Value]
Writer = Callable[[Variables], Iterator[str]]
Binder = Callable[[Variables, Value], None]


class Loop(Exposed):
    exposed = frozenset({"first", "index", "index0", "last", "length"})

    def __init__(self, index0: int, length: int) -> None:
        self.index0, self.index, self.length = index0, index0 + 1, length
        self.first, self.last = index0 == 0, self.index == length

    def __str__(self) -> str:
        return "a loop"


def compile_text(compiler: Compiler, template: nodes.Template) -> Step:
    write = _block(compiler, template.body)

    def text(variables: Variables) -> str:
        parts, length = [], 0
        for part in write(variables):
            parts.append(part)
            length += len(part)
            require_size(length)
        return "".join(parts)

    return text


def _block(compiler: Compiler, body: Sequence[nodes.Node]) -> Writer:
    writers = [_statement(compiler, node) for node in body]
    if len(writers) == 1:
        return writers[0]
    return lambda variables: (part for write in writers for part in write(variables))


def _statement(compiler: Compiler, node: nodes.Node) -> Writer:
    match node:
        case nodes.Output():
            parts = [_printed(compiler, part) for part in node.nodes]
            return lambda variables: (part(variables) for part in parts)
        case nodes.If():
            return _choice(compiler, node)
        case nodes.For():
            return _loop(compiler, node)
        case nodes.Assign():
            value, bind = compiler.expression(node.node), _binder(compiler, node.target)
            return lambda variables: iter(bind(variables, value(variables)) or ())
    raise Fault("only {% if %}, {% for %} and {% set %} can be used here")


def _printed(compiler: Compiler, node: nodes.Node) -> Step:
    if isinstance(node, nodes.TemplateData):
        return lambda _: node.data
    value, finalize = compiler.expression(node), compiler.sandbox.finalize
    return lambda variables: finalize(value(variables))


def _choice(compiler: Compiler, node: nodes.If) -> Writer:
    branches = []
    for test, body in [
        *((n.test, n.body) for n in (node, *node.elif_)),
        (nodes.Const(1), node.else_),
    ]:
        holds = compiler.expression(test)
        with compiler.names.branch(may_last=True):
            branches.append((holds, _block(compiler, body)))
    return lambda variables: next(body for holds, body in branches if holds(variables))(variables)


def _loop(compiler: Compiler, node: nodes.For) -> Writer:
    if node.recursive:
        raise Fault("a loop cannot be recursive")
    sandbox, source = compiler.sandbox, compiler.expression(node.iter)
    with compiler.names.branch(may_last=False):
        bind = _binder(compiler, node.target)
        wanted = compiler.expression(node.test) if node.test else None
        compiler.names.bind("loop")
        body = _block(compiler, node.body)
    with compiler.names.branch(may_last=False):
        otherwise = _block(compiler, node.else_)

    def with_item(variables: Variables, item: Value) -> Variables:
        inner = variables.copy()
        bind(inner, item)
        return inner

    def write(variables: Variables) -> Iterator[str]:
        items = defined(source(variables))
        # A cost of 2 has characters as 2WW has. A number that is worked out is meant as a count.
        if is_number(items) and isinstance(node.iter, nodes.Name | nodes.Getattr | nodes.Getitem):
            items = shown(items)
        if not isinstance(items, str | list | tuple | dict | Collection):
            raise Fault(f"cannot loop over {described(items)}; to count, use range()")
        sandbox.work.loop(len(items))
        chosen = [i for i in items if not wanted or wanted(with_item(variables, i))]
        for index, item in enumerate(chosen):
            inner = with_item(variables, item)
            inner["loop"] = Loop(index, len(chosen))
            yield from body(inner)
        if not chosen:
            yield from otherwise(variables.copy())

    return write


def _binder(compiler: Compiler, target: nodes.Node) -> Binder:
    if isinstance(target, nodes.Name):
        compiler.names.bind(target.name)
        return lambda variables, value: variables.__setitem__(target.name, value)
    if not isinstance(target, nodes.Tuple):
        raise Fault("only a plain name can be set")
    binders = [_binder(compiler, part) for part in target.items]

    def unpack(variables: Variables, values: Value) -> None:
        if not isinstance(defined(values), list | tuple | str) or len(values) != len(binders):
            raise Fault(f"expected a list of {len(binders)}, not {described(values)}")
        for bind, value in zip(binders, values, strict=True):
            bind(variables, value)

    return unpack
