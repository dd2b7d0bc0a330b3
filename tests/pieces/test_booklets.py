import re

import pytest

from support import page_texts, pages

BOOK = """
    values: {hand: 5}
    components:
      cards: {template: card, rows: cards.yaml}
      pin: {kind: part, title: Split pin, count: 2}
      book: {kind: booklet, text: book.md%s}
"""


def book(game, text, keys=""):
    return game.game(BOOK % keys).write("book.md", text)


def read(game, **options):
    game.build(to="pdf", **options)
    return page_texts(game.built / "booklets/book.pdf")


def test_a_balance_change_reaches_the_rule_book(game):
    book(
        game,
        "Deal **{{ hand }}** of {{ cards.total }}.\n\n{% for p in parts %}\n- {{ p.title }}: {{ p.count }}\n{% endfor %}",
    )
    game.rows("- count: 7")
    first = read(game)[0]
    assert all(words in first for words in ("Deal 5 of 7.", "Cards: 7", "Split pin: 2"))
    game.rows("- count: 9")
    assert "Deal 5 of 9." in read(game)[0]


def test_text_flows_over_pages_and_nothing_is_lost(game):
    words = [f"w{n}" for n in range(1500)]
    paragraphs = [" ".join(words[at : at + 50]) for at in range(0, 1500, 50)]
    marks = ["", "- ", "> ", "1. ", "### "]
    texts = read(book(game, "\n\n".join(marks[n % 5] + text for n, text in enumerate(paragraphs))))
    assert len(texts) % 4 == 0
    assert sum("w" in text for text in texts) > 2
    assert re.findall(r"w\d+", " ".join(texts)) == words
    for page in pages(game.built / "booklets/book.pdf", 50)[:3]:
        left, top, right, _ = page.bounds()
        assert left > 10 and top > 11 and right < 127 - 10


@pytest.mark.parametrize("lines", range(24, 34, 3))
def test_a_heading_stays_with_what_follows_it(game, lines):
    texts = read(book(game, "line\n\n" * lines + "## Heading\n\nAfter"))
    assert any("Heading After" in text for text in texts)


def test_a_long_table_repeats_its_header(game):
    texts = read(
        book(game, "| Name | Cost |\n|---|--:|\n" + "".join(f"| r{n} | {n} |\n" for n in range(50)))
    )
    assert "Name Cost r0 0" in texts[0]
    assert "Name Cost r" in texts[1]


def test_the_sheets_fold_into_a_booklet_that_reads_in_order(game):
    game.template("draw: [text: {box: [9, 9, 50, 9], value: page1}]", "cover")
    book(game, "\n\n---\n\n".join(f"page{n}" for n in range(2, 9)), ", cover: cover")

    def spreads(**options):
        game.build(only="book", **options)
        return [
            [int(n) for n in re.findall(r"page(\d)", text)]
            for text in page_texts(game.built / "selection.pdf")
        ]

    assert spreads() == [[8, 1], [2, 7], [6, 3], [4, 5]]
    assert spreads(layout="fronts") == [[1, 2], [3, 4], [5, 6], [7, 8]]


@pytest.mark.parametrize("flip", ["long", "short"])
def test_page_two_is_behind_page_one_and_the_same_way_up(game, flip):
    game.template(
        """
        margin: 12
        draw: [rect: {when: piece.page < 3, box: [0, 0, 100%, 10], fill: red}]
    """,
        "page",
    )
    book(game, "Text", ", template: page").build(only="book", flip=flip)
    front, back = (page.mask((255, 0, 0)) for page in pages(game.built / "selection.pdf", 50.8))
    assert (
        (front & (back[:, ::-1] if flip == "long" else back[::-1])).sum() > 0.85 * front.sum() > 0
    )


def test_pictures_show_the_real_pieces_and_diagrams(game):
    game.template("background: red").template("background: blue", "plan")
    book(game, '![A card](piece:cards/one "40") ![A plan](template:plan "30x20")')
    assert "A card A plan" in read(game)[0]
    page = pages(game.built / "booklets/book.pdf", 127)[0]
    for colour, size in (((255, 0, 0), (40 * 63.5 / 88.9, 40)), ((0, 0, 255), (30, 20))):
        left, top, right, bottom = page.bounds(colour)
        assert (right - left, bottom - top) == pytest.approx(size, abs=0.7)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            "a\n\nDeal {{ hnad }}",
            "book.md:3:6: error: nothing is called 'hnad'; did you mean 'hand'?",
        ),
        ("a\n\n{{ hand }} {{ hand / 0 }}", "book.md:3:12: error: cannot divide"),
        ("a\n\n{% if %}", "book.md:3:1: error: cannot read the expression"),
        (
            "{% for n in range(9) %}\n{{ n }}\n\n{% endfor %}\n\nA :fyre:",
            "book.md:6:1: error: there is no icon 'fyre'",
        ),
        ("![](piece:cards/on)", "book.md:1:1: error: cards has no piece 'on'; did you mean 'one'?"),
        ("![](https://example.invalid/a.png)", "cannot come from the network"),
        ('![](template:card "50x300")', "a page has room for"),
        ("W" * 90, "the text does not fit"),
    ],
)
def test_a_fault_in_the_text_is_located(game, text, message):
    assert message in book(game, text).error()
