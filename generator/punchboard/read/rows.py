"""The `rows` of a component or a table, from a file or from a list in place."""

from __future__ import annotations

from punchboard.model.game import Row
from punchboard.model.ids import slug
from punchboard.model.problems import Fault, Problems, located
from punchboard.model.source import Node
from punchboard.model.values import EMPTY, Value, is_empty, shown
from punchboard.model.wording import quoted
from punchboard.read.csv_file import parse_csv
from punchboard.read.encoding import decode
from punchboard.read.files import Files
from punchboard.read.placeholders import filled
from punchboard.read.yaml_file import parse_yaml

_PARSERS = {".yaml": parse_yaml, ".yml": parse_yaml, ".csv": parse_csv, ".tsv": parse_csv}


def read_rows(
    source: Node, noun: str, values: dict[str, Value], files: Files, problems: Problems
) -> tuple[list[Row], list[str]]:
    """The rows, and the names of their fields. A row with no name is called after `noun`."""
    if isinstance(source.content, str):
        with located(source.place):
            source = _read_file(source.content, files, problems)
    rows = []
    for record in source.items("rows"):
        with problems.catching(record.place):
            if entries := record.entries("a row"):
                fields = {name: node.value() for name, node in entries.items()}
                places = {name: node.place for name, node in entries.items()}
                rows.append(Row("", fields, record.place, places))
    columns = list(dict.fromkeys(name for row in rows for name in row.fields))
    for row in rows:
        if len(row.fields) < len(columns):
            row.fields = {name: row.fields.get(name, EMPTY) for name in columns}
    _assign_ids(rows, noun, values, problems)
    return rows, columns


def _read_file(name: str, files: Files, problems: Problems) -> Node:
    path = files.find(name)
    if path.suffix.lower() not in _PARSERS:
        raise Fault(f"rows cannot be read from {quoted(name)}; use a .yaml or a .csv file")
    file = files.name_of(path)
    return _PARSERS[path.suffix.lower()](decode(files.read(path), file, problems), file, problems)


def _assign_ids(rows: list[Row], noun: str, values: dict[str, Value], problems: Problems) -> None:
    taken: dict[str, Row] = {}
    for row in rows:
        if not is_empty(explicit := row.fields.get("id")):
            row.id = shown(explicit)
            first = taken.setdefault(row.id, row)
            if first is not row:
                message = f"the id {quoted(row.id)} is also used at {first.place_of('id')}"
                problems.error(row.place_of("id"), f"{message}; give each row its own")

    unnamed = [(number, row) for number, row in enumerate(rows, 1) if not row.id]
    wanted = {
        row: slug(filled(shown(row.fields.get("name")), row.fields, values)) or f"{noun}-{number}"
        for number, row in unnamed
    }
    # Names take their own ids first, so that a second "Fire" cannot displace a "Fire 2".
    repeats = [row for row, id_ in wanted.items() if taken.setdefault(id_, row) is not row]
    for row, id_ in wanted.items():
        row.id = id_
    last_number: dict[str, int] = {}
    for row in repeats:
        base = row.shared_id = wanted[row]
        if taken[base] in wanted:
            taken[base].shared_id = base
        while row.id in taken:
            last_number[base] = last_number.get(base, 1) + 1
            row.id = f"{base}-{last_number[base]}"
        taken[row.id] = row
