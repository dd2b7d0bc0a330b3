"""The rows of a component or a table: listed, read from a table, or made by `combine`."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TypedDict

from punchboard.model import limits
from punchboard.model.game import AliasedDict, Row
from punchboard.model.ids import slug
from punchboard.model.problems import Fault, Place
from punchboard.model.source import Node, Section
from punchboard.model.values import EMPTY, Value, as_flag, described, is_empty, shown
from punchboard.model.wording import quoted
from punchboard.read.cell_kinds import is_dash
from punchboard.read.columns import NONE, Columns, choose_columns, copies
from punchboard.read.combinations import combinations
from punchboard.read.encoding import parse_encoding
from punchboard.read.loose_markup import convert_markup, note_markup
from punchboard.read.picture_search import find_pictures
from punchboard.read.placeholders import filled
from punchboard.read.tables.reading import Reading
from punchboard.read.tables.records import Records
from punchboard.read.tables.source import read_records
from punchboard.read.tally import too_many_values


class TableContent(TypedDict):
    rows: list[Row]
    columns: list[str]
    field_specs: dict[str, Node]
    derive: dict[str, Node]
    aliases: dict[str, str]
    headings: dict[str, str]
    roles: dict[str, str]
    hidden: list[str]
    groups: dict[str, str]
    sheet: str
    header: int | None


def read_rows(section: Section, id_: str, noun: str, reading: Reading) -> TableContent:
    """A row with no name is called after `noun`. Without `rows` there is one, called `id_`."""
    nodes = section.nodes
    reading.tally.require_room()
    combined = dict(combinations(nodes["combine"])) if "combine" in section else {}
    records = Records([])
    tidy = section.get("tidy", as_flag, reading.is_bare)
    if "rows" in section:
        header = section.get("header", _header_row, None)
        encoding = section.get("encoding", parse_encoding, None)
        sheet = nodes.get("sheet")
        records = read_records(nodes["rows"], sheet, header, encoding, reading, tidy=tidy)
    records = records._replace(nodes=[*combined, *records.nodes])
    chosen = choose_columns(records, section.entries("columns"), reading)

    def by_field(key: str) -> dict[str, Node]:
        return {chosen.aliases.get(name, name): node for name, node in section.entries(key).items()}

    defaults = by_field("defaults")
    rows: dict[Row, str] = {}
    for record in records.nodes:
        reading.tally.require_room()
        with reading.problems.catching(record.place):
            if entries := record.entries("a row"):
                row = _row(_renamed(entries, chosen), defaults, record.place)
                rows[row] = combined.get(record, "")
                reading.tally.add(row.fields.values(), record.place, rows=1)
    reading.tally.require_room()
    if "rows" not in section and "combine" not in section:
        row = _row({"count": nodes.get("count", Node("", section.place))}, defaults, section.place)
        row.id = id_
        rows[row] = ""

    columns = list(dict.fromkeys(name for row in rows for name in row.fields))
    if len(rows) * len(columns) > limits.VALUES_IN_A_FILE:
        raise too_many_values(section.place_of("rows"))
    for row in rows:
        if lacking := len(columns) - len(row.fields):
            reading.tally.add([EMPTY] * lacking, row.place)
            row.fields = {name: row.fields.get(name, EMPTY) for name in columns}
        if chosen.aliases:
            row.fields, row.places = (
                AliasedDict(row.fields, chosen.aliases),
                AliasedDict(row.places, chosen.aliases),
            )
    _warn_of_misspelt_count(rows, columns, reading)
    if tidy:
        _empty_dashes(list(rows), columns)
        find_pictures(list(rows), columns, chosen.roles.get("picture"), reading)
    if reading.draft:
        convert_markup(list(rows), reading.problems)
    else:
        note_markup(list(rows), reading.problems)
    _assign_ids(rows, noun, reading)
    unheaded = {name: "" for name in records.unheaded if name not in chosen.renamed}
    return TableContent(
        rows=list(rows),
        columns=columns,
        field_specs=by_field("fields"),
        derive=by_field("derive"),
        aliases=chosen.aliases,
        headings={name: heading for heading, name in chosen.renamed.items()} | unheaded,
        roles=chosen.roles,
        hidden=chosen.hidden,
        groups=chosen.groups,
        sheet=records.sheet,
        header=records.header,
    )


def _warn_of_misspelt_count(rows: Iterable[Row], columns: list[str], reading: Reading) -> None:
    """Any other field may be called anything, but this slip would print one copy in silence."""
    for name in columns:
        if name != "count" and sorted(name.lower()) == sorted("count"):
            place = next(row.places[name] for row in rows if name in row.places)
            message = f"{quoted(name)} does not set the number of copies; did you mean 'count'?"
            reading.problems.warning(place, message)


def _empty_dashes(rows: list[Row], columns: list[str]) -> None:
    """People type a dash for nothing. In a column that has a plus too, it is a minus."""
    for name in columns:
        dashed = [row for row in rows if type(v := row.fields[name]) is str and is_dash(v)]
        if dashed and name not in ("name", "count", "id"):
            is_minus = any(row.fields[name] == "+" for row in rows)
            for row in () if is_minus else dashed:
                row.fields[name] = EMPTY


def _header_row(value: Value) -> int:
    if value != NONE and not (isinstance(value, int) and value >= 0):
        raise Fault(f"expected a row's number or {NONE}, not {described(value)}")
    return 0 if value == NONE else int(value)


def _renamed(entries: dict[str, Node], chosen: Columns) -> dict[str, Node]:
    if chosen.renamed:
        entries = {chosen.renamed.get(heading, heading): node for heading, node in entries.items()}
    return {**entries, "count": copies(entries["count"])} if "count" in entries else entries


def _row(entries: dict[str, Node], defaults: dict[str, Node], place: Place) -> Row:
    for name, node in defaults.items():
        if name not in entries or entries[name].is_empty:
            entries = {**entries, name: node}
    fields = {name: node.value() for name, node in entries.items()}
    return Row("", fields, place, {name: node.place for name, node in entries.items()})


def _assign_ids(rows: dict[Row, str], noun: str, reading: Reading) -> None:
    """Each row comes with the words to make its id from if it has no name."""

    def text(row: Row, name: str) -> str:
        return filled(shown(row.fields.get(name)), row.fields, reading.values)

    taken: dict[str, Row] = {}
    wanted: dict[Row, str] = {}
    for number, (row, words) in enumerate(rows.items(), 1):
        if is_empty(row.fields.get("id")):
            if not row.id:
                wanted[row] = slug(text(row, "name")) or slug(words) or f"{noun}-{number}"
            continue
        row.id = text(row, "id")
        if (first := taken.setdefault(row.id, row)) is not row:
            message = f"the id {quoted(row.id)} is also used at {first.place_of('id')}"
            reading.slip(row.place_of("id"), f"{message}; give each row its own")
            wanted[row] = row.id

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
