"""A template file, checked and compiled once for all the faces that use it."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property

from punchboard.drawing.nodes import Source
from punchboard.elements.registry import ELEMENTS
from punchboard.elements.svg_page import SVG_ELEMENTS
from punchboard.expressions.language import Language
from punchboard.expressions.scope import REMINDED, UNIFORM_SIZES
from punchboard.layout.common import COMMON
from punchboard.layout.element import PLACE_ON_PIECE, Element, Part
from punchboard.layout.formula import Formula, formula, printed_formula
from punchboard.layout.symbol_art import KIT, TextKit
from punchboard.layout.type_style import RUN_KEYS
from punchboard.model import limits
from punchboard.model.problems import Fault, Place, Problems
from punchboard.model.source import Node, Section, Span
from punchboard.model.values import Value, as_texts, is_empty
from punchboard.model.wording import quoted, suggestion
from punchboard.read.tally import too_deep
from punchboard.template.book_styles import BOOK_STYLE, BOOK_STYLES
from punchboard.template.text_needs import TextNeeds, texts_in
from punchboard.text.terms import styles_named_in
from punchboard.world.translator import Translator

PART_KEYS = ("with", "draw")
STRUCTURE_KEYS = ("style", "let")

# What a template's `background`, a booklet's styles and an SVG's page are compiled as.
_INTERNAL = {"background": ELEMENTS["rect"], "style": BOOK_STYLE, **SVG_ELEMENTS}
_WITH_TERMS = ("text", "table", "pips")
_QUOTED_FIELD = re.compile(r"'([A-Za-z_]\w*(\.[A-Za-z_]\w*|\[[\w.]+\])+)'")


@dataclass
class TemplateSource:
    """A template's file and those that it includes, merged."""

    place: Place
    styles: dict[str, Node] = field(default_factory=dict)
    parts: dict[str, Node] = field(default_factory=dict)
    lets: dict[str, Node] = field(default_factory=dict)
    background: Node | None = None
    draw: list[Node] = field(default_factory=list)
    margin: Node | None = None
    # Of each part, background and entry of `draw`: its file and the way to it, as in an id.
    addresses: dict[Node, str] = field(default_factory=dict)
    designs_low_ink: bool = False
    made_from: list[tuple[str, bytes]] = field(default_factory=list)  # each file and its digest


@dataclass(eq=False)
class Template:
    """Ready to be painted for any row."""

    source: TemplateSource
    lets: dict[str, Formula]  # only those that something reads
    background: list[Element]
    elements: list[Element]
    names: tuple[str, ...]
    # For a booklet's page, which is a template with a margin: the styles of its text.
    text_styles: dict[str, Element]
    kit: TextKit


@dataclass
class Shared:
    """What one game's templates have in common, so that an included file is compiled once."""

    language: Language
    translator: Translator | None
    problems: Problems
    needs: TextNeeds = field(default_factory=TextNeeds)
    # A key's formula, and its parsed value if that is constant, by its node and its property.
    values: dict[tuple[Node, int], tuple[Formula, Value]] = field(default_factory=dict)
    checked_parts: set[Node] = field(default_factory=set)


class TemplateCompiler:
    def __init__(self, source: TemplateSource, shared: Shared) -> None:
        self._source = source
        self._shared = shared
        self._problems = shared.problems
        self._parts: dict[str, Part] = {}
        self._part_names: dict[str, tuple[str, ...]] = {}
        self._style_keys: dict[str, dict[str, Node]] = {}
        self._compiled = 0
        self._kit = TextKit({}, self._parts)

    def template(self) -> Template:
        source = self._source
        self._check_styles()
        self._fill_kit()
        # A part is compiled when it is first used, and once in any case, for its faults.
        for name, node in source.parts.items():
            if node not in self._shared.checked_parts:
                self._shared.checked_parts.add(node)
                self._names_of_part(name, ())
        background = []
        if fill := source.background:
            keys = {"fill": fill, "bleed": Node("yes", fill.place)}
            backdrop = Node({"background": Node(keys, fill.place, end=fill.end)}, fill.place)
            background = self._elements({source.addresses[fill]: backdrop})
        elements = self._elements({source.addresses[node]: node for node in source.draw})
        styled = {
            name: self._element(
                "style", Node({"style": Node(name, source.place)}, source.place), name
            )
            for name in BOOK_STYLES
            if name in source.styles and source.margin
        }
        everything = (*background, *elements, *styled.values())
        names = {name: None for element in everything for name in self._names(element, ())}
        names |= dict.fromkeys(self._kit.names if source.margin else ())
        for name in list(self._parts):
            self._names_of_part(name, ())  # of those that only a computed name reaches
        lets: dict[str, Formula] = {}
        for name, let in reversed(self._formulas(source.lets).items()):
            if name in names:
                lets = {name: let, **lets}
                names |= dict.fromkeys(let.names)
        return Template(source, lets, background, elements, tuple(names), styled, self._kit)

    def _check_styles(self) -> None:
        keys = style_keys() if self._source.styles else []
        for name, node in self._source.styles.items():
            with self._problems.catching(node.place):
                Section(node, f"the style '{name}'", keys, self._problems)

    def _fill_kit(self) -> None:
        """Only styles that some text may ask for, so that no other makes a face vary."""
        source, needs, kit = self._source, self._shared.needs, self._kit
        nodes = (
            *source.draw,
            *source.parts.values(),
            *source.lets.values(),
            *source.styles.values(),
        )
        wanted = needs.styles | styles_named_in(texts_in(nodes) if source.styles else ())
        for name, node in source.styles.items():
            # Nothing is known here of what a booklet's text will ask for.
            if name in wanted or "" in wanted or source.margin:
                with self._problems.catching(node.place):
                    keys = self._styled(Node([Node(name, node.place)], node.place), ())
                    kit.styles[name] = self._formulas({k: keys[k] for k in RUN_KEYS if k in keys})
        formulas = (value for style in kit.styles.values() for value in style.values())
        kit.names += [name for value in formulas for name in value.names]
        for name in needs.parts:
            kit.names += self._names_of_part(name, ()) if name in source.parts else ()
        # Those parts' own texts may hold symbols too, so their names must be gathered again.
        self._part_names.clear()

    def _part(self, name: str) -> Part:
        if name not in self._parts:
            part = self._parts[name] = Part({}, [])
            node = self._source.parts[name]
            address = f"{self._source.addresses[node]}/draw"
            if isinstance(node.content, list):
                address = self._source.addresses[node]
                node = Node({"draw": node}, node.place, node.key_place)
            with self._problems.catching(node.place):
                section = Section(node, f"the part '{name}'", PART_KEYS, self._problems)
                part.defaults = self._formulas(section.entries("with"))
                part.elements = self._elements(
                    _addressed(section.require("draw", "[...]"), address)
                )
        return self._parts[name]

    def _formulas(self, nodes: dict[str, Node]) -> dict[str, Formula]:
        formulas = {}
        for name, node in nodes.items():
            with self._problems.catching(node.place):
                formulas[name] = formula(node, self._shared.language)
        return formulas

    def _elements(self, nodes: dict[str, Node]) -> list[Element]:
        """`nodes` are by their addresses."""
        elements = []
        for address, node in nodes.items():
            self._compiled += 1
            if self._compiled > limits.ELEMENTS_ON_A_FACE:
                limit = f"{limits.ELEMENTS_ON_A_FACE:,} elements"
                raise Fault(f"the template passes the limit of {limit}", self._source.place)
            with self._problems.catching(node.place):
                elements.append(self._element(*_kind_and_keys(node), address))
        return elements

    def _element(self, kind: str, node: Node, address: str) -> Element:
        element_type = _INTERNAL.get(kind) or ELEMENTS[kind]
        properties = {**COMMON, **element_type.properties}
        keys = [*properties, *STRUCTURE_KEYS, *["draw"] * element_type.has_children]
        section = Section(node, f"'{kind}'", keys, self._problems)
        given = {**self._styled(section.nodes.get("style"), ()), **section.nodes}
        children = _addressed(given["draw"], f"{address}/{kind}/draw") if "draw" in section else {}
        element = Element(
            element_type,
            Source(address, kind, Span(section.place, node.span.end)),
            constants={name: prop.default for name, prop in properties.items()},
            formulas={},
            properties=properties,
            places={name: value.place for name, value in given.items() if name in properties},
            lets=self._formulas(section.entries("let")),
            children=self._elements(children),
            parts=self._parts,
        )
        if kind in _WITH_TERMS:
            element.constants[KIT] = self._kit
        for name, prop in properties.items():
            if name in given:
                with self._problems.catching(given[name].place):
                    self._set(element, name, given[name])
            elif prop.required and name not in node.entries(kind) and node.key_place:
                raise Fault(f"'{kind}' needs '{name}'", section.place)
        return element

    def _set(self, element: Element, name: str, node: Node) -> None:
        prop, shared = element.properties[name], self._shared
        key = node, id(prop)
        if key not in shared.values:
            if prop.prints and shared.translator:
                value = printed_formula(node, shared.translator)
            else:
                value = formula(node, shared.language, bare=prop.bare)
            try:
                shared.values[key] = (
                    value,
                    None if value.constant is None else prop.parse(value.constant),
                )
            except Fault as fault:
                label = element.kind if element.kind == "background" else name
                raise Fault(f"{label}: {fault.message}{_braces_hint(fault)}", node.place) from None
        value, parsed = shared.values[key]
        if value.constant is None:
            element.formulas[name], element.places[name] = value, value.place
        elif not is_empty(value.constant):
            element.constants[name] = parsed

    def _styled(self, node: Node | None, within: tuple[str, ...]) -> dict[str, Node]:
        """The keys that the named styles give. A style may build on others."""
        keys: dict[str, Node] = {}
        if node is None:
            return keys
        styles = self._source.styles
        for name in node.parsed(as_texts):
            if name not in styles:
                raise Fault(
                    f"there is no style {quoted(name)}{suggestion(name, styles)}", node.place
                )
            if name in within:
                raise Fault(f"the style {quoted(name)} builds on itself", node.place)
            if len(within) > limits.NESTING:
                raise too_deep(node.place)
            if name not in self._style_keys:
                own = {k: v for k, v in styles[name].entries("a style").items() if not v.is_empty}
                self._style_keys[name] = self._styled(own.pop("style", None), (*within, name)) | own
            keys |= self._style_keys[name]
        return keys

    def _names(self, element: Element, within: tuple[str, ...]) -> tuple[str, ...]:
        formulas = (*element.formulas.values(), *element.lets.values())
        names = [name for value in formulas for name in value.names]
        names += [name for child in element.children for name in self._names(child, within)]
        names += self._names_of_parts(element, within) if element.kind == "use" else ()
        names += [PLACE_ON_PIECE] * _bleeds(element)
        names += self._names_for_text(element)
        element.names = tuple(dict.fromkeys(names))
        return element.names

    def _names_for_text(self, element: Element) -> list[str]:
        if element.kind not in _WITH_TERMS:
            return []
        names = [*self._kit.names, *[UNIFORM_SIZES] * ("uniform" in element.places)]
        return names + [REMINDED] * self._shared.needs.has_keywords

    def _names_of_parts(self, element: Element, within: tuple[str, ...]) -> Iterator[str]:
        if "part" in element.formulas:
            # It may turn out to be any part, so it depends on whatever any of them reads.
            yield from self._names_of_any_part
            yield from self._kit.names
        elif name := element.constants["part"]:
            place = element.places["part"]
            if name not in self._source.parts:
                message = f"there is no part {quoted(name)}{suggestion(name, self._source.parts)}"
                self._problems.error(place, message)
            elif name in within or len(within) >= limits.NESTING:
                chain = " -> ".join([*within, name])
                message = f"the part {quoted(name)} uses itself: {chain}"
                self._problems.error(place, message if name in within else too_deep(place).message)
                element.constants["part"] = ""
            else:
                yield from self._names_of_part(name, within)

    def _names_of_part(self, name: str, within: tuple[str, ...]) -> tuple[str, ...]:
        if name not in self._part_names:
            part = self._part(name)
            names = [n for default in part.defaults.values() for n in default.names]
            names += [n for child in part.elements for n in self._names(child, (*within, name))]
            self._part_names[name] = tuple(dict.fromkeys(names))
        return self._part_names[name]

    @cached_property
    def _names_of_any_part(self) -> tuple[str, ...]:
        parts = [self._part(name) for name in self._source.parts]
        waiting = [element for part in parts for element in part.elements]
        formulas = [value for part in parts for value in part.defaults.values()]
        for element in waiting:
            waiting += element.children
            formulas += (*element.formulas.values(), *element.lets.values())
        names = [name for value in formulas for name in value.names]
        names += [name for element in waiting for name in self._names_for_text(element)]
        names += [PLACE_ON_PIECE] * any(map(_bleeds, waiting))
        return tuple(dict.fromkeys(names))


def _bleeds(element: Element) -> bool:
    return "bleed" in element.places or "includes_bleed" in element.places


def style_keys() -> list[str]:
    return sorted({*COMMON, "style", *(key for t in ELEMENTS.values() for key in t.properties)})


def _addressed(draw: Node, address: str) -> dict[str, Node]:
    return {f"{address}/{index}": node for index, node in enumerate(draw.items("draw"))}


def _braces_hint(fault: Fault) -> str:
    meant = _QUOTED_FIELD.search(fault.message)
    return f'; for its value, write "{{{{ {meant[1]} }}}}"' if meant else ""


def _kind_and_keys(node: Node) -> tuple[str, Node]:
    entries = node.content if isinstance(node.content, dict) else {}
    if not entries:
        raise Fault(
            "an element is its kind and then its keys, as in `- rect: {fill: red}`", node.place
        )
    (kind, keys), *others = entries.items()
    if kind not in ELEMENTS and not (kind in _INTERNAL and keys.key_place is None):
        raise Fault(f"there is no element {quoted(kind)}{suggestion(kind, ELEMENTS)}", node.place)
    if others:
        name, stray = others[0]
        fix = "start it with '- '" if name in ELEMENTS else f"indent it further, under '{kind}'"
        raise Fault(f"{quoted(name)} stands level with '{kind}'; {fix}", stray.key_place)
    if isinstance(keys.content, str) and not keys.is_empty:
        # `- use: badge` is short for `- use: {part: badge}`, and so for each element's first key.
        keys = Node(
            {next(iter(ELEMENTS[kind].properties)): keys}, keys.place, keys.key_place, keys.end
        )
    return kind, keys
