"""Editing a table: its cells, its rows and its columns."""

from __future__ import annotations

from itertools import count

from punchboard.editor.actions.context import Context
from punchboard.editor.actions.row_files import RowFile, row_file
from punchboard.editor.tables import TableHome, table_named
from punchboard.model.game import Row, Table
from punchboard.model.problems import Fault
from punchboard.model.values import shown
from punchboard.model.wording import counted, quoted
from punchboard.read.headings import identifier

_MOST_CELLS = 20_000
_MOST_ROWS = 500  # added or removed at once, since the file is read back after each
_LONGEST_HEADING = 100


def set_cells(context: Context) -> str:
    """A cell past the last row starts a new one, as when a block is pasted."""
    table, file = _opened(context)
    home, cells = TableHome(context.game, table), context.order.orders("cells")
    if len(cells) > _MOST_CELLS:
        raise Fault(f"this passes the limit of {_MOST_CELLS:,} cells at once")
    changed: dict[Row, dict[str, str]] = {}
    new: dict[int, dict[str, str]] = {}
    for cell in cells:
        index, name, text = cell.index("row"), cell.text("column"), cell.text("value")
        if name not in table.columns:
            raise Fault(f"there is no column {quoted(name)}")
        if index >= len(table.rows):
            new.setdefault(index, {})[name] = text
        elif text != home.typed_cell(table.rows[index], name):
            changed.setdefault(table.rows[index], {})[name] = text
    _require_few(len(new))
    file.set(changed)
    if rows := [new[index] for index in sorted(new) if any(new[index].values())]:
        file.add(table.rows[-1] if table.rows else None, rows)
    return "Edit a cell" if len(cells) == 1 else f"Edit {len(cells)} cells"


def add_row(context: Context) -> str:
    """It has a name, since a row with nothing in it is no row."""
    table, file = _opened(context)
    column = next((n for n in ("name", "id", *table.columns) if n in table.columns), "name")
    file.add(table.rows[-1] if table.rows else None, [{column: _unused("New", table, column)}])
    context.outcome["row"] = len(table.rows)
    return "Add a row"


def duplicate_rows(context: Context) -> str:
    table, file = _opened(context)
    rows = _rows(context, table)
    home = TableHome(context.game, table)
    for row in reversed(rows):
        names = {name: home.typed_cell(row, name) for name in ("id", "name") if name in row.fields}
        file.duplicate(row, {n: _unused(text, table, n) for n, text in names.items() if text})
    context.outcome["row"] = table.rows.index(rows[0]) + 1
    return f"Duplicate {counted(len(rows), 'row')}"


def remove_rows(context: Context) -> str:
    table, file = _opened(context)
    rows = _rows(context, table)
    file.remove(rows)
    return f"Delete {counted(len(rows), 'row')}"


def add_column(context: Context) -> str:
    table, file = _opened(context)
    name = " ".join(context.order.text("name").split())
    if not identifier(name) or len(name) > _LONGEST_HEADING:
        raise Fault(f"a column needs a name of up to {_LONGEST_HEADING} characters")
    if identifier(name) in map(identifier, (*table.columns, *table.headings.values())):
        raise Fault(f"there is a column {quoted(name)} already")
    file.add_column(name)
    return "Add a column"


def _opened(context: Context) -> tuple[Table, RowFile]:
    table = table_named(context.game, context.order.text("table"))
    return table, row_file(context.draft, context.game, table)


def _rows(context: Context, table: Table) -> list[Row]:
    indexes = sorted(set(context.order.indexes("rows")))
    if not indexes or indexes[-1] >= len(table.rows):
        raise Fault("the table has no such row")
    _require_few(len(indexes))
    return [table.rows[index] for index in indexes]


def _require_few(rows: int) -> None:
    if rows > _MOST_ROWS:
        raise Fault(f"this passes the limit of {_MOST_ROWS} rows at once")


def _unused(text: str, table: Table, column: str) -> str:
    taken = {shown(row.fields.get(column)) for row in table.rows}
    numbered = (f"{text}{'-' if column == 'id' else ' '}{number}" for number in count(2))
    return text if text not in taken else next(one for one in numbered if one not in taken)
