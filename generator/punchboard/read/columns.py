"""Which columns hold the name, the count and the id, and the other spellings of the rest."""

from __future__ import annotations

import re
from dataclasses import dataclass, field

from punchboard.model.problems import Fault
from punchboard.model.source import Node
from punchboard.model.values import Value, as_texts, is_number
from punchboard.model.wording import quoted, suggestion
from punchboard.read.cell_kinds import is_for_a_program
from punchboard.read.headings import (
    COPIES,
    LOOSE,
    ROLES,
    asks_how_many,
    headed_as,
    hinted_role,
    identifier,
    is_bookkeeping,
    is_serial_heading,
    plain,
    role_of,
    words_in,
)
from punchboard.read.tables.reading import Reading
from punchboard.read.tables.records import Records

GROUPS = ("stats", "details", "ticks")  # These take any number of columns, as `text` does.
COLUMN_KEYS = (*ROLES, *GROUPS, "hide")
NONE = "none"

_SAMPLE = 500
_MOST_LIKELY_COPIES = 20
_LONGEST_NAME = 45
_TIMES = re.compile(r"[x×] ?(\d+)|(\d+) ?[x×]", re.IGNORECASE)
_NO_NAMES = ("id", "tags", "answer", "solution", "reponse", "antwort", "respuesta")
_NUMBERED = ("number", "num", "no", "n", "nr", "numero", "")


@dataclass
class Columns:
    """What a table's headings were taken to mean."""

    renamed: dict[str, str] = field(default_factory=dict)  # headings, to `name`, `count` or `id`
    roles: dict[str, str] = field(default_factory=dict)  # only those given; "" is no column
    hidden: list[str] = field(default_factory=list)
    groups: dict[str, str] = field(default_factory=dict)  # headings, to `text` or one of GROUPS
    aliases: dict[str, str] = field(default_factory=dict)


def choose_columns(records: Records, given: dict[str, Node], reading: Reading) -> Columns:
    cells: dict[str, list[Node]] = {}
    for record in records.nodes:
        for heading, node in record.content.items() if isinstance(record.content, dict) else ():
            sample = cells.setdefault(heading, [])
            if len(sample) < _SAMPLE and not node.is_empty:
                sample.append(node)
    columns = _given(given, list(cells), reading)
    is_loose = records.has_headings or reading.is_bare
    taken = {*columns.roles.values(), *columns.hidden, *columns.groups}
    free = {heading: nodes for heading, nodes in cells.items() if heading not in taken}
    for role, guess in (("count", _count), ("name", _name), ("id", _id)):
        found = columns.roles.get(role)
        if found is None and is_loose:
            found = guess(free, records, reading)
        if found is not None and found != role and role in cells:
            # The column that has the name but not the meaning must step aside.
            columns.renamed.setdefault(role, role.capitalize() + "_" * (role.capitalize() in cells))
        if found:
            free.pop(found, None)
            columns.renamed[found] = role
    columns.renamed = {old: new for old, new in columns.renamed.items() if old != new}

    field_of = {heading: columns.renamed.get(heading, heading) for heading in cells}
    columns.roles = {
        role: field_of.get(heading, heading) for role, heading in columns.roles.items()
    }
    columns.hidden = [field_of.get(heading, heading) for heading in columns.hidden]
    columns.groups = {field_of[heading]: group for heading, group in columns.groups.items()}
    spellings = {
        identifier(heading): name
        for heading, name in field_of.items()
        if records.has_headings or heading != name
    }
    reserved = {*field_of.values(), *reading.values, "id", "count", "piece", "game", "players", ""}
    columns.aliases = {
        alias: name
        for alias, name in {**spellings, **columns.renamed, **columns.roles}.items()
        if name and alias not in reserved
    }
    return columns


def copies(node: Node) -> Node:
    """People write `x3` and `3x` for 3."""
    times = _TIMES.fullmatch(node.content) if isinstance(node.content, str) else None
    return Node(times[1] or times[2], node.place) if times else node


def _given(given: dict[str, Node], headings: list[str], reading: Reading) -> Columns:
    columns = Columns()
    for key, node in given.items():
        with reading.problems.catching(node.place):
            role = key if key in COLUMN_KEYS else role_of(key)
            if role is None:
                message = f"a card has no part called {quoted(key)}{suggestion(key, COLUMN_KEYS)}"
                raise Fault(message, node.key_place)
            found = [_heading(wanted, headings) for wanted in node.parsed(as_texts)]
            if role == "hide":
                columns.hidden += found
            elif role in GROUPS:
                columns.groups |= dict.fromkeys(filter(None, found), role)
            elif role == "text" and found:
                columns.roles[role] = found[0]
                columns.groups |= dict.fromkeys(filter(None, found[1:]), role)
            elif len(found) > 1:
                raise Fault(f"only one column can be the {role}")
            else:
                columns.roles[role] = "".join(found)
    return columns


def _heading(wanted: str, headings: list[str]) -> str:
    if wanted in headings:
        return wanted
    alike = [heading for heading in headings if identifier(heading) == identifier(wanted) != ""]
    if not alike and wanted != NONE:
        raise Fault(f"there is no column {quoted(wanted)}{suggestion(wanted, headings)}")
    return alike[0] if alike else ""


def _count(cells: dict[str, list[Node]], records: Records, reading: Reading) -> str | None:
    for heading in headed_as("count", list(cells)):
        word = plain(heading)
        values = [copies(node).value() for node in cells[heading]]
        numbers = [value for value in values if is_number(value)]
        if word in LOOSE or word == "nombre":
            is_few = values == numbers and all(0 <= n <= _MOST_LIKELY_COPIES for n in numbers)
            if not (reading.is_bare and numbers and is_few) or _is_serial(numbers):
                continue
        return heading
    if not reading.is_bare:
        return None
    for heading in filter(asks_how_many, cells):
        values = [copies(node).value() for node in cells[heading]]
        is_whole = bool(values) and all(type(value) is int and value >= 0 for value in values)
        if is_whole and (_speaks_of_copies(heading) or not _is_serial(values)):
            return heading
    doubtful = [h for h in cells if asks_how_many(h) or _speaks_of_copies(h)]
    doubtful += [h for h in cells if plain(h) in (*_NUMBERED, "amount", "nb") and h]
    numbered = next(iter(doubtful), None)
    if numbered and cells[numbered] and is_number(cells[numbered][0].value()):
        reading.problems.note(
            cells[numbered][0].place,
            f"{quoted(numbered)} was not taken for the number of copies; if it is, give "
            + reading.setting("column", f"count={numbered}"),
        )
    return None


def _speaks_of_copies(heading: str) -> bool:
    return not COPIES.isdisjoint(words_in(heading))


def _is_serial(numbers: list[Value]) -> bool:
    return len(numbers) > 3 and numbers == list(range(1, len(numbers) + 1))


def _name(cells: dict[str, list[Node]], records: Records, reading: Reading) -> str | None:
    for heading in headed_as("name", list(cells)):
        is_numbers = bool(cells[heading]) and all(is_number(n.value()) for n in cells[heading])
        is_a_count = is_numbers and plain(heading) not in ("name", "title")
        is_own_field = plain(heading) in LOOSE and heading == identifier(heading)
        if not is_a_count and (reading.is_bare or not is_own_field):
            return heading
    if not reading.is_bare:
        return None
    for heading in sorted(cells, key=lambda heading: hinted_role(heading) != "name"):
        values = [node.value() for node in cells[heading]]
        words = [v for v in values if type(v) is str and not is_for_a_program(v)]
        is_full = 2 * len(set(words)) > min(len(records.nodes), _SAMPLE)
        is_short = sum(map(len, words)) <= _LONGEST_NAME * len(words)
        is_code = is_serial_heading(heading) and any(map(str.isdigit, "".join(words)))
        is_free = not role_of(heading) and plain(heading) not in _NO_NAMES
        if is_full and is_short and is_free and not is_code and not is_bookkeeping(heading):
            return heading
    return None


def _id(cells: dict[str, list[Node]], records: Records, reading: Reading) -> str | None:
    if "id" in cells or not records.has_headings:
        return None
    return next((heading for heading in cells if heading.lower() == "id"), None)
