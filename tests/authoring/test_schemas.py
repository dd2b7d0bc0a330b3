import json

import jsonschema
import pytest
import yaml

from support import ROOT, run


def validator(name):
    schema = json.loads(run("schema", name).stdout)
    jsonschema.Draft7Validator.check_schema(schema)
    return jsonschema.Draft7Validator(schema)


@pytest.mark.parametrize(
    ("name", "patterns"),
    [
        ("game", ["content/*/game.yaml", "tests/fixtures/*/game.yaml"]),
        ("rules", ["content/*/rules.yaml"]),
        (
            "template",
            [
                "templates/**/*.yaml",
                "content/*/templates/*.yaml",
                "tests/fixtures/*/templates/*.yaml",
            ],
        ),
    ],
)
def test_every_file_that_we_ship_fits_its_schema(name, patterns):
    check = validator(name)
    paths = [path for pattern in patterns for path in ROOT.glob(pattern)]
    assert len(paths) >= 4
    for path in paths:
        document = json.loads(json.dumps(yaml.load(path.read_bytes(), yaml.CSafeLoader)))
        assert not [error.message[-200:] for error in check.iter_errors(document)], path


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("game", "{format: 1, title: A, components: {a: {templte: b}}}"),
        ("game", "{format: 1, title: A, components: {a: {kind: crad}}}"),
        ("rules", "[{rule: A}]"),
        ("game", "{format: 1, title: A, components: {}, checks: {margin: {acept: b}}}"),
        ("template", "draw: [rekt: {}]"),
        ("template", "background: {liner: [red, blue]}"),
        ("template", "draw: [group: {draw: [text: {value: a, align: centre}]}]"),
    ],
)
def test_a_slip_does_not(name, text):
    assert not validator(name).is_valid(yaml.safe_load(text))


def test_a_new_games_files_link_to_the_schemas_beside_them(tmp_path):
    assert run("new", tmp_path / "mine").exit_code == 0
    for name, title in (("game.yaml", "game"), ("templates/card.yaml", "template")):
        path = tmp_path / "mine" / name
        link = path.read_text().splitlines()[0].removeprefix("# yaml-language-server: $schema=")
        assert json.loads((path.parent / link).read_text())["title"] == f"Punchboard {title}"
