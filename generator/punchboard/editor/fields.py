"""Which of a row's columns an element shows, and how its picture is framed."""

from __future__ import annotations

import re
from typing import NamedTuple

from punchboard.editor.controls import typed
from punchboard.editor.layers import Layer, Outline, is_computed, texts_in
from punchboard.model.game import Component, Row
from punchboard.model.problems import Fault
from punchboard.model.values import shown
from punchboard.read.headings import identifier

_NOT_SHOWN = ("draw", "let", "when", "box", "width", "height", "size", "grow")
_FOLDER = re.compile(r"""(?:^|['"])((?:[\w -]+/)+)(?:['"]|\{\{)""")
_SUFFIX = re.compile(r"""(?:\}\}|['"])(\.\w+)(?:$|['"])""")
_FRAMED_BY = re.compile(r"\brow\.(\w+_(?:zoom|focus)) \| default\('?([^')]*)'?\)")
_UNFRAMED = {"zoom": "1", "focus": "50% 50%"}


class PictureColumn(NamedTuple):
    """An image's file is `folder`, then this column's cell, then `suffix`."""

    name: str
    folder: str = ""
    suffix: str = ""
    empty_let: str = ""  # that must be made to read the column first


def columns_read(outline: Outline, layer: Layer, component: Component) -> list[str]:
    nodes = [node for key, node in layer.own.items() if key not in _NOT_SHOWN]
    if layer.kind in ("text", "image", "icon"):  # Only what it shows, and not all that styles it.
        nodes = [layer.own[key] for key in ("value", "flavour", "file", "name") if key in layer.own]
    names = (component.aliases.get(name, name) for name in outline.names_read(nodes, layer))
    return [name for name in dict.fromkeys(names) if name in component.columns]


def picture_column(outline: Outline, layer: Layer, component: Component) -> PictureColumn | None:
    """The column that names an image's file, or would if the table had it."""
    file = layer.value("file")
    if layer.kind != "image" or file is None:
        return None
    names, lets = outline.names_read([file], layer), outline.source.lets
    texts = [*texts_in(file), *(t for name in names if name in lets for t in texts_in(lets[name]))]
    folder, suffix = (
        next((found[1] for found in map(pattern.search, texts) if found), "")
        for pattern in (_FOLDER, _SUFFIX)
    )
    for name, is_of_row in names.items():
        column = component.aliases.get(name, name)
        if is_of_row or column in component.columns:
            return PictureColumn(column, folder, suffix)
        if name in lets and lets[name].is_empty:
            return PictureColumn(name, folder, suffix, empty_let=name)
    return None


def framing_columns(column: PictureColumn) -> dict[str, str]:
    """For `zoom` and `focus`, the column that holds each row's own."""
    stem = identifier(column.name)
    return {key: f"{stem if stem.isidentifier() else 'picture'}_{key}" for key in _UNFRAMED}


def framing_expression(key: str, column: str, default: str) -> str:
    """It also suits another table that shares the template and lacks the column."""
    if key == "zoom":
        return f"{{{{ row.{column} | default({default}) }}}}"
    return f"{{{{ (row.{column} | default('{default}')).split() }}}}"


def framing_of(outline: Outline, layer: Layer, component: Component, row: Row) -> dict[str, str]:
    """Its zoom and focus on this row. Raises a Fault if an expression of the author's sets them."""
    framing = {}
    for key, default in _UNFRAMED.items():
        node = layer.value(key)
        if node and (found := _FRAMED_BY.search(typed(node))):
            framing[key] = shown(row.fields.get(found[1])) or found[2]
        elif node and is_computed(node):
            raise Fault(f"an expression sets this picture's {key}, so it cannot be dragged")
        else:
            framing[key] = " ".join(t.replace(" ", "") for t in texts_in(node)) if node else default
    column = picture_column(outline, layer, component)
    return framing | {"column": column.name if column else ""}
