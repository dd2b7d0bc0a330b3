"""The `components` and `tables` of game.yaml."""

from __future__ import annotations

from punchboard.model.game import Component, Reference, Row, Table
from punchboard.model.kinds import KINDS
from punchboard.model.problems import Fault, Problems, located
from punchboard.model.sizes import Size, parse_sides, parse_size
from punchboard.model.source import Node, Section, one_of
from punchboard.model.values import EMPTY, Value, as_text
from punchboard.read.files import Files
from punchboard.read.rows import read_rows

TABLE_KEYS = ("rows", "fields", "derive")
COMPONENT_KEYS = (
    "kind",
    "title",
    "size",
    "stock",
    "template",
    "back",
    "count",
    "note",
    "checks",
    *TABLE_KEYS,
)


def read_table(
    id_: str, node: Node, values: dict[str, Value], files: Files, problems: Problems
) -> Table:
    place = node.key_place or node.place
    if not isinstance(node.content, dict):
        node = Node({"rows": node}, node.place, place)
    section = Section(node, f"the table '{id_}'", TABLE_KEYS, problems)
    rows, columns = read_rows(
        section.require("rows", f"{id_}.yaml"), "row", values, files, problems
    )
    return Table(
        id=id_,
        place=place,
        rows=rows,
        columns=columns,
        field_specs=section.entries("fields"),
        derive=section.entries("derive"),
    )


def read_component(
    id_: str, node: Node, values: dict[str, Value], files: Files, problems: Problems
) -> Component:
    what = f"the component '{id_}'"
    given = node.entries(what).get("kind")
    kind_name = given.parsed(one_of(*KINDS)) if given and not given.is_empty else "card"
    kind = KINDS[kind_name]
    section = Section(node, what, (*COMPONENT_KEYS, *kind.keys), problems)
    title = section.get("title", as_text, id_.replace("-", " ").replace("_", " ").capitalize())
    if "rows" in section:
        if "count" in section:
            problems.error(section.place_of("count"), "with 'rows', give each row its own count")
        rows, columns = read_rows(section.nodes["rows"], kind_name, values, files, problems)
    else:
        count = section.nodes.get("count")
        fields = {"count": count.value() if count else EMPTY}
        rows, columns = (
            [Row(id_, fields, section.place, {"count": section.place_of("count")})],
            ["count"],
        )
    size, depth = _size(section, kind_name, problems)
    return Component(
        id=id_,
        place=section.place,
        rows=rows,
        columns=columns,
        field_specs=section.entries("fields"),
        derive=section.entries("derive"),
        kind=kind_name,
        title=title,
        size=size,
        depth=depth,
        stock=section.get("stock", as_text, kind.stock),
        template=_reference(section, "template"),
        back=_reference(section, "back"),
        note=section.get("note", as_text, ""),
        checks=section.nodes.get("checks"),
        options={key: section.nodes[key] for key in kind.keys if key in section},
    )


def _size(section: Section, kind: str, problems: Problems) -> tuple[Size | None, float | None]:
    if kind == "box" and "size" in section:
        with problems.catching(section.place), located(section.place_of("size")):
            sides = parse_sides(section.nodes["size"].value())
            if len(sides) != 3:
                raise Fault("a box's size is [width, height, depth], measured inside")
            return Size(sides[0], sides[1]), sides[2]
        return None, None
    default = KINDS[kind].size
    return section.get("size", parse_size, parse_size(default) if default else None), None


def _reference(section: Section, key: str) -> Reference | None:
    name = section.get(key, as_text, "")
    return Reference(name, section.place_of(key)) if name else None
