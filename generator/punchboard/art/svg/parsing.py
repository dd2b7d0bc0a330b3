"""An SVG file's bytes to elements that know their places, within our limits."""

from __future__ import annotations

import re
from typing import Any
from xml.etree.ElementTree import Element, ParseError, TreeBuilder

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser

from punchboard.model import limits
from punchboard.model.problems import Fault, Place

_HREFS = ("href", "{http://www.w3.org/1999/xlink}href")
# Illustrator declares its namespaces as entities. Those that hold plain text can do no harm.
_PLAIN_ENTITY = re.compile(rb'<!ENTITY\s+(\w+)\s+"([^"&%<]{0,200})"\s*>')
_MOST_ENTITIES = 200


def tag_of(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def link_of(element: Element) -> str:
    return next((element.attrib[key].strip() for key in _HREFS if key in element.attrib), "")


def too_many_shapes(name: str) -> Fault:
    return Fault(f"{name} repeats or nests its shapes past the limit; save it as a PNG")


def parse(data: bytes, name: str) -> dict[Element, Place]:
    """Every element in the file's order, from the root."""
    if data.count(b"<") > 3 * limits.ELEMENTS_ON_A_FACE:
        raise too_many_shapes(name)
    for entity, text in _PLAIN_ENTITY.findall(data)[:_MOST_ENTITIES]:
        if len(data) + data.count(b"&%s;" % entity) * len(text) <= limits.FILE_BYTES:
            data = data.replace(b"&%s;" % entity, text)
    places = _places(_PLAIN_ENTITY.sub(b"", data), name)
    root = next(iter(places))
    if tag_of(root) != "svg":
        raise Fault(f"{name} is not an SVG picture")
    level = [root]
    for _ in range(limits.NESTING):
        level = [child for element in level for child in element]
    if level:
        raise Fault(f"{name} passes the limit of {limits.NESTING} levels of nesting")
    _require_modest_size(root, name)
    return places


def _places(data: bytes, name: str) -> dict[Element, Place]:
    places = {}
    markup = data.lstrip()
    blank_lines = data.count(b"\n", 0, len(data) - len(markup))

    def located(tag: str, attributes: dict[str, str]) -> Element:
        element, expat = Element(tag, attributes), parser.parser
        places[element] = Place(
            name, blank_lines + expat.CurrentLineNumber, expat.CurrentColumnNumber + 1
        )
        return element

    parser: Any = DefusedXMLParser(target=TreeBuilder(located))
    try:
        parser.feed(markup)
        parser.close()
    except ParseError as error:
        line, column = error.position
        place = Place(name, blank_lines + line, column + 1)
        raise Fault(f"this is not valid SVG: {str(error).partition(':')[0]}", place) from None
    except (DefusedXmlException, LookupError, ValueError):
        raise Fault(
            f"{name} has XML entities or an encoding that cannot be read; save it as plain SVG"
        ) from None
    return places


def _require_modest_size(root: Element, name: str) -> None:
    """A few uses of uses can stand for more shapes than any machine could draw."""
    by_id = {element.get("id"): element for element in reversed([*root.iter()])}
    sizes: dict[Element, tuple[int, int]] = {}

    def size_of(element: Element, depth: int) -> tuple[int, int]:
        if element not in sizes and depth <= limits.NESTING:
            used = by_id.get(link_of(element)[1:]) if tag_of(element) == "use" else None
            inner = [size_of(child, depth + 1) for child in (*element, used) if child is not None]
            own = sum(len(text) for key, text in element.attrib.items() if key not in _HREFS)
            sizes[element] = 1 + sum(n for n, _ in inner), own + sum(n for _, n in inner)
        if element not in sizes or sizes[element][0] > limits.ELEMENTS_ON_A_FACE:
            raise too_many_shapes(name)
        return sizes[element]

    if size_of(root, 0)[1] > limits.SVG_CHARACTERS:
        limit = f"{limits.SVG_CHARACTERS:,} characters of shapes"
        raise Fault(f"{name} passes the limit of {limit}; save it as a PNG")
