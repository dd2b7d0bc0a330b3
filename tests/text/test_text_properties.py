"""What holds for any rules text. PUNCHBOARD_TEXT_SEEDS=200 tries that many decks."""

import json
import os
import re
import shutil
from random import Random

import pypdfium2
import pytest

import punchboard
from punchboard.write.pdf.document import PdfPage, write_pdf
from support import pages, tree
from text.typeset import VOCABULARY, fronts

SEEDS = range(int(os.environ.get("PUNCHBOARD_TEXT_SEEDS", "2")))
CARDS = 24
WORDS = """
    a of it draw card jump gypsy quickly opponent battlefield simultaneously difficult 3 12 +1
    affliction counterattack Wyvern don't unquestionably reshuffle player's été
""".split()  # noqa: SIM905
STYLES = {
    "big": {"size": "160%", "font": "Cinzel"},
    "small": {"size": "70%", "color": "teal"},
    "up": {"raise": 0.4, "size": "70%"},
    "down": {"raise": -0.3},
    "marked": {"highlight": "orange", "underline": True},
    "gone": {"strike": True, "font": "Libre Baskerville"},
}
SYMBOLS = ["{F}", "{W}{W}", "(ATK)", ":heart:"]
BLUR_MM = 0.2  # a pixel and a half, by which the renderer softens and shifts a letter
BLEED_MM = 3.175


def some_text(chance, symbols):
    """As it is typed, and the words that it should print."""
    paragraphs, printed = [], []
    for _ in range(chance.randint(1, 3)):
        typed = []
        for _ in range(chance.randint(1, 5)):
            plain = " ".join(chance.choices(WORDS, k=chance.randint(1, 3))) + chance.choice(" ,.")
            form = chance.choice(["%s", "%s", "**%s**", "*%s*", *(f"[%s]{{{s}}}" for s in STYLES)])
            typed.append(form % plain.strip())
            printed += plain.split()
            if chance.random() < 0.3:
                typed.append(chance.choice(symbols))
        paragraphs.append(chance.choice(["", "", "- "]) + " ".join(typed))
    return "\n".join(paragraphs), printed


def some_row(chance, symbols):
    x, y, width, height = box = [6, 8, chance.randint(30, 51), chance.randint(50, 72)]
    avoid = [
        [
            x + chance.randint(-3, width - 5),
            y + chance.randint(-3, height - 5),
            chance.randint(4, 16),
            chance.randint(3, 12),
        ]
        for _ in range(chance.randint(0, 3))
    ]
    (text, printed), (flavour, more) = some_text(chance, symbols), some_text(chance, symbols)
    flavour = re.sub("(?m)^- ", "", flavour)
    has_flavour = chance.random() < 0.4
    keys = {
        "value": text,
        "flavour": flavour * has_flavour,
        "box": box,
        "avoid": avoid,
        "size": chance.randint(8, 16),
        "align": chance.choice(["left", "center", "right", "justify"]),
        "valign": chance.choice(["top", "middle", "bottom"]),
        "line_height": chance.choice([1.1, 1.2, 1.5]),
        "paragraph_gap": chance.choice([0, 0.5]),
        "hyphenate": chance.random() < 0.5,
        "even_lines": chance.random() < 0.5,
        "min_size": 3,
        "lists": True,
    }
    return keys, printed + more * has_flavour


def some_deck(game, seed, symbols):
    """Each card's keys and words, and a PDF with a page for each."""
    chance = Random(seed)
    cards = [some_row(chance, symbols) for _ in range(CARDS)]
    draw = [{"text": {"when": f"n == {n}", **keys}} for n, (keys, _) in enumerate(cards)]
    game.game(VOCABULARY).rows([{"name": f"c{n}", "n": n} for n in range(CARDS)])
    game.template(json.dumps({"styles": STYLES, "draw": draw}))
    return cards, write_pdf([PdfPage(face) for face in fronts(game)], "")


def inside(raster, box, margin):
    x, y, width, height = box
    edges = y - margin, y + height + margin, x - margin, x + width + margin
    top, bottom, left, right = (round((edge + BLEED_MM) * raster.scale) for edge in edges)
    return raster.pixels[top:bottom, left:right]


@pytest.mark.parametrize("seed", SEEDS)
def test_no_ink_enters_an_avoided_box_or_leaves_its_own(game, seed):
    cards, pdf = some_deck(game, seed, [*SYMBOLS, "{2}"])
    for (keys, _), raster in zip(cards, pages(pdf, 200), strict=True):
        assert not raster.is_blank
        for box in keys["avoid"]:
            assert inside(raster, box, 0).min() == 255, keys
        inside(raster, keys["box"], BLUR_MM)[:] = 255
        assert raster.is_blank, keys


@pytest.mark.parametrize("seed", SEEDS)
def test_every_word_typed_is_in_the_pdf_once_and_in_order(game, seed):
    cards, pdf = some_deck(game, seed + 1000, SYMBOLS)
    with pypdfium2.PdfDocument(pdf) as document:
        for (keys, printed), page in zip(cards, document, strict=True):
            # The reader marks a hyphen at the end of a line with U+FFFE.
            text = re.sub(r"\ufffe|-\r\n|•", "", page.get_textpage().get_text_range())
            assert text.split() == printed, keys


GAME = """
symbols:
  "{F}": {icon: %(icon)s, color: %(colour)s}
  "{#}": {part: generic}
  %(symbol)s
keywords:
  Flying: {reminder: %(reminder)s}
  %(keyword)s
language: %(language)s
components:
  cards: {template: card, rows: cards.yaml}
  book: {kind: booklet, text: book.md, size: [100, 140]}
"""
CARD = """
styles: {keyword: {color: %(style)s}}
parts: {generic: [circle: {fill: %(disc)s}, text: {value: "{{ number }}", align: center}]}
draw:
  - pips: {box: [5, 5, 50, 6], value: "{{ cost }}"}
  - text: {box: [5, 15, 50, 18], value: "{{ text }}", size: 14, min_size: 5, uniform: yes, quotes: curly}
  - text: {box: [5, 40, 50, 18], value: "Flying. {{ piece.number }}/{{ piece.total }}"}
"""
ROWS = """
%(first)s
- {name: Ant, cost: 2F, text: 'Flying. "Go" {F}'}
- {name: Bee, cost: 1, text: "Swift. Pay {3} and {W}."}
- {name: Cat, cost: F, text: "%(longest)s", count: %(count)s}
"""
BOOK = (
    "Pay {F} or {W}. Swift.\n\n{% for k in game.keywords.values() %}{{ k.reminder }} {% endfor %}"
)
CHOICES = {
    "icon": ["fire", "flash"], "colour": ["red", "green"], "disc": ["silver", "gold"],
    "symbol": ["", '"{W}": {icon: water}'], "reminder": ["It flies.", "Only flyers block it."],
    "keyword": ["", "Swift: At once."], "style": ["navy", "maroon"], "language": ["en", "de"],
    "longest": ["Scratch and bite. " * 9, "Scratch and bite. " * 14, "Purr."], "count": [1, 0],
    "first": ["", "- {name: Ape, cost: 1, text: Climb.}"],
}  # fmt: skip


def rebuilt(game, turns):
    state = {name: choices[turns[name] % len(choices)] for name, choices in CHOICES.items()}
    game.game(GAME % state).template(CARD % state).rows(ROWS % state).write("book.md", BOOK)
    fresh = game.output.with_name("fresh")
    shutil.rmtree(fresh, ignore_errors=True)
    again, new = (punchboard.build(game.path, to, to="pdf") for to in (game.output, fresh))
    assert again.problems == new.problems, turns
    assert tree(again.folder) == tree(new.folder), turns
    return tree(new.folder)


@pytest.mark.slow
@pytest.mark.parametrize("seed", SEEDS[::2])
def test_a_rebuild_after_any_change_of_words_equals_a_fresh_build(game, seed):
    edits = Random(seed).sample(sorted(CHOICES.keys() - {"count"}), len(CHOICES) - 1)
    turns = dict.fromkeys(CHOICES, 0)
    before = rebuilt(game, turns)
    for edit in [*edits, "count", "count", "longest"]:
        turns[edit] += 1
        before, earlier = rebuilt(game, turns), before
        assert before != earlier, edit
