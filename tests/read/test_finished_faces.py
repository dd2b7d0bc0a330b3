import io

import numpy as np
import pytest
from PIL import Image
from reportlab.pdfgen.canvas import Canvas

import punchboard
from punchboard.model.sizes import PIECE_SIZES
from support import Raster, run
from tables import counts, load, printed, said, save

RED, TEAL, NAVY = (255, 0, 0), (0, 128, 128), (0, 0, 128)


def face(width=750, height=1050, bleed=0, colour=TEAL):
    """Its bleed is red."""
    image = Image.new("RGB", (width, height), RED)
    image.paste(colour, (bleed, bleed, width - bleed, height - bleed))
    image.save(saved := io.BytesIO(), "PNG", compress_level=1)
    return saved.getvalue()


def drawn(game, folder, name):
    (path,) = punchboard.build(game, folder / "out", to="png").folder.rglob(name)
    return Raster(np.asarray(Image.open(path)), 300, origin=3.175)


def test_the_names_of_a_folders_files_give_copies_and_backs(tmp_path):
    names = "10 2-x3 owl[face,2] owl[back] fox fox.back back lost.back"
    for name in names.split():
        save(tmp_path, face(75, 105), f"My Deck/{name}.png")
    game = punchboard.load(tmp_path / "My Deck")
    assert (game.title, counts(game)) == ("My Deck", {"2": 3, "10": 1, "fox": 1, "owl": 2})
    backs = [row["back"] for row in printed(game)]
    assert backs == ["back.png", "back.png", "fox.back.png", "owl[back].png"]
    assert "lost.back.png:1:1: warning: this back does not print" in said(game)


@pytest.mark.parametrize(
    ("names", "backs"),
    [
        ("fox_front,fox_back,owl,Card Back", {"fox": "fox_back.png", "owl": "Card Back.png"}),
        ("fox,fox-back,owl,owl-back", {"fox": "fox-back.png", "owl": "owl-back.png"}),
        ("Fall,Fall back,Cold front", {"Cold front": None, "Fall": None, "Fall back": None}),
    ],
)
def test_fronts_and_backs_that_are_named_in_pairs_are_one_card(tmp_path, names, backs):
    for name in names.split(","):
        save(tmp_path, face(75, 105), f"{name}.png")
    assert {row["name"]: row.get("back") for row in printed(punchboard.load(tmp_path))} == backs


def test_what_a_folder_holds_beside_its_faces_is_named(tmp_path):
    for name in ("a.png", "heroes/b.png", "c.heic", "more.pdf", "read me.txt", ".cache/d.png"):
        save(tmp_path, face(75, 105), name)
    named = {problem.file for problem in punchboard.load(tmp_path).problems}
    assert named - {"."} == {"heroes", "c.heic", "more.pdf"}


@pytest.mark.parametrize(
    ("pixels", "size", "bleed"),
    [
        ((750, 1050), "poker", 0),
        ((825, 1125), "poker", 3.175),
        ((822, 1122), "poker", 3.048),
        ((1650, 2250), "poker", 3.175),
        ((500, 700), "poker", 0),
        ((744, 1039), "euro-poker", 0),
        ((750, 1125), "bridge", 3.175),
        ((900, 1500), "tarot", 3.175),
    ],
)
def test_the_pixels_give_the_size_and_the_bleed(tmp_path, pixels, size, bleed):
    deck = punchboard.load(save(tmp_path, face(*pixels), "a.png").parent).components["cards"]
    assert deck.size == PIECE_SIZES[size]
    assert float(deck.rows[0].fields["image_bleed"]) == bleed


@pytest.mark.parametrize("pixels", [(825, 1125), (1125, 825)])
def test_included_bleed_lies_outside_the_cut_whichever_way_up(tmp_path, pixels):
    save(tmp_path, face(*pixels, bleed=37), "deck/a.png")
    front = drawn(punchboard.load(tmp_path / "deck", size="poker"), tmp_path, "a.png")
    assert front.bounds(TEAL) == pytest.approx((0, 0, 63.5, 88.9), abs=0.2)
    assert front.at(-2, 40) == RED


def test_a_table_of_only_pictures_and_counts_is_finished_faces(tmp_path):
    save(tmp_path, face(), "art/a.png"), save(tmp_path, face(colour=NAVY), "art/b.png")
    game = load(tmp_path, "Front,Copies,Back\na.png,3,b.png\n")
    assert counts(game) == {"card-1": 3}
    assert drawn(game, tmp_path, "card-1.png").mask(TEAL).all()
    assert game.components["cards"].back.name == "builtin:picture"


def test_named_art_keeps_its_frame_unless_it_has_a_cards_size(tmp_path):
    save(tmp_path, face(), "whole.png"), save(tmp_path, face(600, 400), "art.png")
    assert load(tmp_path, "Name,Image\nA,whole.png").components["cards"].template
    assert not load(tmp_path, "Name,Image\nA,art.png").components["cards"].template


def test_each_page_of_a_pdf_is_a_face(tmp_path):
    canvas = Canvas(str(tmp_path / "faces.pdf"), (198, 270), trimBox=(9, 9, 189, 261))
    for colour in (NAVY, TEAL):
        canvas.setFillColorRGB(*(share / 255 for share in colour))
        canvas.rect(9, 9, 180, 252, stroke=0, fill=1)
        canvas.showPage()
    canvas.save()
    game = punchboard.load(tmp_path / "faces.pdf")
    assert counts(game) == {"page-1": 1, "page-2": 1}
    front = drawn(game, tmp_path, "page-2.png")
    assert front.bounds(TEAL) == pytest.approx((0, 0, 63.5, 88.9), abs=0.2)


def test_a_games_rows_may_be_a_pattern(game):
    game.write("art/a.png", face()).write("art/b.jpg", face()).write("art/wide.png", face(900, 950))
    game.game("components: {cards: {rows: art/*.png, template: 'builtin:picture', size: poker}}")
    loaded = game.load()
    assert [row["image"] for row in printed(loaded)] == ["art/a.png", "art/wide.png"]
    assert "25% of 'art/wide.png' is cropped" in said(loaded)


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("art/*.png", "there are no pictures"),
        ("../*.png", "outside the game's folder"),
        ("'*/a.png'", "not for a folder"),
        ("bad.pdf", "this PDF is damaged"),
    ],
)
def test_faces_that_cannot_be_read_are_refused(game, rows, message):
    game.write("bad.pdf", "no").game(f"components: {{cards: {{rows: {rows}}}}}")
    assert message in game.error()


def test_a_folder_can_be_recorded_and_made_a_game(tmp_path):
    folder = save(tmp_path, face(900, 1500), "deck/a-x2.png").parent
    assert run("printed", folder).exit_code == 0
    assert run("new", tmp_path / "mine", "--from", folder).exit_code == 0
    deck = punchboard.load(tmp_path / "mine").components["cards"]
    assert (deck.total, deck.size) == (2, PIECE_SIZES["tarot"])
    assert punchboard.check(tmp_path / "mine") == []
