"""The shapes that a list of rows takes in YAML and JSON."""

from __future__ import annotations

import re

from punchboard.model import limits
from punchboard.model.source import Node
from punchboard.model.values import shown
from punchboard.read.headings import role_of
from punchboard.read.tables.grid import Grid
from punchboard.read.tally import too_many_rows

_LACKS_A_SPACE = re.compile(r"\w+:[^ ]")


def lists_in(root: Node) -> dict[str, Node]:
    """The lists of a file such as `{"version": 2, "cards": [...]}`, which serve as its sheets."""
    entries = root.content if isinstance(root.content, dict) else {}
    return {
        key: node
        for key, node in entries.items()
        if isinstance(node.content, list)
        and any(not isinstance(item.content, str) for item in node.content)
    }


def as_grid(node: Node) -> Grid | None:
    """A list of lists is a sheet in all but name."""
    items = node.content if isinstance(node.content, list) else []
    if not items or not all(isinstance(item.content, list) for item in items):
        return None
    grid = Grid(node.place.file)
    for number, item in enumerate(items, 1):
        grid.add(number, [shown(cell.value()) for cell in item.items("a row")])
    return grid


def as_records(node: Node) -> list[Node]:
    """Besides mappings in a list, this takes a list of names, and mappings under their names."""
    content = node.content
    if not isinstance(content, str) and len(content) > limits.PIECES_IN_A_GAME:
        raise too_many_rows(node.place)
    if (
        isinstance(content, dict)
        and content
        and all(isinstance(v.content, dict) for v in content.values())
    ):
        return [_named(key, value) for key, value in content.items()]
    items = node.items("rows")
    if all(isinstance(i.content, str) and not _LACKS_A_SPACE.match(i.content) for i in items):
        return [Node({"name": item}, item.place) for item in items if not item.is_empty]
    return items


def _named(key: str, record: Node) -> Node:
    entries = record.entries("a row")
    place = record.key_place or record.place
    has_name = any(role_of(heading) == "name" for heading in entries)
    return Node({"id" if has_name else "name": Node(key, place), **entries}, place)
