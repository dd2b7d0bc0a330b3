import json

import pytest

from support import page_texts
from text.typeset import fronts, lines, said, shapes, with_text, word, words

STYLES = {
    "loud": {"font": "Cinzel", "size": 18, "color": "red", "weight": "bold"},
    "up": {"raise": 0.4, "size": "50%"},
    "down": {"raise": -0.2},
    "marked": {"highlight": "yellow", "underline": "blue", "strike": "lime"},
}


def test_words_take_a_style_or_a_colour_and_any_other_name_prints_as_typed(game):
    text = "plain [big [inner]{blue}]{loud}\n[odd]{nothing} \\[kept]{red}"
    (face,) = fronts(with_text(game, text, styles=STYLES))
    assert said(face) == "plain big inner [odd]{nothing} [kept]{red}"
    looks = [(w.points, w.colour, w.font) for w in words(face) if w.text.isalpha()]
    assert looks == [
        (9, (0, 0, 0), "Alegreya Sans-400"),
        (18, (255, 0, 0), "Cinzel-700"),
        (18, (0, 0, 255), "Cinzel-700"),
    ]


def test_styles_nest_only_so_deep_and_the_rest_print_as_typed(game):
    (face,) = fronts(with_text(game, "[" * 9 + "a" + "]{red}" * 9))
    assert said(face) == "[a]{red}"


def test_runs_shrink_together_and_a_large_one_opens_its_line(game):
    texts = "one\n[two]{loud}\nthree", "one\ntwo\nthree", "one [two]{loud} " * 40
    tall, plain, shrunk = fronts(with_text(game, *texts, styles=STYLES, min_size=3))
    assert word(tall, "three").baseline > word(plain, "three").baseline + 3
    assert word(shrunk, "one").points < 9
    assert word(shrunk, "two").points == pytest.approx(2 * word(shrunk, "one").points)


def test_words_are_raised_and_lowered_in_ems_of_the_text(game):
    (face,) = fronts(with_text(game, "x[2]{up} H[3]{down}", styles=STYLES, size="10mm"))
    base = word(face, "x").baseline
    assert [word(face, n).baseline - base for n in "23"] == pytest.approx([-4, 2])


def test_lines_and_highlights_run_unbroken_along_their_words(game):
    (face,) = fronts(with_text(game, "a [two words]{marked} z", styles=STYLES, size=14))
    first, last = word(face, "two"), word(face, "words")
    (ground,), (under,), (through,) = (
        shapes(face, colour) for colour in ((255, 255, 0), (0, 0, 255), (0, 255, 0))
    )
    assert (under.x, under.right) == pytest.approx((first.x, last.right))
    assert ground.y < through.y < first.baseline < under.y < ground.bottom


def test_a_styled_word_keeps_its_place_in_right_to_left_text(game):
    plain, styled = fronts(with_text(game, "אחת שתיים שלוש", "אחת [שתיים]{red} שלוש"))

    def inked(face):
        return [(w.text, round(w.x, 3)) for w in words(face) if w.text.strip()]

    assert inked(styled) == inked(plain)
    assert [w.text for w in words(styled) if w.colour == (255, 0, 0) and w.text != " "] == ["םייתש"]


def test_tables_and_rule_books_take_styles_too(game):
    game.game("""
        components:
          cards: {template: card}
          book: {kind: booklet, text: book.md, template: page}
    """)
    table = {"table": {"box": [5, 5, 50, 20], "rows": [["a [cell]{loud}"]]}}
    game.template(json.dumps({"styles": STYLES, "draw": [table]}))
    game.template(json.dumps({"styles": STYLES, "margin": 10}), "page")
    game.write("book.md", "A [line]{loud} and `[code]{loud}`.")
    assert word(fronts(game)[0], "cell").font == "Cinzel-700"
    page = fronts(game, "book")[0]
    assert word(page, "line").colour == (255, 0, 0)
    assert said(page) == "A line and [code]{loud}."


def test_without_the_new_keys_everything_prints_as_typed(game):
    text = '{W} <u>Flying</u> "quotes"\n- item\n1. first'
    assert lines(fronts(with_text(game, text))[0]) == text.split("\n")


def test_a_search_finds_the_spaces_between_styled_runs(game):
    with_text(game, "*one* **two** [three]{loud} *four*", styles=STYLES)
    assert "one two three four" in page_texts(game.pdf())[0]


def test_a_border_counts_for_the_contrast_of_every_run(game):
    keys = {"size": 16, "color": "white", "stroke": "black"}
    assert with_text(game, "one [two]{yellow} three", **keys).problems() == []
