"""What `rows` names, whether a list, a file or a link, as records."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial
from pathlib import PurePath

from punchboard.model.problems import Fault, Place, located
from punchboard.model.source import Node
from punchboard.model.values import as_text
from punchboard.model.wording import listed, quoted, suggestion
from punchboard.read.encoding import decode
from punchboard.read.headings import role_of
from punchboard.read.tables.delimited import parse_delimited
from punchboard.read.tables.face_files import face_records, names_faces
from punchboard.read.tables.grid import Grid, Sheets
from punchboard.read.tables.json_file import parse_json
from punchboard.read.tables.links import is_link
from punchboard.read.tables.listed import as_grid, as_records, lists_in
from punchboard.read.tables.reading import Reading
from punchboard.read.tables.records import Records, records_of
from punchboard.read.yaml_file import parse_yaml

YAML_SUFFIXES = (".yaml", ".yml")
WORKBOOK_SUFFIXES = (".xlsx", ".xlsm", ".ods")
TABLE_SUFFIXES = (".csv", ".tsv", ".txt", *WORKBOOK_SUFFIXES, ".json", *YAML_SUFFIXES)

_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_LINES_OF_A_COVER = 10


def read_records(
    rows: Node,
    sheet: Node | None,
    header: int | None,
    encoding: str | None,
    reading: Reading,
    *,
    tidy: bool,
) -> Records:
    if not isinstance(rows.content, str):
        return Records(as_records(rows))
    with located(rows.place):
        if names_faces(rows.content):
            return Records(face_records(rows, reading))
        file, sheets = open_table(rows.content, encoding, reading, by_name=sheet is not None)
    name, content = _chosen(file, sheets, sheet, reading)
    if isinstance(content, Node):
        if (grid := as_grid(content)) is None:
            return Records(as_records(content), file.lower().endswith(".json"), sheet=name)
        content = grid
    return records_of(content, header, reading, tidy=tidy)._replace(sheet=name)


def open_table(
    name: str, encoding: str | None, reading: Reading, *, by_name: bool
) -> tuple[str, Sheets]:
    """What messages call it, and its sheets. A file that has no sheets has one with no name."""
    key = name, encoding, by_name
    if key not in reading.opened:
        if is_link(name) and reading.fetch:
            file, data = reading.fetch(name, reading.problems, by_name)
        elif is_link(name):
            from punchboard.read.tables.google_sheets import fetch_sheet

            file, data = fetch_sheet(name, reading.problems, every_tab=by_name)
        else:
            suffix = PurePath(name).suffix.lower()
            if suffix not in TABLE_SUFFIXES:
                kinds = ".csv, .tsv, .xlsx, .ods, .json or .yaml"
                raise Fault(f"rows cannot be read from {quoted(name)}; save it as {kinds}")
            path = reading.files.find(name)
            file, data = reading.files.name_of(path), reading.files.read(path)
        reading.opened[key] = file, _sheets(data, file, encoding, reading)
    return reading.opened[key]


def _sheets(data: bytes, file: str, encoding: str | None, reading: Reading) -> Sheets:
    suffix = PurePath(file).suffix.lower()
    if data.startswith(_OLD_OFFICE):
        message = "this is an old .xls workbook, or has a password; save it as a plain .xlsx"
        raise Fault(message, Place(file))
    if data.startswith(_ZIP) or suffix in WORKBOOK_SUFFIXES:
        from punchboard.read.tables.archive import open_workbook

        return open_workbook(data, file)
    text = decode(data, file, reading.problems, encoding)
    if suffix == ".json":
        root = parse_json(text, file, reading)
    elif suffix in YAML_SUFFIXES:
        root = parse_yaml(text, file, reading.problems, draft=reading.draft)
    else:
        return {"": lambda: parse_delimited(text, file)}
    lists = lists_in(root) or {"": root}
    return {name: partial(lists.__getitem__, name) for name in lists}


def is_blank(content: Grid | Node) -> bool:
    return not (content.lines if isinstance(content, Grid) else content.content)


def _chosen(
    file: str, sheets: Sheets, sheet: Node | None, reading: Reading
) -> tuple[str, Grid | Node]:
    if sheet is not None:
        wanted = sheet.parsed(as_text)
        if "" in sheets:
            raise Fault(f"{file} has no sheets to choose from", sheet.place)
        name = _matching(wanted, sheets)
        if name is None:
            raise Fault(
                f"{file} has no sheet {quoted(wanted)}{suggestion(wanted, sheets)}", sheet.place
            )
        return name, sheets[name]()
    every = ((name, read()) for name, read in sheets.items())
    filled = ((name, content) for name, content in every if not is_blank(content))
    if (first := next(filled, None)) is None:
        return "", Grid(file)
    name, content = first
    if _is_a_cover(content):
        name, content = next((later for later in filled if _has_headings(later[1])), first)
    if others := [other for other in sheets if other != name]:
        how = reading.setting("sheet", others[0]) + " or --sheet all" * reading.is_bare
        unread = listed(map(quoted, others), "or")
        reading.problems.note(
            Place(file),
            f"the sheet {quoted(name)} was read, and not {unread}; to choose, give {how}",
        )
    return name, content


def _is_a_cover(content: Grid | Node) -> bool:
    """Such as a "Read me": a few lone cells, none of them a heading."""
    return (
        isinstance(content, Grid)
        and len(content.lines) <= _LINES_OF_A_COVER
        and all(len(line.filled) == 1 for line in content.lines)
        and not any(role_of(line.filled[0]) for line in content.lines)
    )


def _has_headings(content: Grid | Node) -> bool:
    lines = content.lines[:_LINES_OF_A_COVER] if isinstance(content, Grid) else []
    return any(len(set(map(role_of, line.filled)) - {None}) > 1 for line in lines)


def _matching(wanted: str, names: Iterable[str]) -> str | None:
    names = list(names)
    if wanted in names:
        return wanted
    alike = (name for name in names if name.strip().casefold() == wanted.casefold())
    by_number = {str(number): name for number, name in enumerate(names, 1)}
    return next(alike, by_number.get(wanted))
