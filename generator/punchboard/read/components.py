"""The `components` and `tables` of game.yaml."""

from __future__ import annotations

from punchboard.model.game import Component, Reference, Table
from punchboard.model.kinds import AUTOMATIC_BACK, KINDS
from punchboard.model.lengths import millimetres
from punchboard.model.problems import Fault, Problems, located
from punchboard.model.sizes import Size, parse_sides, parse_size
from punchboard.model.source import Node, Section, one_of
from punchboard.model.values import Value, as_flag, as_text, shown
from punchboard.model.wording import nearest
from punchboard.read.finished_faces import fit_finished_faces
from punchboard.read.ready_templates import adopt_columns
from punchboard.read.rows import read_rows
from punchboard.read.tables.reading import Reading

TABLE_KEYS = (
    "rows", "sheet", "header", "encoding", "tidy", "columns", "combine", "defaults", "fields",
    "derive",
)  # fmt: skip
COMPONENT_KEYS = (
    "kind",
    "title",
    "size",
    "stock",
    "template",
    "back",
    "count",
    "spares",
    "optional",
    "group_by",
    "note",
    "checks",
    "export",
    *TABLE_KEYS,
)

_HELD_IN_THE_HAND = ("card", "money", "board", "spinner", "booklet")
_SMALLEST_TO_HOLD_MM = 20
_HEXAGON_HEIGHT = 3**0.5 / 2  # of a regular one, as a share of its width


def read_table(id_: str, node: Node, reading: Reading) -> Table:
    place = node.key_place or node.place
    if not isinstance(node.content, dict):
        node = Node({"rows": node}, node.place, place)
    section = Section(node, f"the table '{id_}'", TABLE_KEYS, reading.problems)
    if "combine" not in section:
        section.require("rows", f"{id_}.yaml")
    return Table(id=id_, place=place, **read_rows(section, id_, "row", reading))


def read_component(id_: str, node: Node, reading: Reading) -> Component:
    what, problems = f"the component '{id_}'", reading.problems
    given = node.entries(what).get("kind")
    kind_name = "card"
    if given and not given.is_empty:
        # The likeliest kind stands in for an unknown one, so that other faults are found too.
        kind_name = nearest(shown(given.value()), KINDS) or kind_name
        with problems.catching(given.place):
            given.parsed(one_of(*KINDS))
    kind = KINDS[kind_name]
    section = Section(node, what, (*COMPONENT_KEYS, *kind.keys), problems)
    title = section.get("title", as_text, id_.replace("-", " ").replace("_", " ").capitalize())
    if "count" in section and ("rows" in section or "combine" in section):
        problems.error(
            section.place_of("count"),
            "with 'rows', give each row its own count, or all of them one under 'defaults'",
        )
    size, depth = _size(section, kind_name, problems)
    template, back = _reference(section, "template"), _reference(section, "back")
    if kind_name == "card" and not template and not back:
        back = Reference(AUTOMATIC_BACK, section.place)
    component = Component(
        id=id_,
        place=section.place,
        **read_rows(section, id_, kind_name, reading),
        kind=kind_name,
        title=title,
        size=size,
        depth=depth,
        stock=section.get("stock", as_text, kind.stock),
        template=template,
        back=None if back and back.name == "none" else back,
        note=section.get("note", as_text, ""),
        spares=section.get("spares", as_flag, False),
        is_optional=section.get("optional", as_flag, False),
        group_by=section.nodes.get("group_by"),
        checks=section.nodes.get("checks"),
        export=section.nodes.get("export"),
        options={key: section.nodes[key] for key in kind.keys if key in section},
    )
    fit_finished_faces(component, section, reading)
    adopt_columns(component, reading)
    return component


def _size(section: Section, kind: str, problems: Problems) -> tuple[Size | None, float | None]:
    if kind == "box" and "size" in section:
        with problems.catching(section.place), located(section.place_of("size")):
            sides = parse_sides(section.nodes["size"].value())
            if len(sides) != 3:
                raise Fault("a box's size is [width, height, depth], measured inside")
            return Size(sides[0], sides[1]), sides[2]
        return None, None
    default = KINDS[kind].size
    parse = _size_to_hold if kind in _HELD_IN_THE_HAND else parse_size
    size = section.get("size", parse, parse_size(default) if default else None)
    is_hexagon = "shape" in section and shown(section.nodes["shape"].value()) == "hex"
    if size and is_hexagon and size.width == size.height:
        return Size(size.width, round(size.width * _HEXAGON_HEIGHT, 2)), None
    return size, None


def _size_to_hold(value: Value) -> Size:
    size = parse_size(value)
    if max(size) < _SMALLEST_TO_HOLD_MM:
        width, height = map(millimetres, size)
        raise Fault(f"{size} is too small; for inches, write [{width}in, {height}in]")
    return size


def _reference(section: Section, key: str) -> Reference | None:
    name = section.get(key, as_text, "")
    return Reference(name, section.place_of(key)) if name else None
