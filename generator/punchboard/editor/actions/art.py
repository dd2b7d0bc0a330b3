"""Pictures and fonts that are dropped on the page, and how a row's picture is framed."""

from __future__ import annotations

from pathlib import PurePosixPath

from punchboard.editor.actions.arranging import add_on_top
from punchboard.editor.actions.context import Context
from punchboard.editor.actions.row_files import row_file
from punchboard.editor.boxes import decimal
from punchboard.editor.fields import (
    PictureColumn,
    framing_columns,
    framing_expression,
    framing_of,
    picture_column,
)
from punchboard.editor.layers import Layer, is_computed
from punchboard.editor.uploads import checked_font, checked_picture
from punchboard.model.game import Row
from punchboard.model.problems import Fault
from punchboard.model.values import Value
from punchboard.model.wording import quoted
from punchboard.text.font_files import font_from

_ART = "art/"
_NEW_COLUMNS = ("image", "picture", "illustration", "image_file")


def add_picture(context: Context) -> str:
    """Only into the game's art, for the page to name in some key."""
    name = checked_picture(context.order.text("name"), context.upload)
    context.outcome["file"] = context.draft.create(_ART + name, context.upload, may_share=True)
    return "Add a picture"


def add_font(context: Context) -> str:
    name = checked_font(context.order.text("name"), context.upload)
    context.draft.create(f"fonts/{name}", context.upload, may_share=True)
    context.outcome["font"] = font_from(context.upload, name).family
    return "Add a font"


def give_picture(context: Context) -> str:
    """To one row. If the template shows no picture of a row's own, it gains one at `box`."""
    name, row = checked_picture(context.order.text("name"), context.upload), _row(context)
    rows = row_file(context.draft, context.game, context.component)
    layer, column = _image_of_row(context)
    if column is None:
        taken = {*context.outline.source.lets, *context.game.values, *context.component.aliases}
        free = [n for n in _NEW_COLUMNS if n not in (*taken, *context.component.columns)]
        column = PictureColumn(free[0] if free else "own_picture")
        box = [decimal(length, 1) for length in context.order.numbers("box", 4)]
        add_on_top(context, {"image": {"box": box, "file": _reading(column), "fit": "cover"}})
    elif column.empty_let:
        file = context.own(context.outline.source.lets[column.empty_let].place.file)
        context.draft.set(file, ("let", column.empty_let), _reading(column))
    if layer:
        context.outcome["select"] = [layer.id]
    if column.suffix and PurePosixPath(name).suffix != column.suffix:
        raise Fault(f"this template takes only {column.suffix} files, not {quoted(name)}")
    file = context.draft.create((column.folder or _ART) + name, context.upload, may_share=True)
    cells = {column.name: file.removeprefix(column.folder).removesuffix(column.suffix)}
    # The last picture's framing would not suit this one.
    cells |= {n: "" for n in framing_columns(column).values() if n in context.component.columns}
    rows.set({row: cells})
    return "Give a picture"


def frame_picture(context: Context) -> str:
    """A row's own picture is framed in that row's cells, and any other in the template."""
    (layer, *_), order, row = context.layers(), context.order, _row(context)
    old = framing_of(context.outline, layer, context.component, row)
    shares = (max(0, min(100, 100 * share)) for share in order.numbers("focus", 2))
    focus = " ".join(f"{round(share)}%" for share in shares)
    new = {"zoom": decimal(max(1, order.number("zoom")), 2), "focus": focus}
    changed = {key: text for key, text in new.items() if text != old[key]}
    column = picture_column(context.outline, layer, context.component)
    if column is None:
        context.set_keys(layer, {key: _plain(key, text) for key, text in changed.items()})
        return "Frame a picture"
    names, rows = framing_columns(column), row_file(context.draft, context.game, context.component)
    for key in changed:
        if not ((node := layer.value(key)) and is_computed(node)):
            context.set_keys(layer, {key: framing_expression(key, names[key], old[key])})
    rows.set({row: {names[key]: text for key, text in changed.items()}})
    return "Frame a picture"


def _image_of_row(context: Context) -> tuple[Layer | None, PictureColumn | None]:
    """The first of the images that the page offers, which it lists the likeliest first."""
    for layer in map(context.layer, context.order.texts("ids")):
        column = picture_column(context.outline, layer, context.component)
        # A column that also means something else, such as a type, must not be overwritten.
        if column and not (column.suffix and _is_shared(context, column)):
            return layer, column
    return None, None


def _is_shared(context: Context, column: PictureColumn) -> bool:
    component = context.component
    return column.name in ("id", "name", *component.field_specs, *component.derive)


def _reading(column: PictureColumn) -> str:
    return f"{{{{ row.{column.name} | default('') }}}}"


def _plain(key: str, text: str) -> Value:
    return text.split() if key == "focus" else text


def _row(context: Context) -> Row:
    index = context.order.order("spot").index("row")
    if index >= len(context.component.rows):
        raise Fault("the table has no such row")
    return context.component.rows[index]
