"""The control for each key of each element, found from the declarations that the schemas use.

A key's parser is asked what it accepts, so a new element or key needs no line here.
"""

from __future__ import annotations

import json
import math
from collections.abc import Mapping

from punchboard.authoring.schemas import schema_text
from punchboard.edit.yaml_writing import content_of, in_flow
from punchboard.editor.boxes import decimal
from punchboard.elements.registry import ELEMENTS
from punchboard.expressions.language import Language
from punchboard.layout.common import COMMON
from punchboard.layout.formula import formula
from punchboard.layout.properties import Property
from punchboard.model.colours import Colour
from punchboard.model.lengths import POINT
from punchboard.model.problems import Fault, Place, Problems
from punchboard.model.source import Choice, Node
from punchboard.model.values import Value, interpret, is_empty, shown
from punchboard.read.yaml_file import parse_yaml

# Any text will do for these, so only a name can say which picker suits.
_PICKERS = {
    "font": "font",
    "file": "picture",
    "mask": "picture",
    "icon.name": "icon",
    "part": "part",
}
_WEIGHTS = ("light", "normal", "medium", "semibold", "bold", "extrabold", "black")


def properties_of(kind: str) -> Mapping[str, Property]:
    """Its own come first."""
    own = ELEMENTS[kind].properties
    return {**own, **{key: prop for key, prop in COMMON.items() if key not in own}}


def element_controls() -> dict[str, Value]:
    schemas = json.loads(schema_text("template"))["definitions"]["element"]["properties"]
    return {
        kind: {
            "hint": schemas[kind].get("description", ""),
            "holds": element.has_children,
            "controls": [
                _control(kind, key, prop, schemas[kind]["anyOf"][0]["properties"][key])
                for key, prop in properties_of(kind).items()
            ],
        }
        for kind, element in ELEMENTS.items()
    }


def typed(node: Node) -> str:
    """As a field of the page shows it."""
    return node.content if isinstance(node.content, str) else in_flow(content_of(node))


def untyped(text: str, *, is_words: bool = False) -> Node:
    """What was typed into a field. Brackets make a list or a mapping, except in words."""
    is_collection = text.startswith(("[", "{")) and not text.startswith(("{{", "{%"))
    if is_words or not is_collection:
        return Node(text, Place(""))
    problems = Problems()
    try:
        node = parse_yaml(text, "", problems)
    except Fault as fault:
        raise Fault(fault.message) from None
    for problem in problems:
        raise Fault(problem.message)
    return node


def checked(key: str, prop: Property, text: str) -> Node:
    """Raises a Fault for a value that the compiler would reject."""
    try:
        node = untyped(text, is_words=prop.prints or prop.bare)
        constant = formula(node, Language(), bare=prop.bare).constant
        if not is_empty(constant):
            prop.parse(constant)
    except Fault as fault:
        raise Fault(f"{key}: {fault.message}") from None
    return node


def _control(kind: str, key: str, prop: Property, schema: Mapping[str, Value]) -> dict[str, Value]:
    choices = prop.parse.choices if isinstance(prop.parse, Choice) else ()
    if not choices and _takes(prop, *_WEIGHTS) and not _takes(prop, "any words"):
        choices = _WEIGHTS
    picker = _PICKERS.get(f"{kind}.{key}") or _PICKERS.get(key)
    return {
        "key": key,
        "control": "choice" if choices else picker or _control_for(prop),
        "choices": choices,
        "default": _default(prop),
        "required": prop.required,
        "common": key not in ELEMENTS[kind].properties,
        "hint": schema.get("description", ""),
    }


def _control_for(prop: Property) -> str:
    if prop.bare:
        return "expression"
    if prop.prints:
        return "words"
    if _takes(prop, "any words"):
        return "text"
    if _takes(prop, "#123456", "teal"):
        return "colour"
    if _takes(prop, "yes", "no") and isinstance(prop.parse(interpret("yes")), bool):
        return "flag"
    return "number" if _takes(prop, "1") or _takes(prop, "12") else "text"


def _takes(prop: Property, *texts: str) -> bool:
    try:
        for text in texts:
            prop.parse(interpret(text))
    except Fault:
        return False
    return True


def _default(prop: Property) -> str:
    """As it would be typed, where that can be told."""
    default = prop.default
    if isinstance(default, Colour):
        return default.hex
    if isinstance(default, bool | str):
        return "" if prop.bare else shown(default)
    if isinstance(default, int | float):
        for text in (decimal(default, 2), decimal(default / POINT, 2)):
            parsed = prop.parse(interpret(text)) if _takes(prop, text) else None
            if isinstance(parsed, int | float) and math.isclose(parsed, default):
                return text
    return ""
