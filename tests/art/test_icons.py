import json

import pytest

import punchboard
from support import ROOT, page_texts, run

SET = {
    "prefix": "gi",
    "width": 10,
    "height": 10,
    "info": {
        "name": "Test Icons",
        "author": {"name": "The test suite"},
        "license": {"title": "CC BY 3.0", "spdx": "CC-BY-3.0"},
    },
    "icons": {
        "post": {"body": '<path fill="currentColor" d="M0 0h2v10H0z"/>'},
        "unused": {"body": ""},
    },
    "aliases": {
        "beam": {"parent": "post", "rotate": 1},
        "far-post": {"parent": "post", "hFlip": True},
    },
}
SQUARE = '<svg viewBox="0 0 1 1"><rect width="1" height="1"/></svg>'


def showing(game, name):
    return game.template(f"draw: [icon: {{box: [10, 10, 40, 40], color: red, name: '{name}'}}]")


@pytest.mark.parametrize(
    ("name", "bounds"),
    [("post", (10, 10, 18, 50)), ("gi:beam", (10, 10, 50, 18)), ("gi-far-post", (42, 10, 50, 50))],
)
def test_an_iconify_set_is_read_with_its_aliases(game, name, bounds):
    face = showing(game.write("icons/gi.json", json.dumps(SET)), name).face()
    assert face.bounds((255, 0, 0)) == pytest.approx(bounds, abs=0.15)


def test_credits_are_written_for_the_icons_in_use_whose_licence_asks(game):
    game.write("icons/gi.json", json.dumps(SET)).write("icons/pack/a/gem.svg", SQUARE)
    game.write("icons/pack/license.txt", "Please credit the pack.")
    credits = game.built / "credits.txt"
    showing(game, "post").build()
    assert credits.read_text() == "Icons: post\nTest Icons\nBy The test suite\nLicence: CC BY 3.0\n"
    showing(game, "gem").build()
    assert credits.read_text() == "Icons: gem\nFrom icons/pack/a:\nPlease credit the pack.\n"
    showing(game, "fire").build()
    assert not credits.exists()


@pytest.mark.parametrize(
    ("text", "message"), [("{", "icons/gi.json:1:2: error"), ("[]", "not an Iconify set")]
)
def test_a_broken_set_is_located(game, text, message):
    assert message in showing(game.write("icons/gi.json", text), "fire").error()


def test_the_icons_command_finds_and_draws_them(game, tmp_path):
    assert run("icons", "sword").stdout.split()[:2] == ["sword", "sword-cross"]
    assert run("icons", "attack").stdout == "sword\n"
    misspelt = run("icons", "sheild")
    assert "shield" in misspelt.stdout.split()
    assert "No icon has 'sheild'" in misspelt.stderr
    assert run("icons", "zzzzzz").exit_code == 1
    game.write("icons/laser-sword.svg", SQUARE)
    assert (
        run("icons", "sword", "laser", "--game", game.path, "-o", tmp_path).stdout
        == "laser-sword\n"
    )
    assert page_texts(tmp_path / "icons.pdf") == ["laser-sword"]


def test_the_ready_templates_print_cleanly_with_all_their_fields_or_none(tmp_path):
    result = punchboard.build(ROOT / "tests/fixtures/ready", tmp_path, to="pdf", strict=True)
    text = " ".join(page_texts(result.folder / "print.pdf"))
    for words in ("Ambush", "FLASH FLOOD", "Feeds three workers", "Poison", "Forest", "Wolf"):
        assert words in text
