import numpy as np
import pytest
from PIL import Image

from punchboard.exporters.placing import canvas_of
from punchboard.exporters.registry import target_named
from punchboard.exporters.settings import Settings
from punchboard.model.problems import Problems
from support import Raster, tree

RED, BLUE = (255, 0, 0), (0, 0, 255)
MARKED = """
background: "#00f"
draw:
  - rect: {box: [0, 0, 10, 10], fill: "#f00"}
"""


def pixels(path):
    return Raster(np.asarray(Image.open(path)), 300)


def pngs(result):
    return {name for name in tree(result.folder) if name.endswith(".png")}


@pytest.mark.parametrize(
    ("target", "component", "size"),
    [
        ("gamecrafter", "size: poker", (825, 1125)),
        ("gamecrafter", "size: euro-poker", (825, 1125)),
        ("gamecrafter", "size: tarot", (900, 1500)),
        ("gamecrafter", "size: square", (900, 900)),
        ("gamecrafter", "kind: money", (675, 1125)),
        ("gamecrafter", "kind: token, size: 0.5in, shape: round", (225, 225)),
        ("gamecrafter", "kind: tile, size: [2.5in, 2.2in], shape: hex", (825, 750)),
        ("gamecrafter", "kind: tile, size: 4in", (1275, 1275)),
        ("gamecrafter", "kind: standee, size: [0.75in, 1.675in]", (300, 750)),
        ("gamecrafter", "kind: die", (180, 180)),
        ("mpc", "size: poker", (822, 1122)),
        ("mpc", "size: euro-poker", (816, 1110)),
        ("mpc", "size: mini", (597, 822)),
    ],
)
def test_images_have_the_vendors_size_and_bleed_to_every_corner(
    game, export, target, component, size
):
    game.game(f"components: {{things: {{{component}, template: card, back: card}}}}")
    game.template('background: "#00f"')
    result = export(target)
    assert pngs(result)
    for name in pngs(result):
        assert Image.open(result.folder / name).size == size
        assert pixels(result.folder / name).mask(BLUE).all()


def test_the_trim_lies_an_eighth_of_an_inch_in(game, export):
    game.template(MARKED)
    face = pixels(export("gamecrafter").folder / "cards/one[face].png")
    assert face.bounds(RED) == pytest.approx((3.175, 3.175, 13.175, 13.175), abs=0.1)


def test_landscape_faces_and_backs_are_turned_opposite_ways(game, export):
    game.game("components: {cards: {size: poker-landscape, template: card, back: card}}")
    game.template(MARKED)
    folder = export("gamecrafter").folder / "cards"
    # Seen through the card, the top edges of the two sides lie on each other.
    assert pixels(folder / "cards[face].png").bounds(RED) == pytest.approx(
        (56.7, 3.2, 66.7, 13.2), abs=0.2
    )
    assert pixels(folder / "_back.png").bounds(RED) == pytest.approx(
        (3.2, 82.1, 13.2, 92.1), abs=0.2
    )


def test_names_carry_quantities_and_pair_each_back_with_its_face(game, export):
    game.game("components: {cards: {template: card, back: back, rows: cards.yaml}}")
    game.rows(
        [
            {"name": "A/b", "count": 3, "ink": "red"},
            {"name": "C", "ink": "blue"},
            {"name": "D", "count": 0},
        ]
    )
    game.template('background: "{{ ink }}"', "back")
    result = export("gamecrafter")
    assert pngs(result) == {
        f"cards/{n}.png" for n in ("a-b[face,3]", "a-b[back]", "c[face]", "c[back]")
    }
    assert pixels(result.folder / "cards/c[back].png").at(9, 9) == BLUE
    result = export("mpc")
    assert pngs(result) == {
        f"cards/{side}/{n}.png" for side in ("fronts", "backs") for n in ("001-a-b-x3", "002-c-x1")
    }
    assert pixels(result.folder / "cards/backs/001-a-b-x3.png").at(9, 9) == RED


def test_a_token_with_two_like_sides_is_one_file(game, export):
    game.game("components: {coin: {kind: token, template: card, back: card, count: 5}}")
    assert pngs(export("gamecrafter")) == {"coin/coin[all,5].png"}


def test_what_matches_no_product_is_named_with_the_nearest(game, export, told):
    game.game(
        "components:\n  cards: {template: card}\n  odd: {template: card, size: [60, 85]}\n  coin: {kind: token}"
    )
    result = export("mpc")
    assert "game.yaml:5:3: warning: odd is left out" in told(result)
    assert "the nearest is Standard63x88" in told(result)
    assert "coin will be left out" in told(result)
    assert (
        "- Odd: no product is a rectangle of 60 x 85 mm"
        in (result.folder / "README.md").read_text()
    )
    assert not (result.folder / "odd").exists()


@pytest.mark.parametrize(("size", "name"), [("3.5in", "LargeSquareTile"), (34, "MiniCircleTile")])
def test_the_nearest_has_the_same_shape_unless_its_size_is_far_off(game, export, told, size, name):
    game.game(f"components: {{a: {{kind: token, size: 0.5in}}, b: {{kind: tile, shape: round, size: {size}}}}}")  # fmt: skip
    assert f"the nearest is {name}" in told(export("gamecrafter"))


def test_a_chosen_product_scales_the_art_evenly_and_fills_the_rest(game, export):
    game.game(
        "components: {cards: {template: card, size: [50, 50], export: {gamecrafter: {product: TarotDeck}}}}"
    )
    game.template(MARKED)
    face = pixels(export("gamecrafter").folder / "cards/cards[face].png")
    left, top, right, bottom = face.bounds(RED)
    assert (right - left, bottom - top) == pytest.approx((13.97, 13.97), abs=0.2)
    assert face.at(0, 0) == face.at(76, 126) == BLUE


def test_skipped_and_bought_components_are_listed_and_not_warned_of(game, export):
    game.game("""
        components:
          cards: {template: card}
          odd: {template: card, size: 33, export: {gamecrafter: skip}}
          die: {kind: die, count: 2, export: {gamecrafter: {part: white d6}}}
    """)
    result = export("gamecrafter", strict=True)
    report = (result.folder / "README.md").read_text()
    assert "- Odd: the game skips it" in report
    assert "| Die | 2 |  | stock part: white d6 |" in report
    assert {name.split("/")[0] for name in pngs(result)} == {"cards"}


def test_a_game_can_say_once_that_a_card_vendor_makes_only_its_cards(game, export):
    game.game("export: {mpc: {other_kinds: skip}}\ncomponents: {cards: {template: card}, die: {kind: die}}")  # fmt: skip
    report = (export("mpc", strict=True).folder / "README.md").read_text()
    assert "- Die: it matches no product" in report


def test_a_game_can_mend_a_product_and_add_one(game, export):
    game.game("""
        export:
          mpc:
            products:
              Poker: {pixels: [830, 1130]}
              Domino: {for: card, size: [1in, 2in]}
        components: {cards: {template: card}, bones: {template: card, size: [1in, 2in]}}
    """)
    folder = export("mpc").folder
    assert Image.open(folder / "cards/back.png").size == (830, 1130)
    assert Image.open(folder / "bones/back.png").size == (372, 672)


def test_a_tuck_box_with_no_known_die_comes_as_panels_and_says_so(game, export, told):
    game.game("""
        export: {gamecrafter: {products: {Mine: {for: box, shape: tuck, size: [2in, 3.6in, 0.91in]}}}}
        components: {box: {kind: box, style: tuck, size: [2in, 3.6in, 0.91in]}}
    """)
    result = export("gamecrafter")
    assert "place them on the vendor's template" in told(result)
    assert Image.open(result.folder / "box/box.left.png").size == (348, 1155)


def test_no_quantity_passes_99_and_each_upload_has_its_back(game, export):
    game.game("components: {coin: {kind: token, template: card, back: back, count: 199}}")
    game.template('background: "#00f"', "back")
    names = ["coin[face,99]", "coin[back]", "coin.2[face,99]", "coin.2[back]", "coin.3[face]", "coin.3[back]"]  # fmt: skip
    assert pngs(export("gamecrafter")) == {f"coin/{name}.png" for name in names}


def test_a_board_that_does_not_go_into_its_box_stops_the_export(game, refusal):
    game.game(
        "components: {board: {kind: board, size: 10in}, box: {kind: box, size: [4in, 6in, 2.25in]}}"
    )
    assert "board (254 x 254 x 1.65 mm) does not fit in box" in refusal("gamecrafter")


def test_a_booklet_has_a_page_limit(game, export, refusal):
    book = "components: {book: {kind: booklet, size: poker, text: book.md}}"
    game.game(book).write("book.md", "a\n\n---\n\n" * 5 + "z")
    assert pngs(export("gamecrafter")) == {f"book/book.page-{n:02}.png" for n in range(1, 9)}
    game.game("export: {gamecrafter: {most_pages: 4}}\n" + book)
    assert "book has 8 pages, and 4 is the most" in refusal("gamecrafter")


def test_the_size_rule_gives_the_vendors_published_pixels(game):
    settings = Settings("gamecrafter", target_named("gamecrafter"), game.load(), {}, Problems())
    published = {
        "QuadFoldBoard": (5475, 5475),
        "SixFoldBoard": (8175, 5475),
        "BigMat": (3075, 4875),
        "HexDeck": (1200, 1050),
        "LargeBooklet": (1575, 2475),
        "SmallHexTile": (675, 600),
    }
    for name, size in published.items():
        canvas = canvas_of(settings.products[name], settings["bleed"], 300)
        assert tuple(round(side / 25.4 * 300) for side in canvas) == size
