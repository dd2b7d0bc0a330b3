import base64
import io
import json
import random
import re
from html.parser import HTMLParser

import pytest
from markdown_it import MarkdownIt
from PIL import Image

from support import page_texts, run

GAME = """
    values: {hand: 2}
    components:
      cards: {template: card, rows: cards.yaml}
    figures:
      Mean cost: cards.mean("cost")
    rules:
      - {rule: Nothing is dear, each: cards, expect: cost <= 5}
"""
CARD = 'draw: [{text: {box: [5, 5, 50, 60], value: "{{ name }} costs {{ cost }}", markup: no}}]'
FIREBALL = {"name": "Fireball", "count": 3, "cost": 4}
JAB = {"name": "Jab", "cost": 0}
MARKUP = "<script>x</script> **a** [b](c) `d` &amp;"


@pytest.fixture
def deck(game):
    run("printed", game.game(GAME).template(CARD).rows([FIREBALL, JAB]).path)
    return game


class Page(HTMLParser):
    def __init__(self, markup):
        super().__init__()
        self.tags, self.text = set(), ""
        self.feed(markup)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)

    def handle_data(self, data):
        self.text += data


def test_the_terminal(deck):
    assert run("diff", deck.path).stdout == "Test: no changes since printed.\n"
    result = run("diff", deck.rows([FIREBALL | {"cost": 3}, JAB | {"name": "Poke"}]).path)
    assert result.exit_code == 0
    assert result.stdout.splitlines() == [
        "Test: changes since printed",
        "",
        "Figures",
        "  Mean cost: 3 -> 2.25",
        "",
        "Cards",
        "  changed  Fireball  (print 3, take out 3)",
        "      cost: 4 -> 3",
        "  renamed  Poke, was Jab  (print 1, take out 1)",
        "",
        "Print 4 pieces. Take out 4 pieces.",
    ]


@pytest.mark.parametrize(
    ("texts", "lines"),
    [
        (["Same", "To begin with, you draw 6 cards, and then you play one."],
         ["front: ...with, you draw 5 cards, and then... -> ...with, you draw 6 cards, and then..."]),
        (["To begin with, you draw 5 cards, and then you play one.", "Same"], []),
        (["Same", "To begin with, you draw 5 cards, and then you play one.", *"ABCDEF"],
         [*(f"front: (none) -> {letter}" for letter in "ABCD"), "and: 2 more texts"]),
    ],
    ids=["reworded", "moved", "added"],
)  # fmt: skip
def test_where_no_field_changed_the_words_that_did_are_given(game, texts, lines):
    def draw(texts):
        boxes = ({"box": [5, 5 + 9 * n, 53, 9], "value": t, "size": 7} for n, t in enumerate(texts))
        return game.template(json.dumps({"draw": [{"text": box} for box in boxes]})).path

    run("printed", draw(["Same", "To begin with, you draw 5 cards, and then you play one."]))
    told = [line.strip() for line in run("diff", draw(texts)).stdout.splitlines()[3:-2]]
    assert told == ["changed  One, looks different  (print 1, take out 1)", *lines]


def test_set_applies_to_the_new_version_only(deck):
    result = run(
        "diff", deck.path, "--since", deck.path, "--set", "cards.fireball.cost=3", "--json"
    )
    assert json.loads(result.stdout)["changes"] == [
        {"component": "cards", "id": "fireball", "change": "changed", "fields": {"cost": [4, 3]}, "print": 3, "discard": 3}
    ]  # fmt: skip


def test_a_rule_that_now_fails_is_reported_and_is_an_error(deck):
    result = run("diff", deck.rows([FIREBALL | {"cost": 6}, JAB]).path)
    assert result.exit_code == 1
    assert "now fails  Nothing is dear" in result.stdout
    assert "cost: 4 -> 6" in result.stdout
    assert result.stderr.startswith("cards.yaml:1:")


def test_patch_notes_keep_text_as_text(deck):
    deck.rows([FIREBALL | {"cost": 3}, JAB, {"name": MARKUP, "cost": 1}])
    notes = run("diff", deck.path, "--markdown").stdout
    assert "- Changed: **Fireball** (print 3, take out 3)\n  - cost: 4 → 3\n" in notes
    page = Page(MarkdownIt().render(notes))
    assert page.tags == {"h1", "h2", "ul", "li", "strong", "p"}
    assert MARKUP in page.text


def test_the_page_holds_each_card_before_and_after(deck):
    deck.rows([FIREBALL | {"cost": 3}, JAB, {"name": MARKUP, "cost": 1}])
    result = run("diff", deck.path, "--html", "--json", "-o", deck.output)
    assert len(json.loads(result.stdout)["changes"]) == 2
    markup = (deck.built / "changes.html").read_text(encoding="utf-8")
    addresses = re.findall(r"url\((.*?)\)", markup)
    pictures = [base64.b64decode(a.removeprefix("data:image/svg+xml;base64,")) for a in addresses]
    labels = [re.search(rb'aria-label="(.*?)"', picture)[1] for picture in pictures]
    assert labels[:2] == [b"Fireball costs 4", b"Fireball costs 3"]
    assert len(labels) == 3
    page = Page(markup)
    assert not page.tags & {"script", "link", "img", "a"}
    assert MARKUP in page.text


def test_a_heavy_face_goes_on_the_page_as_pixels(deck):
    noise = Image.frombytes("RGB", (600, 600), random.Random(1).randbytes(3 * 600 * 600))
    noise.save(deck.path / "noise.png")
    deck.template("background: red\ndraw: [{image: {box: [12, 55, 30, 30], file: noise.png}}]")
    run("diff", deck.path, "--html", "-o", deck.output)
    markup = (deck.built / "changes.html").read_text(encoding="utf-8")
    (data,) = re.findall(r"image/webp;base64,(.*?)\)", markup)
    assert Image.open(io.BytesIO(base64.b64decode(data))).getpixel((300, 300))[0] > 240
    assert len(markup) < (deck.path / "noise.png").stat().st_size / 5


def test_a_file_of_the_users_is_not_overwritten(deck):
    deck.built.mkdir(parents=True)
    (mine := deck.built / "changes.html").write_text("mine")
    assert run("diff", deck.path, "--html", "-o", deck.output).exit_code == 1
    assert mine.read_text() == "mine"


def test_a_row_cannot_steer_the_terminal(deck):
    deck.rows([FIREBALL, JAB | {"note": "\x1b]0;title\x07"}])
    assert "note: (none) -> \\x1b]0;title\\x07" in run("diff", deck.path).stdout


def test_one_table_against_another(game):
    game.write("v1.csv", "name,count\nJab,2\nOrb,1\n").write("v2.csv", "name,count\nOrb,1\nJab,5\n")
    result = run("diff", game.path / "v2.csv", "--since", game.path / "v1.csv", "--json")
    assert [(c["id"], c["print"]) for c in json.loads(result.stdout)["changes"]] == [("jab", 3)]


def test_sorting_a_bare_table_is_no_change(game):
    rows = ["Jab,Quux,1", "Orb,Zorp,2", "Imp,Blee,3"]
    run("printed", game.write("a.csv", "\n".join(["name,type,cost", *rows])).path / "a.csv")
    game.write("a.csv", "\n".join(["name,type,cost", *reversed(rows)]))
    assert "no changes" in run("diff", game.path / "a.csv").stdout


def test_build_since(deck):
    build = "build", deck.path, "--since", "printed", "-o", deck.output
    assert "Nothing to print since printed." in run(*build).stdout
    assert not deck.output.exists()
    result = run(*build, "--set", "cards.fireball.cost=3")
    assert "reprint.pdf  (1 sheet)" in result.stdout
    assert "3 x Fireball (Cards), with cost 4" in result.stdout
    (text,) = page_texts(deck.built / "reprint.pdf")
    assert text.count("costs") == text.count("Fireball costs 3") == 3
    assert "--set cards.fireball.cost=3" in text


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["diff"], "run `punchboard printed`"),
        (["diff", "--since", "nowhere"], "OLD is printed, git:REVISION"),
        (["build", "--since", ""], "nothing is named"),
        (["diff", "--json", "--markdown"], "choose one"),
        (["build", "--since", "printed", "--to", "svg"], "must include pdf"),
    ],
)
def test_wrong_usage(game, arguments, message):
    result = run(*arguments, game.path)
    assert result.exit_code == 2
    assert message in result.stderr
