"""What a build does to spare paper and trouble, read from its PDFs."""

import re
import shutil

import numpy as np
import pikepdf
import pytest

import punchboard
from punchboard.builder.options import Options, parse_printing
from punchboard.builder.proof import make_proof
from support import ROOT, page_texts, pages, run, tree

NAMED = 'draw: [text: {box: [6, 6, 40, 10], value: "{{ name }}"}]'
MIXED = """
    components:
      box: {kind: box, size: [90, 120, 20], optional: yes}
      cards: {template: card, back: back, rows: [{name: Ace, count: 4}]}
      tiles: {kind: tile, size: 60, template: card, rows: [{name: Cave, count: 20}]}
      extras: {template: card, back: back, rows: [{name: Joker, count: 2}]}
      die: {kind: die, optional: yes}
      pawns: {kind: standee, count: 2}
"""


@pytest.fixture
def mixed(game):
    return game.game(MIXED).template(NAMED).template("background: navy", "back")


def sizes(pdf):
    with pikepdf.open(pdf) as file:
        return [tuple(round(float(n) / 72 * 25.4, 1) for n in p.MediaBox[2:]) for p in file.pages]


def test_components_share_a_sheet_that_names_them_unless_they_are_kept_separate(mixed):
    (shared,) = (text for text in page_texts(mixed.pdf()) if "Ace" in text)
    assert (shared.count("Ace"), shared.count("Joker")) == (4, 2)
    assert "Test · Cards + Extras" in shared
    assert run("build", mixed.path, "-o", mixed.output, "--separate").exit_code == 0
    labels = re.findall(
        r"Test · (\w+) · sheet 1 of \d+ (?!· rev)", " ".join(page_texts(mixed.built / "print.pdf"))
    )
    assert labels == ["Cards", "Tiles", "Extras", "Pawns", "Box", "Die"]


def test_essentials_leave_out_what_is_optional_and_leave_the_full_build_alone(mixed):
    whole = mixed.build()
    before = tree(mixed.built)
    built = mixed.build(essentials=True)
    assert [path.name for path in built.files] == ["essentials.pdf"]
    assert before.items() < tree(mixed.built).items()
    full, fewer = (page_texts(mixed.built / name) for name in ("print.pdf", "essentials.pdf"))
    assert built.sheets == len(fewer) / 2 == 5 < whole.sheets
    assert re.search("Any 6-sided die will do. Die 1 die, 20 x 20 mm Left out", fewer[0])
    assert "Box" not in " ".join(fewer[2:])
    assert "Box" in full[len(fewer)]
    mixed.build()
    assert (mixed.built / "essentials.pdf").exists()


def test_essentials_of_a_game_that_is_all_optional_is_an_error(game):
    game.game("components: {die: {kind: die, optional: yes}}")
    with pytest.raises(punchboard.GameError, match="leaves nothing to print"):
        game.build(essentials=True)


def test_each_stocks_file_says_on_its_first_sheet_how_to_print_it(mixed):
    built = mixed.build(to="pdf")
    for name, words, duplex, count in (
        ("mount", "Print mount.pdf on one side", "/Simplex", 2),
        (
            "card",
            "Print card.pdf double-sided (long edge)",
            "/DuplexFlipLongEdge",
            2 * (built.sheets - 3),
        ),
    ):
        path = mixed.built / "by-stock" / f"{name}.pdf"
        texts = page_texts(path)
        assert words in texts[0]
        assert words in page_texts(mixed.built / "print.pdf")[0]
        assert len(texts) == count
        with pikepdf.open(path) as pdf:
            assert pdf.Root.ViewerPreferences.Duplex == duplex
    assert "Print by-stock/mount.pdf on one side only." in built.advice


def test_a_stocks_file_with_no_room_for_a_label_has_blank_backs_as_print_pdf_does(mixed):
    mixed.write("game.yaml", (mixed.path / "game.yaml").read_text().replace("size: 60", "size: a6"))
    mixed.build(to="pdf", margin=0)
    assert [page.is_blank for page in pages(mixed.built / "by-stock/mount.pdf", 20)] == [
        False,
        True,
    ] * 5


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_back_that_drifts_shows_nothing_but_its_own_colour(game, paper):
    game.game("""
        components:
          navy: {template: card, back: back, rows: [{c: navy, count: 14}]}
          red: {template: card, back: back, corner: 3, rows: [{c: red, count: 6}]}
          teal: {template: card, back: back, size: mini, rows: [{c: teal, count: 3}]}
    """).template('background: "{{ c }}"', "back")
    colours = {"navy": (0, 0, 128), "red": (255, 0, 0), "teal": (0, 128, 128)}
    backs = iter(pages(game.pdf(paper=paper), 127)[3::2])
    proof, cards = make_proof(game.load(), Options(printing=parse_printing({"paper": paper}))), 0
    for section in proof.sections:
        for (_, back), page in zip(section.sheets, backs, strict=False):
            for placement in back.placements:
                x, y, width, height = (length * page.scale for length in placement.box.grown(1.5))
                seen = page.pixels[round(y) : round(y + height), round(x) : round(x + width)]
                assert abs(seen - colours[section.owners[placement.key].id]).max() <= 8
                cards += 1
    assert cards == 23


@pytest.mark.parametrize(
    ("size", "ground", "has_line"), [(50, "ivory", True), (50, "gray", False), (15, "navy", True)]
)
def test_pale_pieces_and_small_tokens_have_a_faint_line(game, size, ground, has_line):
    game.game(f"components: {{bits: {{kind: token, size: {size}, count: 2, template: card}}}}")
    (page,) = pages(game.template(f"background: {ground}").pdf(), 254)
    rows = np.flatnonzero((page.pixels != 255).any(axis=(1, 2)))
    across = page.pixels[rows[0] + 37 + size * 5, :, 0]
    inside = np.flatnonzero(page.pixels[rows[0] + 37 + size * 5, :, 2] != 255)
    middle = across[(inside[0] + inside[-1]) // 2 + np.arange(-30, 30)]
    assert (np.ptp(middle) > 15) == has_line


@pytest.mark.parametrize(("bleed", "page"), [(None, (63.5, 88.9)), (3, (69.5, 94.9))])
def test_each_face_can_have_a_page_of_its_own_size(game, bleed, page):
    game.game("components: {cards: {template: card, back: back, rows: [{name: Ace, count: 2}]}}")
    pdf = game.template(NAMED).template("background: navy", "back").pdf(paper="piece", bleed=bleed)
    assert sizes(pdf) == [page] * 4
    assert page_texts(pdf) == ["Ace", ""] * 2
    assert pages(pdf)[1].mask((0, 0, 128))[:-1, :-1].all()


def test_the_build_says_when_two_decks_backs_have_to_touch(mixed):
    text = (mixed.path / "game.yaml").read_text()
    mixed.write("game.yaml", text.replace("Joker, count: 2", "Joker, count: 5"))
    assert "gutter" not in mixed.build(to="pdf").advice
    assert "beside 'Cards' and 'Extras'" in mixed.build(to="pdf", paper="letter").advice


def test_counters_are_grouped_by_a_field_and_an_unknown_one_is_an_error(game):
    text = "components:\n  units: {kind: token, size: 60, template: card, rows: cards.yaml, group_by: %s}"
    game.rows([{"name": f"U{n}", "side": side} for n, side in enumerate("ABAB")]).template(NAMED)
    assert "U0 U2 U1 U3" in page_texts(game.game(text % "side").pdf())[0]
    assert re.search(
        r"game\.yaml:4:\d+: error: .*did you mean 'side'", game.game(text % "sid").error()
    )


def test_the_build_says_when_a_smaller_margin_would_save_paper(game):
    game.game("components: {tiles: {kind: tile, size: 4in, count: 8, template: card}}")
    assert "--margin 3 saves 2 sheets" in game.build(to="pdf").advice
    assert "--margin" not in game.build(to="pdf", paper="letter").advice


@pytest.mark.parametrize(
    ("box", "tiled"),
    [
        ("size: [245, 245, 45]", {"lid top", "base bottom"}),
        ("size: [120, 170, 50], style: tuck", set()),
    ],
)
def test_no_wall_of_a_big_box_is_spliced(game, box, tiled):
    game.game(f"components: {{box: {{kind: box, {box}, template: card}}}}")
    game.template('draw: [text: {box: [4, 4, 36, 10], value: "<{{ piece.side }}>"}]')
    text = " ".join(page_texts(game.pdf()))
    assert set(re.findall(r"Box ([\w ]*?) ?[A-Z]\d · sheet", text)) == tiled
    for wall in ("front", "back", "left", "right"):
        assert f"<{wall}>" in text


def test_a_box_whose_walls_outgrow_the_paper_is_a_wrap_for_card(game):
    game.game("components: {box: {kind: box, size: [300, 300, 70]}, die: {kind: die}}")
    guide, *sheets = page_texts(game.pdf())
    assert "onto one large sheet of card" in guide
    assert len(sheets) <= 13


def test_the_guide_gives_paper_tools_time_and_steps_in_order(mixed):
    guide = " ".join(page_texts(mixed.pdf())[:2])
    assert re.search(r"takes 4 sheets and about \d0 minutes", guide)
    assert "Mount 2 sheets of paper or label sheets" in guide
    assert "glue and thick board" in guide
    assert "stapler" not in guide
    assert re.search(r"Die \(optional\) 1 Score .*? 2 Crease .*? 3 Glue", guide)


def test_a_reprint_shares_sheets_too(mixed, tmp_path):
    old = shutil.copytree(mixed.path, tmp_path / "old")
    built = mixed.template("background: red", "back").build(since=old)
    assert built.sheets == 1
    assert "Extras: pages 1-2, on card" in built.advice


def test_the_frozen_game_keeps_its_groups_and_its_sheets_apart(tmp_path):
    built = punchboard.build(ROOT / "tests/compatibility/sheets", tmp_path, to="pdf")
    _, units, die = page_texts(built.folder / "print.pdf")
    assert re.findall("Foot|Gun|Bow", units) == ["Foot"] * 3 + ["Gun"] + ["Bow"] * 2
    assert "Die · sheet 1 of 1" in die
