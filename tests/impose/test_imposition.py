"""Properties of imposition, which is pure geometry."""

from collections import Counter
from itertools import combinations, pairwise
from math import ceil, dist

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from punchboard.impose.imposition import impose
from punchboard.impose.sheets import Copy
from punchboard.impose.tiling import OVERLAP, cuts
from punchboard.model.geometry import Box
from punchboard.model.settings import PRINT_KEYS, PrintSettings
from punchboard.model.sizes import PIECE_SIZES, Size

paper = PRINT_KEYS["paper"]
SETTINGS = st.builds(
    PrintSettings,
    paper=st.sampled_from(["a4", "letter", "a3", "a4-landscape", "a5"]).map(paper),
    layout=st.sampled_from(["duplex", "fold", "fronts"]),
    flip=st.sampled_from(["long", "short"]),
    margin=st.sampled_from([0.0, 3.0, 5.0, 12.5]),
    bleed=st.sampled_from([None, 0.0, 1.0, 3.0]),
    gap=st.sampled_from([0.0, 0.5, 4.0]),
)
SIZES = st.builds(Size, st.floats(15, 110), st.floats(15, 110)) | st.sampled_from(
    [PIECE_SIZES[name] for name in ("poker", "mini", "money", "square")]
)


@st.composite
def decks(draw):
    sizes = draw(st.lists(SIZES, min_size=1, max_size=2))
    has_back = draw(st.booleans())
    keys = range(draw(st.integers(1, 30)))
    return [Copy(key, sizes[key % len(sizes)], has_back) for key in keys]


def pages_of(sheets):
    return [page for sheet in sheets for page in sheet if page]


@settings(max_examples=300)
@given(decks(), SETTINGS)
def test_every_copy_is_placed_once_at_true_size_with_no_overlap_inside_the_margins(
    copies, printing
):
    pages = pages_of(impose(copies, printing))
    placed = Counter((p.key, p.is_back) for page in pages for p in page.placements)
    sides = [False, True] if copies[0].has_back and printing.layout != "fronts" else [False]
    assert placed == Counter((copy.key, side) for copy in copies for side in sides)
    inside = Box(0, 0, *printing.paper.size).grown(-printing.margin)
    for page in pages:
        assert page.placements
        for placement in page.placements:
            assert placement.matrix.box(Box(0, 0, *copies[placement.key].size)) == pytest.approx(
                placement.box
            )
            assert inside.contains(placement.box.grown(page.bleed), slack=1e-3)
        for a, b in combinations(page.placements, 2):
            assert not a.box.grown(page.bleed - 1e-4).overlap(b.box.grown(page.bleed))


@settings(max_examples=200)
@given(decks(), SETTINGS)
def test_marks_and_labels_stay_on_the_paper_and_off_the_art(copies, printing):
    sheet = Box(0, 0, *printing.paper.size)
    for page in pages_of(impose(copies, printing)):
        marks = [Box.around(line) for line in page.marks]
        band = [page.band.matrix.box(Box(0, 0, *page.band.size))] if page.band else []
        for box in marks + band:
            assert sheet.contains(box)
            assert not any(box.grown(0.2).overlap(p.box.grown(page.bleed)) for p in page.placements)
        assert not any(mark.grown(0.2).overlap(box) for mark in marks for box in band)


@pytest.mark.parametrize(
    ("size", "changes", "on_a_sheet"),
    [
        ("poker", {"paper": paper("a4")}, 9),
        ("poker", {"paper": paper("letter")}, 9),
        ("poker", {"paper": paper("letter"), "margin": 6.35}, 9),
        ("poker", {"paper": paper("a4-landscape")}, 9),
        ("poker", {"bleed": 3.0}, 6),
        ("poker", {"layout": "fold"}, 4),
        ("poker", {"layout": "fold", "paper": paper("letter")}, 4),
        ("tile", {"paper": paper("letter")}, 4),
        ("tile", {"margin": 3.0}, 4),
        ("tile", {}, 2),
    ],
)
def test_pieces_on_a_sheet(size, changes, on_a_sheet):
    size = PIECE_SIZES.get(size, Size(101.6, 101.6))
    sheets = impose([Copy(key, size, True) for key in range(36)], PrintSettings(**changes))
    assert len(sheets) == 36 / on_a_sheet
    assert all(sheet.front.band for sheet in sheets)


def test_round_tokens_are_staggered_only_where_that_saves_a_sheet():
    def rows_line_up(count):
        (sheet,) = impose(
            [Copy(n, Size(25.4, 25.4), shape="round") for n in range(count)],
            PrintSettings(margin=5),
        )
        centres = [p.box.centre for p in sheet.front.placements]
        assert (
            min(dist(a, b) for a, b in combinations(centres, 2))
            >= 25.4 + 2 * sheet.front.bleed - 1e-6
        )
        return len({round(x, 3) for x, _ in centres}) <= 7

    assert rows_line_up(70)
    assert not rows_line_up(72)


@pytest.mark.parametrize("size", [Size(50, 43.3), Size(43.3, 50)])
def test_hexagons_meet_at_their_points_so_that_every_cut_is_straight(size):
    (sheet,) = impose([Copy(n, size, shape="hex") for n in range(12)], PrintSettings())
    centres = [p.box.centre for p in sheet.front.placements]
    for centre in centres:
        assert min(dist(centre, other) for other in centres if other != centre) == pytest.approx(
            50, abs=0.01
        )
    assert len({round(y, 2) for _, y in centres}) >= 3


@settings(max_examples=60)
@given(st.builds(Size, st.floats(300, 800), st.floats(100, 800)), SETTINGS)
def test_tiles_cover_a_big_piece_and_overlap_their_neighbours(size, printing):
    pages = [sheet.front for sheet in impose([Copy(0, size)], printing)]
    if pages[0].tile is None:
        assert len(pages) == 1
        return
    assert sum(p.tile.own.width * p.tile.own.height for p in pages) == pytest.approx(
        size.width * size.height
    )
    inside = Box(0, 0, *printing.paper.size).grown(-printing.margin)
    for page in pages:
        (placement,) = page.placements
        assert inside.contains(placement.box.grown(page.bleed), slack=1e-3)
        assert placement.window.right == pytest.approx(
            min(page.tile.own.right + OVERLAP, size.width)
        )
        assert placement.window.bottom == pytest.approx(
            min(page.tile.own.bottom + OVERLAP, size.height)
        )


@pytest.mark.parametrize(
    ("inches", "name", "sheets"),
    [(18, "a4", 6), (18, "letter", 6), (10, "a4", 2), (18, "a3", 4), (18, "a1", 1)],
)
def test_a_board_takes_as_few_sheets_as_will_do(inches, name, sheets):
    board = Copy(0, Size(inches * 25.4, inches * 25.4))
    assert len(impose([board], PrintSettings(paper(name)))) == sheets


@given(st.integers(8, 20))
def test_cuts_fall_between_spaces(across):
    side = 457.2 / across
    found = cuts(457.2, 200, [(n * side, (n + 1) * side, True) for n in range(across)])
    assert len(found) - 1 == ceil((457.2 - OVERLAP) / (200 - OVERLAP))
    assert all(abs(cut - round(cut / side) * side) <= 0.3 for cut in found)
    assert all(b - a <= 200 for a, b in pairwise(found))


def test_a_cut_that_must_cross_spaces_misses_their_words():
    hexes = [(x, x + 70, True) for x in (10, 80, 150, 45, 115, 185, 10, 80, 150)]
    words = [(start + 20, start + 50, False) for start, _, _ in hexes]
    _, cut, _ = cuts(260, 200, hexes + words)
    assert not any(start < cut < end for start, end, _ in words)
