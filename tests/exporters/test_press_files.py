"""PDF/X files, as qpdf, poppler and Ghostscript see them."""

import io
import re

import numpy as np
import pikepdf
import pytest
from PIL import Image

from support import page_texts, pages, tree

PER_MM = 5
TYPE = """
background: "#e8c040"
draw:
  - text: {value: HHH, box: [5, 5, 50, 20], size: 40, color: "#1c1a17"}
  - text: {value: HHH, box: [5, 30, 50, 20], size: 40, color: white}
"""
DARKS = """
background: {linear: ["#000040", "#400000", black]}
draw:
  - rect: {box: [0, 0, 20, 20], fill: black}
  - rect: {box: [20, 0, 20, 20], fill: "#0a0530"}
  - image: {box: [0, 30, 20, 20], file: dark.png}
  - rect: {box: [30, 60, 20, 20], fill: "#20000080"}
"""


def process(plates):
    return np.stack([plates[name] for name in ("Cyan", "Magenta", "Yellow", "Black")], axis=2)


def at(inks, x, y, bleed=3):
    return tuple(inks[int((y + bleed) * PER_MM), int((x + bleed) * PER_MM)])


def with_dark_picture(game):
    noise = np.random.default_rng(1).integers(0, 60, (240, 240, 3), np.uint8)
    Image.fromarray(noise).save(file := io.BytesIO(), "PNG")
    return game.write("dark.png", file.getvalue())


def test_drivethru_has_a_back_and_a_face_for_every_copy(game, export, read_with):
    game.game("components: {cards: {template: card, back: back, rows: cards.yaml}}")
    game.rows([{"name": "A", "count": 2}, {"name": "B"}])
    game.template('draw: [text: {value: "{{ name }}", box: [9, 9, 40, 9]}]')
    game.template('draw: [text: {value: "not {{ name }}", box: [9, 9, 40, 9]}]', "back")
    pdf = export("drivethru").folder / "decks/cards.pdf"
    assert read_with("pdftotext", pdf, "-").replace("\n", "").split("\f")[:-1] == [
        "not A",
        "A",
        "not A",
        "A",
        "not B",
        "B",
    ]
    info = " ".join(read_with("pdfinfo", "-box", pdf).split())
    assert "MediaBox: 0.00 0.00 198.00 270.00" in info
    assert "TrimBox: 9.00 9.00 189.00 261.00" in info
    assert "PDF version: 1.4" in info
    assert re.search(r"Identity-H +yes yes yes", read_with("pdffonts", pdf))
    read_with("qpdf", "--check", pdf)
    with pikepdf.open(pdf) as document:
        (intent,) = document.Root.OutputIntents
        assert (intent.S, intent.OutputConditionIdentifier) == ("/GTS_PDFX", "CGATS TR 001")
        assert "/DestOutputProfile" not in intent
        assert document.docinfo.GTS_PDFXVersion == "PDF/X-1a:2003"


@pytest.mark.parametrize(("target", "limit"), [("drivethru", 240), ("offset", 300)])
@pytest.mark.parametrize("has_profile", [False, True])
def test_no_point_of_the_page_passes_the_ink_limit(
    game, export, plates, request, target, limit, has_profile
):
    with_dark_picture(game).template(DARKS)
    result = export(target, profile=request.getfixturevalue("profile") if has_profile else None)
    pdf = next(path for path in result.files if path.name == "cards.pdf")
    total = process(plates(pdf, 2 if target == "drivethru" else 1)).sum(axis=2)
    assert 200 < total.max() <= limit + 1


@pytest.mark.parametrize("has_profile", [False, True])
def test_black_text_is_black_ink_alone_and_overprints_and_white_does_not(
    game, export, plates, request, has_profile
):
    options = {"profile": request.getfixturevalue("profile")} if has_profile else {}
    game.template(TYPE)
    inks = process(plates(export("offset", **options).folder / "print/cards.pdf"))
    ground, black = at(inks, 2, 80), inks[inks[..., 3] > 99]
    assert ground[2] > 50
    assert len(black) > 500
    assert abs(black[:, :3] - ground[:3]).max() < 1
    assert (inks[33 * PER_MM :].sum(axis=2) == 0).sum() > 500

    game.template(TYPE.replace("#e8c040", "white"))
    inks = process(plates(export("offset", **options).folder / "print/cards.pdf"))
    assert (inks[..., :3].max(), inks[..., 3].max()) == (0, 100)


def test_exact_inks_reach_the_plates_and_large_blacks_are_rich(game, export, plates):
    game.template("""
        background: "cmyk(10, 80, 0, 20)"
        draw:
          - rect: {box: [0, 0, 20, 20], fill: black}
          - rect: {box: [30, 0, 4, 4], fill: black}
          - rect: {box: [0, 30, 20, 20], fill: gray}
    """)
    inks = process(plates(export("offset").folder / "print/cards.pdf"))
    assert at(inks, 40, 70) == pytest.approx((10, 80, 0, 20), abs=0.5)
    assert at(inks, 10, 10) == pytest.approx((40, 0, 0, 100), abs=0.5)
    assert at(inks, 32, 2) == (0, 0, 0, 100)
    assert at(inks, 10, 40)[:3] == (0, 0, 0)


def test_too_much_exact_ink_stops_the_export_and_leaves_the_last_one(game, export, refusal):
    before = tree(export("drivethru").folder)
    game.template('background: "cmyk(90, 90, 90, 0)"')
    assert (
        "game.yaml:4:3: error: decks/cards.pdf has 270% of ink, and the limit is 240%"
        in refusal("drivethru")
    )
    assert tree(game.built / "drivethru") == before


def test_with_a_profile_it_is_x4_and_see_through_art_stays_vector(
    game, export, profile, read_with, told
):
    game.template('draw: [rect: {box: [5, 5, 20, 20], fill: "#ff000080"}]')
    result = export("offset", profile=profile)
    pdf = result.folder / "print/cards.pdf"
    assert not told(result)
    assert len(read_with("pdfimages", "-list", pdf).splitlines()) == 2
    assert "<pdfxid:GTS_PDFXVersion>PDF/X-4<" in read_with("pdfinfo", "-meta", pdf)
    read_with("qpdf", "--check", pdf)
    with pikepdf.open(pdf) as document:
        assert document.Root.OutputIntents[0].DestOutputProfile.read_bytes() == profile.read_bytes()
        assert document.open_metadata()["dc:title"] == document.docinfo.Title


def test_without_a_profile_transparency_is_flattened_and_text_stays_type(
    game, export, read_with, told
):
    game.template("""
        background: "#e8c040"
        draw:
          - text: {value: Framed, box: [15, 40, 40, 9]}
          - rect: {box: [4, 4, 55, 80], stroke: "#00000080", stroke_width: 2}
          - text: {value: Buried, box: [15, 60, 40, 9]}
          - rect: {box: [10, 58, 40, 12], fill: "#ff000040"}
    """)
    result = export("offset")
    pdf = result.folder / "print/cards.pdf"
    assert "colours are approximate" in told(result)
    assert "card.yaml:5:5: warning: on cards, 1 text such as 'Buried' had to become pixels" in told(
        result
    )
    assert page_texts(pdf) == ["Framed"]
    (image,) = read_with("pdfimages", "-list", pdf).splitlines()[2:]
    assert re.search(r"image .* cmyk .* 40[01] +40[01] ", image)
    assert not re.search(rb"/SMask|/ca |/Group", pdf.read_bytes())


def test_a_profile_may_be_named_in_the_game_but_only_from_its_folder(
    game, export, refusal, profile
):
    deck = "\ncomponents: {cards: {template: card}}"
    game.write("press.icc", profile.read_bytes()).game(
        "export: {offset: {profile: press.icc}}" + deck
    )
    assert b"PDF/X-4" in (export("offset").folder / "print/cards.pdf").read_bytes()
    game.game(f"export: {{offset: {{profile: {profile}}}}}" + deck)
    assert "outside the game's folder" in refusal("offset")
    game.game("export: {offset: {profile: cards.yaml}}" + deck)
    assert "game.yaml:3:28: error: cards.yaml is damaged, or is not an ICC profile" in refusal(
        "offset"
    )
    game.game("export: {offset: {standard: x-4}}" + deck)
    assert "PDF/X-4 must carry a profile" in refusal("offset")


def test_a_shared_back_is_the_last_page_and_others_have_their_own_file(game, export):
    game.game("components: {cards: {template: card, back: back, rows: cards.yaml}}")
    game.rows([{"name": "A", "count": 2}, {"name": "B"}])
    named = 'draw: [text: {value: "{{ name }}", box: [9, 9, 40, 9]}]'
    game.template(named).template("draw: [text: {value: Back, box: [9, 9, 40, 9]}]", "back")
    folder = export("offset").folder / "print"
    assert page_texts(folder / "cards.pdf") == ["A", "A", "B", "Back"]
    game.template(named, "back")
    export("offset")
    assert (
        page_texts(folder / "cards.pdf")
        == page_texts(folder / "cards.backs.pdf")
        == ["A", "A", "B"]
    )


def test_a_board_has_its_wrap_a_smaller_back_and_folds_to_fit_the_box(game, export):
    game.game("""
        components:
          board: {kind: board, size: 200, template: card, back: card}
          box: {kind: box, size: [120, 120, 30], template: card}
    """).template('background: "#00f"')
    folder = export("offset").folder

    def boxes(name, page=0):
        with pikepdf.open(folder / "print" / name) as pdf:
            return [
                round(float(n) * 25.4 / 72, 2)
                for box in ("/TrimBox", "/BleedBox")
                for n in pdf.pages[page][box]
            ]

    assert boxes("board.pdf") == boxes("board.die-lines.pdf") == [20, 20, 220, 220, 0, 0, 240, 240]
    assert boxes("board.back.pdf") == [3, 3, 197, 197, 0, 0, 200, 200]
    # The lid is 130 mm outside and 32 mm deep, and the base 124 mm.
    assert (boxes("box.pdf")[-1], boxes("box.pdf", 1)[-1]) == (234, 228)
    (board,) = pages(folder / "print/board.pdf", 20)
    assert board.at(1, 1) == board.at(120, 120) != (255, 255, 255)
    assert "quarter fold, to 100 x 100 mm; printed back" in (folder / "parts-list.csv").read_text(
        "utf-8-sig"
    )


def test_a_rule_book_is_single_pages_in_fours_and_the_list_keeps_text_as_text(game, export):
    game.game("components: {book: {kind: booklet, text: book.md, title: =1+1}}").write(
        "book.md", "Hello"
    )
    folder = export("offset").folder
    assert len(page_texts(folder / "print/book.pdf")) == 4
    assert "'=1+1,1,127 x 203.2 mm,\"128 gsm paper; 4 pages" in (
        folder / "parts-list.csv"
    ).read_text("utf-8-sig")
