"""The real PDF, rasterised, and its pages held up to the light."""

import numpy as np
import pytest

from support import Raster, page_texts, pages, run

DPI = 254  # ten pixels a millimetre
HEAD, LEFT = (255, 0, 0), (0, 255, 0)
# Each card has a colour of its own, a red spot at its head and a green one at its left.
FACE = """
    background: "{{{{ '#2020%02x' | format(n * 12 + {shift}) }}}}"
    draw:
      - rect: {{box: [50% - 3, 5, 6, 6], fill: "#ff0000"}}
      - rect: {{box: [5, 50% - 3, 6, 6], fill: "#00ff00"}}
"""


def deck(game, cards, size="poker", extra=""):
    game.game(
        f"components:\n  cards: {{template: card, back: back, rows: cards.yaml, size: {size}{extra}}}"
    )
    game.rows([{"name": f"Card {n}", "n": n} for n in range(cards)])
    return game.template(FACE.format(shift=6)).template(FACE.format(shift=12), "back")


def turned_over(page, name, flip):
    """The back page as it is seen from the front, through the paper."""
    sideways = ("landscape" in name) == (flip == "short")
    return Raster(page.pixels[:, ::-1] if sideways else page.pixels[::-1], DPI)


def find(page, n, shift):
    """A card's bounds, and the ways that its head and its left side point."""
    mask = (page.pixels[..., 2] == n * 12 + shift) & (page.pixels[..., 0] == 0x20)
    # A line of one colour is where two others blend, not a card.
    rows, columns = (np.flatnonzero(mask.sum(axis=axis) > 30) for axis in (1, 0))
    rows, columns = (run[np.isin(run + 3, run) | np.isin(run - 3, run)] for run in (rows, columns))
    if not len(rows):
        return None
    bounds = np.array([columns[0], rows[0], columns[-1] + 1, rows[-1] + 1]) / page.scale
    card = Raster(page.pixels[rows[0] : rows[-1] : 4, columns[0] : columns[-1] : 4], DPI / 4)

    def way(colour):
        left, top, right, bottom = card.bounds(colour)
        offset = np.array([left + right, top + bottom]) / 2 - (bounds[2:] - bounds[:2]) / 2
        return tuple(np.sign(np.round(offset / 10)))

    return bounds, way(HEAD), way(LEFT)


def assert_back_to_back(front, back, offset=(0, 0)):
    shift = back[0] - front[0]
    assert (shift[:2] + shift[2:]) / 2 == pytest.approx(offset, abs=0.2)
    assert back[1] == front[1], "the back is upside down"
    assert back[2] == tuple(-way for way in front[2]), "the back is mirrored"


@pytest.mark.parametrize(
    ("cards", "flip", "paper", "size"),
    [
        *((cards, flip, "a4", "poker") for cards in (1, 9, 10, 18) for flip in ("long", "short")),
        *((10, flip, "a4-landscape", "poker") for flip in ("long", "short")),
        *((10, flip, "letter", "poker-landscape") for flip in ("long", "short")),
        *((4, flip, "letter-landscape", "poker-landscape") for flip in ("long", "short")),
    ],
)
def test_each_back_lies_upright_behind_its_own_front(game, cards, flip, paper, size):
    printed = pages(deck(game, cards, size).pdf(flip=flip, paper=paper, bleed=0), DPI)
    assert len(printed) == 2 * -(-cards // 9), "a page is blank or lost"
    backs = [turned_over(page, paper, flip) for page in printed[1::2]]
    for n in range(cards):
        front = find(printed[n // 9 * 2], n, 6)
        assert sorted(front[0][2:] - front[0][:2]) == pytest.approx([63.5, 88.9], abs=0.2)
        assert_back_to_back(front, find(backs[n // 9], n, 12))


@pytest.mark.parametrize(("shape", "size"), [("round", 30), ("hex", "[40, 34.6]"), ("rect", 30)])
@pytest.mark.parametrize("flip", ["long", "short"])
def test_tokens_register_front_to_back(game, shape, size, flip):
    pdf = deck(game, 11, size, f", kind: token, shape: {shape}").pdf(flip=flip, bleed=1)
    front, back = pages(pdf, DPI)
    back = turned_over(back, "a4", flip)
    for n in (0, 4, 7, 10):
        assert_back_to_back(find(front, n, 6), find(back, n, 12))


def test_a_gutter_fold_brings_each_back_behind_its_front(game):
    first, second = pages(deck(game, 5).pdf(layout="fold"), DPI)
    for n, page in ((0, first), (3, first), (4, second)):
        assert_back_to_back(find(page, n, 6), find(turned_over(page, "a4", "long"), n, 12))


def test_fronts_only_has_no_backs_and_no_blank_pages(game):
    printed = pages(deck(game, 10).pdf(layout="fronts"), DPI)
    assert len(printed) == 2
    assert find(printed[1], 9, 6)
    assert not find(printed[1], 9, 12)


def test_the_back_offset_moves_backs_right_and_down_as_their_page_is_viewed(game):
    front, back = pages(deck(game, 2).pdf(back_offset="1.5,-2"), DPI)
    assert_back_to_back(find(front, 1, 6), find(turned_over(back, "a4", "long"), 1, 12), (-1.5, -2))


def test_a_saved_offset_is_used_until_an_option_overrides_it(game, tmp_path, monkeypatch):
    settings = tmp_path / "config" / "settings.yaml"
    monkeypatch.setenv("PUNCHBOARD_SETTINGS", str(settings))
    plain, moved = (
        deck(game, 1).pdf(**options).read_bytes() for options in ({}, {"back_offset": "-1,0.5"})
    )
    assert run("calibrate", "--save", "3,3").exit_code == 0
    settings.write_text(settings.read_text() + "# mine\nflip: long\n")
    assert run("calibrate", "--save", "-1,0.5").exit_code == 0
    assert "# mine\nflip: long\n" in settings.read_text()
    assert game.pdf().read_bytes() == moved != plain
    assert game.pdf(back_offset="0,0").read_bytes() == plain


@pytest.mark.parametrize("flip", ["long", "short"])
def test_the_calibration_square_that_lands_on_its_cross_names_the_cure(tmp_path, flip):
    import pypdfium2

    assert run("calibrate", "-o", tmp_path, "--flip", flip).exit_code == 0
    pdf = tmp_path / "calibrate.pdf"
    front, back = pages(pdf, DPI)
    with pypdfium2.PdfDocument(pdf) as document:
        text = document[1].get_textpage()
        left, _, right, top = text.get_charbox(text.get_text_range().index(" -1.5,2 ") + 4)
        x, y = (left + right) / 2 * 25.4 / 72, 297 - top * 25.4 / 72

    def square(page):
        rows, columns = (
            slice(int(a * 10), int(b * 10)) for a, b in ((y - 11, y - 0.5), (x - 6, x + 6))
        )
        return np.array(Raster(page.pixels[rows, columns], DPI).bounds())

    # A printer that is out by (1.5, -2) would put this square exactly on the front's.
    assert square(back) - square(turned_over(front, "a4", flip)) == pytest.approx(
        [-1.5, 2] * 2, abs=0.2
    )


def test_one_sided_components_get_blank_backs_only_in_a_two_sided_file(game):
    deck(game, 1).game("""
        components:
          aids: {count: 10}
          cards: {template: card, back: back, rows: cards.yaml}
    """).write("templates/aid.yaml", "background: gold")
    game.write(
        "game.yaml",
        (game.path / "game.yaml").read_text().replace("{count", "{template: aid, count"),
    )
    assert [page.is_blank for page in pages(game.pdf(), 20)] == [False, True] * 3 + [False] * 2
    assert "Cards · sheet 1 of 1" in page_texts(game.built / "print.pdf")[6]
    assert [page.is_blank for page in pages(game.pdf(layout="fronts"), 20)] == [False] * 3
