"""The frozen games leave no key out, so that no key can be dropped unnoticed."""

import json
from pathlib import Path

import pytest
import yaml

from punchboard.exporters.names import TARGETS
from punchboard.exporters.products import PRODUCT_KEYS
from punchboard.exporters.registry import target_named
from punchboard.layout.common import COMMON
from punchboard.read.translations import ENTRY_KEYS
from punchboard.template.book_styles import BOOK_STYLES
from punchboard.template.compiler import STRUCTURE_KEYS, style_keys
from support import run

# Each of these has one of several values, and a game has only one `print`.
SETTINGS = {"layout", "flip"}


def documents(pattern):
    paths = sorted(Path(__file__).parent.glob(f"*/{pattern}"))
    return [yaml.safe_load(path.read_bytes()) for path in paths]


def word(key, siblings):
    """A key is told from others of its name by the keys beside it."""
    is_common = "box" in siblings and key in (*COMMON, *STRUCTURE_KEYS)
    return key, "any element" if is_common else " ".join(sorted(siblings - COMMON.keys()))


def branches(schema, root):
    if "$ref" in schema:
        schema = root["definitions"][schema["$ref"].rpartition("/")[2]]
    yield schema
    for branch in (*schema.get("anyOf", ()), *schema.get("allOf", ())):
        yield from branches(branch, root)


def offered(schema, name=""):
    """Every key and every choice in a schema."""
    properties = schema.get("properties", {})
    if list(properties) == style_keys():  # These are the elements' keys over again.
        return
    yield from ((name, choice) for choice in schema.get("enum", ()) if name not in SETTINGS)
    for key, inner in properties.items():
        yield word(key, properties.keys())
        yield from offered(inner, key)
    others = [schema.get("items"), schema.get("additionalProperties")]
    others += [*schema.get("anyOf", ()), *schema.get("definitions", {}).values()]
    for inner in others:
        if isinstance(inner, dict):
            yield from offered(inner, name)


def used(value, schema, root, name=""):
    for branch in branches(schema, root):
        properties = branch.get("properties", {})
        if isinstance(value, dict):
            for key, child in value.items():
                yield word(key, properties.keys())
                inner = properties.get(key, branch.get("additionalProperties"))
                if isinstance(inner, dict):
                    yield from used(child, inner, root, key)
        elif isinstance(value, list):
            for child in value:
                yield from used(child, branch.get("items", {}), root, name)
        elif value in branch.get("enum", ()):
            yield name, value


def test_every_key_and_choice_of_the_schemas_is_used():
    wanted, found = set(), set()
    for name, pattern in (
        ("game", "game.yaml"),
        ("rules", "rules.yaml"),
        ("template", "templates/*.yaml"),
    ):
        schema = json.loads(run("schema", name).stdout)
        wanted |= set(offered(schema))
        for document in documents(pattern):
            found |= set(used(document, schema, schema))
    assert len(wanted) > 400
    assert wanted - found == set()


@pytest.mark.parametrize("name", TARGETS)
def test_every_key_of_an_export_is_used(name):
    games, target = documents("game.yaml"), target_named(name)
    exports = [game.get("export", {}).get(name, ()) for game in games]
    assert {key for export in exports for key in export} == set(target.game_keys)
    choices = [c.get("export", {}).get(name) for g in games for c in g["components"].values()]
    keys = {key for choice in choices if isinstance(choice, dict) for key in choice}
    assert keys == set(target.component_keys)


def test_every_key_of_a_product_a_translation_and_a_books_styles_is_used():
    games = documents("game.yaml")
    exports = [target for game in games for target in game.get("export", {}).values()]
    products = [product for target in exports for product in target.get("products", {}).values()]
    assert {key for product in products for key in product} == set(PRODUCT_KEYS)
    entries = [entry for file in documents("translations/*.yaml") for entry in file]
    assert {key for entry in entries for key in entry} == set(ENTRY_KEYS)
    styles = {name for file in documents("templates/*.yaml") for name in file.get("styles", ())}
    assert styles >= set(BOOK_STYLES)
