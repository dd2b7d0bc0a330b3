"""JSON Schemas of the game, template and rules files, for editors to complete and check keys.

They are made from the very lists of keys that the readers use, so they cannot fall behind.
"""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import yaml

from punchboard.elements.registry import ELEMENTS
from punchboard.layout.common import COMMON
from punchboard.layout.paints import GRADIENT_KEYS, paint_spec
from punchboard.layout.properties import Property
from punchboard.lint.checks import CHECK_NAMES
from punchboard.model.kinds import KINDS, STOCKS
from punchboard.model.settings import PRINT_KEYS
from punchboard.model.sizes import PAPER_SIZES, PIECE_SIZES
from punchboard.model.source import Choice
from punchboard.pieces.flat import SHAPES
from punchboard.read.columns import COLUMN_KEYS
from punchboard.read.components import COMPONENT_KEYS, TABLE_KEYS
from punchboard.read.game_file import FORMAT, GAME_KEYS
from punchboard.rules.expectations import RULE_KEYS
from punchboard.rules.fields import FIELD_KEYS, FIELD_TYPES
from punchboard.template.compiler import PART_KEYS, STRUCTURE_KEYS, style_keys
from punchboard.template.files import LOW_INK_KEYS, TEMPLATE_KEYS
from punchboard.world.vocabulary import KEYWORD_KEYS, SYMBOL_KEYS

Schema = dict[str, Any]

NAMES = ("game", "template", "rules")

_FOLDER = ".schemas"
_LINK = b"# yaml-language-server:"
_EXPRESSION = {"type": "string", "pattern": r"\{[{%]"}
_SCALAR = {"type": ["string", "number", "boolean", "null"]}
_PAINT = {"$ref": "#/definitions/paint"}


def schema_text(name: str) -> str:
    maker = _Schemas()
    body = {"game": maker.game, "template": maker.template, "rules": maker.rules}[name]()
    head = {"$schema": "http://json-schema.org/draft-07/schema#", "title": f"Punchboard {name}"}
    return json.dumps(head | body, indent=1) + "\n"


def with_schemas(files: Mapping[Path, bytes]) -> dict[Path, bytes]:
    """A new game's files with the schemas beside them, each YAML file linked to its own."""
    linked = {Path(_FOLDER, f"{name}.json"): schema_text(name).encode() for name in NAMES}
    for path, data in files.items():
        name = "template" if path.parts[0] == "templates" else path.with_suffix("").as_posix()
        # A file that starts with a byte-order mark can take no line above it.
        if name in NAMES and path.suffix == ".yaml" and _LINK not in data and data[:2].isascii():
            up = "../" * (len(path.parts) - 1)
            data = _LINK + f" $schema={up}{_FOLDER}/{name}.json\n".encode() + data
        linked[path] = data
    return linked


class _Schemas:
    def __init__(self) -> None:
        self._hints = yaml.safe_load(Path(__file__).with_name("schema_hints.yaml").read_bytes())

    def game(self) -> Schema:
        field = self._keys("field", FIELD_KEYS, type={"enum": list(FIELD_TYPES)})
        fields = _each({"anyOf": [field, {"type": "string"}]})
        setting = {"anyOf": [self._keys("rule", ["accept"]), _SCALAR]}
        checks = self._keys("checks", CHECK_NAMES, **dict.fromkeys(CHECK_NAMES, setting))
        # A part also answers to its usual headings, so other keys may be right too.
        columns = self._keys("columns", COLUMN_KEYS) | {"additionalProperties": True}
        own_keys = {key: None for kind in KINDS.values() for key in kind.keys}
        component = self._keys(
            "component",
            (*COMPONENT_KEYS, *own_keys),
            kind={"enum": list(KINDS)},
            size={"examples": list(PIECE_SIZES)},
            stock={"examples": list(STOCKS)},
            shape={"enum": list(SHAPES)},
            fields=fields,
            columns=columns,
            checks=checks,
            symbols=_each(
                {"anyOf": [self._keys("key", SYMBOL_KEYS), {"type": ["string", "null"]}]}
            ),
            keywords=_each(
                {"anyOf": [self._keys("key", KEYWORD_KEYS), {"type": ["string", "null"]}]}
            ),
        )
        table = self._keys("component", TABLE_KEYS, fields=fields, columns=columns)
        printing = {k: {"enum": p.choices} for k, p in PRINT_KEYS.items() if isinstance(p, Choice)}
        game = self._keys(
            "game",
            GAME_KEYS,
            format={"const": FORMAT},
            components=_each(component),
            tables=_each({"anyOf": [table, {"type": ["string", "array"]}]}),
            rules={"anyOf": [self.rules(), {"type": "string"}]},
            print=self._keys(
                "print", PRINT_KEYS, paper={"examples": list(PAPER_SIZES)}, **printing
            ),
            checks=checks,
        )
        return game | {"required": ["format", "title", "components"]}

    def rules(self) -> Schema:
        rule = self._keys("rule", RULE_KEYS, level={"enum": ["error", "warning"]})
        return {
            "type": "array",
            "items": rule | {"anyOf": [{"required": [k]} for k in ("expect", "let")]},
        }

    def template(self) -> Schema:
        draw = {"type": "array", "items": {"$ref": "#/definitions/element"}}
        part = {"anyOf": [draw, self._keys("key", PART_KEYS, draw=draw)]}
        shared: Schema = {
            "background": {"allOf": [_PAINT]},
            "draw": draw,
            "parts": _each(part),
            "styles": _each(self._keys("key", style_keys())),
        }
        elements = {}
        for name, kind in ELEMENTS.items():
            properties = {key: _value(prop) for key, prop in {**COMMON, **kind.properties}.items()}
            keys = [*properties, *STRUCTURE_KEYS, *["draw"] * kind.has_children]
            whole = self._keys("key", keys, draw=draw, **properties)
            elements[name] = {"anyOf": [whole, {"type": ["string", "number"]}]}
        low_ink = {
            "anyOf": [self._keys("template", LOW_INK_KEYS, **shared), {"enum": ["own", "auto"]}]
        }
        element = self._keys("element", elements, **elements) | {"maxProperties": 1}
        template = self._keys("template", TEMPLATE_KEYS, low_ink=low_ink, **shared)
        paint = {"anyOf": [self._keys("gradient", GRADIENT_KEYS), _SCALAR]}
        return template | {"definitions": {"element": element, "paint": paint}}

    def _keys(self, group: str, keys: Iterable[str], /, **details: Schema) -> Schema:
        hints = self._hints.get(group, {})
        properties = {
            key: ({"description": hints[key]} if key in hints else {}) | details.get(key, {})
            for key in keys
        }
        return {"type": ["object", "null"], "properties": properties, "additionalProperties": False}


def _each(schema: Schema) -> Schema:
    return {"type": ["object", "null"], "additionalProperties": schema}


def _value(prop: Property) -> Schema:
    """Any value may be an expression, so only choices and gradients are checked before a build."""
    if isinstance(prop.parse, Choice):
        return {"anyOf": [{"enum": prop.parse.choices}, _EXPRESSION]}
    # Beside a bare $ref, an editor would pass over the key's description.
    return {"allOf": [_PAINT]} if prop.parse is paint_spec else {}
