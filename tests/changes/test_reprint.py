import re

import numpy as np
import pytest

import punchboard
from support import page_texts, pages, tree

BOARD = """
    background: ivory
    draw:
      - circle: {box: [20, 20, 30, 30], fill: red}
      - text: {box: [340, 340, 50, 20], value: Gaol, size: 20}
      - rect: {box: [10, 100, 380, 6], fill: green}
"""


def reprint(game, old, **options):
    game.build(since=old, **options)
    return page_texts(game.built / "reprint.pdf")


def test_from_two_copies_to_five_prints_three_with_their_backs(deck, keep, edit):
    deck.game("components: {cards: {template: card, back: back, rows: cards.yaml, spares: yes}}")
    old = keep(deck.template("draw: [{text: {box: [5, 5, 50, 9], value: Reverse}}]", "back"))
    edit(deck, "count: 2", "count: 5")
    front, back = reprint(deck, old)
    assert (front.count("Jab"), front.count("Cost"), back.count("Reverse")) == (3, 3, 3)
    assert "Take out" not in (deck.built / "reprint.txt").read_text()


def test_the_list_names_old_cards_as_they_look(deck, keep, edit):
    old = keep(deck)
    for before, after in (("cost: 4", "cost: 3"), ("Jab", "Poke"), ("Wall,", "Wall, count: 0,")):
        edit(deck, before, after)
    deck.build(since=old)
    assert (deck.built / "reprint.txt").read_text().splitlines()[-4:] == [
        "Take out of the box:",
        "  3 x Fireball (Cards), with cost 4",
        "  2 x Jab (Cards)",
        "  1 x Wall (Cards)",
    ]


def test_the_list_tells_namesakes_apart(deck, keep):
    rows = [{"name": "Fire", "cost": cost, "note": "same"} for cost in (1, 2, 3)]
    old = keep(deck.rows(rows))
    advice = deck.rows(rows[::2]).build(since=old).advice
    assert advice.endswith("Take out of the box:\n  1 x Fire [fire-2] (Cards), with cost 2")


def test_the_list_gives_what_was_edited_however_much_tells_namesakes_apart(deck, keep):
    deck.game("components: {cards: {template: card, rows: cards.yaml, derive: {cost: 0, sale: cost}}}")  # fmt: skip
    rows = [{"id": f"f{n}", "name": "Fire", "a": n, "b": n, "c": n, "cost": n} for n in (1, 2)]
    old = keep(deck.rows(rows))
    advice = deck.rows([rows[0] | {"cost": 7}, rows[1]]).build(since=old).advice
    assert advice.endswith("1 x Fire [f1] (Cards), with a 1, b 1, c 1, cost 1")


def test_a_reprint_and_a_full_build_leave_each_other_alone(deck, keep, edit):
    old = keep(deck)
    deck.build()
    full = tree(deck.built)
    edit(deck, "cost: 4", "cost: 3")
    deck.build(since=old)
    extra = {name: data for name, data in tree(deck.built).items() if name not in full}
    assert sorted(extra) == ["reprint.pdf", "reprint.txt"]
    assert tree(deck.built) == full | extra
    deck.build()
    assert extra.items() <= tree(deck.built).items()


def test_nothing_to_print_leaves_no_old_reprint(deck, keep, edit):
    old = keep(deck)
    edit(deck, "count: 3", "count: 4")
    assert deck.build(since=old).sheets == 1
    edit(deck, "count: 4", "count: 2")
    assert "Nothing to print" in deck.build(since=old).advice
    assert list(tree(deck.built)) == ["reprint.txt"]
    assert deck.build(since=deck.path).files == ()
    assert not tree(deck.built)


def test_a_failing_rule_stops_a_reprint_but_not_in_the_old_version(deck, keep, edit):
    edit(deck, "title:", "rules: [{expect: cards.total == 7}]\ntitle:", "game.yaml")
    old = keep(deck)
    with pytest.raises(punchboard.GameError):
        deck.build(since=old)
    edit(deck, "count: 3", "count: 4")
    built = deck.build(since=old)
    assert built.sheets == 1
    assert not [problem for problem in built.problems if "old version" in problem.message]


def test_only_narrows_a_reprint(deck, keep, edit):
    old = keep(deck)
    edit(deck, "Cost", "Price", "templates/card.yaml")
    (text,) = reprint(deck, old, only="cards:jab")
    assert text.count("Price") == text.count("Jab") == 2
    assert "Fireball" not in (deck.built / "reprint.txt").read_text()


def test_a_back_that_is_not_printed_needs_no_reprint(deck, keep):
    deck.game("components: {cards: {template: card, back: back, rows: cards.yaml}}")
    old = keep(deck.template("background: red", "back"))
    deck.template("background: blue", "back")
    assert [deck.build(since=old, layout=way).sheets for way in ("fronts", "duplex")] == [0, 1]


def tiles(pdf):
    """Each sheet's pixels by its name, less the margin that holds its label."""
    found = {}
    for text, page in zip(page_texts(pdf), pages(pdf, dpi=40), strict=True):
        is_art = np.ptp(page.pixels, axis=2) > 8
        (top, bottom), (left, right) = (np.flatnonzero(is_art.any(axis=a))[[0, -1]] for a in (1, 0))
        found[re.search(r"Board (\w\d)", text)[1]] = page.pixels[top:bottom, left:right].tobytes()
    return found


@pytest.mark.parametrize(
    ("before", "after", "sheets"),
    [
        ("red", "blue", 1),
        ("Gaol", "Jail", 1),
        ("green", "navy", 3),
        ("20, 20, 30", "20, 350, 30", 2),
        ("ivory", "linen", 6),
    ],
)
def test_a_board_is_reprinted_only_in_the_sheets_that_changed(
    game, keep, edit, before, after, sheets
):
    game.game("components: {board: {kind: board, size: [400, 400], template: card}}")
    old = keep(game.template(BOARD))
    on_the_table = tiles(game.pdf())
    edit(game, before, after, "templates/card.yaml")
    wanted = tiles(game.pdf())
    assert game.build(since=old).sheets == sheets
    new = tiles(game.built / "reprint.pdf")
    assert new.keys() == {name for name in wanted if wanted[name] != on_the_table[name]}
    assert on_the_table | new == wanted


def test_a_further_copy_of_a_changed_board_is_printed_whole(game, keep, edit):
    game.game("components: {board: {kind: board, size: [400, 400], template: card, count: 2}}")
    old = keep(game.template(BOARD))
    edit(game, "red", "blue", "templates/card.yaml")
    edit(game, "count: 2", "count: 3", "game.yaml")
    names = [re.search(r"Board (\w\d)", text)[1] for text in reprint(game, old)]
    assert (names.count("A1"), len(names)) == (3, 8)
    assert "Board: sheet A1, in 2 copies" in (game.built / "reprint.txt").read_text()


@pytest.mark.parametrize(("layout", "sides"), [("duplex", 2), ("fronts", 1)])
def test_a_rule_book_is_reprinted_only_in_the_sheets_that_changed(game, keep, edit, layout, sides):
    game.game("components: {book: {kind: booklet, text: book.md}}")
    old = keep(game.write("book.md", "\n\n".join(f"Rule {n} holds." for n in range(200))))
    before = page_texts(game.pdf(layout=layout))
    edit(game, "Rule 100 holds", "Rule 100 fails", "book.md")
    after = page_texts(game.pdf(layout=layout))
    printed = reprint(game, old, layout=layout)
    assert len(printed) == sides < len(after)
    (at,) = {n // sides * sides for n, text in enumerate(after) if text != before[n]}
    rules = re.compile(r"Rule \d+ \w+")
    assert list(map(rules.findall, printed)) == list(map(rules.findall, after[at : at + sides]))
    assert "the sheet with pages" in (game.built / "reprint.txt").read_text()


def test_a_rule_book_that_grows_by_a_sheet_is_replaced(game, keep):
    game.game("components: {book: {kind: booklet, text: book.md}}")
    old = keep(game.write("book.md", "A rule.\n\n" * 20))
    sheets = game.write("book.md", "A rule.\n\n" * 150).build().sheets
    built = game.build(since=old)
    assert built.sheets == sheets > 1
    assert built.advice.endswith("1 x Book")


def test_the_stamp_is_on_each_front_and_no_back(deck, keep, edit):
    deck.game("components: {cards: {template: card, back: back, rows: cards.yaml}}")
    old = keep(deck.template("background: navy", "back"))
    assert deck.build(since=old, stamp="v2").sheets == 0
    edit(deck, "cost: 4", "cost: 3")
    front, back = reprint(deck, old, stamp="v2")
    in_the_label = 1
    assert (front.count("v2"), back.count("v2")) == (3 + in_the_label, in_the_label)


@pytest.mark.parametrize(
    "keys", ["kind: token, shape: round", "kind: tile, shape: hex", "kind: die"]
)
def test_the_stamp_lies_on_a_shaped_piece(game, keys):
    game.game(f"components: {{piece: {{{keys}, template: card}}}}").template("background: blue")
    plain, stamped = (pages(game.pdf(stamp=stamp), dpi=150)[0] for stamp in (None, "v12"))
    left, top, right, bottom = (round(mm * plain.scale) for mm in plain.bounds((0, 0, 255)))
    piece = np.s_[top:bottom, left:right]
    covered = plain.mask((0, 0, 255))[piece] & ~stamped.mask((0, 0, 255))[piece]
    assert 5 < covered.sum() / plain.scale**2 < 10
