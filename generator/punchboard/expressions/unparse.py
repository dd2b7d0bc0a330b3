"""A part of an expression's syntax tree as source again, for messages."""

from __future__ import annotations

import json
from decimal import Decimal

from jinja2 import nodes

from punchboard.model.problems import Fault

_COMPARISONS = {
    "eq": "==", "ne": "!=", "lt": "<", "lteq": "<=", "gt": ">", "gteq": ">=", "in": "in",
    "notin": "not in",
}  # fmt: skip

# From the loosest binding to the tightest, as Jinja's parser has them.
_BINDING: tuple[tuple[type[nodes.Node], ...], ...] = (
    (nodes.CondExpr,),
    (nodes.Or,),
    (nodes.And,),
    (nodes.Not,),
    (nodes.Compare,),
    (nodes.Add, nodes.Sub),
    (nodes.Concat,),
    (nodes.Mul, nodes.Div, nodes.FloorDiv, nodes.Mod),
    (nodes.Pow,),
    (nodes.Test,),
    (nodes.Filter,),
    (nodes.Neg, nodes.Pos),
)
_TIGHTEST = len(_BINDING)


def source_of(node: nodes.Node) -> str:
    level = _binding(node)
    match node:
        case nodes.Name():
            return node.name
        case nodes.Const():
            return _constant(node.value)
        case nodes.List() | nodes.Tuple():
            return f"[{', '.join(map(source_of, node.items))}]"
        case nodes.Dict():
            pairs = (f"{source_of(pair.key)}: {source_of(pair.value)}" for pair in node.items)
            return f"{{{', '.join(pairs)}}}"
        case nodes.Getattr():
            return f"{_inside(node.node, _TIGHTEST)}.{node.attr}"
        case nodes.Getitem():
            return f"{_inside(node.node, _TIGHTEST)}[{source_of(node.arg)}]"
        case nodes.Slice():
            ends = (node.start, node.stop, node.step)
            return ":".join(source_of(end) if end else "" for end in ends[: 3 if node.step else 2])
        case nodes.Call():
            return _inside(node.node, _TIGHTEST) + (_arguments(node) or "()")
        case nodes.Filter() if node.node:
            return f"{_inside(node.node, level)} | {node.name}{_arguments(node)}"
        case nodes.Test():
            return f"{_inside(node.node, level + 1)} is {node.name}{_arguments(node)}"
        case nodes.Not():
            return f"not {_inside(node.node, level)}"
        case nodes.UnaryExpr():
            return node.operator + _inside(node.node, _TIGHTEST)
        case nodes.BinExpr():
            return f"{_inside(node.left, level)} {node.operator} {_inside(node.right, level + 1)}"
        case nodes.Concat():
            return " ~ ".join(_inside(part, level + 1) for part in node.nodes)
        case nodes.Compare():
            steps = (f" {_COMPARISONS[s.op]} {_inside(s.expr, level + 1)}" for s in node.ops)
            return _inside(node.expr, level + 1) + "".join(steps)
        case nodes.CondExpr():
            otherwise = f" else {source_of(node.expr2)}" if node.expr2 else ""
            return f"{_inside(node.expr1, _TIGHTEST)} if {_inside(node.test, 1)}{otherwise}"
    raise Fault("this cannot be used in an expression")


def digits_of(number: float) -> str:
    """A decimal that Jinja has read as a float, with no exponent."""
    digits = format(Decimal(repr(number)), "f")
    return digits.rstrip("0").rstrip(".") if "." in digits else digits


def _binding(node: nodes.Node) -> int:
    return next((n for n, kinds in enumerate(_BINDING) if isinstance(node, kinds)), _TIGHTEST)


def _inside(node: nodes.Node, level: int) -> str:
    return source_of(node) if _binding(node) >= level else f"({source_of(node)})"


def _constant(value: object) -> str:
    if isinstance(value, float):
        return digits_of(value)
    return "none" if value is None else json.dumps(value, ensure_ascii=False)


def _arguments(node: nodes.Call | nodes.Filter | nodes.Test) -> str:
    parts = [source_of(argument) for argument in node.args]
    parts += [f"{keyword.key}={source_of(keyword.value)}" for keyword in node.kwargs]
    return f"({', '.join(parts)})" if parts else ""
