"""The names that an expression reads, and those of them that it can do without."""

from __future__ import annotations

from collections.abc import Iterator

from jinja2 import nodes


def free_names(tree: nodes.Template) -> tuple[str, ...]:
    return tuple(dict.fromkeys(_names_read(tree, set())))


def guarded_names(tree: nodes.Template) -> Iterator[str]:
    """Names that the expression itself allows to be unknown, or that it may `set`."""
    for node in tree.find_all((nodes.Filter, nodes.Test)):
        if node.name in ("default", "defined", "undefined") and isinstance(node.node, nodes.Name):
            yield node.node.name
    for choice in tree.find_all(nodes.If):
        for assignment in choice.find_all(nodes.Assign):
            yield from (n.name for n in assignment.find_all(nodes.Name) if n.ctx != "load")


def only_in(formulas: list[nodes.Name], tree: nodes.Template) -> set[str]:
    inside = set(map(id, formulas))
    outside = (node.name for node in tree.find_all(nodes.Name) if id(node) not in inside)
    return {node.name for node in formulas}.difference(outside) if formulas else set()


def _names_read(node: nodes.Node, bound: set[str]) -> Iterator[str]:
    """The names that may be read before any `set` or `for` has given them a value."""
    if isinstance(node, nodes.Name):
        if node.ctx != "load":
            bound.add(node.name)
        elif node.name not in bound:
            yield node.name
    elif isinstance(node, nodes.Assign):
        yield from _names_read(node.node, bound)
        yield from _names_read(node.target, bound)
    elif isinstance(node, nodes.For):
        yield from _names_read(node.iter, bound)
        yield from _in_branch([node.target, *filter(None, [node.test]), *node.body], bound, "loop")
        yield from _in_branch(node.else_, bound)
    elif isinstance(node, nodes.If):
        yield from _names_read(node.test, bound)
        for branch in (node.body, node.elif_, node.else_):
            yield from _in_branch(list(branch), bound)
    else:
        for child in node.iter_child_nodes():
            yield from _names_read(child, bound)


def _in_branch(branch: list[nodes.Node], bound: set[str], *also: str) -> Iterator[str]:
    inner = {*bound, *also}
    for node in branch:
        yield from _names_read(node, inner)
