import re
import subprocess
from collections import Counter

import numpy as np
import pikepdf
import pytest

import punchboard
from support import SAMPLER, Raster, page_texts, pages, run, tool

NAMED = 'draw: [text: {box: [6, 6, 50, 10], value: "{{ name }}"}]'
TEAL = (0, 128, 128)
OUTER_BLEED = 2


@pytest.mark.parametrize("counts", [[9], [4, 5], [7, 5], [8, 1, 9], [20, 0, 7]])
def test_no_copy_is_lost_across_pages_and_no_page_is_blank(game, counts):
    game.rows([{"name": f"Card{n}", "count": count} for n, count in enumerate(counts)]).template(
        NAMED
    )
    texts = page_texts(game.pdf())
    assert len(texts) == -(-sum(counts) // 9)
    assert Counter(re.findall(r"Card\d", " ".join(texts))) == +Counter(
        {f"Card{n}": c for n, c in enumerate(counts)}
    )


@pytest.mark.parametrize(("paper", "size"), [("a4", (210, 297)), ("letter", (215.9, 279.4))])
def test_nine_poker_cards_are_centred_at_true_size(game, paper, size):
    (page,) = pages(game.rows("- count: 9").template("background: teal").pdf(paper=paper), 254)
    width, height = 190.5 + 2 * OUTER_BLEED, 266.7 + 2 * OUTER_BLEED
    x, y = (size[0] - width) / 2, (size[1] - height) / 2
    assert page.bounds(TEAL) == pytest.approx((x, y, x + width, y + height), abs=0.15)


@pytest.mark.parametrize(
    "options", [{}, {"bleed": 2}, {"gap": 3}, {"bleed": 3, "gap": 2}, {"paper": "letter"}]
)
def test_crop_marks_point_at_every_cut_and_never_cross_art(game, options):
    game.rows("- count: 6").template("background: teal\ndraw: [rect: {fill: gold}]")
    (page,) = pages(game.pdf(**options), 200)
    left, top, right, bottom = (round(edge * page.scale) for edge in page.bounds(TEAL))
    is_mark = page.pixels.max(axis=2) < 110
    assert not is_mark[top:bottom, left:right].any()
    marks = np.flatnonzero(page.pixels[top - round(page.scale)].max(axis=1) < 200)
    gold = page.mask((255, 215, 0))[top + round(10 * page.scale)]
    cuts = np.flatnonzero(gold[1:] != gold[:-1])
    assert len(cuts) >= 2
    assert all(abs(marks - cut).min() <= 2 for cut in cuts)


def test_the_background_fills_any_bleed_and_never_a_neighbour(game):
    game.rows([{"c": "teal"}, {"c": "red"}]).template('background: "{{ c }}"')
    (page,) = pages(game.pdf(bleed=8), 127)
    left, top, right, bottom = page.bounds(TEAL)
    assert sorted((right - left, bottom - top)) == pytest.approx((63.5 + 16, 88.9 + 16), abs=0.4)


def test_bleed_follows_a_round_outline(game):
    game.game("components:\n  coin: {kind: token, shape: round, size: 40, template: card}")
    (page,) = pages(game.template("background: teal").pdf(bleed=3), 127)
    assert page.mask(TEAL).sum() / page.scale**2 == pytest.approx(np.pi * 23**2, rel=0.07)
    left, top, right, _ = page.bounds(TEAL)
    assert right - left == pytest.approx(46, abs=0.4)
    assert page.at(left + 3, top + 3) == (255, 255, 255)


def test_the_ruler_is_true(game):
    (page,) = pages(game.template("background: teal").pdf(bleed=0), 508)
    foot = page.bounds(TEAL)[3]
    ticks = Raster(page.pixels[int((foot + 4.3) * 20) : int((foot + 4.6) * 20), 148 * 20 :], 508)
    left, _, right, _ = ticks.bounds()
    assert right - left == pytest.approx(50.1, abs=0.15)


def test_sheets_are_labelled_and_say_what_was_set(game):
    game.rows("- {name: One, count: 10, cost: 1}").template(NAMED)
    assert run("build", game.path, "-o", game.output, "--set", "cards.one.cost=3").exit_code == 0
    assert (
        "--set cards.one.cost=3 · Test · Cards · sheet 2 of 2"
        in page_texts(game.built / "print.pdf")[1]
    )


def test_options_beat_the_users_settings_which_beat_the_games(game, tmp_path, monkeypatch):
    def width(**options):
        with pikepdf.open(game.pdf(**options)) as pdf:
            return round(float(pdf.pages[0].MediaBox[2]) / 72 * 25.4)

    game.game("print: {paper: a3}\ncomponents:\n  cards: {template: card}")
    assert width() == 297
    (tmp_path / "mine.yaml").write_text("paper: letter")
    monkeypatch.setenv("PUNCHBOARD_SETTINGS", str(tmp_path / "mine.yaml"))
    assert (width(), width(paper="a5")) == (216, 148)
    (tmp_path / "mine.yaml").write_text("papr: letter")
    assert "mine.yaml:1:1: error: " in game.error()


def test_a_margin_that_leaves_no_room_is_an_error(game):
    with pytest.raises(punchboard.GameError, match=r"game\.yaml:4:3: error: the margin"):
        game.build(margin=99)


@pytest.fixture(scope="module")
def sampler(tmp_path_factory):
    return punchboard.build(SAMPLER, tmp_path_factory.mktemp("sampler"), to="pdf").folder


def test_bookmarks_and_the_first_page_lead_to_each_component(sampler):
    texts = page_texts(sampler / "print.pdf")
    with pikepdf.open(sampler / "print.pdf") as pdf, pdf.open_outline() as outline:
        marks = {item.title: pdf.pages.index(item.destination[0]) for item in outline.root}
        assert pdf.Root.ViewerPreferences.PrintScaling == "/None"
    assert marks.pop("What to print") == 0
    assert len(marks) == 15
    for title, page in marks.items():
        assert page % 2 == 0, "it would be printed on the back of something else"
        assert re.search(
            rf"Sampler · (.* \+ )?{title}( A1)?( · sheet 1 of| \(1 of| \+|$| 50 mm)", texts[page]
        )
        assert re.search(rf"{title} [^–]* Pages {page + 1}–", texts[0] + texts[1])
    assert re.search("For the spinner.*Split pin 1 part Not printed", texts[0])


def test_each_stock_has_its_own_file(sampler):
    def labels(pdf):
        return Counter(text for text in page_texts(pdf) if "Sampler · " in text)

    stocks = {path.stem: labels(path) for path in (sampler / "by-stock").iterdir()}
    assert sum(stocks.values(), Counter()) == labels(sampler / "print.pdf")
    assert all("Sampler · Rulebook · sheet 1 of 1" in text for text in stocks["paper"])
    assert any(re.search("Sampler · .*Coins", text) for text in stocks["mount"])


def test_poppler_reads_the_file_without_complaint_and_every_font_is_an_embedded_subset(sampler):
    fonts = subprocess.run(
        [tool("pdffonts"), sampler / "print.pdf"], capture_output=True, text=True, check=True
    )
    lines = fonts.stdout.splitlines()[2:]
    assert len(lines) > 5
    assert all(re.search(r"CID TrueType\s+Identity-H\s+yes yes yes", line) for line in lines)
    drawn = subprocess.run(
        [tool("pdftoppm"), "-r", "10", sampler / "print.pdf"], capture_output=True, check=True
    )
    assert drawn.stderr == b""


@pytest.mark.parametrize(("count", "spares"), [(11, 7), (9, 0)])
def test_spares_fill_the_last_sheet_and_have_the_decks_back(game, count, spares):
    game.game("components:\n  cards: {template: card, back: back, rows: cards.yaml, spares: yes}")
    game.rows([{"name": "Real", "count": count}]).template(NAMED)
    text = " ".join(page_texts(game.template(NAMED.replace("{{ name }}", "Rear"), "back").pdf()))
    assert (text.count("Real"), text.count("Rear")) == (count, count + spares)


def test_a_square_spinner_has_a_line_to_cut_along(game):
    game.game("components: {wind: {kind: spinner, size: 60, template: card, arrow: card}}")
    (sheet,) = pages(game.pdf(), dpi=200)
    inked = sheet.pixels.min(axis=2) < 230
    sides = np.flatnonzero(inked.sum(axis=0) > 59 * sheet.scale)
    assert np.ptp(sides) / sheet.scale == pytest.approx(60, abs=0.5)


@pytest.mark.parametrize(("parts", "sheets"), [(15, 2), (30, 3)])
def test_the_guide_runs_on_to_list_every_bought_part(game, parts, sheets):
    bought = "".join(f"  part{n}: {{kind: part, count: 1}}\n" for n in range(parts))
    game.game(f"components:\n  cards: {{template: card, rows: cards.yaml}}\n{bought}")
    texts = page_texts(game.template(NAMED).pdf())
    assert len(texts) == sheets
    assert " ".join(texts).count("bring your own") == parts
