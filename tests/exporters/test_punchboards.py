import itertools

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from punchboard.exporters.factory.nesting import nest
from punchboard.exporters.preflight.dies import check_die_spacing
from punchboard.model.geometry import Box
from punchboard.model.sizes import Size
from support import page_texts

TOKENS = """
export: {offset: {punchboard: [100, 80], cut_name: Cut Contour}}
components:
  big: {kind: tile, size: [50, 30], template: card, back: card, rows: [{ink: "cmyk(100, 0, 0, 0)"}]}
  small: {kind: token, shape: round, size: 15, template: card, back: card, rows: [{ink: "cmyk(0, 0, 100, 0)", count: 4}]}
"""


@pytest.fixture
def folder(game, export):
    game.game(TOKENS).template('background: "{{ ink }}"')
    return export("offset").folder / "punchboards"


def test_die_lines_are_an_overprinting_plate_of_their_own(folder, plates, read_with):
    die, art = plates(folder / "art.die-lines.pdf", dpi=254), plates(folder / "art.pdf", dpi=254)
    assert set(die) - set(art) == {"Cut Contour"}
    assert all(die[name].max() == 0 for name in art)
    assert "/OP true" in read_with("qpdf", "--json=1", folder / "art.die-lines.pdf").replace(
        '"', ""
    ).replace(":", "")
    # Every line but the board's own edge has 3 mm of art beyond it, on all sides.
    cuts = die["Cut Contour"] > 50
    cuts[:40] = cuts[-40:] = cuts[:, :40] = cuts[:, -40:] = False
    rows, columns = np.nonzero(cuts)
    inked = art["Cyan"] + art["Yellow"] > 50
    assert len(rows) > 10 * (160 + 4 * 47)
    for down, right in ((0, 0), (27, 0), (-27, 0), (0, 27), (0, -27)):
        assert inked[rows + down, columns + right].all()


def test_the_back_mirrors_the_front(folder, plates):
    front, back = plates(folder / "art.pdf"), plates(folder / "art.pdf", 2)
    for name in ("Cyan", "Yellow"):
        assert (abs(front[name] - back[name][:, ::-1]) > 50).mean() < 0.01
        assert (abs(front[name] - back[name]) > 50).mean() > 0.05


def test_spacing_is_measured_in_the_file(folder):
    data = (folder / "art.die-lines.pdf").read_bytes()
    assert check_die_spacing(data, 6) == {"die-line spacing": ""}
    assert "under 6.5 mm apart" in check_die_spacing(data, 6.5)["die-line spacing"]
    assert "from the edge" in check_die_spacing(data, 30)["die-line spacing"]


def test_every_copy_is_there_and_like_boards_share_a_die(game, export):
    game.game(
        "export: {offset: {punchboard: 60}}\ncomponents: {coins: {kind: token, size: 20, count: 9, template: card}}"
    )
    game.template("draw: [text: {value: X, box: [8, 8, 5, 5]}]")
    folder = export("offset").folder
    assert [text.count("X") for text in page_texts(folder / "punchboards/art.pdf")] == [
        4,
        0,
        4,
        0,
        1,
        0,
    ]
    assert len(page_texts(folder / "punchboards/art.die-lines.pdf")) == 2
    assert (folder / "parts-list.csv").read_text("utf-8-sig").count("die 1;") == 2


@pytest.mark.parametrize(
    ("components", "error"),
    [
        ("a: {kind: token, size: 7}", "a is under 8 mm across"),
        (
            "a: {kind: tile, size: 90}, box: {kind: box, size: [110, 110, 30]}",
            "does not fit on a punchboard of 95 x 95 mm",
        ),
        (
            "a: {template: card}, box: {kind: box, size: [60, 60, 30]}",
            "a (63.5 x 88.9 x 0.33 mm) does not fit in box",
        ),
        (
            "a: {template: card, count: 200}, box: {kind: box, size: [80, 110, 30]}",
            "stand at least 66 mm high",
        ),
        ("a: {kind: board, size: 1000}", "larger than the largest board"),
        ("a: {template: card, export: {offset: {folds: half}}}", "only a board takes 'folds'"),
    ],
)
def test_what_cannot_be_made_is_an_error(game, refusal, components, error):
    game.game(f"components: {{{components}}}")
    assert error in refusal("offset")


def test_a_tight_box_is_a_warning_that_a_size_for_the_factory_mends(game, export, told):
    box = (
        "components: {a: {template: card}, box: {kind: box, size: [70, 95, 30], template: card%s}}"
    )
    game.game(box % "")
    assert "is not 15 mm larger each way than a" in told(export("offset"))
    game.game(box % ", export: {offset: {size: [80, 105, 30]}}")
    assert "larger each way" not in told(export("offset"))


@settings(max_examples=30)
@given(st.lists(st.builds(Size, st.floats(8, 90), st.floats(8, 60)), min_size=1, max_size=25))
def test_nested_pieces_keep_their_size_their_gap_and_the_area(sizes):
    area = Box(6, 6, 70, 120)
    sheets = nest(sizes, area, 6)
    assert sorted(p.key for sheet in sheets for p in sheet) == list(range(len(sizes)))
    for sheet in sheets:
        for placement in sheet:
            assert area.contains(placement.box, 1e-4)
            assert placement.matrix.box(Box(0, 0, *sizes[placement.key])) == pytest.approx(
                placement.box
            )
        for one, other in itertools.combinations(sheet, 2):
            assert not one.box.grown(5.999).overlap(other.box)
